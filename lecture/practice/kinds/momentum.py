"""Two steps with momentum, from given gradients."""

import numpy as np

from lecture.practice.dice import TINY, Dice
from lecture.practice.formulas import show, stating, times
from lecture.practice.kinds.common import step_part
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.sgd import Momentum
from lecture.words import Phrase

TASK = Phrase(
    "Take two steps with momentum, from $θ₀$ and a velocity of $m₀ = 0$. The "
    "gradients are $g₁$ and then $g₂$. Find the parameters after each step, and "
    "the second velocity.",
    "$θ₀$에서 속도 $m₀ = 0$으로 출발해 모멘텀으로 두 스텝 갱신한다. 그래디언트는 "
    "차례로 $g₁$, $g₂$이다. 각 스텝 뒤의 매개변수와 둘째 스텝의 속도를 구하라.",
)
FADE = Phrase(
    "Keep the share $β$ of the old velocity, and add the new gradient.",
    "이전 속도에 $β$를 곱하고 새 그래디언트를 더한다.",
)
UNFADED = Phrase(
    "It is the old velocity that is multiplied by $β$.",
    "이전 속도에 $β$를 곱해야 합니다.",
)
AVERAGED = Phrase(
    "Momentum adds the whole gradient. The factor $1 − β$ belongs to Adam.",
    "모멘텀은 그래디언트를 그대로 더합니다. $1 − β$를 곱하는 것은 Adam입니다.",
)
PLAIN = Phrase(
    "That steps along the gradient. Momentum steps along the velocity.",
    "그래디언트로 갱신했습니다. 모멘텀은 속도로 갱신합니다.",
)
RESTART = Phrase(
    "The second step starts from $θ₁$, not from $θ₀$.",
    "둘째 스텝은 $θ₀$이 아니라 $θ₁$에서 출발합니다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    """One weight's gradients agree and the other's disagree, to show both effects."""
    g1, g2 = dice.different(2, (-4, -2, 2, 4, 6)), dice.vector(2)
    theta, beta = dice.different(2, TINY), (0.5, 0.9)[form]
    sound = g1[0] * g2[0] * g1[1] * g2[1] < 0 and (beta * np.array(g1) + g2).all()
    return (
        {"theta": theta, "g1": g1, "g2": g2, "beta": beta, "eta": 0.1}
        if sound
        else None
    )


def pose(beta: float, eta: float, **given: list[float]) -> Problem:
    theta, g1, g2 = (
        np.array(given[name], dtype=float) for name in ("theta", "g1", "g2")
    )
    optimiser = Momentum(beta)
    theta1 = optimiser.step(theta, g1, eta)
    theta2, m2 = optimiser.step(theta1, g2, eta), optimiser.m
    first = step_part("θ₁", "θ₀ − η m₁", theta, eta, g1, theta1)
    first.first = [f"m₁ = β m₀ + g₁ = {show(g1)}"]
    first.slips = [*first.slips, (theta - eta * (1 - beta) * g1, AVERAGED)]
    second = step_part("θ₂", "θ₁ − η m₂", theta1, eta, m2, theta2)
    second.slips = [
        *second.slips,
        (theta1 - eta * g2, PLAIN),
        (theta - eta * m2, RESTART),
    ]
    slips = [(g1 + g2, UNFADED), (g1 + beta * g2, UNFADED), (m2 - beta * g2, AVERAGED)]
    velocity = Part(
        "m₂", m2, FADE, "β m₁ + g₂", f"{times(beta, g1)} + {show(g2)}", slips
    )
    givens = [*stating(**{"θ₀": theta, "g₁": g1, "g₂": g2}), *stating(β=beta, η=eta)]
    return Problem(TASK, givens, [first, velocity, second])


KIND = Kind(
    "momentum",
    Phrase("Two steps with momentum", "모멘텀의 두 스텝"),
    "sgd/optimisers.md#momentum",
    draw,
    pose,
    forms=2,
)
