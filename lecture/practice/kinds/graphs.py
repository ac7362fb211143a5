"""Problems on a drawn graph: its local gradients, its paths, and the backward pass."""

from collections.abc import Iterator, Mapping

import numpy as np

from lecture.backprop import backward
from lecture.computation_graph import (
    Node,
    all_paths,
    gradient_by_paths,
    local_derivative,
)
from lecture.practice.dice import Dice
from lecture.practice.formulas import equals, factor, show, times
from lecture.practice.problem import Box, Given, Kind, Part, Problem, Slip
from lecture.practice.random_graphs import (
    Edge,
    Graph,
    draw_graph,
    in_numbers,
    in_symbols,
)
from lecture.values import Array
from lecture.words import Phrase

LINEAR = "add", "subtract"  # even forms have the first, and odd ones the second
RULES = {
    "add": Phrase(
        "A sum has the local gradient 1 on both edges.",
        "덧셈의 국소 그래디언트는 두 엣지 모두 1이다.",
    ),
    "subtract": Phrase(
        "A difference has 1 for its first input, and −1 for the one that it subtracts.",
        "뺄셈의 국소 그래디언트는 앞의 입력에 대해 1, 빼는 입력에 대해 −1이다.",
    ),
    "multiply": Phrase(
        "In a product, each input's local gradient is the other input.",
        "곱셈에서 한 입력의 국소 그래디언트는 다른 입력의 값이다.",
    ),
    "max": Phrase(
        "A maximum has 1 for the larger input, and 0 for the smaller.",
        "최댓값의 국소 그래디언트는 큰 입력에 대해 1, 작은 입력에 대해 0이다.",
    ),
    "square": Phrase(
        "A square has twice its input.", "제곱의 국소 그래디언트는 입력의 두 배다."
    ),
    "relu": Phrase(
        "ReLU has the slope 1 at a positive input, and 0 at a negative one.",
        "ReLU의 기울기는 입력이 양수이면 1, 음수이면 0이다.",
    ),
    "sigmoid": Phrase(
        "The sigmoid's slope is its output times one minus its output.",
        "시그모이드의 기울기는 출력에 1에서 출력을 뺀 값을 곱한 것이다.",
    ),
}
FORK = Phrase(
    "A fork is forgotten. This node feeds two others, so add what comes down both "
    "edges.",
    "분기 노드를 놓쳤습니다. 이 노드는 두 곳에 쓰이므로 두 엣지로 온 값을 더해야 "
    "합니다.",
)
VALUE = Phrase(
    "That is a node's value, not a gradient.",
    "그래디언트가 아니라 노드의 값을 적었습니다.",
)


def local_slips(edge: Edge) -> Iterator[tuple[float, Phrase]]:
    """Wrong local gradients that people give this edge."""
    own = float(edge.source.value)
    if edge.operation == "multiply":
        yield (
            own,
            Phrase(
                "In a product, an input's local gradient is the other input, not "
                "itself.",
                "곱셈의 국소 그래디언트는 자기 값이 아니라 다른 입력의 값입니다.",
            ),
        )
    if edge.operation == "subtract":
        yield (
            -edge.local,
            Phrase(
                "Only the input that is subtracted gets −1.",
                "빼는 쪽의 입력만 −1을 받습니다.",
            ),
        )
    if edge.operation == "max":
        yield (
            1 - edge.local,
            Phrase(
                "A maximum follows its larger input alone. Mind the signs as you "
                "compare.",
                "최댓값은 큰 쪽의 입력만 따라갑니다. 부호에 주의해 비교하세요.",
            ),
        )
    if edge.operation == "square":
        twice = Phrase(
            "The local gradient of a square is 2 times its input.",
            "제곱의 국소 그래디언트는 입력에 2를 곱한 값입니다.",
        )
        yield from ((wrong, twice) for wrong in (own, 2, 2 * own**2))
    if edge.operation == "sigmoid":
        yield (
            own * (1 - own),
            Phrase(
                "The sigmoid's slope is made from its output, not its input.",
                "시그모이드의 기울기는 입력이 아니라 출력으로 계산합니다.",
            ),
        )


def box(graph: Graph, node: Node) -> Box:
    """A node with its value filled in."""
    inputs = [edge.source.name for edge in graph.into(node)]
    formula = (
        f"{node.name} = {graph.formula(node, in_symbols)}" if inputs else node.name
    )
    return Box(node.name, formula, equals(node.value).removeprefix("= "), None, inputs)


