"""Practice problems: their answers, their working, their marking and their links."""

import hashlib
import json
import math
import re
from functools import cache
from itertools import combinations
from pathlib import Path
from urllib.parse import parse_qs

import numpy as np
import pytest

import by_hand
from lecture.practice import KINDS, formulas, marking, page
from lecture.practice.drawing import Plan

SEEDS = range(240)
STORED = Path(__file__).parent / "stored"
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def problems(kind):
    return [KINDS[kind].problem(seed) for seed in SEEDS]


def expected(kind, seed):
    return getattr(by_hand, kind.replace("-", "_"))(**KINDS[kind].given(seed))


def typed(answers):
    """Entries for a list of parts, or for a dictionary of some of them."""
    parts = answers.items() if isinstance(answers, dict) else enumerate(answers)
    return {
        f"{i}-{j}": f"{x:.2f}"
        for i, answer in parts
        for j, x in enumerate(np.ravel(answer).astype(float))
    }


@each_kind
def test_answers_agree_with_an_independent_calculation(kind):
    """by_hand also refuses a tie at a corner, and an SGD step that raises the loss."""
    for seed, problem in zip(SEEDS, problems(kind), strict=True):
        answers = expected(kind, seed)
        for part, answer in zip(problem.parts, answers, strict=True):
            assert part.value.shape == np.shape(answer)
            assert np.allclose(part.value, answer, rtol=0, atol=1e-9), (seed, part.name)
        marks, advice = marking.mark(problem, typed(answers))
        assert set(marks.values()) == {"right"} and not advice


@each_kind
def test_numbers_are_pleasant_and_vary(kind):
    for problem in problems(kind):
        for part in problem.parts:
            if not part.slack and part.name != "F₁":
                # Two places hold it, so no rounding is carried into a later part.
                assert np.allclose(part.value, part.value.round(2), rtol=0, atol=1e-9)
            assert abs(part.value).max() <= (
                500 if kind in ("counting", "shapes") else 99
            )
    givens = {json.dumps(KINDS[kind].given(seed)) for seed in SEEDS}
    assert len(givens) > len(SEEDS) / 2


@each_kind
def test_an_answer_is_zero_only_where_that_is_the_point(kind):
    # Past the margin, behind the loser of a maximum, and at a ReLU that is off.
    allowed = {"hinge-gradient": 1, "backward-pass": 1, "local-gradients": 3}
    for problem in problems(kind):
        zeros = sum(not part.value.round(9).any() for part in problem.parts)
        assert zeros <= allowed.get(kind, 0)


def test_forgetting_either_edge_of_a_fork_is_noticed():
    for seed, problem in zip(SEEDS, problems("backward-pass"), strict=True):
        given = KINDS["backward-pass"].given(seed)
        nodes, steps = by_hand.run(**given), given["steps"]
        users = {n: [step for step in steps if n in step[2:]] for n in nodes}
        forks = {name: both for name, both in users.items() if len(both) > 1}
        assert forks
        for name, both in forks.items():
            i = [part.name for part in problem.parts].index(f"g_{name}")
            for cut in both:  # that step reads a copy, which sends nothing back
                copy = [*cut[:2], *("copy" if n == name else n for n in cut[2:])]
                others = [copy if step is cut else step for step in steps]
                leaves = given["leaves"] | {"copy": nodes[name].value}
                wrong = by_hand.run(leaves, others, name)["L"].slope
                _, [(_, says)] = marking.mark(problem, typed({i: wrong}))
                assert "fork" in says.en


def evaluate(numbers):
    """A line of working, worked out as a reader would."""
    code = re.sub("‹(.*?) \\| (.*?)›", r"((\1) / (\2))", numbers)
    code = re.sub(r"𝟙\[(.*?)\]", r"int(\1)", code).replace("⟧ ⟦", "⟧ @ ⟦")
    code = code.replace("[", "array([").replace("]", "])")
    for old, new in {"⟦": "array([[", "⟧": "]])", " | ": ", ", "; ": "], ["}.items():
        code = code.replace(old, new)
    signs = {"−": "-", "·": "*", "⊙": "*", "²": "**2", "√": "sqrt"}
    names = {"ln": np.log, "max": np.maximum, "array": np.array}
    return eval(code.translate(str.maketrans(signs)), vars(np) | names | {"int": int})


