"""`lecture mark`, on what a class hands in."""

import csv
import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from lecture.classwork import runner
from lecture.classwork.submissions import read_submission
from lecture.command import marking
from lecture.command.files import name_as_text
from lecture.command.mark_sheets import file_name
from lecture.exercises import find_exercises
from project import ROOT

EXERCISES = find_exercises()
PEAK = "peak-weights"
RIGHT = "def peak_weights(a, b, c): return (b*c*c + a, -2*c*b, b)\n"
WRONG = "def peak_weights(a, b, c): return [a, b, c]\n"


def put(file, content):
    path = Path("class", file)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        content if isinstance(content, str) else json.dumps(content), "utf-8"
    )


def export(file, work, **more):
    entries = {
        f"exercise-{name}": {"code": entry} if isinstance(entry, str) else entry
        for name, entry in work.items()
    }
    put(file, {"format": "lecture-work", "version": 2, "work": entries} | more)


def rows():
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {[*row.values()][1]: row for row in csv.DictReader(file)}


def column(name):
    return {Path(file).stem: row[name] for file, row in rows().items()}


def feedback(file):
    row = rows()[file]
    name = row.get("feedback") or row["피드백"]
    return Path("marks-feedback", name).read_text("utf-8-sig")


def test_exports_are_run_again_and_nothing_stored_is_trusted(lecture):
    export("forged.json", {PEAK: {"passed": WRONG}})
    export("draft.json", {PEAK: {"code": RIGHT, "passed": WRONG}})
    export("idle.json", {PEAK: "# later\n" + EXERCISES[PEAK].starter})
    for version in 1, 2:  # each has a wrong draft, and a right answer that passed
        shutil.copy(ROOT / f"tests/stored/work-{version}.json", "class")
    printed = lecture("mark class -o marks.csv")
    assert "no sandbox" in printed and "solutions are public" in printed
    expected = {"forged": "0", "draft": "1", "idle": "", "work-1": "1", "work-2": "1"}
    assert column(PEAK) == expected
    assert sorted([*rows()["idle.json"]][4:-2]) == sorted(EXERCISES)
    assert "<i>gone" in rows()["work-2.json"]["problems"]
    assert "Not yet" in feedback("forged.json")


def test_columns_follow_the_chapters(lecture):
    export("a.json", {})
    lecture("mark class")
    one_of_each = [PEAK, "three-cars", "label-the-edges"]
    one_of_each += ["tied-weights", "last-batch", "macro-f1"]
    assert [name for name in rows()["a.json"] if name in one_of_each] == one_of_each


def test_a_runaway_answer_costs_only_itself(lecture):
    bad = {
        "loop": "while True: print('x' * 1000)",
        "exit": "import os; os._exit(0)",
        "interrupt": "raise KeyboardInterrupt",
        "long": "raise ValueError('x' * 10**6)",
        "input": "input()",
        "syntax": "def (\0\ud800",
    }
    if sys.platform == "linux":
        bad["memory"] = "x = bytearray(300 * 2**20)\n" + RIGHT
    other = {"tied-weights": EXERCISES["tied-weights"].solution}
    for name, code in bad.items():
        export(f"{name}.json", {PEAK: code} | other)
    noisy = "import os; os.write(1, b'y' * 10**6); open('litter', 'x').close()\n"
    export("noisy.json", {PEAK: noisy + RIGHT} | other)
    printed = lecture("mark class --seconds 3 --megabytes 200")
    assert column(PEAK) == dict.fromkeys(bad, "0") | {"noisy": "1"}
    assert set(column("tied-weights").values()) == {"1"}
    assert "Stopped after 3 s" in feedback("loop.json")
    assert "Python ended" in feedback("exit.json")
    assert "memory" not in bad or "out of memory" in feedback("memory.json")
    assert len(printed) < 1000 and len(feedback("long.json")) < 10_000
    assert not Path("litter").exists() and not (ROOT / "litter").exists()


def test_without_fork_as_on_windows_and_macos(lecture, monkeypatch):
    monkeypatch.setattr(runner, "ON_LINUX", False)
    export("a.json", {PEAK: {"code": "import os; os._exit(1)", "passed": RIGHT}})
    assert "Memory is not limited here" in lecture("mark class --seconds 60")
    assert column(PEAK) == {"a": "1"}


def test_a_damaged_file_costs_only_itself(lecture):
    damaged = {
        "cut.json": ('{"format": "lec', "cut short"),
        "deep.json": ("[" * 100_000, "damaged"),
        "other.json": ("[]", "not exported"),
        "later.json": ({"format": "lecture-work", "version": 3}, "version 3"),
        "cells.ipynb": ({"cells": [3]}, "damaged"),
        "all.zip": ("PK", "unpack"),
        "answer.py": (RIGHT, "which exercise"),
    }
    for file, (content, _) in damaged.items():
        put(file, content)
        put(f"kim/{file}", content)
    export("kim/work.json", {"tied-weights": {"code": 3}, PEAK: RIGHT})
    put(".DS_Store", "")
    lecture("mark class")
    assert rows().keys() == {*damaged, "kim"} and column(PEAK)["kim"] == "1"
    for file, (_, cause) in damaged.items():
        assert cause in rows()[file]["problems"] and rows()[file][PEAK] == ""
        assert file in feedback("kim")
    assert "exercise-tied-weights" in feedback("kim")


