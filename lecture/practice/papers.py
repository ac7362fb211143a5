"""Worksheets: a paper to print and its key, each one HTML file that stands alone."""

from collections.abc import Sequence
from difflib import get_close_matches
from html import escape
from importlib.resources import files
from string import ascii_uppercase

from lecture.figures.palette import NAMES
from lecture.practice import KINDS
from lecture.practice.dice import Dice
from lecture.practice.layout import Layout
from lecture.practice.problem import SEEDS, Kind, require_seed
from lecture.words import BadInput, Phrase

MOST_PROBLEMS = 60
LINK = "practice/#practice=1&kind={}&seed={}"  # a problem's address on the site
STAMP = 'data-seed="{}"'  # on a key, in either language

PAPER = Phrase("Worksheet", "문제지")
KEY = Phrase("Key to the worksheet", "정답과 풀이")
SEED = Phrase("Seed", "시드")
VERSION = Phrase(", version {}", ", {}형")
SIGNATURE = Phrase("Name", "이름"), Phrase("Student number", "학번")
RULES = Phrase(
    "Write one number in each box, as a fraction or to two decimal places if it is not "
    "whole. Show your working.",
    "칸마다 수를 하나씩 적어라. 정수가 아니면 분수로 쓰거나 소수 둘째 자리까지 쓰고, "
    "풀이 과정도 적어라.",
)


def find_kind(name: str) -> Kind:
    if name not in KINDS:
        says = Phrase(
            "No kind of problem is called {!r}. Choose from: {}.",
            "이름이 {!r}인 문제 유형은 없습니다. 고를 수 있는 유형: {}.",
        )
        raise BadInput(
            says.format(name, ", ".join(get_close_matches(name, KINDS) or KINDS))
        )
    return KINDS[name]


def choose(seed: int, kinds: Sequence[Kind], versions: int) -> list[list[int]]:
    """The seeds of each version's problems. A question has one form in all versions."""
    questions = []
    used: set[str] = set()
    for i, kind in enumerate(kinds):
        earlier = kinds[:i].count(kind)  # a repeated kind takes its next form
        form = (Dice(seed, kind.id).pick(range(kind.forms)) + earlier) % kind.forms
        dice, seeds = Dice(seed, kind.id, earlier), range(form, SEEDS, kind.forms)
        questions.append([unused(kind, seeds, dice, used) for _ in range(versions)])
    return [list(version) for version in zip(*questions, strict=True)]


def unused(kind: Kind, seeds: range, dice: Dice, used: set[str]) -> int:
    """A seed whose numbers are new, unless a small kind has all but run out of them."""
    for _ in range(20):
        seed = dice.pick(seeds)
        if (numbers := f"{kind.id} {kind.given(seed)}") not in used:
            break
    used.add(numbers)
    return seed


def worksheet(
    seed: int, names: Sequence[str], language: str, versions: int = 1
) -> tuple[str, str]:
    """The paper and the key. The paper hides the seed, which would give the key."""
    require_seed(seed)
    require_sizes(len(names), versions)
    kinds, papers, keys = [find_kind(name) for name in names], "", ""
    signature = "".join(f"<span>{word(language)}</span>" for word in SIGNATURE)
    rules = f'<p class="signature">{signature}</p><p>{RULES(language)}</p>'
    origin = f"<p {STAMP.format(seed)}>{SEED(language)} {seed}</p>"
    for i, seeds in enumerate(choose(seed, kinds, versions)):
        letter = ascii_uppercase[i]
        which = VERSION(language).format(letter) if versions > 1 else ""
        questions, workings = sections(kinds, seeds, language, letter)
        papers += version("paper", PAPER(language) + which, rules, questions)
        keys += version("key", KEY(language) + which, origin, workings)
    return document(PAPER, papers, language), document(KEY, keys, language)


def sections(
    kinds: Sequence[Kind], seeds: Sequence[int], language: str, letter: str
) -> tuple[str, str]:
    """One version's questions, and their working."""
    questions = workings = ""
    for n, (kind, seed) in enumerate(zip(kinds, seeds, strict=True), 1):
        layout = Layout(kind.problem(seed), language, f"{letter}{n}")
        heading = f"<h2>{n}. {escape(kind.title(language))}</h2>"
        link = f'<p class="link">{escape(LINK.format(kind.id, seed))}</p>'
        questions += f"<section>{heading}{layout.question()}</section>"
        workings += f"<section>{heading}{link}{layout.working(restated=True)}</section>"
    return questions, workings


def version(role: str, title: str, note: str, body: str) -> str:
    return (
        f'<article class="{role}"><header><h1>{title}</h1>{note}</header>'
        f'<div class="questions">{body}</div></article>\n'
    )


def document(title: Phrase, body: str, language: str) -> str:
    colours = "".join(f"--{name}:{colour};" for colour, name in NAMES.items())
    sheets = (files("lecture.practice") / name for name in ("problem.css", "paper.css"))
    style = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title(language)}</title><style>:root{{{colours}}}\n{style}</style></head>\n"
        f"<body>{body}</body></html>\n"
    )


def require_sizes(problems: int, versions: object) -> None:
    if not 1 <= problems <= MOST_PROBLEMS:
        says = Phrase(
            "Choose from 1 to {} problems.", "문제는 1개 이상 {}개 이하로 고르세요."
        )
        raise BadInput(says.format(MOST_PROBLEMS))
    if type(versions) is not int or not 1 <= versions <= len(ascii_uppercase):
        says = Phrase(
            "The number of versions must be from 1 to {}.",
            "문제지 종류의 수는 1 이상 {} 이하여야 합니다.",
        )
        raise BadInput(says.format(len(ascii_uppercase)))
