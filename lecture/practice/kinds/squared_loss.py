"""The residuals of a linear predictor, its squared loss, and that loss's gradient."""

import numpy as np

from lecture.nonlinear_features import squared_loss
from lecture.practice.dice import SMALL, TINY, Dice
from lecture.practice.formulas import factor, over, stating
from lecture.practice.kinds.common import SQUARED, SUMMED, gradient_part, residuals_part
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.words import Phrase


def draw(dice: Dice, form: int) -> Given | None:
    X = [[1, x] for x in dice.different(4, (-2, -1, 2, 3, 4))]
    w, r = dice.different(2, SMALL), dice.vector(4, TINY)
    y = np.array(X) @ w - r
    return {"X": X, "w": w, "y": y.tolist()} if (np.array(X).T @ r).all() else None


def pose(**given: list[float]) -> Problem:
    X, w, y = (np.array(given[name], dtype=float) for name in "Xwy")
    n, r, L = len(X), X @ w - y, squared_loss(X @ w, y)
    task = Phrase(
        "Each row of $X$ holds the features of one example. Find the residuals, the "
        "mean squared loss $L$ and its gradient.",
        "$X$의 각 행은 샘플 하나의 특성이다. 잔차, 잔차의 제곱을 평균한 손실 $L$, 그 "
        "그래디언트를 구하라.",
    )
    how = Phrase("Average the squared residuals.", "잔차의 제곱을 평균한다.")
    numbers = over(" + ".join(f"{factor(each)}²" for each in r), n)
    slips = [(L * n, SUMMED), (r @ abs(r) / n, SQUARED)]
    loss = Part("L", L, how, "", numbers, slips)
    parts = [residuals_part(X, w, y), loss, gradient_part(X, w, y)]
    return Problem(task, stating(X=X, w=w, y=y), parts)


KIND = Kind(
    "squared-loss",
    Phrase("The squared loss and its gradient", "제곱 손실과 그래디언트"),
    "nonlinear-features/linear-predictors.md#gradient-descent",
    draw,
    pose,
)
