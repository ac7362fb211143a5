"""The shapes of a network's arrays and gradients, for a batch."""

import numpy as np

from lecture.backprop import backward
from lecture.computation_graph import Node
from lecture.neural_nets import affine, relu
from lecture.practice.dice import Dice
from lecture.practice.formulas import stating
from lecture.practice.problem import Given, Kind, Part, Problem, Slip
from lecture.values import Array
from lecture.words import Phrase

TASK = Phrase(
    "A batch $X$ of $n$ examples, each a row of $d$ features, goes through $k$ "
    "hidden units to $p$ outputs: $H = σ(XW₁ᵀ + b₁)$ and $O = HW₂ᵀ + b₂$. The loss "
    "$L$ is a scalar. Give the shape of each array.",
    "특성이 $d$개인 샘플 $n$개를 행으로 쌓은 배치 $X$가 은닉 유닛 $k$개를 거쳐 "
    "출력 $p$개가 된다. $H = σ(XW₁ᵀ + b₁)$, $O = HW₂ᵀ + b₂$이고 손실 $L$은 "
    "스칼라다. 각 배열의 모양을 구하라.",
)
WEIGHTS = Phrase(
    "A weight matrix is (outputs, inputs).", "가중치 행렬의 모양은 (출력, 입력)이다."
)
ROWS = Phrase(
    "A batch keeps one row for each example.", "배치에서는 행 하나가 샘플 하나다."
)
ALIKE = Phrase(
    "A gradient has the shape of the array that it belongs to.",
    "그래디언트의 모양은 원래 배열과 같다.",
)
TURNED = Phrase("The rows and columns are swapped.", "행과 열이 바뀌었습니다.")
SHARED = Phrase(
    "All the examples share a parameter, so its shape has no $n$.",
    "매개변수는 모든 샘플이 함께 쓰므로 모양에 $n$이 들어가지 않습니다.",
)


def draw(dice: Dice, form: int) -> Given:
    n, p = dice.pick((8, 16, 32, 64)), dice.pick((2, 3, 4, 5))
    d, k = dice.pick((7, 20, 50, 100, 300)), dice.pick((6, 10, 12, 24, 40))
    return {"n": n, "d": d, "k": k, "p": p}


def pose(n: int, d: int, k: int, p: int) -> Problem:
    W1, b1, W2 = Node(np.zeros((k, d))), Node(np.zeros(k)), Node(np.zeros((p, k)))
    H = relu(affine(W1, b1, np.zeros((n, d))))
    o = affine(W2, np.zeros(p), H)
    g = backward(o.sum())

    def part(name: str, array: Array | Node, how: Phrase, rule: str) -> Part:
        slips: list[Slip] = [(array.shape[::-1], TURNED)]
        if "n" not in rule:
            slips += [((n, *array.shape[1:]), SHARED), ((*array.shape[:-1], n), SHARED)]
        label = Phrase("shape of ${}$", "${}$의 모양").format(name)
        return Part(label, array.shape, how, rule, slips=slips, is_shape=True)

    parts = [
        part("W₁", W1, WEIGHTS, "(k, d)"),
        part("H", H, ROWS, "(n, k)"),
        part("∇_O L", g[o], ALIKE, "(n, p)"),
        part("∇_W₂ L", g[W2], ALIKE, "(p, k)"),
        part("∇_b₁ L", g[b1], ALIKE, "(k,)"),
    ]
    return Problem(TASK, stating(n=n, d=d, k=k, p=p), parts, chained=False)


KIND = Kind(
    "shapes",
    Phrase("Shapes", "배열의 모양"),
    "backprop/two-layer.md#why-the-transpose",
    draw,
    pose,
)
