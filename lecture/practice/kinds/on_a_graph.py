"""What the problems on a drawn graph share."""

from collections.abc import Iterator

from lecture.computation_graph import Node
from lecture.practice.formulas import alone
from lecture.practice.problem import Box
from lecture.practice.random_graphs import Edge, Graph, in_symbols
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
        "시그모이드의 기울기는 1에서 출력을 뺀 값에 출력을 곱한 것이다.",
    ),
}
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
    return Box(node.name, formula, alone(node.value), None, inputs)
