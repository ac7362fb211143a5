"""Small steps: a nudge that checks a gradient, a step of SGD, and two with momentum."""

import numpy as np

from lecture.backprop import grad
from lecture.neural_nets import finite_difference
from lecture.nonlinear_features import squared_loss
from lecture.practice.dice import SMALL, TINY, Dice
from lecture.practice.formulas import (
    dot,
    factor,
    over,
    polynomial,
    show,
    stating,
    times,
)
from lecture.practice.kinds.linear import (
    NO_TWO,
    REVERSED,
    gradient_part,
    residual_part,
    sign_slips,
)
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.sgd import Momentum, sgd_step
from lecture.values import Array, Value
from lecture.words import Phrase

UPHILL = Phrase(
    "That steps uphill. Subtract the step.",
    "손실이 커지는 쪽으로 갔습니다. 더하지 말고 빼야 합니다.",
)
NO_RATE = Phrase("The learning rate is missing.", "학습률을 곱하지 않았습니다.")
NUDGE = 0.1


def draw_check(dice: Dice, form: int) -> Given | None:
    a, b, x = dice.pick(SMALL), dice.pick((-5, -4, *SMALL, 4, 5)), dice.pick(SMALL)
    return {"a": a, "b": b, "x": x} if 2 * a * x + b else None


def pose_check(a: int, b: int, x: int) -> Problem:
    def f(x: Value) -> Value:
        return a * x**2 + b * x

    def nudged(name: str, at: float) -> Part:
        way = Phrase(
            "That nudges the other way. Adding $ε$ moves a negative $x$ towards 0.",
            "반대쪽으로 움직였습니다. 음수에 $ε$을 더하면 0에 가까워집니다.",
        )
        how = Phrase("Put the nudged input into $f$.", "움직인 입력을 $f$에 넣는다.")
        return Part(
            name,
            f(at),
            how,
            f"f({show(at)})",
            f"{times(a, at)}² + {times(b, at)}",
            [(f(2 * x - at), way)],
        )

    estimate = finite_difference(f, x, NUDGE, NUDGE)
    task = Phrase(
        "Check a derivative. Nudge $x$ by $ε$ each way, estimate the slope from the "
        "two values, and compare it with the exact $f′(x)$.",
        "그래디언트 검사를 해 보자. $x$를 양쪽으로 $ε$만큼 움직인 두 값으로 기울기를 "
        "추정하고, 정확한 $f′(x)$와 비교하라.",
    )
    rise = Phrase(
        "Divide the change in $f$ by the distance between the two inputs.",
        "$f$의 변화량을 두 입력 사이의 거리로 나눈다.",
    )
    apart = Phrase(
        "The two inputs are $2ε$ apart, not $ε$.",
        "두 입력 사이의 거리는 $ε$이 아니라 $2ε$입니다.",
    )
    one_way = Phrase(
        "That nudges one way only. Use both of the values above.",
        "한쪽으로만 움직였습니다. 위에서 구한 두 값을 모두 쓰세요.",
    )
    exact = Phrase(
        "Differentiate term by term. On a parabola, the estimate is exact.",
        "항마다 미분한다. 포물선에서는 추정값이 정확한 값과 같다.",
    )
    rule = over("f(x + ε) − f(x − ε)", "2ε")
    numbers = over(f"{show(f(x + NUDGE))} − {factor(f(x - NUDGE))}", show(2 * NUDGE))
    sides = [(finite_difference(f, x, *by), one_way) for by in ((0, NUDGE), (NUDGE, 0))]
    slope = polynomial((2 * a, "x"), (b, ""))
    parts = [
        nudged("f(x + ε)", x + NUDGE),
        nudged("f(x − ε)", x - NUDGE),
        Part(
            Phrase("estimate", "추정값"),
            estimate,
            rise,
            rule,
            numbers,
            [(2 * estimate, apart), *sides],
        ),
        Part(
            "f′(x)", grad(f)(float(x)), exact, slope, f"{times(2 * a, x)} + {factor(b)}"
        ),
    ]
    givens = [f"f(x) = {polynomial((a, 'x²'), (b, 'x'))}", *stating(x=x, ε=NUDGE)]
    return Problem(task, givens, parts)


