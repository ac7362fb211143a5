"""The local gradient on each edge of a drawn graph with no fork."""

from lecture.backprop import backward
from lecture.practice.dice import Dice
from lecture.practice.kinds.on_a_graph import LINEAR, RULES, VALUE, box, local_slips
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.practice.random_graphs import Graph, draw_graph, in_numbers, in_symbols
from lecture.words import Phrase


def draw(dice: Dice, form: int) -> Given | None:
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


def pose(leaves: dict[str, float], steps: list[list[str]]) -> Problem:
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


KIND = Kind(
    "local-gradients",
    Phrase("Local gradients on a graph", "그래프의 국소 그래디언트"),
    "computation-graph/graphs.md#function-as-box",
    draw,
    pose,
    forms=6,
)