@each_kind
def test_the_working_comes_to_the_answer(kind):
    for problem in problems(kind)[:60]:
        for part in problem.parts:
            if part.numbers:
                worked = np.ravel(evaluate(part.numbers))
                assert np.allclose(worked, part.value.ravel(), atol=part.slack + 1e-9)
            if not part.is_shape:
                shown = evaluate(formulas.show(part.value))
                assert np.allclose(
                    shown, part.value, atol=0.005 if part.slack else 1e-9
                )


def test_an_answer_from_rounded_figures_states_its_range():
    assert "(±\u00a00.01)" in page.show("softmax", 0, "en")["working"]
    assert "±" not in page.show("circle", 0, "en")["working"]


def test_completing_the_square_keeps_the_equation():
    for seed, problem in zip(SEEDS, problems("circle"), strict=True):
        w, b = KINDS["circle"].given(seed).values()
        for line in problem.parts[0].first:
            left, right = re.sub(r"(\d)x", r"\1 · x", line).split(" = ")
            gap = f"{left} − ({right})".replace("x₁", "7").replace("x₂", "11")
            assert evaluate(gap) * w[2] == np.dot(w, [7, 11, 170]) + b


@each_kind
def test_any_one_wrong_entry_is_marked_alone(kind):
    right = typed(expected(kind, 5))
    for name, text in right.items():
        result = page.mark(kind, 5, "ko", right | {name: f"{float(text) + 0.03:.2f}"})
        assert [k for k, mark in result["marks"].items() if mark != "right"] == [name]
        assert len(result["says"]) == 1 and not result["solved"]


def a(given, name):
    return np.array(given[name])


SLIPS = [
    ("sgd-step", 1, 1, lambda n, p: a(n, "X") @ p[0], "transpose is missing"),
    ("squared-loss", 0, 1, lambda n, p: np.dot(p[0], p[0]), "Divide by their number"),
    ("circle", 0, 0, lambda n, p: -np.array(p[0]), "Check the signs"),
    ("circle", 1, 1, lambda n, p: p[1] ** 2, "square root"),
    ("forward-pass", 1, 2, lambda n, p: np.maximum(p[2], 0), "no activation"),
    ("merge-layers", 0, 0, lambda n, p: a(n, "W1") @ n["W2"], "on the right"),
    ("counting", 0, 1, lambda n, p: p[0] + sum(n["sizes"]), "inputs have no biases"),
    ("hinge-gradient", 0, 0, lambda n, p: a(n, "X") @ n["w"], "by its label"),
    ("logistic-gradient", 0, 0, lambda n, p: 1 - p[0], "exp(−s)"),
    ("softmax", 0, 2, lambda n, p: np.eye(3)[n["label"]] - p[0], "minus the label"),
    (
        "two-layer-gradients",
        0,
        3,
        lambda n, p: 2 * p[1] * a(n, "w"),
        "slope is missing",
    ),
    (
        "error-signal",
        0,
        0,
        lambda n, p: a(n, "W2") @ n["delta2"],
        "transpose is missing",
    ),
    ("shapes", 0, 0, lambda n, p: [n["d"], n["k"]], "swapped"),
    ("gradient-check", 0, 2, lambda n, p: (p[0] - p[1]) / 0.1, "apart"),
    ("sgd-step", 0, 2, lambda n, p: n["w"] + n["eta"] * np.array(p[1]), "uphill"),
    ("momentum", 0, 2, lambda n, p: p[0] - n["eta"] * a(n, "g2"), "along the velocity"),
    ("tf-idf", 0, 1, lambda n, p: [math.log(4 / k) for k in p[0]], "adds 1"),
    ("merge-layers", 0, 1, lambda n, p: a(n, "b1") + n["b2"], "passes through"),
    ("forward-pass", 0, 0, lambda n, p: a(n, "V").T @ n["phi"], "columns"),
    ("error-signal", 0, 1, lambda n, p: np.maximum(p[0], 0), "sign of $z₁$"),
    ("momentum", 1, 2, lambda n, p: n["theta"] - 0.1 * np.array(p[1]), "starts from"),
    ("precision-recall", 0, 2, lambda n, p: (p[0] + p[1]) / 2, "ordinary mean"),
    ("precision-recall", 1, 3, lambda n, p: 100 * p[3], "%"),
    ("precision-recall", 1, 0, lambda n, p: p[1], "swapped"),
]


