"""Networks on the way forward: a pass, two layers in one, and counting."""

from itertools import pairwise

import numpy as np

from lecture.neural_nets import (
    affine,
    merge_layers,
    mlp,
    parameter_count,
    path_count,
    relu,
    two_layer,
    weights_by_layer,
)
from lecture.practice.dice import SMALL, TINY, Dice
from lecture.practice.formulas import by_rows, dot, factor, matrix, show, stating, times
from lecture.practice.kinds.linear import sign_slips
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.values import Array
from lecture.words import Phrase

NO_BIAS = Phrase("The bias is missing.", "편향을 더하지 않았습니다.")
NO_RELU = Phrase(
    "The ReLU is missing: it turns a negative entry into 0.",
    "ReLU가 빠졌습니다. ReLU는 음수인 원소를 0으로 바꿉니다.",
)


def one_is_off(z: Array) -> bool:
    """One ReLU is off, none is at its corner, and a value is no slope."""
    return bool(z.all() and (z < 0).sum() == 1 and z.max() > 1)


def hidden_part(z: Array) -> Part:
    how = Phrase(
        "ReLU keeps a positive entry, and turns a negative one into 0.",
        "ReLU는 양수인 원소는 그대로 두고 음수인 원소는 0으로 바꾼다.",
    )
    slope = Phrase(
        "That is ReLU's slope. Its value keeps each positive entry as it is.",
        "ReLU의 기울기를 적었습니다. ReLU의 값은 양수인 원소를 그대로 둡니다.",
    )
    slips = [(z, NO_RELU), (abs(z), NO_RELU), (z > 0, slope)]
    return Part("h", relu(z), how, "max(z, 0)", f"max({show(z)}, 0)", slips)


def draw_forward(dice: Dice, form: int) -> Given | None:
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


def pose_forward(**given: list[float]) -> Problem:
    arrays = {name: np.array(value, dtype=float) for name, value in given.items()}
    return pose_two_layer(**arrays) if "V" in given else pose_mlp(**arrays)