def linear_loss(w: Value, X: Value, y: Value) -> Value:
    return squared_loss(X @ w, y)


def draw_step(dice: Dice, form: int) -> Given | None:
    """One example or a minibatch of two, and a step that lowers the loss."""
    X = [[1, x] for x in dice.different(form + 1, (-3, -2, -1, 2, 3))]
    w, r = dice.different(2, SMALL), dice.vector(form + 1)
    y, eta = np.array(X) @ w - r, 0.1
    before, after = sgd_step(linear_loss, np.array(w, dtype=float), np.array(X), y, eta)
    falls = linear_loss(after, np.array(X), y) < before - 1e-6
    sound = falls and (np.array(X).T @ r).all() and abs(after).min() > 1e-6
    sound = sound and len(set(r)) == len(r)
    return {"X": X, "w": w, "y": y.tolist(), "eta": eta} if sound else None


def step_part(
    name: str, rule: str, start: Array, eta: float, g: Array, end: Array
) -> Part:
    how = Phrase("Scale by the learning rate, and subtract.", "학습률을 곱해서 뺀다.")
    numbers = f"{show(start)} − {times(eta, g)}"
    return Part(
        name, end, how, rule, numbers, [(start + eta * g, UPHILL), (start - g, NO_RATE)]
    )


def one_example(phi: Array, w: Array, y: float, g: Array) -> list[Part]:
    r = float(w @ phi - y)
    residual = Phrase(
        "The residual is the score minus the target.",
        "잔차는 점수에서 목푯값을 뺀 값이다.",
    )
    chain = Phrase(
        "The square sends down $2r$, and the score's local gradient is $ϕ$.",
        "제곱에서 $2r$이 내려오고, 점수의 국소 그래디언트는 $ϕ$이다.",
    )
    return [
        Part(
            "r",
            r,
            residual,
            "w · ϕ − y",
            f"{dot(w, phi)} − {factor(y)}",
            [(-r, REVERSED), *sign_slips(r, w, phi)],
        ),
        Part("∇_w L", g, chain, "2r ϕ", times(2, r, phi), [(g / 2, NO_TWO)]),
    ]


def pose_step(eta: float, **given: list[float]) -> Problem:
    X, w, y = (np.array(given[name], dtype=float) for name in "Xwy")
    g, (_, after) = grad(linear_loss)(w, X, y), sgd_step(linear_loss, w, X, y, eta)
    step = step_part("w′", "w − η ∇_w L", w, eta, g, after)
    if len(X) == 1:
        task = Phrase(
            "Take one step of SGD on this example, with the loss $L = (w · ϕ − y)²$. "
            "Find the residual, the gradient and the new weights $w′$.",
            "손실이 $L = (w · ϕ − y)²$일 때 이 샘플로 SGD의 한 스텝을 밟는다. 잔차, "
            "그래디언트, 새 가중치 $w′$을 구하라.",
        )
        givens = [f"ϕ = {show(X[0])}", *stating(y=y[0], w=w, η=eta)]
        return Problem(task, givens, [*one_example(X[0], w, y[0], g), step])
    task = Phrase(
        "Take one step of SGD on a minibatch, whose examples are the rows of $X$. The "
        "loss is the mean of the squared residuals. Find the residuals, the gradient "
        "and the new weights $w′$.",
        "$X$의 두 행을 미니배치로 삼아 SGD의 한 스텝을 밟는다. 손실은 잔차 제곱의 "
        "평균이다. 잔차, 그래디언트, 새 가중치 $w′$을 구하라.",
    )
    parts = [residual_part(X, w, y), gradient_part(X, w, y), step]
    return Problem(task, stating(X=X, y=y, w=w, η=eta), parts)


