"""Mark the numbers that a student typed, and find the slip behind a wrong one."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from lecture.practice.problem import Part, Problem, Slip
from lecture.values import Array
from lecture.words import Phrase

DECIMAL = r"[+-]?(?:[0-9]{1,12}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})"
NUMBER = re.compile(rf"({DECIMAL})(?: ?/ ?({DECIMAL})| ?(%))?")
SIGNS = str.maketrans("−–—‐\u1173⁄∕", "-----//")  # \u1173 is the Hangul vowel ㅡ

PERCENT = Phrase("A percentage needs its % sign.", "백분율에는 % 기호를 붙이세요.")
HINT = Phrase("Not yet. {}", "정답이 아닙니다. 힌트: {}")
UNREAD = Phrase(
    "Type one number in each box, such as −2, 0.25 or 1/3.",
    "칸마다 −2, 0.25, 1/3처럼 수를 하나씩 적으세요.",
)
SIGN = Phrase("Check the sign.", "부호를 확인하세요.")
TURNED = Phrase(
    "That is the transpose: its rows and columns have changed places.",
    "행과 열이 바뀌었습니다. 정답을 전치한 값입니다.",
)
CLOSE = Phrase(
    "Close. Check the arithmetic, and give a fraction or at least two decimal places.",
    "정답에 가깝습니다. 계산을 확인하고, 분수로 적거나 소수 둘째 자리까지 적으세요.",
)


class Entry(NamedTuple):
    number: float
    rounding: float  # how far off the digits that were typed allow it to be

    def fits(self, truth: float, slack: float) -> bool:
        return abs(self.number - truth) <= max(self.rounding, slack) + 1e-9


def read(text: str) -> Entry | None:
    """A decimal, a fraction or a percentage. Two places or more may be rounded."""
    text = " ".join(
        unicodedata.normalize("NFKC", spaced(text)).translate(SIGNS).split()
    )
    found = NUMBER.fullmatch(re.sub(r"^\((.*)\)$|(?<=[+-]) ", r"\1", text))
    if not found or not (bottom := Fraction(found[2] or (100 if found[3] else 1))):
        return None
    places = len(found[1].partition(".")[2]) + (2 if found[3] else 0)
    rounding = 0.5 * 10.0**-places if places >= 2 and not found[2] else 0
    return Entry(float(Fraction(found[1]) / bottom), rounding)


def spaced(text: str) -> str:
    """Set raised digits and signs such as ½ apart, so that 3² is not read as 32."""
    return "".join(f" {c}" if unicodedata.category(c) == "No" else c for c in text)


def blanks(problem: Problem, part: Part) -> list[str]:
    """The names of a part's boxes, row by row."""
    return [f"{problem.parts.index(part)}-{i}" for i in range(part.value.size)]


def fit(entries: Mapping[int, Entry], value: Array, slack: float) -> bool:
    return all(entry.fits(value.flat[i], slack) for i, entry in entries.items())


def slips(part: Part) -> Iterator[Slip]:
    """The part's own slips, and then those that any answer can suffer."""
    yield from part.slips
    if part.value.ndim == 2 and len(set(part.value.shape)) == 1:
        yield part.value.T, TURNED
    yield -part.value, SIGN
    if ((part.value > 0) & (part.value < 1)).all():
        yield from (
            (np.round(100 * part.value, places), PERCENT) for places in range(3)
        )


def advice(part: Part, entries: Mapping[int, Entry]) -> Phrase:
    """What to say of wrong entries, without giving the right ones away."""
    for value, says in slips(part):
        if fit(entries, np.broadcast_to(value, part.value.shape), part.slack):
            return Phrase("A likely slip. {}", "흔한 실수로 보입니다. {}").format(says)
    close = fit(entries, part.value, 0.015) or fit(entries, part.value.round(1), 0)
    return CLOSE if close else HINT.format(part.how)


def mark(
    problem: Problem, typed: Mapping[str, str]
) -> tuple[dict[str, str], list[tuple[Part, Phrase]]]:
    """The mark of each box, and advice on the wrong parts that are worth a word."""
    marks, wrong = {}, []
    for part in problem.parts:
        entries = {}
        for i, name in enumerate(blanks(problem, part)):
            text = typed.get(name, "")
            if entry := read(text):
                entries[i] = entry
                right = entry.fits(part.value.flat[i], part.slack)
                marks[name] = "right" if right else "wrong"
            else:
                marks[name] = "unread" if text.strip() else "empty"
        if not fit(entries, part.value, part.slack):
            wrong.append((part, advice(part, entries)))
    return marks, wrong[:1] if problem.chained else wrong
