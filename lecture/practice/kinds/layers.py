"""Backpropagation with matrices: two layers, one layer's error signal, and shapes."""

from dataclasses import replace

import numpy as np

from lecture.backprop import affine_gradients, backward, two_layer_gradients
from lecture.computation_graph import Node
from lecture.neural_nets import affine, relu, sigmoid
from lecture.practice.dice import SMALL, TINY, Dice
from lecture.practice.formulas import by_rows, dot, factor, outer, show, stating, times
from lecture.practice.kinds.linear import NO_TWO, REVERSED, sign_slips
from lecture.practice.kinds.networks import hidden_part, one_is_off
from lecture.practice.problem import Given, Kind, Part, Problem, Slip
from lecture.values import Array
from lecture.words import Phrase

NO_SLOPE = Phrase(
    "The activation's slope is missing.", "활성화 함수의 기울기를 곱하지 않았습니다."
)
NOT_SLOPE = Phrase(
    "That multiplies by the activation's value. Multiply by its slope.",
    "활성화 함수의 값을 곱했습니다. 기울기를 곱해야 합니다.",
)
THROUGH = Phrase(
    "Multiply by the activation's slope at the pre-activation, entry by entry.",
    "활성화 전 값에서 구한 활성화 함수의 기울기를 원소별로 곱한다.",
)
OUTER = Phrase(
    "A weight's gradient is the error signal of its unit times the input that it "
    "multiplies: a column times a row.",
    "가중치의 그래디언트는 그 유닛의 오차 신호에 그 가중치가 받는 입력을 곱한 값이다. "
    "열에 행을 곱하면 한 번에 나온다.",
)


def draw_two_layers(dice: Dice, form: int) -> Given | None:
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


def pose_two_layers(y: float, **given: list[float]) -> Problem:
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
        hidden = replace(
            hidden_part(z), first=[f"z = Vϕ = {by_rows(V, phi)} = {show(z)}"]
        )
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
    residual = Phrase(
        "The residual is the score minus the target.",
        "잔차는 점수에서 목푯값을 뺀 값이다.",
    )
    output = Phrase(
        "The square sends down $2r$, and the local gradient of $w · h$ is the other "
        "factor.",
        "제곱에서 $2r$이 내려오고, $w · h$의 국소 그래디언트는 다른 쪽 벡터다.",
    )
    swapped = Phrase(
        "The local gradient of $w · h$ with respect to $w$ is $h$, not $w$.",
        "$w · h$를 $w$로 미분하면 $w$가 아니라 $h$입니다.",
    )
    signal = Phrase(
        "The hidden layer receives $2r w$. {}", "은닉층에는 $2r w$가 전달된다. {}"
    ).format(THROUGH)
    numbers = f"{times(2, r, w)} ⊙ {slope[1]}"
    slips = [(g["h"], NO_SLOPE), (g["h"] * h, NOT_SLOPE), (g["z"] / 2, NO_TWO)]
    outers = [(g["V"] / 2, NO_TWO), (np.outer(g["h"], phi), NO_SLOPE)]
    return [
        Part(
            "r",
            r,
            residual,
            "w · h − y",
            f"{dot(w, h)} − {factor(y)}",
            [(-r, REVERSED), *sign_slips(r, w, h)],
        ),
        Part(
            "∇_w L",
            g["w"],
            output,
            "2r h",
            times(2, r, h),
            [(r * h, NO_TWO), (g["h"], swapped)],
        ),
        Part("δ", g["z"], signal, f"2r w ⊙ {slope[0]}", numbers, slips),
        Part("∇_V L", g["V"], OUTER, "δϕᵀ", outer(g["z"], phi), outers),
    ]


def draw_signal(dice: Dice, form: int) -> Given | None:
    W2, delta2 = dice.matrix(3, 3), dice.different(3, TINY)
    z1, x = dice.different(3, (-3, -2, 2, 3, 4)), dice.different(2, SMALL)
    back, unturned = np.array(W2).T @ delta2, np.array(W2) @ delta2
    sound = one_is_off(np.array(z1)) and back.all() and (back != unturned).all()
    sound = sound and (back * z1 < 0).any() and back.min() < 0 < back.max()
    return {"W2": W2, "delta2": delta2, "z1": z1, "x": x} if sound else None