def test_names_stay_text_and_lose_nothing(lecture):
    names = [
        "김민수",
        "김민수",
        "Kim",
        "kim",
        "=1+1",
        "007",
        "../a:b",
        "NUL",
        "가" * 200,
    ]
    for n, name in enumerate(names):
        export(f"s{n}.json", {PEAK: WRONG if n else RIGHT}, name=name)
    assert "김민수인 행이 2개" in lecture(f"mark class --language ko --only {PEAK}")
    names[4:6] = "'=1+1", "'007"
    assert [*column("이름").values()] == names
    files = {path.name.casefold() for path in Path("marks-feedback").iterdir()}
    assert len(files) == len(names) and "nul.txt" not in files
    assert "정답입니다" in feedback("s0.json")
    # The same random cases for all, so the same wrong answer is told the same.
    assert len({feedback(f"s{n}.json").partition("\n")[2] for n in range(1, 9)}) == 1


def test_only_what_a_spreadsheet_would_change_gets_an_apostrophe():
    for name in "2024-01", "1e5", "Jun 3", "TRUE", "3월 1일", "20241234567890123":
        assert name_as_text(name) == f"'{name}"
    for name in "Jun", "May", "007 김민수", "Lee 2", "일월":
        assert name_as_text(name) == name


def test_a_feedback_file_has_a_name_that_the_system_can_spell(monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
    assert file_name("김민수", ["student.txt"]) == "student (2).txt"


def test_the_seed_chooses_the_cases(lecture):
    shows = "def peak_weights(a, b, c):\n    assert a == round(a), a\n    "
    for file in "a.json", "b.json":
        export(file, {PEAK: shows + RIGHT.partition(": ")[2]})
    told = []
    for seed in 1, 2:
        lecture(f"mark class --seed {seed}")
        told += [feedback(f).partition("✗")[2] for f in ("a.json", "b.json")]
    assert told[0] == told[1] != told[2] == told[3]


def test_a_step_builds_on_the_students_own_earlier_step(lecture):
    node, blocks = (EXERCISES[f"engine-{s}"].solution for s in ("node", "blocks"))
    first, second = "engine-node", "engine-blocks"
    export("own.json", {first: node + "\nmine = 1", second: "mine\n" + blocks})
    export("lacks.json", {first: node, second: "mine\n" + blocks})
    export("slip.json", {first: "Node = None", second: blocks})
    lecture(f"mark class --only {second}")
    assert column(second) == {"own": "1", "lacks": "0", "slip": "1"}
    assert "book's solution" in feedback("slip.json")
    assert "book's solution" not in feedback("own.json")


def test_a_step_that_builds_on_itself_is_the_authors_fault(lecture, monkeypatch):
    looped = replace(EXERCISES[PEAK], builds_on=PEAK)
    monkeypatch.setattr(marking, "find_exercises", lambda: {PEAK: looped})
    export("a.json", {PEAK: RIGHT})
    assert "leads back to this one" in lecture("mark class", status=1)


def test_python_files_and_a_second_run_inside_the_folder(lecture, monkeypatch):
    put("lee/week 1/hw_peak_weights.py", RIGHT)
    for language in "en", "ko":
        lecture(f"exercise {PEAK} --start class/{language}.py --language {language}")
    put("ko.py", Path("class/ko.py").read_text("utf-8") + RIGHT)
    put("numpy.py", "raise SystemExit")
    monkeypatch.chdir("class")
    for _ in range(2):
        lecture("mark .")
        assert column(PEAK) == {"en": "", "ko": "1", "lee": "1", "numpy": ""}
    assert "already in use" in lecture("mark . -o ko.py", status=1)


@pytest.mark.parametrize(
    "line, cause",
    [
        ("nowhere", "No such file"),
        (".", "is empty"),
        (". --seconds 0", "from 1 to"),
        (". --only peak-weight", "Did you mean peak-weights"),
    ],
)
def test_refusals(lecture, line, cause):
    assert cause in lecture(f"mark {line}", status=1)


def test_the_books_notebooks(lecture, site):
    notebooks = sorted(Path(site, "downloads").glob("*.ipynb"))
    assert notebooks
    for path in notebooks:
        untouched = read_submission(path, EXERCISES)
        assert (untouched.answers, untouched.problems) == ({}, [])
    book = json.loads(Path(site, "downloads/nonlinear-features.ko.ipynb").read_bytes())
    cells = book["cells"]
    at = next(
        i for i, c in enumerate(cells) if f'check("{PEAK}"' in "".join(c["source"])
    )
    check = cells[at]["source"][-1]

    def hand_in(file, *sources, **cell):
        own = [cells[at] | {"source": source} | cell for source in sources]
        put(file, book | {"cells": cells[:at] + own + cells[at + 1 :]})

    helper = "def square(c): return np.square(c)"
    leans = RIGHT.replace("c*c", "square(c)")
    hand_in("right.ipynb", "%time 1\n" + RIGHT + check)
    hand_in("wrong.ipynb", WRONG + check)
    hand_in("tagged.ipynb", RIGHT)
    hand_in("apart.ipynb", RIGHT, check, metadata={})
    hand_in("helper.ipynb", "import numpy as np", helper, leans + check, metadata={})
    lecture("mark class")
    passing = dict.fromkeys(["right", "tagged", "apart", "helper"], "1")
    assert column(PEAK) == passing | {"wrong": "0"}
    assert set(column("attempted").values()) == {"1"}