def draw_tree(dice: Dice, form: int) -> Given | None:
    linear = LINEAR[form % 2]
    operations = [
        dice.different(3, ("multiply", linear, "square")),
        dice.different(3, (("multiply", "subtract")[form % 2], "max", "relu")),
        [*dice.different(2, ("multiply", linear)), "sigmoid"],
    ][form // 2]
    given = draw_graph(dice, "xyw", operations)
    # Far from 0, two places of a sigmoid say too little about its slope.
    if (
        given
        and "sigmoid" in operations
        and abs(Graph(**given).root.inputs[0].value) > 2
    ):
        return None
    return given


def pose_local(leaves: dict[str, float], steps: list[list[str]]) -> Problem:
    graph, boxes, parts = Graph(leaves, steps), [], []
    gradients = backward(graph.root)
    whole = Phrase(
        "That is the gradient of the root. A local gradient looks at one edge alone.",
        "루트의 그래디언트를 적었습니다. 국소 그래디언트는 엣지 하나만 봅니다.",
    )
    for node in graph.nodes.values():
        labels = [
            Part(
                f"∂{node.name}/∂{edge.source.name}",
                edge.local,
                RULES[edge.operation],
                edge.slope(in_symbols)
                * (edge.slope(in_symbols) != edge.slope(in_numbers)),
                edge.slope(in_numbers),
                [
                    *local_slips(edge),
                    (node.value, VALUE),
                    (edge.source.value, VALUE),
                    (gradients[edge.source], whole),
                ],
                slack=0.01 * (edge.operation == "sigmoid"),
            )
            for edge in graph.into(node)
        ]
        boxes.append(box(graph, node))
        boxes[-1].labels = labels
        parts += labels
    task = Phrase(
        "Each node shows its value. On each edge, write the local gradient: the "
        "derivative of the node above with respect to the node below.",
        "노드마다 값이 적혀 있다. 엣지마다 국소 그래디언트, 곧 위 노드를 아래 노드로 "
        "미분한 값을 적어라.",
    )
    return Problem(task, [], parts, boxes, chained=False)


def routes(graph: Graph) -> dict[str, list[float]]:
    """The local gradients along each path from x up to the root, by its nodes."""
    return {
        " → ".join(["x", *(node.name for node, _ in reversed(path))]): [
            float(local_derivative(*edge)) for edge in reversed(path)
        ]
        for path in all_paths(graph.root, graph.nodes["x"])
    }


def draw_paths(dice: Dice, form: int) -> Given | None:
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


def pose_paths(leaves: dict[str, float], steps: list[list[str]]) -> Problem:
    graph = Graph(leaves, steps)
    paths, total = routes(graph), gradient_by_paths(graph.root, graph.nodes["x"])
    products = [np.prod(route) for route in paths.values()]
    boxes = [box(graph, node) for node in graph.nodes.values()]
    for each in boxes:
        each.labels = [show(edge.local) for edge in graph.into(graph.nodes[each.name])]
    task = Phrase(
        "Each node shows its value, and each edge its local gradient. Count the paths "
        "from $x$ to $L$, and use them to find the derivative.",
        "노드에는 값이, 엣지에는 국소 그래디언트가 적혀 있다. $x$에서 $L$로 가는 "
        "경로를 세고, 그 경로로 미분을 구하라.",
    )
    follow = Phrase(
        "Follow the arrows up from $x$, and take each way out of a fork in turn.",
        "$x$에서 화살표를 따라 올라가되, 분기 노드에서는 모든 갈래를 차례로 따라간다.",
    )
    how = Phrase(
        "Multiply along each path, and add the products.",
        "경로마다 국소 그래디언트를 곱하고, 그 곱을 모두 더한다.",
    )
    missing = Phrase("A path is missing from the sum.", "합에서 빠진 경로가 있습니다.")
    along = Phrase(
        "Local gradients multiply along a path. Only whole paths add.",
        "한 경로 안에서는 곱합니다. 더하는 것은 경로끼리입니다.",
    )
    across = Phrase(
        "The products of different paths add.",
        "서로 다른 경로의 값은 곱하지 않고 더합니다.",
    )
    slips: list[Slip] = [(it, missing) for p in products for it in (p, total - p)]
    slips += [(sum(map(sum, paths.values())), along), (np.prod(products), across)]
    lines = [f"{path}:  {times(*g)} = {show(np.prod(g))}" for path, g in paths.items()]
    parts = [
        Part(Phrase("paths", "경로의 수"), len(paths), follow, first=list(paths)),
        Part("∂L/∂x", total, how, "", " + ".join(map(factor, products)), slips, lines),
    ]
    return Problem(task, [], parts, boxes, chained=False)


def draw_fork(dice: Dice, form: int) -> Given | None:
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
        "Forward: put in the values of the inputs.", "순전파: 입력의 값을 식에 넣는다."
    )
    sides = graph.formula(node, in_symbols), graph.formula(node, in_numbers)
    return Part(node.name, node.value, how, *sides)


def gradient_part(graph: Graph, node: Node, g: Mapping[Node, Array]) -> Part:
    edges = graph.out_of(node)
    sent = [g[edge.node] * edge.local for edge in edges]
    how = Phrase(
        "Backward: multiply the upstream gradient by the local one. {}",
        "역전파: 상류 그래디언트에 국소 그래디언트를 곱한다. {}",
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


def pose_backward(leaves: dict[str, float], steps: list[list[str]]) -> Problem:
    graph = Graph(leaves, steps)
    g, nodes = backward(graph.root), list(graph.nodes.values())
    values = {node: value_part(graph, node) for node in nodes if node.inputs}
    gradients = {node: gradient_part(graph, node, g) for node in reversed(nodes[:-1])}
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


LOCAL_GRADIENTS = Kind(
    "local-gradients",
    Phrase("Local gradients on a graph", "그래프의 국소 그래디언트"),
    "computation-graph/graphs.md#function-as-box",
    draw_tree,
    pose_local,
    forms=6,
)
SUM_OVER_PATHS = Kind(
    "sum-over-paths",
    Phrase("The sum over paths", "경로의 합"),
    "computation-graph/chain-rule.md#adding-the-paths",
    draw_paths,
    pose_paths,
    forms=4,
)
BACKWARD_PASS = Kind(
    "backward-pass",
    Phrase("The backward pass with a fork", "분기 노드가 있는 역전파"),
    "backprop/two-sweeps.md#backward-pass",
    draw_fork,
    pose_backward,
    forms=8,
)
