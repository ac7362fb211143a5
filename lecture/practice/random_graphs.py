"""Small random graphs, built with the engine.

A step is [name, operation, input, …], and the last step is the root, L.
"""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from lecture.computation_graph import Node, local_derivative, maximum
from lecture.neural_nets import relu, sigmoid
from lecture.practice.dice import Dice
from lecture.practice.formulas import factor
from lecture.practice.problem import Given


class Operation(NamedTuple):
    apply: Callable[..., Any]
    formula: str
    slopes: tuple[str, ...]  # for each input; {out} is the node itself


OPERATIONS = {
    "add": Operation(operator.add, "{0} + {1}", ("1", "1")),
    "subtract": Operation(operator.sub, "{0} − {1}", ("1", "−1")),
    "multiply": Operation(operator.mul, "{0} · {1}", ("{1}", "{0}")),
    "max": Operation(maximum, "max({0}, {1})", ("𝟙[{0} > {1}]", "𝟙[{1} > {0}]")),
    "square": Operation(lambda a: a**2, "{0}²", ("2 · {0}",)),
    "relu": Operation(relu, "ReLU({0})", ("𝟙[{0} > 0]",)),
    "sigmoid": Operation(sigmoid, "σ({0})", ("{out} · (1 − {out})",)),
}


class Edge(NamedTuple):
    source: Node
    node: Node
    operation: str
    place: int  # which of the node's inputs the source is

    @property
    def local(self) -> float:
        return float(local_derivative(self.node, self.place))

    def slope(self, written: Callable[[Node], str]) -> str:
        template = OPERATIONS[self.operation].slopes[self.place]
        return template.format(*map(written, self.sources), out=written(self.node))

    @property
    def sources(self) -> list[Node]:
        return [node for node in self.node.inputs if not node.is_constant]


def in_symbols(node: Node) -> str:
    return node.name


def in_numbers(node: Node) -> str:
    return factor(node.value)


class Graph:
    def __init__(self, leaves: dict[str, float], steps: list[list[str]]) -> None:
        self.nodes = {name: Node(value, name) for name, value in leaves.items()}
        self.operations = {name: operation for name, operation, *_ in steps}
        self.edges: list[Edge] = []
        for name, operation, *inputs in steps:
            sources = [self.nodes[each] for each in inputs]
            node = self.nodes[name] = OPERATIONS[operation].apply(*sources).named(name)
            self.edges += [Edge(s, node, operation, i) for i, s in enumerate(sources)]
        self.root = self.nodes["L"]

    def into(self, node: Node) -> list[Edge]:
        return [edge for edge in self.edges if edge.node is node]

    def out_of(self, node: Node) -> list[Edge]:
        return [edge for edge in self.edges if edge.source is node]

    def formula(self, node: Node, written: Callable[[Node], str]) -> str:
        template = OPERATIONS[self.operations[node.name]].formula
        return template.format(*(written(edge.source) for edge in self.into(node)))

    def is_plain(self) -> bool:
        """Small values, none of them 0 or 1, and no two alike in one operation."""
        pairs = [edge.sources for edge in self.edges if edge.place]
        values = [
            float(node.value)
            for name, node in self.nodes.items()
            if self.operations.get(name) != "relu"  # which may be off
        ]
        apart = all(a.value != b.value for a, b in pairs)
        return apart and all(x not in (0, 1) and abs(x) <= 36 for x in values)


def draw_graph(dice: Dice, leaves: str, operations: Sequence[str]) -> Given | None:
    """Wire these operations at random, in this order, so that every node is used."""
    values = dice.different(len(leaves), (-3, -2, -1, 2, 3, 4))
    names, steps = list(leaves), []
    for name, operation in zip(
        [*"abc"[: len(operations) - 1], "L"], operations, strict=True
    ):
        inputs = dice.different(len(OPERATIONS[operation].slopes), names)
        steps.append([name, operation, *inputs])
        names.append(name)
    uses = Counter(source for step in steps for source in step[2:])
    given: Given = {"leaves": dict(zip(leaves, values, strict=True)), "steps": steps}
    sound = len(uses) == len(names) - 1 and max(uses.values()) <= 2
    return given if sound and Graph(**given).is_plain() else None
