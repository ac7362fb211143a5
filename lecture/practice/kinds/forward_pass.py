"""A forward pass through a two-layer network or a multilayer perceptron."""

import numpy as np

from lecture.neural_nets import affine, mlp, relu, two_layer
from lecture.practice.dice import SMALL, TINY, Dice
from lecture.practice.formulas import by_rows, dot, factor, show, stating
from lecture.practice.kinds.common import (
    NO_BIAS,
    NO_RELU,
    hidden_part,
    layer_givens,
    one_is_off,
    sign_slips,
)
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.values import Array
from lecture.words import Phrase

COLUMNS = Phrase(
    "That uses the columns of $V$. Each unit's weights are a row.",
    "$V$의 열을 썼습니다. 유닛 하나의 가중치는 행입니다.",
)
AGAIN = Phrase(
    "The second layer does the same to $h$.", "둘째 층은 $h$에 같은 계산을 한다."
)
LAST = Phrase(
    "The last layer has no activation, so an output can be negative.",
    "마지막 층에는 활성화 함수가 없으므로 출력은 음수일 수도 있습니다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    if form == 0:
        V, phi = dice.matrix(3, 3), [1, *dice.different(2, (-2, -1, 2, 3))]
        w, b = dice.different(3, SMALL), dice.pick(SMALL)
        z = np.array(V) @ phi
        sound = one_is_off(z) and 0 < abs(two_layer(V, w, phi, relu, b)) <= 20
        sound = sound and (np.array(V).T @ phi != z).any()
        return {"V": V, "w": w, "b": b, "phi": phi} if sound else None
    x, W1, b1 = dice.different(2, SMALL), dice.matrix(3, 2), dice.vector(3, TINY)
    W2, b2 = dice.matrix(2, 3), dice.vector(2, TINY)
    o = mlp([(W1, b1), (W2, b2)], x)
    sound = one_is_off(affine(W1, b1, x)) and one_is_off(o) and abs(o).max() <= 20
    return {"x": x, "W1": W1, "b1": b1, "W2": W2, "b2": b2} if sound else None


def pose(**given: list[float]) -> Problem:
    arrays = {name: np.array(value, dtype=float) for name, value in given.items()}
    return pose_two_layer(**arrays) if "V" in given else pose_mlp(**arrays)


def pose_two_layer(V: Array, w: Array, b: Array, phi: Array) -> Problem:
    z, s = V @ phi, two_layer(V, w, phi, relu, b)
    task = Phrase(
        "Run the two-layer network $s = w · ReLU(Vϕ) + b$ forwards. Find the "
        "pre-activation $z$, the hidden layer $h$ and the score.",
        "2층 신경망 $s = w · ReLU(Vϕ) + b$의 순전파를 계산하라. 활성화 전 값 $z$, "
        "은닉층의 값 $h$, 점수 $s$를 구하라.",
    )
    rows = Phrase(
        "Each row of $V$ is one hidden unit. Dot it with the features.",
        "$V$의 행 하나가 은닉 유닛 하나다. 각 행을 특성과 내적한다.",
    )
    linear = Phrase(
        "The score is linear in the hidden layer.",
        "점수는 은닉층의 값에 대해 선형이다.",
    )
    numbers = f"{dot(w, relu(z))} + {factor(b)}"
    parts = [
        Part("z", z, rows, "Vϕ", by_rows(V, phi), [(V.T @ phi, COLUMNS)]),
        hidden_part(z),
        Part(
            "s",
            s,
            linear,
            "w · h + b",
            numbers,
            [(s - b, NO_BIAS), (w @ z + b, NO_RELU), *sign_slips(s, w, relu(z))],
        ),
    ]
    return Problem(task, [*stating(V=V), f"ϕ = {show(phi)}", *stating(w=w, b=b)], parts)


def pose_mlp(x: Array, W1: Array, b1: Array, W2: Array, b2: Array) -> Problem:
    z, o = affine(W1, b1, x), mlp([(W1, b1), (W2, b2)], x)
    task = Phrase(
        "Run this multilayer perceptron forwards, with ReLU in its hidden layer. Find "
        "the pre-activation $z$, the hidden layer $h$ and the outputs $o$.",
        "은닉층에 ReLU를 쓰는 다층 퍼셉트론의 순전파를 계산하라. 활성화 전 값 $z$, "
        "은닉층의 값 $h$, 출력 $o$를 구하라.",
    )
    rows = Phrase(
        "Dot each row of the weights with the input, and add its bias.",
        "가중치의 각 행을 입력과 내적하고 편향을 더한다.",
    )
    slips = [(relu(o), LAST), (o - b2, NO_BIAS), (affine(W2, b2, z), NO_RELU)]
    parts = [
        Part("z", z, rows, "W₁x + b₁", by_rows(W1, x, b1), [(z - b1, NO_BIAS)]),
        hidden_part(z),
        Part("o", o, AGAIN, "W₂h + b₂", by_rows(W2, relu(z), b2), slips),
    ]
    return Problem(task, [*stating(x=x), *layer_givens(W1, b1, W2, b2)], parts)


KIND = Kind(
    "forward-pass",
    Phrase("A forward pass", "순전파"),
    "neural-nets/layers.md#mlp-forward",
    draw,
    pose,
    forms=2,
)
