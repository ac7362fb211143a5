"""The hinge loss and its gradient, on each side of the margin."""

import numpy as np

from lecture.computation_graph import hinge_gradient, hinge_loss, margin
from lecture.practice.dice import SMALL, Dice
from lecture.practice.formulas import column, dot, factor, show, stating, sub, times
from lecture.practice.problem import Given, Kind, Part, Problem, Slip
from lecture.values import Array
from lecture.words import Phrase

EXAMPLES = "⁽¹⁾", "⁽²⁾"
HOW = Phrase(
    "Below a margin of 1 the gradient is $−yϕ$. Above it, the loss is flat.",
    "마진이 1보다 작으면 그래디언트는 $−yϕ$이고, 1보다 크면 손실이 평평하다.",
)
FLAT = Phrase(
    "This margin is above 1, where the hinge is flat.",
    "이 샘플은 마진이 1보다 커서 힌지 손실이 평평한 곳에 있습니다.",
)
STEEP = Phrase(
    "The hinge is flat only above a margin of 1, and this one is below.",
    "힌지 손실은 마진이 1보다 커야 평평한데, 이 샘플의 마진은 1보다 작습니다.",
)
SIGNS = Phrase(
    "Check both signs: the minus of $1 − m$, and that of the label.",
    "$1 − m$의 음의 부호와 레이블의 부호를 모두 확인하세요.",
)
WEIGHTS = Phrase(
    "The local gradient of $w · ϕ$ with respect to $w$ is $ϕ$, not $w$.",
    "$w · ϕ$를 $w$로 미분하면 $w$가 아니라 $ϕ$입니다.",
)
TASK = Phrase(
    "A linear classifier meets two examples. Find the margin and the hinge loss of "
    "each, and the gradient of each loss.",
    "선형 분류기에 샘플 두 개를 넣는다. 샘플마다 마진과 힌지 손실, 그 손실의 "
    "그래디언트를 구하라.",
)
PRODUCT = Phrase(
    "A margin is the label times the score, $y (w · ϕ)$.",
    "마진은 레이블에 점수를 곱한 $y (w · ϕ)$이다.",
)
SCORES = Phrase(
    "Those are the scores. Multiply each by its label.",
    "점수를 적었습니다. 레이블을 곱해야 합니다.",
)
SHORT = Phrase(
    "The loss is how far the margin falls short of 1.",
    "손실은 마진이 1에 모자라는 만큼이다.",
)
FLOOR = Phrase("A hinge loss is never negative.", "힌지 손실은 음수가 되지 않습니다.")
ONE = Phrase(
    "The hinge asks for a margin of 1, not 0.",
    "힌지 손실이 요구하는 마진은 0이 아니라 1입니다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    """One example is past the margin, and the other is wrong or only just right."""
    w = dice.different(2, (SMALL, (-1.5, -1, -0.5, 0.5, 1, 1.5))[form])
    X, y = [dice.different(2, SMALL) for _ in range(2)], dice.different(2, (-1, 1))
    low, high = sorted(margin(np.array(X) @ w, y))
    sound = w not in X and 1 < high <= 8 and (0 < low < 1 if form else -8 <= low < 0)
    return {"w": w, "X": X, "y": y} if sound else None


def hinge_part(i: int, w: Array, phi: Array, y: float) -> Part:
    n, g, short = sub(i + 1), hinge_gradient(w, phi, y), margin(w @ phi, y) < 1
    if not short:
        return Part(f"∇_w L{n}", g, HOW, slips=[(-y * phi, FLAT), (y * phi, FLAT)])
    slips: list[Slip] = [(0, STEEP), (-g, SIGNS), (-y * w, WEIGHTS)]
    rule = f"−y{EXAMPLES[i]}ϕ{EXAMPLES[i]}"
    return Part(f"∇_w L{n}", g, HOW, rule, f"−{times(y, phi)}", slips)


def pose(**given: list[float]) -> Problem:
    w, X, y = (np.array(given[name], dtype=float) for name in "wXy")
    s, m = X @ w, margin(X @ w, y)
    margins = column(f"{factor(y[i])} · ({dot(w, X[i])})" for i in range(2))
    hinges = column(f"max(1 − {factor(each)}, 0)" for each in m)
    losses = [hinge_loss(s[i], y[i]) for i in range(2)]
    parts = [
        Part("[m₁, m₂]", m, PRODUCT, "", margins, [(s, SCORES)]),
        Part(
            "[L₁, L₂]",
            losses,
            SHORT,
            "",
            hinges,
            [(1 - m, FLOOR), (np.maximum(-m, 0), ONE)],
        ),
        *(hinge_part(i, w, X[i], y[i]) for i in range(2)),
    ]
    examples = [
        f"ϕ{n} = {show(X[i])},  y{n} = {show(y[i])}" for i, n in enumerate(EXAMPLES)
    ]
    return Problem(TASK, [*stating(w=w), *examples], parts)


KIND = Kind(
    "hinge-gradient",
    Phrase("The hinge loss and its gradient", "힌지 손실과 그래디언트"),
    "computation-graph/losses.md#hinge-gradient",
    draw,
    pose,
    forms=2,
)
