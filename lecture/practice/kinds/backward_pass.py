"""Both passes on a drawn graph with a fork."""

from collections.abc import Mapping

from lecture.backprop import backward
from lecture.computation_graph import Node
from lecture.practice.dice import Dice
from lecture.practice.formulas import times
from lecture.practice.kinds.on_a_graph import LINEAR, RULES, VALUE, box, local_slips
from lecture.practice.problem import Given, Kind, Part, Problem, Slip
from lecture.practice.random_graphs import Graph, draw_graph, in_numbers, in_symbols
from lecture.values import Array
from lecture.words import Phrase

FORK = Phrase(
    "A fork is forgotten. This node feeds two others, so add what comes down both "
    "edges.",
    "분기 노드를 놓쳤습니다. 이 노드는 두 곳에 쓰이므로 두 엣지로 온 값을 더해야 "
    "합니다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    linear = LINEAR[form % 2]
    leaves, operations = [
        ("xy", ["multiply", linear, "square"]),
        ("xyw", ["multiply", "multiply", linear]),
        ("xyw", ["multiply", "max", linear, "square"]),
        ("xy", ["multiply", "multiply", linear]),  # two forks
    ][form // 2]
    given = draw_graph(dice, leaves, dice.different(len(operations), operations))
    if given is None:
        return None
    graph = Graph(**given)
    g = backward(graph.root)
    forks = [node for node in graph.nodes.values() if len(graph.out_of(node)) > 1]
    # Both edges of a fork must count, or forgetting one would go unnoticed.
    sent = [g[edge.node] * edge.local for node in forks for edge in graph.out_of(node)]
    sizes = [abs(float(g[node])) for node in graph.nodes.values()]
    sound = all(sent) and all(g[node] for node in forks) and sizes.count(0) <= 1
    return given if sound and max(sizes) <= 60 else None


def value_part(graph: Graph, node: Node) -> Part:
    how = Phrase(
        "Going forwards, put in the values of the inputs.",
        "순전파에서는 입력의 값을 식에 넣는다.",
    )
    sides = graph.formula(node, in_symbols), graph.formula(node, in_numbers)
    return Part(node.name, node.value, how, *sides)


def backward_part(graph: Graph, node: Node, g: Mapping[Node, Array]) -> Part:
    edges = graph.out_of(node)
    sent = [g[edge.node] * edge.local for edge in edges]
    how = Phrase(
        "Going back, multiply the upstream gradient by the local one. {}",
        "역전파에서는 상류 그래디언트에 국소 그래디언트를 곱한다. {}",
    ).format(RULES[edges[0].operation])
    slips: list[Slip] = []
    if len(edges) > 1:
        how = Phrase(
            "This node is a fork. Multiply upstream by local on each edge, and add.",
            "분기 노드다. 엣지마다 상류 그래디언트와 국소 그래디언트를 곱해 더한다.",
        )
        slips += [(one, FORK) for one in sent]
    for edge, one in zip(edges, sent, strict=True):
        rest = g[node] - one
        slips += [(rest + g[edge.node] * it, says) for it, says in local_slips(edge)]
    local_alone = Phrase(
        "The upstream gradient is missing: multiply the local gradient by it.",
        "국소 그래디언트에 상류 그래디언트를 곱하지 않았습니다.",
    )
    upstream_alone = Phrase(
        "The local gradient is missing: multiply the upstream gradient by it.",
        "상류 그래디언트에 국소 그래디언트를 곱하지 않았습니다.",
    )
    slips += [
        (sum(edge.local for edge in edges), local_alone),
        (sum(g[edge.node] for edge in edges), upstream_alone),
        (node.value, VALUE),
    ]
    slopes = [edge.slope(in_symbols).replace("−1", "(−1)") for edge in edges]
    rule = " + ".join(
        f"g_{e.node.name} · {s}" for e, s in zip(edges, slopes, strict=True)
    )
    numbers = " + ".join(times(g[edge.node], edge.local) for edge in edges)
    return Part(f"g_{node.name}", g[node], how, rule, numbers, slips)


def pose(leaves: dict[str, float], steps: list[list[str]]) -> Problem:
    graph = Graph(leaves, steps)
    g, nodes = backward(graph.root), list(graph.nodes.values())
    values = {node: value_part(graph, node) for node in nodes if node.inputs}
    gradients = {node: backward_part(graph, node, g) for node in reversed(nodes[:-1])}
    boxes = [box(graph, node) for node in nodes]
    for node, each in zip(nodes, boxes, strict=True):
        each.value, each.gradient = (
            values.get(node, each.value),
            gradients.get(node, "1"),
        )
    task = Phrase(
        "Fill in each node's value, from the leaves up. Then fill in $g$, the gradient "
        "of $L$ with respect to that node, from the root down.",
        "리프에서 올라가며 노드의 값을 채워라. 그런 다음 루트에서 내려가며 $L$을 각 "
        "노드로 미분한 그래디언트 $g$를 채워라.",
    )
    return Problem(task, [], [*values.values(), *gradients.values()], boxes)


KIND = Kind(
    "backward-pass",
    Phrase("The backward pass with a fork", "분기 노드가 있는 역전파"),
    "backprop/two-sweeps.md#backward-pass",
    draw,
    pose,
    forms=8,
)
