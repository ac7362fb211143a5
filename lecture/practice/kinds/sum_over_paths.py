"""A derivative as the sum over the paths of a drawn graph."""

import numpy as np

from lecture.computation_graph import all_paths, gradient_by_paths, local_derivative
from lecture.practice.dice import Dice
from lecture.practice.formulas import factor, show, times
from lecture.practice.kinds.on_a_graph import LINEAR, box
from lecture.practice.problem import Given, Kind, Part, Problem, Slip
from lecture.practice.random_graphs import Graph, draw_graph
from lecture.words import Phrase

TASK = Phrase(
    "Each node shows its value, and each edge its local gradient. Count the paths "
    "from $x$ to $L$, and use them to find the derivative.",
    "노드에는 값이, 엣지에는 국소 그래디언트가 적혀 있다. $x$에서 $L$로 가는 "
    "경로를 세고, 그 경로들을 따라 미분값을 구하라.",
)
FOLLOW = Phrase(
    "Follow the arrows up from $x$, and take each way out of a fork in turn.",
    "$x$에서 화살표를 따라 올라가되, 분기 노드에서는 모든 갈래를 차례로 따라간다.",
)
HOW = Phrase(
    "Multiply along each path, and add the products.",
    "경로마다 국소 그래디언트를 곱하고, 그 곱을 모두 더한다.",
)
MISSING = Phrase(
    "A path is missing from the sum, or its product has the wrong sign.",
    "합에서 빠진 경로가 있거나, 한 경로에서 곱의 부호가 틀렸습니다.",
)
ALONG = Phrase(
    "Local gradients multiply along a path. Only whole paths add.",
    "한 경로 안에서는 곱하고, 경로끼리는 더합니다.",
)
ACROSS = Phrase(
    "The products of different paths add.",
    "서로 다른 경로의 값은 곱하지 않고 더합니다.",
)


def routes(graph: Graph) -> dict[str, list[float]]:
    """The local gradients along each path from x up to the root, by its nodes."""
    return {
        " → ".join(["x", *(node.name for node, _ in reversed(path))]): [
            float(local_derivative(*edge)) for edge in reversed(path)
        ]
        for path in all_paths(graph.root, graph.nodes["x"])
    }


def draw(dice: Dice, form: int) -> Given | None:
    operations = ["multiply", "multiply", LINEAR[form % 2]]
    operations += ["square"] * (form // 2)
    given = draw_graph(dice, "xy", dice.different(len(operations), operations))
    if given is None:
        return None
    paths = routes(Graph(**given)).values()
    products = [np.prod(route) for route in paths]
    total, size = sum(products), sum(map(abs, products))
    sound = len(paths) == 2 + form // 2 and size <= 60
    sound = sound and total not in (
        0,
        *products,
        np.prod(products),
        sum(map(sum, paths)),
    )
    return given if sound else None


def pose(leaves: dict[str, float], steps: list[list[str]]) -> Problem:
    graph = Graph(leaves, steps)
    paths, total = routes(graph), gradient_by_paths(graph.root, graph.nodes["x"])
    products = [np.prod(route) for route in paths.values()]
    boxes = [box(graph, node) for node in graph.nodes.values()]
    for each in boxes:
        each.labels = [show(edge.local) for edge in graph.into(graph.nodes[each.name])]
    slips: list[Slip] = [
        (it, MISSING) for p in products for it in (p, total - p, total - 2 * p)
    ]
    slips += [(sum(map(sum, paths.values())), ALONG), (np.prod(products), ACROSS)]
    lines = [f"{path}:  {times(*g)} = {show(np.prod(g))}" for path, g in paths.items()]
    parts = [
        Part(Phrase("paths", "경로의 수"), len(paths), FOLLOW, first=list(paths)),
        Part("∂L/∂x", total, HOW, "", " + ".join(map(factor, products)), slips, lines),
    ]
    return Problem(TASK, [], parts, boxes, chained=False)


KIND = Kind(
    "sum-over-paths",
    Phrase("The sum over paths", "경로의 합"),
    "computation-graph/chain-rule.md#adding-the-paths",
    draw,
    pose,
    forms=4,
)
