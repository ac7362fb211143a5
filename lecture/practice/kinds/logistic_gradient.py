"""The logistic loss and its gradient, from a score that is a logarithm."""

import numpy as np

from lecture.computation_graph import logistic_gradient, logistic_loss
from lecture.neural_nets import sigmoid
from lecture.practice.dice import Dice
from lecture.practice.formulas import LOGARITHMS, over, show
from lecture.practice.kinds.common import LABEL_FIRST, OTHER_CLASS, loss_part
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.words import Phrase

TASK = Phrase(
    "Logistic regression gives an example the score $s = w · ϕ$, and labels are 0 "
    "or 1. Find the probability $q$ of label 1, the logistic loss and its "
    "gradient.",
    "로지스틱 회귀가 샘플에 점수 $s = w · ϕ$를 매겼고, 레이블은 0 또는 1이다. "
    "레이블이 1일 확률 $q$, 로지스틱 손실, 그 그래디언트를 구하라.",
)
SQUASH = Phrase(
    "Put the score into the sigmoid. The exponential undoes the logarithm.",
    "점수를 시그모이드에 넣는다. 지수 함수와 로그는 서로 상쇄된다.",
)
MINUS = Phrase(
    "The sigmoid has $exp(−s)$ in it, not $exp(s)$.",
    "시그모이드의 분모에는 $exp(s)$가 아니라 $exp(−s)$가 들어갑니다.",
)
ERROR = Phrase(
    "The gradient is the error times the features.",
    "그래디언트는 오차 $q − y$에 특성을 곱한 것이다.",
)
SLOPE = Phrase(
    "The sigmoid's slope $q(1 − q)$ cancels against that of the logarithm.",
    "시그모이드의 기울기 $q(1 − q)$는 로그의 기울기와 약분되어 남지 않습니다.",
)


def draw(dice: Dice, form: int) -> Given:
    odds, side = dice.pick((3, 4, 9)), (-1, 1)[form // 2]
    phi = [1, *dice.different(2, (-4, -3, -2, -1, 2, 3, 4, 5))]
    return {"odds": odds, "side": side, "phi": phi, "y": form % 2}


def pose(odds: int, side: int, phi: list[float], y: int) -> Problem:
    s, signed = side * np.log(odds), 2 * y - 1
    q, L = sigmoid(s), logistic_loss(s, signed)
    g = logistic_gradient(np.array([s, 0, 0]), np.array(phi), signed)  # ϕ starts with 1
    rule, numbers = (
        over(1, "1 + exp(−s)"),
        over(1, f"1 + {odds if side < 0 else f'1/{odds}'}"),
    )
    chance, slips = q if y else 1 - q, [(-g, LABEL_FIRST), (g * q * (1 - q), SLOPE)]
    parts = [
        Part("q", q, SQUASH, rule, numbers, [(1 - q, MINUS)]),
        loss_part(
            L,
            chance,
            "−ln q" if y else "−ln(1 − q)",
            [(-np.log(1 - chance), OTHER_CLASS)],
        ),
        Part("∇_w L", g, ERROR, "(q − y) ϕ", f"({show(q)} − {y}) · {show(phi)}", slips),
    ]
    givens = [f"s = {'−' * (side < 0)}ln {odds}", f"ϕ = {show(phi)}", f"y = {y}"]
    return Problem(TASK, [*givens, LOGARITHMS], parts)


KIND = Kind(
    "logistic-gradient",
    Phrase("The logistic loss and its gradient", "로지스틱 손실과 그래디언트"),
    "computation-graph/losses.md#logistic-gradient",
    draw,
    pose,
    forms=4,
)