def pose_signal(**given: list[float]) -> Problem:
    W2, delta2, z1, x = (np.array(given[name]) for name in ("W2", "delta2", "z1", "x"))
    g_h = affine_gradients(W2, [relu(z1)], [delta2])[2][0]
    delta1 = g_h * relu.slope(z1)
    g_W = affine_gradients(np.zeros((3, 2)), [x], [delta1])[0]  # whatever W₁ is
    task = Phrase(
        "A network has $z₁ = W₁x + b₁$, $h₁ = ReLU(z₁)$ and $z₂ = W₂h₁ + b₂$. The "
        "backward pass has reached $δ₂$, the gradient of $L$ with respect to $z₂$. "
        "Take it down to the first layer's weights.",
        "신경망에서 $z₁ = W₁x + b₁$, $h₁ = ReLU(z₁)$, $z₂ = W₂h₁ + b₂$이다. 역전파로 "
        "$L$을 $z₂$로 미분한 $δ₂$까지 구했다. 첫째 층 가중치의 그래디언트까지 구하라.",
    )
    back = Phrase(
        "A hidden unit feeds the next layer through a column of $W₂$. Dot that column "
        "with $δ₂$.",
        "은닉 유닛 하나는 $W₂$의 열 하나를 거쳐 다음 층에 쓰인다. 그 열을 $δ₂$와 "
        "내적한다.",
    )
    turned = Phrase(
        "The transpose is missing. On the way back, use the columns of $W₂$.",
        "전치가 빠졌습니다. 역전파에서는 $W₂$의 행이 아니라 열을 씁니다.",
    )
    masked = Phrase(
        "It is the sign of $z₁$, not of the gradient, that says which units are off.",
        "어느 유닛이 꺼져 있는지는 그래디언트가 아니라 $z₁$의 부호로 정해집니다.",
    )
    slips: list[Slip] = [
        (g_h, NO_SLOPE),
        (g_h * relu(z1), NOT_SLOPE),
        (W2 @ delta2 * relu.slope(z1), turned),
        (relu(g_h), masked),
    ]
    numbers = f"{show(g_h)} ⊙ {show(relu.slope(z1))}"
    parts = [
        Part(
            "∇_h₁ L", g_h, back, "W₂ᵀδ₂", by_rows(W2.T, delta2), [(W2 @ delta2, turned)]
        ),
        Part("δ₁", delta1, THROUGH, "∇_h₁ L ⊙ 𝟙[z₁ > 0]", numbers, slips),
        Part(
            "∇_W₁ L",
            g_W,
            OUTER,
            "δ₁xᵀ",
            outer(delta1, x),
            [(np.outer(g_h, x), NO_SLOPE)],
        ),
    ]
    return Problem(task, stating(**{"W₂": W2, "δ₂": delta2, "z₁": z1, "x": x}), parts)


def draw_shapes(dice: Dice, form: int) -> Given:
    n, p = dice.pick((8, 16, 32, 64)), dice.pick((2, 3, 4, 5))
    d, k = dice.pick((7, 20, 50, 100, 300)), dice.pick((6, 10, 12, 24, 40))
    return {"n": n, "d": d, "k": k, "p": p}


def pose_shapes(n: int, d: int, k: int, p: int) -> Problem:
    W1, b1, W2 = Node(np.zeros((k, d))), Node(np.zeros(k)), Node(np.zeros((p, k)))
    H = relu(affine(W1, b1, np.zeros((n, d))))
    o = affine(W2, np.zeros(p), H)
    g = backward(o.sum())
    task = Phrase(
        "A batch $X$ of $n$ examples, each a row of $d$ features, goes through $k$ "
        "hidden units to $p$ outputs: $H = σ(XW₁ᵀ + b₁)$ and $O = HW₂ᵀ + b₂$. The loss "
        "$L$ is a scalar. Give the shape of each array.",
        "특성이 $d$개인 샘플 $n$개를 행으로 쌓은 배치 $X$가 은닉 유닛 $k$개를 거쳐 "
        "출력 $p$개가 된다. $H = σ(XW₁ᵀ + b₁)$, $O = HW₂ᵀ + b₂$이고 손실 $L$은 "
        "스칼라다. 각 배열의 모양을 구하라.",
    )
    weights = Phrase(
        "A weight matrix is (outputs, inputs).",
        "가중치 행렬의 모양은 (출력, 입력)이다.",
    )
    rows = Phrase(
        "A batch keeps one row for each example.", "배치에서는 행 하나가 샘플 하나다."
    )
    alike = Phrase(
        "A gradient has the shape of the array that it belongs to.",
        "그래디언트의 모양은 원래 배열과 같다.",
    )
    turned = Phrase("The rows and columns are swapped.", "행과 열이 바뀌었습니다.")
    shared = Phrase(
        "All the examples share a parameter, so its shape has no $n$.",
        "매개변수는 모든 샘플이 함께 쓰므로 모양에 $n$이 들어가지 않습니다.",
    )

    def part(name: str, array: Array | Node, how: Phrase, rule: str) -> Part:
        slips: list[Slip] = [(array.shape[::-1], turned)]
        if "n" not in rule:
            slips += [((n, *array.shape[1:]), shared), ((*array.shape[:-1], n), shared)]
        label = Phrase("shape of ${}$", "${}$의 모양").format(name)
        return Part(label, array.shape, how, rule, slips=slips, is_shape=True)

    parts = [
        part("W₁", W1, weights, "(k, d)"),
        part("H", H, rows, "(n, k)"),
        part("∇_O L", g[o], alike, "(n, p)"),
        part("∇_W₂ L", g[W2], alike, "(p, k)"),
        part("∇_b₁ L", g[b1], alike, "(k,)"),
    ]
    return Problem(task, stating(n=n, d=d, k=k, p=p), parts, chained=False)


TWO_LAYERS = Kind(
    "two-layer-gradients",
    Phrase("The gradients of two layers", "2층 신경망의 그래디언트"),
    "backprop/two-layer.md#two-layer-gradients",
    draw_two_layers,
    pose_two_layers,
    forms=2,
)
ERROR_SIGNAL = Kind(
    "error-signal",
    Phrase("An error signal through a layer", "층을 거슬러 가는 오차 신호"),
    "backprop/two-layer.md#four-equations",
    draw_signal,
    pose_signal,
)
SHAPES = Kind(
    "shapes",
    Phrase("Shapes", "배열의 모양"),
    "backprop/two-layer.md#why-the-transpose",
    draw_shapes,
    pose_shapes,
)
