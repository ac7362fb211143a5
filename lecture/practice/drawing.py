"""Draw a small graph whose boxes and edges can hold blanks, with no Graphviz.

Across, a place is a percentage of the width, so the graph fits a phone. Down, it is in
ems, so the boxes fit their text.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations, product
from typing import NamedTuple, TypeAlias

from lecture.practice.formulas import maths
from lecture.practice.problem import Box, Part

COLUMNS = 16, 33, 50, 67, 84
WIDTH = 30  # of a box, as problem.css has it
LINE = 1.75  # the height of a line in a box
LABEL = 15, 1.7  # the room that a blank on an edge needs

Point: TypeAlias = tuple[float, float]


class Edge(NamedTuple):
    start: Point
    end: Point
    label: Point

    def x_at(self, y: float) -> float:
        (x0, y0), (x1, y1) = self.start, self.end
        return x0 + (x1 - x0) * (y - y0) / (y1 - y0)


def rows_of(boxes: Sequence[Box]) -> dict[str, int]:
    """The root is in row 0, and any other node is just below all that use it."""
    rows = {boxes[-1].name: 0}
    for box in reversed(boxes):
        for name in box.inputs:
            rows[name] = max(rows.get(name, 0), rows[box.name] + 1)
    return rows


class Plan:
    """Where each box of a graph stands."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self.boxes = boxes
        self.links = [(name, box.name) for box in boxes for name in box.inputs]
        self.labelled = any(box.labels for box in boxes)
        self.height = LINE * (2 if boxes[0].gradient is None else 3) + 0.4
        self.gap = 3.6 if self.labelled else 1.9
        rows = rows_of(boxes)
        self.top = {
            box.name: rows[box.name] * (self.height + self.gap) for box in boxes
        }
        ways = sorted(self.arrangements(), key=self.slant)
        clear = next(filter(self.is_clear, ways), {})
        self.x: dict[str, int] = clear or min(ways, key=lambda x: sum(self.faults(x)))

    def arrangements(self) -> Iterator[dict[str, int]]:
        """Every way to put the boxes in columns, with none on top of another."""
        tops = sorted(set(self.top.values()))
        rows = [[name for name in self.top if self.top[name] == y] for y in tops]
        choices = [
            [
                list(zip(row, xs, strict=True))
                for xs in permutations(COLUMNS, len(row))
                if all(abs(a - b) > WIDTH for a, b in combinations(xs, 2))
            ]
            for row in rows
        ]
        return ({k: x for row in way for k, x in row} for way in product(*choices))

    def slant(self, x: dict[str, int]) -> float:
        """Short edges come first, and then a graph that is near the middle."""
        off_centre = abs(min(x.values()) + max(x.values()) - 100)
        return sum((x[a] - x[b]) ** 2 for a, b in self.links) + off_centre

    def edges(self, x: dict[str, int]) -> list[Edge]:
        found = []
        for source, node in self.links:
            lean = max(-9, min(9, (x[node] - x[source]) / 2.5))
            start = x[source] + lean / 2, self.top[source]
            end = x[node] - lean, self.top[node] + self.height
            y = (start[1] + end[1]) / 2 + 0.2  # clear of the arrow's head
            found.append(Edge(start, end, (Edge(start, end, end).x_at(y), y)))
        return found

    def faults(self, x: dict[str, int]) -> Iterator[int]:
        """A large cost for each hidden thing, and a small one for a crossing."""
        edges = self.edges(x)
        for edge, (name, top) in product(edges, self.top.items()):
            if edge.end[1] < top < edge.start[1]:
                sides = [edge.x_at(y) - x[name] for y in (top, top + self.height)]
                room = WIDTH / 2 + (LABEL[0] / 2 if self.labelled else 2)
                yield 100 * (min(sides) < room and max(sides) > -room)
        for a, b in combinations(edges, 2):
            high, low = max(a.end[1], b.end[1]), min(a.start[1], b.start[1])
            apart = [a.x_at(y) - b.x_at(y) for y in (high, low)]
            yield high < low and apart[0] * apart[1] < 0
            near = (
                abs(p - q) < r for p, q, r in zip(a.label, b.label, LABEL, strict=True)
            )
            yield 100 * (self.labelled and all(near))

    def is_clear(self, x: dict[str, int]) -> bool:
        return not any(self.faults(x))


def draw(plan: Plan, fill: Callable[[Part], str], arrow: str) -> str:
    """The graph as HTML. `fill` gives a part's blank or answer. `arrow` is an id."""

    def written(what: str | Part) -> str:
        return fill(what) if isinstance(what, Part) else maths(what)

    edges = dict(zip(plan.links, plan.edges(plan.x), strict=True))
    html = arrows(list(edges.values()), arrow)
    # In reading order, which is also that of the Tab key.
    for box in sorted(plan.boxes, key=lambda b: (plan.top[b.name], plan.x[b.name])):
        lines = f"<div>{maths(box.formula)}</div>"
        lines += f'<div class="value">{written(box.value)}</div>'
        if box.gradient is not None:
            lines += (
                f'<div class="gradient">{maths("g =")} {written(box.gradient)}</div>'
            )
        place = f"left:{plan.x[box.name]}%;top:{plan.top[box.name]:g}em"
        html += (
            f'<div class="{"step" if box.inputs else "leaf"}" '
            f'style="{place};height:{plan.height:g}em">{lines}</div>'
        )
        labels = dict(zip(box.inputs, box.labels, strict=False))
        for source in sorted(labels, key=plan.x.__getitem__):
            x, y = edges[source, box.name].label
            place = f"left:{x:.1f}%;top:{y:.2f}em"
            html += (
                f'<div class="local" style="{place}">{written(labels[source])}</div>'
            )
    height = max(plan.top.values()) + plan.height
    return f'<div class="drawn" style="height:{height:g}em">{html}</div>'


def arrows(edges: list[Edge], name: str) -> str:
    head = (
        f'<marker id="{name}" viewBox="0 0 8 6" refX="8" refY="3" markerWidth="8" '
        'markerHeight="6" orient="auto"><path d="M0 0L8 3L0 6z"/></marker>'
    )
    lines = "".join(
        f'<line x1="{x0:g}%" y1="{y0:g}em" x2="{x1:g}%" y2="{y1:g}em" '
        f'marker-end="url(#{name})"/>'
        for (x0, y0), (x1, y1), _ in edges
    )
    return f'<svg aria-hidden="true">{head}{lines}</svg>'
