"""The `lecture` command, as a user types it."""

import re
from argparse import ArgumentParser
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from lecture import nonlinear_features
from lecture.command import examples
from lecture.practice import KINDS
from typing_in import write_cars


def test_list_and_run(lecture):
    assert "\n  circle-classifier\n" in lecture("list")
    assert ">>> sign(s).tolist()\n[1, 1, 1, 1, -1, -1]\n" in lecture(
        "run circle-classifier"
    )
    assert "Did you mean circle-classifier" in lecture("run circle-clasifier", status=1)


def test_run_and_check_use_the_real_code(lecture, monkeypatch):
    monkeypatch.setattr(nonlinear_features, "vertex", lambda w: 99.0)
    assert "[99.0, 0.0]" in lecture("run quadratic-building-blocks")
    names = "circle-classifier", "quadratic-building-blocks"
    two = {name: e for name, e in examples.find_examples().items() if name in names}
    monkeypatch.setattr(examples, "find_examples", lambda: two)
    printed = lecture("check", status=1)
    assert "quadratic-building-blocks" in printed
    assert "\n1 passed, 1 failed\n" in printed


@pytest.mark.parametrize("name, word", [("peak-cures", "체온"), ("five-blocks", "max")])
def test_figures(lecture, name, word):
    assert name in lecture("figure").split()
    lecture(f"figure {name}")
    pixels = np.array(Image.open(f"{name}.png").convert("L"))
    assert 0.005 < (pixels < 160).mean() < 0.3  # ink on white paper
    lecture(f"figure {name} --language ko -o 그림.svg")
    assert word in "".join(ElementTree.parse("그림.svg").getroot().itertext())


def test_exercise_from_start_to_pass(lecture):
    assert "From a peak to its weights" in lecture("exercise")
    assert "봉우리" in lecture("exercise peak-weights --language ko")
    lecture("exercise peak-weights --start a.py --language ko")
    assert "no answer" in lecture("exercise peak-weights --check a.py", status=1)
    answer = Path("a.py").read_text("utf-8")
    answer = answer.replace("..., ..., ...", "a + b*c*c, -2*b*c, b")
    Path("a.py").write_text(answer, "utf-8-sig", newline="\r\n")  # as Notepad may
    assert "exists" in lecture("exercise peak-weights --start a.py", status=1)
    assert "Correct" in lecture("exercise peak-weights --check a.py")
    Path("a.py").write_text(answer, "utf-16")
    assert "as UTF-8" in lecture("exercise peak-weights --check a.py", status=1)


def test_exercises_are_listed_and_shown_with_their_level(lecture):
    assert re.search("peak-weights +Easy +From a peak", lecture("exercise"))
    assert re.search("tied-weights +난이도 상", lecture("exercise --language ko"))
    assert "its weights (Easy)\n" in lecture("exercise peak-weights")


@pytest.mark.parametrize("option", ["--check a", "--start a", "--hint", "--solution"])
def test_an_option_of_an_exercise_needs_its_id(lecture, option):
    Path("a").write_text("w = 3")
    printed = lecture(f"exercise {option}", status=1)
    assert "needs an exercise's id" in printed and "peak-weights" not in printed


def test_a_value_worked_by_hand_is_shown_only_on_request(lecture):
    Path("a.py").write_text("w = 3")
    line = "exercise line-without-bias --check a.py"
    first, asked = lecture(line, status=1), lecture(f"{line} --reveal", status=1)
    assert "expected" not in first and "add --reveal" in first
    assert "got: 3\nexpected: 1" in asked and "reveal" not in asked
    assert "goes with --check" in lecture("exercise peak-weights --reveal", status=1)


COMMANDS = [
    *("list", "run", "check", "exercise", "figure"),
    *("train", "predict", "worksheet", "mark"),
]
# What stays in Latin letters: options, their values, commands and files.
CODE = r"`.*?`|--?[a-z-]+|\S*[.\d]\S*|'.*?'|[A-Z_]{2,}|\{en,ko\}|circle-classifier"
NAMES = {"lecture", "id", "ko", "kiwipiepy", *COMMANDS}
NAMES |= {word for kind in KINDS for word in kind.split("-")}


def english_in(printed):
    return set(re.findall("[A-Za-z]{2,}", re.sub(CODE, "", printed))) - NAMES


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_in_both_languages(lecture, command):
    korean, english = (lecture(f"{command} -h --language {x}") for x in ("ko", "en"))
    assert korean.startswith("사용법") and english_in(korean) == set()
    assert english.startswith("usage") and not re.search("[가-힣]", english)


@pytest.mark.parametrize(
    "line, status",
    [
        ("train cars.csv --epochs 1 --save m.npz --mistakes m.csv", 0),
        ("train cars.csv --epochs 1 --test cars.csv --features 1 2", 0),
        ("train cars.csv --eta 1e308", 1),
        *((f"train cars.csv {option}", 1) for option in ("--eta 0", "--label 2")),
        *((f"train cars.csv --{o} 없음", 1) for o in ("test", "encoding", "output")),
        *((f"train cars.csv --{o}", 2) for o in ("seed", "drop", "rename 1", "e 1")),
        *((f"train cars.csv --epochs {n}", 2) for n in ("0", "열", "9" * 400)),
        ("train cars.csv --text 1 --features 2", 2),
        ("train cars.csv --decimal 점", 2),
        ("train cars.csv 또", 2),
        ("train", 2),
        ("train .", 1),
        ("train 둘.csv", 1),
        ("train @cut-character.csv", 1),
        ("predict cars.csv 좋다", 1),
        *((f"{command} 없음", 1) for command in ("run", "figure", "exercise")),
        ("exercise --check cars.csv", 1),
        ("exercise --reveal", 1),
        ("exercise peak-weights --start cars.csv", 1),
        ("exercise peak-weights --check cars.csv", 1),
    ],
)
def test_output_and_errors_are_in_korean(lecture, line, status):
    write_cars("cars.csv", 60)
    either = "".join(f"{i % 2},{i % 3}\n" for i in range(12))
    Path("둘.csv").write_text(f"반,조\n{either}", "utf-8")
    printed = lecture(f"--language ko {line}", status)
    assert re.search("(니다|세요)", printed) and english_in(printed) == set()


def test_the_locale_chooses_the_language_unless_it_is_stated(lecture, monkeypatch):
    assert "usage" in lecture("")
    monkeypatch.delenv("LC_ALL")
    monkeypatch.delenv("LC_MESSAGES", raising=False)
    monkeypatch.setenv("LANG", "ko_KR.UTF-8")
    assert "사용법" in lecture("") and "봉우리" in lecture("exercise")
    assert "usage" in lecture("--language en")
    assert ArgumentParser().format_usage().startswith("usage")  # it is given back