@pytest.mark.parametrize("kind, form, part, slip, words", SLIPS)
def test_a_slip_is_named(kind, form, part, slip, words):
    """It is never marked right, though another slip may give the same numbers."""
    named = []
    for seed in SEEDS[form :: KINDS[kind].forms]:
        wrong = slip(KINDS[kind].given(seed), expected(kind, seed))
        _, advice = marking.mark(problems(kind)[seed], typed({part: wrong}))
        assert advice, seed
        named.append(any(words in says.en for _, says in advice))
    assert np.mean(named) > 0.9


def test_only_the_first_of_a_chain_of_errors_is_explained():
    def said(kind):
        wrong = dict.fromkeys(typed(expected(kind, 0)), "777")
        return len(page.mark(kind, 0, "en", wrong)["says"])

    assert (said("error-signal"), said("counting")) == (1, 3)


@pytest.mark.parametrize(
    "truth, texts",
    [
        (
            -2,
            [
                "-2",
                " −2 ",
                "- 2",
                "(-2)",
                "－２",
                "–2",
                "ㅡ2",
                "-2.",
                "-4/2",
                "4 / -2",
                "-2.00",
            ],
        ),
        (
            1 / 3,
            ["1/3", "2/6", "0.33", ".333", "33%", "33.3 %", "１／３", "⅓", "0.5/1.5"],
        ),
        (0.125, ["1/8", "⅛", "0.13", "0.12", "+0.125"]),
    ],
)
def test_a_number_as_people_type_it(truth, texts):
    assert all(marking.read(text).fits(truth, 0) for text in texts)


@pytest.mark.parametrize("text", ["0.3", "0.34", "0.330", "33/100", "3", "-1/3", "30%"])
def test_a_near_miss_is_no_third(text):
    assert not marking.read(text).fits(1 / 3, 0)


@pytest.mark.parametrize(
    "text",
    [
        "1/0",
        "1,5",
        "1 2",
        "3²",
        "1½",
        "1 1/2",
        "nan",
        "1e999",
        "x",
        "-",
        "<b>",
        "9" * 5000,
    ],
)
def test_what_is_no_number_is_not_marked_wrong(text):
    result = page.mark("circle", 0, "en", {"1-0": text})
    assert result["marks"] == dict.fromkeys(result["marks"], "empty") | {
        "1-0": "unread"
    }
    assert result["says"] == [marking.UNREAD.en] and not result["solved"]


@pytest.mark.parametrize(
    "kind, seed", [("nope", 1), ("circle", -1), ("circle", 1.5), ("circle", 10**9)]
)
def test_a_bad_link_is_refused(kind, seed):
    assert list(page.show(kind, seed, "en")) == ["refusal"]


@each_kind
@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_problem_has_a_box_for_each_number_and_no_raw_notation(kind, language):
    for seed in range(KINDS[kind].forms):
        shown = page.show(kind, seed, language)
        names = re.findall('<input class="blank" name="(.*?)"', shown["problem"])
        assert sorted(names) == sorted(typed(expected(kind, seed)))
        text = re.sub("<.*?>", "", shown["problem"] + shown["working"])
        assert not re.search(r"[$_{}⟦⟧‹›|¦₀-₉]|-\d|Phrase", text)
        assert bool(re.search("[가-힣]", text)) == (language == "ko")


@pytest.mark.parametrize("kind", ["local-gradients", "sum-over-paths", "backward-pass"])
def test_nothing_in_a_graph_is_hidden(kind):
    by_wiring = {
        str([(b.name, sorted(b.inputs)) for b in p.graph]): p for p in problems(kind)
    }
    for problem in by_wiring.values():
        plan = Plan(problem.graph)
        assert sum(plan.faults(plan.x)) <= 1  # at most one crossing
        for u, v in combinations(plan.x, 2):
            assert plan.top[u] != plan.top[v] or abs(plan.x[u] - plan.x[v]) > 30


def test_stored_links_give_the_same_problems():
    for stored in json.loads((STORED / "practice-links-1.json").read_text("utf-8")):
        link = parse_qs(stored["link"].partition("#")[2])
        kind = KINDS[link["kind"][0]]
        assert kind.given(int(link["seed"][0])) == stored["given"]


def test_every_seed_gives_the_numbers_that_it_first_gave():
    """A digest of each kind's first seeds, to catch a change that few of them show."""
    for line in (STORED / "practice-digests-1.txt").read_text("utf-8").splitlines():
        kind, digest = line.split()
        givens = json.dumps([KINDS[kind].given(seed) for seed in range(240)])
        assert hashlib.sha256(givens.encode()).hexdigest()[:16] == digest, kind
