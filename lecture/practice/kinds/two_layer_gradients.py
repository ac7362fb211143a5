"""The gradients of a two-layer network under the squared loss."""

import numpy as np

from lecture.backprop import two_layer_gradients
from lecture.neural_nets import relu, sigmoid
from lecture.practice.dice import SMALL, TINY, Dice
from lecture.practice.formulas import by_rows, outer, show, stating, times
from lecture.practice.kinds.common import (
    NO_SLOPE,
    NO_TWO,
    NOT_SLOPE,
    OUTER,
    THROUGH,
    hidden_part,
    one_is_off,
    one_residual,
)
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.values import Array
from lecture.words import Phrase

OUTPUT = Phrase(
    "The square sends down $2r$, and the local gradient of $w · h$ is the other "
    "factor.",
    "제곱에서 $2r$이 내려오고, $w · h$의 국소 그래디언트는 다른 쪽 벡터다.",
)
SWAPPED = Phrase(
    "The local gradient of $w · h$ with respect to $w$ is $h$, not $w$.",
    "$w · h$를 $w$로 미분하면 $w$가 아니라 $h$입니다.",
)
Z_FIRST = Phrase(
    "First dot each row of $V$ with the features. {}",
    "먼저 $V$의 각 행을 특성과 내적한다. {}",
)


def draw(dice: Dice, form: int) -> Given | None:
    """ReLU units, or sigmoid ones whose outputs are given, since few are pleasant."""
    phi, r = dice.different(2, SMALL), dice.pick(TINY)
    if form == 1:
        h, w = dice.different(2, (0.25, 0.5, 0.75)), dice.different(2, (-8, -4, 4, 8))
        return {"h": h, "w": w, "phi": phi, "y": float(np.dot(w, h) - r)}
    V, w = dice.matrix(3, 2), dice.different(3, SMALL)
    z = np.array(V) @ phi
    y = float(w @ relu(z) - r)
    sound = one_is_off(z) and z.max() <= 6 and abs(y) <= 12
    return {"V": V, "w": w, "phi": phi, "y": y} if sound else None


def pose(y: float, **given: list[float]) -> Problem:
    w, phi = np.array(given["w"]), np.array(given["phi"])
    givens = [*stating(w=w), f"ϕ = {show(phi)}", *stating(y=y)]
    if "V" in given:
        V = np.array(given["V"])
        z, g = V @ phi, two_layer_gradients(V, w, phi, y, relu)
        task = Phrase(
            "The loss is $L = (w · h − y)²$, with $h = ReLU(z)$ and $z = Vϕ$. Run "
            "forwards to the residual $r$, and then back to both gradients. The error "
            "signal $δ$ is $∇_z L$.",
            "손실은 $L = (w · h − y)²$이고 $h = ReLU(z)$, $z = Vϕ$이다. 순전파로 잔차 "
            "$r$을 구한 뒤, 역전파로 두 그래디언트를 구하라. 오차 신호 $δ$는 $∇_z "
            "L$이다.",
        )
        hidden = hidden_part(z)
        hidden.how = Z_FIRST.format(hidden.how)
        hidden.first = [f"z = Vϕ = {by_rows(V, phi)} = {show(z)}"]
        rest = backward_parts(g, w, relu(z), phi, y, ("𝟙[z > 0]", show(relu.slope(z))))
        return Problem(task, [*stating(V=V), *givens], [hidden, *rest])
    h = np.array(given["h"])
    V = np.outer(np.log(h / (1 - h)), phi) / (phi @ phi)  # weights that give this h
    task = Phrase(
        "The loss is $L = (w · h − y)²$, with sigmoid units $h = σ(z)$ and $z = Vϕ$. "
        "The forward pass has reached $h$, so you do not need $V$. Find the residual "
        "$r$ and both gradients. The error signal $δ$ is $∇_z L$.",
        "손실은 $L = (w · h − y)²$이고, 시그모이드 유닛을 써서 $h = σ(z)$, $z = "
        "Vϕ$이다. 순전파로 $h$까지 구했으므로 $V$의 값은 필요 없다. 잔차 $r$과 두 "
        "그래디언트를 구하라. 오차 신호 $δ$는 $∇_z L$이다.",
    )
    g, slope = two_layer_gradients(V, w, phi, y, sigmoid), f"{show(h)} ⊙ {show(1 - h)}"
    parts = backward_parts(g, w, h, phi, y, ("h ⊙ (1 − h)", slope))
    return Problem(task, [*stating(h=h), *givens], parts)


def backward_parts(
    g: dict[str, Array],
    w: Array,
    h: Array,
    phi: Array,
    y: float,
    slope: tuple[str, str],
) -> list[Part]:
    """From the residual on. The activation's slope comes in symbols and in numbers."""
    r = float(g["s"] / 2)
    signal = Phrase(
        "The hidden layer receives $2r w$. {}", "은닉층에는 $2r w$가 전달된다. {}"
    ).format(THROUGH)
    numbers = f"{times(2, r, w)} ⊙ {slope[1]}"
    slips = [(g["h"], NO_SLOPE), (g["h"] * h, NOT_SLOPE), (g["z"] / 2, NO_TWO)]
    outers = [(g["V"] / 2, NO_TWO), (np.outer(g["h"], phi), NO_SLOPE)]
    return [
        one_residual(w, h, y, "h"),
        Part(
            "∇_w L",
            g["w"],
            OUTPUT,
            "2r h",
            times(2, r, h),
            [(r * h, NO_TWO), (g["h"], SWAPPED)],
        ),
        Part("δ", g["z"], signal, f"2r w ⊙ {slope[0]}", numbers, slips),
        Part("∇_V L", g["V"], OUTER, "δϕᵀ", outer(g["z"], phi), outers),
    ]


KIND = Kind(
    "two-layer-gradients",
    Phrase("The gradients of two layers", "2층 신경망의 그래디언트"),
    "backprop/two-layer.md#two-layer-gradients",
    draw,
    pose,
    forms=2,
)