def pose_two_layer(V: Array, w: Array, b: Array, phi: Array) -> Problem:
    z, s = V @ phi, two_layer(V, w, phi, relu, b)
    task = Phrase(
        "Run the two-layer network $s = w · ReLU(Vϕ) + b$ forwards. Find the "
        "pre-activation $z$, the hidden layer $h$ and the score.",
        "2층 신경망 $s = w · ReLU(Vϕ) + b$의 순전파를 계산하라. 활성화 전 값 $z$, "
        "은닉층의 값 $h$, 점수를 구한다.",
    )
    rows = Phrase(
        "Each row of $V$ is one hidden unit. Dot it with the features.",
        "$V$의 행 하나가 은닉 유닛 하나다. 각 행을 특성과 내적한다.",
    )
    columns = Phrase(
        "That uses the columns of $V$. Each unit's weights are a row.",
        "$V$의 열을 썼습니다. 유닛 하나의 가중치는 행입니다.",
    )
    linear = Phrase(
        "The score is linear in the hidden layer.",
        "점수는 은닉층의 값에 대해 선형이다.",
    )
    numbers = f"{dot(w, relu(z))} + {factor(b)}"
    parts = [
        Part("z", z, rows, "Vϕ", by_rows(V, phi), [(V.T @ phi, columns)]),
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


def layer_givens(W1: Array, b1: Array, W2: Array, b2: Array) -> list[str]:
    return stating(**{"W₁": W1, "b₁": b1, "W₂": W2, "b₂": b2})


def pose_mlp(x: Array, W1: Array, b1: Array, W2: Array, b2: Array) -> Problem:
    z, o = affine(W1, b1, x), mlp([(W1, b1), (W2, b2)], x)
    task = Phrase(
        "Run this multilayer perceptron forwards, with ReLU in its hidden layer. Find "
        "the pre-activation $z$, the hidden layer $h$ and the outputs $o$.",
        "은닉층에 ReLU를 쓰는 다층 퍼셉트론의 순전파를 계산하라. 활성화 전 값 $z$, "
        "은닉층의 값 $h$, 출력 $o$를 구한다.",
    )
    rows = Phrase(
        "Dot each row of the weights with the input, and add its bias.",
        "가중치의 각 행을 입력과 내적하고 편향을 더한다.",
    )
    again = Phrase(
        "The second layer does the same to $h$.", "둘째 층은 $h$에 같은 계산을 한다."
    )
    last = Phrase(
        "The last layer has no activation, so an output can be negative.",
        "마지막 층에는 활성화 함수가 없으므로 출력은 음수일 수도 있습니다.",
    )
    slips = [(relu(o), last), (o - b2, NO_BIAS), (affine(W2, b2, z), NO_RELU)]
    parts = [
        Part("z", z, rows, "W₁x + b₁", by_rows(W1, x, b1), [(z - b1, NO_BIAS)]),
        hidden_part(z),
        Part("o", o, again, "W₂h + b₂", by_rows(W2, relu(z), b2), slips),
    ]
    return Problem(task, [*stating(x=x), *layer_givens(W1, b1, W2, b2)], parts)


def draw_merge(dice: Dice, form: int) -> Given | None:
    W1, W2 = dice.matrix(2, 2), dice.matrix(2, 2)
    b1, b2 = dice.vector(2, TINY), dice.vector(2)
    W, b = merge_layers((W1, b1), (W2, b2))
    sound = W.all() and b.all() and (np.array(W1) @ W2 != W).any()
    sound = sound and (np.multiply(W1, W2) != W).any() and (np.add(b1, b2) != b).any()
    return {"W1": W1, "b1": b1, "W2": W2, "b2": b2} if sound else None


def pose_merge(**given: list[float]) -> Problem:
    W1, b1, W2, b2 = (np.array(given[name]) for name in ("W1", "b1", "W2", "b2"))
    W, b = merge_layers((W1, b1), (W2, b2))
    task = Phrase(
        "Two layers have no activation between them: $o = W₂(W₁x + b₁) + b₂$. Find the "
        "one layer $o = Wx + b$ that does the same.",
        "두 층 사이에 활성화 함수가 없어 $o = W₂(W₁x + b₁) + b₂$이다. 같은 일을 하는 "
        "층 하나 $o = Wx + b$를 구하라.",
    )
    product = Phrase(
        "Multiply out the bracket. Each entry is a row of $W₂$ dotted with a column of "
        "$W₁$.",
        "괄호를 푼다. 각 원소는 $W₂$의 행과 $W₁$의 열의 내적이다.",
    )
    order = Phrase(
        "That is $W₁W₂$. The layer that acts first stands on the right.",
        "$W₁W₂$를 구했습니다. 먼저 적용하는 층이 오른쪽에 옵니다.",
    )
    entrywise = Phrase(
        "That multiplies entry by entry. Use the matrix product.",
        "원소별로 곱했습니다. 행렬 곱을 쓰세요.",
    )
    rest = Phrase("The bias is all that has no $x$.", "$x$가 없는 항이 편향이다.")
    through = Phrase(
        "The first bias passes through $W₂$ before the second is added.",
        "첫째 층의 편향에는 $W₂$를 곱한 뒤에 둘째 층의 편향을 더합니다.",
    )
    numbers = matrix((dot(row, column) for column in W1.T) for row in W2)
    slips = [(b1 + b2, through), (b - b2, NO_BIAS)]
    parts = [
        Part(
            "W", W, product, "W₂W₁", numbers, [(W1 @ W2, order), (W1 * W2, entrywise)]
        ),
        Part("b", b, rest, "W₂b₁ + b₂", by_rows(W2, b1, b2), slips),
    ]
    return Problem(task, layer_givens(W1, b1, W2, b2), parts, chained=False)


def draw_sizes(dice: Dice, form: int) -> Given:
    hidden = dice.different(2 + form, (3, 4, 5, 6, 8, 10))
    return {"sizes": [dice.pick((2, 3, 4, 5, 10, 20)), *hidden, dice.pick((2, 3, 4))]}


def pose_counting(sizes: list[int]) -> Problem:
    weights, total = sum(weights_by_layer(sizes)), parameter_count(sizes)
    task = Phrase(
        "A network has these widths, from its inputs to its outputs, and every layer "
        "has biases. Count its weights, all its parameters, and the paths from one "
        "input to one output.",
        "신경망의 너비가 입력부터 출력까지 다음과 같고, 층마다 편향이 있다. 가중치의 "
        "수, 전체 매개변수의 수, 입력 하나에서 출력 하나로 가는 경로의 수를 구하라.",
    )
    pairs = Phrase(
        "Each layer has a weight for every pair of an input and an output.",
        "층마다 입력과 출력의 쌍 하나에 가중치가 하나씩 있다.",
    )
    biases = Phrase(
        "Add one bias for each hidden unit and each output.",
        "은닉 유닛과 출력마다 편향을 하나씩 더한다.",
    )
    choices = Phrase(
        "A path picks one unit in each hidden layer.",
        "경로는 은닉층마다 유닛을 하나씩 고른 것이다.",
    )
    early = Phrase("That counts the biases too.", "편향까지 세었습니다.")
    added = Phrase(
        "Weights add from layer to layer. It is paths that multiply.",
        "가중치의 수는 층마다 구해 더합니다. 곱하는 것은 경로의 수입니다.",
    )
    inputs = Phrase("The inputs have no biases.", "입력에는 편향이 없습니다.")
    outputs = Phrase("The outputs have biases too.", "출력에도 편향이 있습니다.")
    each = Phrase(
        "A layer has a bias for each of its units.",
        "편향은 층이 아니라 유닛마다 있습니다.",
    )
    ends = Phrase(
        "The input and the output are already chosen. Only the hidden units vary.",
        "입력과 출력은 이미 정해져 있습니다. 은닉 유닛만 고릅니다.",
    )
    multiply = Phrase(
        "The choices in different layers multiply.",
        "층마다 고르는 경우의 수는 곱합니다.",
    )
    d, *hidden, p = sizes
    paths = path_count(sizes)
    parts = [
        Part(
            Phrase("weights", "가중치의 수"),
            weights,
            pairs,
            numbers=" + ".join(times(*pair) for pair in pairwise(sizes)),
            slips=[(total, early), (paths * d * p, added)],
        ),
        Part(
            Phrase("parameters", "매개변수의 수"),
            total,
            biases,
            numbers=" + ".join(map(str, [weights, *hidden, p])),
            slips=[
                (total + d, inputs),
                (total - p, outputs),
                (weights + len(sizes) - 1, each),
            ],
        ),
        Part(
            Phrase("paths", "경로의 수"),
            paths,
            choices,
            numbers=times(*hidden),
            slips=[
                *((paths * n, ends) for n in (d, p, d * p)),
                (sum(hidden), multiply),
            ],
        ),
    ]
    return Problem(task, [" → ".join(map(str, sizes))], parts, chained=False)


FORWARD_PASS = Kind(
    "forward-pass",
    Phrase("A forward pass", "순전파"),
    "neural-nets/layers.md#mlp-forward",
    draw_forward,
    pose_forward,
    forms=2,
)
MERGE_LAYERS = Kind(
    "merge-layers",
    Phrase("Two layers in one", "두 층을 하나로 합치기"),
    "neural-nets/layers.md#affine-collapse",
    draw_merge,
    pose_merge,
)
COUNTING = Kind(
    "counting",
    Phrase("Counting weights and paths", "가중치와 경로 세기"),
    "neural-nets/depth.md#parameter-count",
    draw_sizes,
    pose_counting,
    forms=2,
)