def draw_momentum(dice: Dice, form: int) -> Given | None:
    """One weight's gradients agree and the other's disagree, to show both effects."""
    g1, g2 = dice.different(2, (-4, -2, 2, 4, 6)), dice.vector(2)
    theta, beta = dice.different(2, TINY), (0.5, 0.9)[form]
    sound = g1[0] * g2[0] * g1[1] * g2[1] < 0 and (beta * np.array(g1) + g2).all()
    return (
        {"theta": theta, "g1": g1, "g2": g2, "beta": beta, "eta": 0.1}
        if sound
        else None
    )


def pose_momentum(beta: float, eta: float, **given: list[float]) -> Problem:
    theta, g1, g2 = (
        np.array(given[name], dtype=float) for name in ("theta", "g1", "g2")
    )
    optimiser = Momentum(beta)
    theta1 = optimiser.step(theta, g1, eta)
    theta2, m2 = optimiser.step(theta1, g2, eta), optimiser.m
    task = Phrase(
        "Take two steps with momentum, from $θ₀$ and a velocity of $m₀ = 0$. The "
        "gradients are $g₁$ and then $g₂$. Find the parameters after each step, and "
        "the second velocity.",
        "$θ₀$에서 속도 $m₀ = 0$으로 출발해 모멘텀으로 두 스텝을 밟는다. 그래디언트는 "
        "차례로 $g₁$, $g₂$이다. 각 스텝 뒤의 매개변수와 둘째 스텝의 속도를 구하라.",
    )
    fade = Phrase(
        "Keep the share $β$ of the old velocity, and add the new gradient.",
        "이전 속도에 $β$를 곱하고 새 그래디언트를 더한다.",
    )
    unfaded = Phrase(
        "It is the old velocity that is multiplied by $β$.",
        "이전 속도에 $β$를 곱해야 합니다.",
    )
    averaged = Phrase(
        "Momentum adds the whole gradient. The factor $1 − β$ belongs to Adam.",
        "모멘텀은 그래디언트를 그대로 더합니다. $1 − β$를 곱하는 것은 Adam입니다.",
    )
    plain = Phrase(
        "That steps along the gradient. Momentum steps along the velocity.",
        "그래디언트로 갱신했습니다. 모멘텀은 속도로 갱신합니다.",
    )
    restart = Phrase(
        "The second step starts from $θ₁$, not from $θ₀$.",
        "둘째 스텝은 $θ₀$이 아니라 $θ₁$에서 출발합니다.",
    )
    first = step_part("θ₁", "θ₀ − η m₁", theta, eta, g1, theta1)
    first.first = [f"m₁ = β m₀ + g₁ = {show(g1)}"]
    first.slips = [*first.slips, (theta - eta * (1 - beta) * g1, averaged)]
    second = step_part("θ₂", "θ₁ − η m₂", theta1, eta, m2, theta2)
    second.slips = [
        *second.slips,
        (theta1 - eta * g2, plain),
        (theta - eta * m2, restart),
    ]
    slips = [(g1 + g2, unfaded), (g1 + beta * g2, unfaded), (m2 - beta * g2, averaged)]
    velocity = Part(
        "m₂", m2, fade, "β m₁ + g₂", f"{times(beta, g1)} + {show(g2)}", slips
    )
    givens = [*stating(**{"θ₀": theta, "g₁": g1, "g₂": g2}), *stating(β=beta, η=eta)]
    return Problem(task, givens, [first, velocity, second])


GRADIENT_CHECK = Kind(
    "gradient-check",
    Phrase("A gradient check", "그래디언트 검사"),
    "backprop/two-layer.md#grad-on-arrays",
    draw_check,
    pose_check,
)
SGD_STEP = Kind(
    "sgd-step",
    Phrase("One step of SGD", "SGD의 한 스텝"),
    "sgd/descent.md#sgd-algorithm",
    draw_step,
    pose_step,
    forms=2,
)
MOMENTUM = Kind(
    "momentum",
    Phrase("Two steps with momentum", "모멘텀의 두 스텝"),
    "sgd/optimisers.md#momentum",
    draw_momentum,
    pose_momentum,
    forms=2,
)
