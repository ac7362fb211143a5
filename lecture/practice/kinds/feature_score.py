"""A score under a feature map: the features, their weighted sum, and its sign."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np

from lecture.nonlinear_features import (
    bin_features,
    circle_features,
    linear_features,
    quadratic_features,
    score,
    sign,
)
from lecture.practice.dice import SMALL, Dice
from lecture.practice.formulas import dot, factor, show, stating, vector
from lecture.practice.kinds.common import SQUARED, sign_slips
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
TASK = Phrase(
    "Find the features of the input $x$, its score, and the label, $+1$ or $−1$, "
    "that the classifier gives it.",
    "입력 $x$의 특성과 점수를 구하고, 분류기가 매기는 레이블($+1$ 또는 $−1$)을 구하라.",
)
PUT = Phrase("Put the input into each feature.", "각 특성의 식에 입력을 넣는다.")
WEIGH = Phrase(
    "Multiply each feature by its weight, and add.",
    "특성마다 가중치를 곱해 모두 더한다.",
)
FIRST = Phrase(
    "The first weight and feature are missing from the sum.",
    "첫 번째 가중치와 특성의 곱이 합에서 빠졌습니다.",
)
SIDE = Phrase("The label is the sign of the score.", "레이블은 점수의 부호다.")


def draw(dice: Dice, form: int) -> Given | None:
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


def pose(features: str, x: float | list[float], w: list[float]) -> Problem:
    formula, extract = MAPS[features]
    phi, s = extract(x), score(w, extract, x)
    numbers, slips = feature_working(features, np.array(x))
    parts = [
        Part("ϕ(x)", phi, PUT, "", numbers, slips),
        Part(
            "s",
            s,
            WEIGH,
            "w · ϕ(x)",
            dot(w, phi),
            [(s - w[0] * phi[0], FIRST), *sign_slips(s, w, phi)],
        ),
        Part("ŷ", sign(s), SIDE, "sign(s)", f"sign({show(s)})"),
    ]
    return Problem(TASK, [f"ϕ(x) = {formula}", *stating(w=w, x=x)], parts)


KIND = Kind(
    "feature-score",
    Phrase("A score under a feature map", "특성과 점수"),
    "nonlinear-features/circles.md#circle-classifier",
    draw,
    pose,
    forms=len(MAPS),
)
