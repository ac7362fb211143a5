"""One step of SGD on the squared loss, for one example or a minibatch."""

import numpy as np

from lecture.backprop import grad
from lecture.nonlinear_features import squared_loss
from lecture.practice.dice import SMALL, Dice
from lecture.practice.formulas import show, stating, times
from lecture.practice.kinds.common import (
    NO_TWO,
    gradient_part,
    one_residual,
    residuals_part,
    step_part,
)
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.sgd import sgd_step
from lecture.values import Array, Value
from lecture.words import Phrase


def linear_loss(w: Value, X: Value, y: Value) -> Value:
    return squared_loss(X @ w, y)


def draw(dice: Dice, form: int) -> Given | None:
    """One example or a minibatch of two, and a step that lowers the loss."""
    X = [[1, x] for x in dice.different(form + 1, (-3, -2, -1, 2, 3))]
    w, r = dice.different(2, SMALL), dice.vector(form + 1)
    y, eta = np.array(X) @ w - r, 0.1
    before, after = sgd_step(linear_loss, np.array(w, dtype=float), np.array(X), y, eta)
    falls = linear_loss(after, np.array(X), y) < before - 1e-6
    sound = falls and (np.array(X).T @ r).all() and abs(after).min() > 1e-6
    sound = sound and len(set(r)) == len(r)
    return {"X": X, "w": w, "y": y.tolist(), "eta": eta} if sound else None


def one_example(phi: Array, w: Array, y: float, g: Array) -> list[Part]:
    r = float(w @ phi - y)
    chain = Phrase(
        "The square sends down $2r$, and the score's local gradient is $ϕ$.",
        "제곱에서 $2r$이 내려오고, 점수의 국소 그래디언트는 $ϕ$이다.",
    )
    return [
        one_residual(w, phi, y, "ϕ"),
        Part("∇_w L", g, chain, "2r ϕ", times(2, r, phi), [(g / 2, NO_TWO)]),
    ]


def pose(eta: float, **given: list[float]) -> Problem:
    X, w, y = (np.array(given[name], dtype=float) for name in "Xwy")
    g, (_, after) = grad(linear_loss)(w, X, y), sgd_step(linear_loss, w, X, y, eta)
    step = step_part("w′", "w − η ∇_w L", w, eta, g, after)
    if len(X) == 1:
        task = Phrase(
            "Take one step of SGD on this example, with the loss $L = (w · ϕ − y)²$. "
            "Find the residual, the gradient and the new weights $w′$.",
            "손실이 $L = (w · ϕ − y)²$일 때 이 샘플로 SGD를 한 스텝 진행한다. 잔차, "
            "그래디언트, 새 가중치 $w′$을 구하라.",
        )
        givens = [f"ϕ = {show(X[0])}", *stating(y=y[0], w=w, η=eta)]
        return Problem(task, givens, [*one_example(X[0], w, y[0], g), step])
    task = Phrase(
        "Take one step of SGD on a minibatch, whose examples are the rows of $X$. The "
        "loss is the mean of the squared residuals. Find the residuals, the gradient "
        "and the new weights $w′$.",
        "$X$의 두 행을 미니배치로 삼아 SGD를 한 스텝 진행한다. 손실은 잔차 제곱의 "
        "평균이다. 잔차, 그래디언트, 새 가중치 $w′$을 구하라.",
    )
    parts = [residuals_part(X, w, y), gradient_part(X, w, y), step]
    return Problem(task, stating(X=X, y=y, w=w, η=eta), parts)


KIND = Kind(
    "sgd-step",
    Phrase("One step of SGD", "SGD의 한 스텝"),
    "sgd/descent.md#sgd-algorithm",
    draw,
    pose,
    forms=2,
)
