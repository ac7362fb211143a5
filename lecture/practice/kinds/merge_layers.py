"""The one layer that does the work of two with no activation between them."""

import numpy as np

from lecture.neural_nets import merge_layers
from lecture.practice.dice import TINY, Dice
from lecture.practice.formulas import by_rows, dot, matrix
from lecture.practice.kinds.common import NO_BIAS, layer_givens
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.words import Phrase

TASK = Phrase(
    "Two layers have no activation between them: $o = W₂(W₁x + b₁) + b₂$. Find the "
    "one layer $o = Wx + b$ that does the same.",
    "두 층 사이에 활성화 함수가 없어 $o = W₂(W₁x + b₁) + b₂$이다. 같은 일을 하는 "
    "층 하나 $o = Wx + b$를 구하라.",
)
PRODUCT = Phrase(
    "Multiply out the bracket. Each entry is a row of $W₂$ dotted with a column of "
    "$W₁$.",
    "괄호를 푼다. 각 원소는 $W₂$의 행과 $W₁$의 열의 내적이다.",
)
ORDER = Phrase(
    "That is $W₁W₂$. The layer that acts first stands on the right.",
    "$W₁W₂$를 구했습니다. 먼저 적용하는 층이 오른쪽에 옵니다.",
)
ENTRYWISE = Phrase(
    "That multiplies entry by entry. Use the matrix product.",
    "원소별로 곱했습니다. 행렬 곱을 쓰세요.",
)
REST = Phrase("The bias is all that has no $x$.", "$x$가 없는 항이 편향이다.")


def draw(dice: Dice, form: int) -> Given | None:
    W1, W2 = dice.matrix(2, 2), dice.matrix(2, 2)
    b1, b2 = dice.vector(2, TINY), dice.vector(2)
    W, b = merge_layers((W1, b1), (W2, b2))
    sound = W.all() and b.all() and (np.array(W1) @ W2 != W).any()
    sound = sound and (np.multiply(W1, W2) != W).any() and (np.add(b1, b2) != b).any()
    return {"W1": W1, "b1": b1, "W2": W2, "b2": b2} if sound else None


def pose(**given: list[float]) -> Problem:
    W1, b1, W2, b2 = (np.array(given[name]) for name in ("W1", "b1", "W2", "b2"))
    W, b = merge_layers((W1, b1), (W2, b2))
    through = Phrase(
        "The first bias passes through $W₂$ before the second is added.",
        "첫 층의 편향에는 $W₂$를 곱한 뒤에 둘째 층의 편향을 더합니다.",
    )
    numbers = matrix((dot(row, column) for column in W1.T) for row in W2)
    slips = [(b1 + b2, through), (b - b2, NO_BIAS)]
    parts = [
        Part(
            "W", W, PRODUCT, "W₂W₁", numbers, [(W1 @ W2, ORDER), (W1 * W2, ENTRYWISE)]
        ),
        Part("b", b, REST, "W₂b₁ + b₂", by_rows(W2, b1, b2), slips),
    ]
    return Problem(TASK, layer_givens(W1, b1, W2, b2), parts, chained=False)


KIND = Kind(
    "merge-layers",
    Phrase("Two layers in one", "두 층을 하나로 합치기"),
    "neural-nets/layers.md#affine-collapse",
    draw,
    pose,
)
