"""Random choices that are the same on every machine and in every release."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

SMALL = (-3, -2, -1, 1, 2, 3)
TINY = (-2, -1, 1, 2)


class Dice:
    """Python promises to keep `random()` as it is, but not `choice` or `sample`."""

    def __init__(self, *key: str | int) -> None:
        self.source = Random()
        self.source.seed("/".join(map(str, key)), version=2)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.source.random() * len(items))]

    def different(self, n: int, items: Sequence[Item]) -> list[Item]:
        """n of the items, in a random order."""
        left = list(items)
        return [left.pop(self.pick(range(len(left)))) for _ in range(n)]

    def vector(self, n: int, items: Sequence[float] = SMALL) -> list[float]:
        return [self.pick(items) for _ in range(n)]

    def matrix(
        self, rows: int, columns: int, items: Sequence[float] = TINY
    ) -> list[list[float]]:
        return [self.vector(columns, items) for _ in range(rows)]
