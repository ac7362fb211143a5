"""What a problem is made of. Formulas are in the notation of `formulas`.

In a Phrase, a formula stands between dollar signs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from lecture.practice.dice import Dice
from lecture.values import Array
from lecture.words import BadInput, Phrase

Given: TypeAlias = dict[str, Any]  # a problem's numbers, as plain JSON values
Slip: TypeAlias = tuple[ArrayLike, Phrase]  # a wrong answer, and what leads to it
Table: TypeAlias = Sequence[Sequence[str | Phrase]]  # headed at the top and the left

SEEDS = 10**9
FOLDERS = [
    *("nonlinear-features", "neural-nets", "computation-graph"),
    *("backprop", "sgd", "text-features"),
]


@dataclass(eq=False)
class Part:
    """One number or array to find. Its working is name = rule = numbers = answer."""

    name: str | Phrase  # a formula, or words
    answer: ArrayLike
    how: Phrase  # also the hint, so it does not give the answer away
    rule: str = ""
    numbers: str = ""
    slips: Sequence[Slip] = ()
    first: Sequence[str] = ()  # lines of working that come before
    slack: float = 0  # for an answer that is worked from rounded numbers
    is_shape: bool = False

    @property
    def value(self) -> Array:
        return np.asarray(self.answer, dtype=float)


@dataclass
class Box:
    """A node of a drawn graph, with what is written in it and on the edges into it."""

    name: str
    formula: str
    value: str | Part
    gradient: str | Part | None = None
    inputs: Sequence[str] = ()
    labels: Sequence[str | Part] = ()


@dataclass
class Problem:
    task: Phrase
    givens: Sequence[str]
    parts: Sequence[Part]
    graph: Sequence[Box] = ()  # the root comes last
    table: Table = ()
    chained: bool = True  # a wrong part spoils those after it


@dataclass(frozen=True)
class Kind:
    """Problems of one form have the same sizes and operations, so are as hard."""

    id: str
    title: Phrase
    section: str  # where the book teaches it
    draw: Callable[[Dice, int], Given | None] = field(repr=False)  # None: roll again
    pose: Callable[..., Problem] = field(repr=False)
    forms: int = 1

    @property
    def chapter(self) -> int:
        return FOLDERS.index(self.section.partition("/")[0]) + 1

    def given(self, seed: int) -> Given:
        require_seed(seed)
        dice = Dice(self.id, seed)
        while (given := self.draw(dice, seed % self.forms)) is None:
            pass
        return given

    def problem(self, seed: int) -> Problem:
        return self.pose(**self.given(seed))


def require_seed(seed: object) -> None:
    if type(seed) is not int or not 0 <= seed < SEEDS:
        says = Phrase(
            "The seed must be a whole number from 0 to {}.",
            "시드는 0 이상 {} 이하의 정수여야 합니다.",
        )
        raise BadInput(says.format(SEEDS - 1))
