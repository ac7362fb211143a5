"""A problem and its working as HTML, for the page and for paper. See problem.css."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from html import escape
from itertools import groupby

import numpy as np

from lecture.practice.drawing import Plan, draw
from lecture.practice.formulas import alone, equals, grid, maths, prose, show
from lecture.practice.marking import blanks
from lecture.practice.problem import Part, Problem
from lecture.words import Phrase

ENTRY = Phrase("{}, entry {}", "{}, {}번째 원소")
CELL = Phrase("{}, row {}, column {}", "{}, {}행 {}열")


def name_of(part: Part, language: str) -> str:
    name = part.name
    return prose(name(language)) if isinstance(name, Phrase) else maths(name)


def as_shape(sizes: list[str]) -> str:
    return f"({', '.join(sizes)}{',' if len(sizes) == 1 else ''})"


def sides(equation: str) -> str:
    """Each side on its own, so that a narrow line breaks at an equals sign."""
    return " ".join(map(maths, re.split(" (?== )", equation)))


@dataclass
class Layout:
    problem: Problem
    language: str
    id: str = "problem"  # tells apart the graphs of one document

    def question(self) -> str:
        problem = self.problem
        boxes = [(box.value, box.gradient, *box.labels) for box in problem.graph]
        drawn = [part for written in boxes for part in written]
        asked = "".join(self.asked(p) for p in problem.parts if p not in drawn)
        graph = self.graph(self.blank, "arrow")
        body = f'{self.statement()}{graph}<div class="asked">{asked}</div>'
        return f'<div class="posed">{body}</div>'

    def working(self, restated: bool = False) -> str:
        graph = self.graph(self.filled, "worked-arrow")
        steps = "".join(
            f"<li><p>{prose(how(self.language))}</p>"
            f"{''.join(map(self.lines, parts))}</li>"
            for how, parts in groupby(self.problem.parts, lambda part: part.how)
        )
        start = self.givens() if restated else ""
        return f'<div class="posed worked">{start}{graph}<ol>{steps}</ol></div>'

    @cached_property
    def plan(self) -> Plan:
        """Slow to find, and the same for the question and its working."""
        return Plan(self.problem.graph)

    def graph(self, fill: Callable[[Part], str], arrow: str) -> str:
        return draw(self.plan, fill, f"{self.id}-{arrow}") if self.problem.graph else ""

    def statement(self) -> str:
        return f"<p>{prose(self.problem.task(self.language))}</p>{self.givens()}"

    def givens(self) -> str:
        givens = " ".join(map(maths, self.problem.givens))
        return self.table() + (f'<div class="givens">{givens}</div>' if givens else "")

    def table(self) -> str:
        def cell(i: int, j: int, text: str | Phrase) -> str:
            tag = "td" if i and j else "th"
            words = text(self.language) if isinstance(text, Phrase) else text
            return f"<{tag}>{prose(words)}</{tag}>"

        rows = "".join(
            f"<tr>{''.join(cell(i, j, text) for j, text in enumerate(row))}</tr>"
            for i, row in enumerate(self.problem.table)
        )
        return f'<table class="counts">{rows}</table>' if rows else ""

    def asked(self, part: Part) -> str:
        sign = "" if part.is_shape else maths("≈" if part.slack else "=")
        name = name_of(part, self.language)
        return f"<div><span>{name} {sign}</span> {self.blank(part)}</div>"

    def blank(self, part: Part) -> str:
        places = zip(
            blanks(self.problem, part), np.ndindex(part.value.shape), strict=True
        )
        boxes = [
            f'<input class="blank" name="{name}" aria-label="{self.label(part, place)}"'
            ' autocomplete="off" autocapitalize="off" spellcheck="false">'
            for name, place in places
        ]
        if part.is_shape:
            return f'<span class="shape">{as_shape(boxes)}</span>'
        n = part.value.shape[-1] if part.value.ndim else 0
        return (
            grid([boxes[i : i + n] for i in range(0, len(boxes), n)]) if n else boxes[0]
        )

    def label(self, part: Part, place: tuple[int, ...]) -> str:
        """What a screen reader calls a box."""
        words = [Phrase("{}", "{}"), ENTRY, CELL][len(place)]
        label = words.format(part.name, *(i + 1 for i in place))(self.language)
        return escape(label.replace("$", "").replace("_", " "))

    def filled(self, part: Part) -> str:
        return f'<b class="found">{maths(alone(part.value))}</b>'

    def lines(self, part: Part) -> str:
        if part.is_shape:
            result = f"= {as_shape([show(size) for size in part.value])}"
        else:
            # Rounded figures can lead a little way off, so a marker needs the range.
            result = equals(part.value) + f" (± {part.slack:g})" * bool(part.slack)
        name = f"<span>{name_of(part, self.language)}</span>"
        middle = [f"= {side}" for side in (part.rule, part.numbers) if side]
        shown = " ".join(sides(side) for side in middle if side != result)
        last = f'{name} {shown} <b class="found">{maths(result)}</b>'
        return "".join(
            f'<div class="line">{it}</div>' for it in [*map(sides, part.first), last]
        )
