"""Linear predictors: a score, the squared loss and its gradient, and the circle."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lecture.backprop import grad
from lecture.nonlinear_features import (
    bin_features,
    circle_features,
    circle_of,
    linear_features,
    quadratic_features,
    score,
    sign,
    squared_loss,
)
from lecture.practice.dice import SMALL, TINY, Dice
from lecture.practice.formulas import (
    by_rows,
    column,
    dot,
    factor,
    over,
    polynomial,
    show,
    stating,
    vector,
)
from lecture.practice.problem import Given, Kind, Part, Problem, Slip
from lecture.values import Array
from lecture.words import Phrase

EDGES = 0, 10, 100, 1000
MAPS: dict[str, tuple[str, Callable[[Any], Array]]] = {
    "quadratic": ("[1, x, x²]", quadratic_features),
    "circle": ("[x₁, x₂, x₁² + x₂²]", circle_features),
    "product": ("[1, x₁, x₂, x₁x₂]", lambda x: linear_features([*x, x[0] * x[1]])),
    "bins": (
        vector(["1", *(f"𝟙[{low} < x ≤ {high}]" for low, high in pairwise(EDGES))]),
        lambda x: bin_features(x, EDGES),
    ),
}
SQUARED = Phrase(
    "The square of a negative number is positive.", "음수의 제곱은 양수입니다."
)
REVERSED = Phrase(
    "A residual is the prediction minus the target, in that order.",
    "잔차는 예측값에서 목푯값을 뺀 값입니다. 순서가 바뀌었습니다.",
)
NO_TWO = Phrase(
    "The factor 2 is missing: the derivative of $r²$ is $2r$.",
    "2를 곱하지 않았습니다. $r²$을 미분하면 $2r$입니다.",
)
SUMMED = Phrase(
    "That is the sum over the examples. Divide by their number for the mean.",
    "샘플에 대한 합입니다. 샘플 수로 나누어 평균을 구하세요.",
)


def sign_slips(answer: float, u: ArrayLike, v: ArrayLike) -> list[Slip]:
    """The answer when one term of the dot product in it has the wrong sign."""
    says = Phrase(
        "One of the products in the sum has the wrong sign.",
        "더하는 항 가운데 하나의 부호가 틀렸습니다.",
    )
    return [(answer - 2 * term, says) for term in np.multiply(u, v)]


def draw_score(dice: Dice, form: int) -> Given | None:
    name = list(MAPS)[form]
    pair = dice.different(2, [dice.pick((-3, -2)), dice.pick((1, 2, 3, 4))])
    choices = {"quadratic": (-5, -4, -3, -2), "bins": (4, 7, 25, 60, 300, 850)}
    x = dice.pick(choices[name]) if name in choices else pair
    w = dice.different(len(MAPS[name][1](x)), (-4, *SMALL, 4))
    s = score(w, MAPS[name][1], x)
    return {"features": name, "x": x, "w": w} if 0 < abs(s) <= 40 else None


def feature_working(features: str, x: Any) -> tuple[str, list[Slip]]:
    """The features with the input put in, and the slips that people make there."""
    if features == "quadratic":
        doubled = Phrase(
            "$x²$ is $x$ times $x$, not 2 times $x$.",
            "$x²$은 $x$의 두 배가 아니라 $x$를 두 번 곱한 값입니다.",
        )
        slips: list[Slip] = [([1, x, -(x**2)], SQUARED), ([1, x, 2 * x], doubled)]
        return f"[1, {show(x)}, {factor(x)}²]", slips
    if features == "bins":
        one = Phrase(
            "An input lies in just one bin, so just one indicator is 1.",
            "입력이 속한 구간은 하나뿐이므로 지시 함수도 하나만 1입니다.",
        )
        return "", [([1, *(x > low for low in EDGES[:-1])], one)]
    a, b = x
    if features == "product":
        added = Phrase(
            "The last feature is a product, not a sum.",
            "마지막 특성은 합이 아니라 곱입니다.",
        )
        return f"[1, {show(a)}, {show(b)}, {dot(a, b)}]", [([1, a, b, a + b], added)]
    order = Phrase(
        "Square each coordinate first, and then add.",
        "좌표를 각각 제곱한 다음에 더하세요.",
    )
    numbers = f"[{show(a)}, {show(b)}, {factor(a)}² + {factor(b)}²]"
    return numbers, [([a, b, (a + b) ** 2], order), ([a, b, x @ abs(x)], SQUARED)]


def pose_score(features: str, x: float | list[float], w: list[float]) -> Problem:
    formula, extract = MAPS[features]
    phi, s = extract(x), score(w, extract, x)
    numbers, slips = feature_working(features, np.array(x))
    task = Phrase(
        "Find the features of the input $x$, its score, and the label, $+1$ or $−1$, "
        "that the classifier gives it.",
        "입력 $x$의 특성과 점수를 구하고, 분류기가 매기는 레이블($+1$ 또는 $−1$)을 "
        "구하라.",
    )
    put = Phrase("Put the input into each feature.", "각 특성의 식에 입력을 넣는다.")
    weigh = Phrase(
        "Multiply each feature by its weight, and add.",
        "특성마다 가중치를 곱해 모두 더한다.",
    )
    first = Phrase(
        "The first weight and feature are missing from the sum.",
        "첫 번째 가중치와 특성의 곱이 합에서 빠졌습니다.",
    )
    side = Phrase("The label is the sign of the score.", "레이블은 점수의 부호다.")
    parts = [
        Part("ϕ(x)", phi, put, "", numbers, slips),
        Part(
            "s",
            s,
            weigh,
            "w · ϕ(x)",
            dot(w, phi),
            [(s - w[0] * phi[0], first), *sign_slips(s, w, phi)],
        ),
        Part("ŷ", sign(s), side, "sign(s)", f"sign({show(s)})"),
    ]
    return Problem(task, [f"ϕ(x) = {formula}", *stating(w=w, x=x)], parts)


def draw_loss(dice: Dice, form: int) -> Given | None:
    X = [[1, x] for x in dice.different(4, (-2, -1, 2, 3, 4))]
    w, r = dice.different(2, SMALL), dice.vector(4, TINY)
    y = np.array(X) @ w - r
    return {"X": X, "w": w, "y": y.tolist()} if (np.array(X).T @ r).all() else None


def residual_part(X: Array, w: Array, y: Array) -> Part:
    how = Phrase(
        "Dot each row of $X$ with $w$, and subtract its target.",
        "$X$의 각 행을 $w$와 내적하고 목푯값을 뺀다.",
    )
    rows = (f"{dot(x, w)} − {factor(target)}" for x, target in zip(X, y, strict=True))
    return Part("r", X @ w - y, how, "Xw − y", column(rows), [(y - X @ w, REVERSED)])


def gradient_part(X: Array, w: Array, y: Array) -> Part:
    n, r, g = len(X), X @ w - y, grad(lambda w: squared_loss(X @ w, y))(w)
    how = Phrase(
        "Dot each column of $X$, which is one feature, with the residuals.",
        "$X$의 각 열, 곧 특성 하나하나를 잔차와 내적한다.",
    )
    turned = Phrase(
        "The transpose is missing: use the columns of $X$, not its rows.",
        "전치가 빠졌습니다. $X$의 행이 아니라 열을 쓰세요.",
    )
    slips: list[Slip] = [(g / 2, NO_TWO), (g * n, SUMMED)]
    if n == len(w):
        slips.append((2 / n * X @ r, turned))
    rule, numbers = f"{over(2, 'n')} Xᵀr", f"{over(2, n)} · {by_rows(X.T, r)}"
    return Part("∇_w L", g, how, rule, numbers, slips)


def pose_loss(**given: list[float]) -> Problem:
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
    parts = [residual_part(X, w, y), loss, gradient_part(X, w, y)]
    return Problem(task, stating(X=X, w=w, y=y), parts)


def draw_circle(dice: Dice, form: int) -> Given | None:
    c1, c2 = dice.different(2, (-4, *SMALL, 4))
    radius, w3 = dice.pick((2, 3, 4, 5)), (-1, 1, -2, 2)[form]
    w, b = [-2 * w3 * c1, -2 * w3 * c2, w3], w3 * (c1**2 + c2**2 - radius**2)
    return {"w": w, "b": b} if b and abs(b) <= 24 else None


def pose_circle(w: list[float], b: float) -> Problem:
    (c, radius), w3 = circle_of(w, b), w[2]
    task = Phrase(
        "The score is $s = w · ϕ(x) + b$, and the decision boundary is a circle. Find "
        "its centre $c$, its radius $R$, and the label $ŷ$ of the points inside it.",
        "점수가 $s = w · ϕ(x) + b$이면 결정 경계는 원이다. 중심 $c$와 반지름 $R$, 원 "
        "안에 있는 점의 레이블 $ŷ$을 구하라.",
    )
    left = polynomial((1, "x₁²"), (w[0] / w3, "x₁"), (1, "x₂²"), (w[1] / w3, "x₂"))
    squares = [
        f"({polynomial((1, x), (-at, ''))})²"
        for x, at in zip(("x₁", "x₂"), c, strict=True)
    ]
    right = f"{show(-b / w3)} + {factor(c[0])}² + {factor(c[1])}²"
    complete = Phrase(
        "Set the score to 0, divide by $w₃$, and complete both squares.",
        "점수를 0으로 놓고 $w₃$으로 나눈 뒤, 완전제곱식 두 개로 정리한다.",
    )
    half = Phrase(
        "Halve the coefficient: $(x − c)² = x² − 2cx + c²$.",
        "계수를 2로 나누어야 합니다. $(x − c)² = x² − 2cx + c²$입니다.",
    )
    signs = Phrase(
        "Check the signs: $(x − c)²$ is centred at $+c$.",
        "부호를 확인하세요. $(x − c)²$의 중심은 $+c$입니다.",
    )
    divide = Phrase("Divide by $w₃$ first.", "먼저 $w₃$으로 나누세요.")
    root = Phrase(
        "The right side of the circle's equation is $R²$.",
        "원의 방정식에서 우변이 $R²$이다.",
    )
    squared = Phrase(
        "That is $R²$. Take its square root.", "$R²$을 적었습니다. 제곱근을 구하세요."
    )
    inside = Phrase(
        "Inside, the score has the sign that it has at the centre.",
        "원 안에서 점수의 부호는 중심에서의 부호와 같다.",
    )
    lines = [f"{left} = {show(-b / w3)}", f"{' + '.join(squares)} = {right}"]
    slips = [(-c, signs), (2 * c, half), (abs(w3) * c, divide)]
    at_centre = f"sign({dot(w, circle_features(c.tolist()))} + {factor(b)})"
    parts = [
        Part("c", c, complete, slips=slips, first=lines),
        Part("R", radius, root, "", f"√({right})", [(radius**2, squared)]),
        Part("ŷ", sign(score(w, circle_features, c) + b), inside, "", at_centre),
    ]
    return Problem(task, [f"ϕ(x) = {MAPS['circle'][0]}", *stating(w=w, b=b)], parts)


FEATURE_SCORE = Kind(
    "feature-score",
    Phrase("A score under a feature map", "특성과 점수"),
    "nonlinear-features/circles.md#circle-classifier",
    draw_score,
    pose_score,
    forms=len(MAPS),
)
SQUARED_LOSS = Kind(
    "squared-loss",
    Phrase("The squared loss and its gradient", "제곱 손실과 그래디언트"),
    "nonlinear-features/linear-predictors.md#gradient-descent",
    draw_loss,
    pose_loss,
)
CIRCLE = Kind(
    "circle",
    Phrase("The circle from its weights", "가중치에서 원 찾기"),
    "nonlinear-features/circles.md#circle-classifier",
    draw_circle,
    pose_circle,
    forms=4,
)
