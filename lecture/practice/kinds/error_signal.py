"""An error signal taken back through one layer, and on to its weights."""

import numpy as np

from lecture.backprop import affine_gradients
from lecture.neural_nets import relu
from lecture.practice.dice import SMALL, TINY, Dice
from lecture.practice.formulas import by_rows, outer, show, stating
from lecture.practice.kinds.common import (
    NO_SLOPE,
    NOT_SLOPE,
    OUTER,
    THROUGH,
    one_is_off,
)
from lecture.practice.problem import Given, Kind, Part, Problem, Slip
from lecture.words import Phrase

TASK = Phrase(
    "A network has $z₁ = W₁x + b₁$, $h₁ = ReLU(z₁)$ and $z₂ = W₂h₁ + b₂$. The "
    "backward pass has reached $δ₂$, the gradient of $L$ with respect to $z₂$. "
    "Take it down to the first layer's weights.",
    "신경망에서 $z₁ = W₁x + b₁$, $h₁ = ReLU(z₁)$, $z₂ = W₂h₁ + b₂$이다. 역전파로 "
    "$L$을 $z₂$로 미분한 $δ₂$까지 구했다. 이어서 첫 층 가중치의 그래디언트를 구하라.",
)
BACK = Phrase(
    "A hidden unit feeds the next layer through a column of $W₂$. Dot that column "
    "with $δ₂$.",
    "은닉 유닛 하나는 $W₂$의 열 하나를 거쳐 다음 층에 쓰인다. 그 열을 $δ₂$와 내적한다.",
)
TURNED = Phrase(
    "The transpose is missing. On the way back, use the columns of $W₂$.",
    "전치가 빠졌습니다. 역전파에서는 $W₂$의 행이 아니라 열을 씁니다.",
)
MASKED = Phrase(
    "It is the sign of $z₁$, not of the gradient, that says which units are off.",
    "어느 유닛이 꺼져 있는지는 그래디언트가 아니라 $z₁$의 부호로 정해집니다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    W2, delta2 = dice.matrix(3, 3), dice.different(3, TINY)
    z1, x = dice.different(3, (-3, -2, 2, 3, 4)), dice.different(2, SMALL)
    back, unturned = np.array(W2).T @ delta2, np.array(W2) @ delta2
    sound = one_is_off(np.array(z1)) and back.all() and (back != unturned).all()
    sound = sound and (back * z1 < 0).any() and back.min() < 0 < back.max()
    return {"W2": W2, "delta2": delta2, "z1": z1, "x": x} if sound else None


def pose(**given: list[float]) -> Problem:
    W2, delta2, z1, x = (np.array(given[name]) for name in ("W2", "delta2", "z1", "x"))
    g_h = affine_gradients(W2, [relu(z1)], [delta2])[2][0]
    delta1 = g_h * relu.slope(z1)
    g_W = affine_gradients(np.zeros((3, 2)), [x], [delta1])[0]  # whatever W₁ is
    slips: list[Slip] = [
        (g_h, NO_SLOPE),
        (g_h * relu(z1), NOT_SLOPE),
        (W2 @ delta2 * relu.slope(z1), TURNED),
        (relu(g_h), MASKED),
    ]
    numbers = f"{show(g_h)} ⊙ {show(relu.slope(z1))}"
    parts = [
        Part(
            "∇_h₁ L", g_h, BACK, "W₂ᵀδ₂", by_rows(W2.T, delta2), [(W2 @ delta2, TURNED)]
        ),
        Part("δ₁", delta1, THROUGH, "∇_h₁ L ⊙ 𝟙[z₁ > 0]", numbers, slips),
        Part(
            "∇_W₁ L",
            g_W,
            OUTER,
            "δ₁xᵀ",
            outer(delta1, x),
            [(np.outer(g_h, x), NO_SLOPE)],
        ),
    ]
    return Problem(TASK, stating(**{"W₂": W2, "δ₂": delta2, "z₁": z1, "x": x}), parts)


KIND = Kind(
    "error-signal",
    Phrase("An error signal through a layer", "층을 거슬러 가는 오차 신호"),
    "backprop/two-layer.md#four-equations",
    draw,
    pose,
)
