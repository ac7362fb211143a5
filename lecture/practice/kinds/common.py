"""The parts, slips and words that several kinds share."""

from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from lecture.backprop import grad
from lecture.neural_nets import relu
from lecture.nonlinear_features import squared_loss
from lecture.practice.formulas import (
    by_rows,
    column,
    dot,
    factor,
    over,
    show,
    stating,
    times,
)
from lecture.practice.problem import Part, Slip
from lecture.values import Array
from lecture.words import Phrase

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
    "샘플별 값을 더하기만 했습니다. 샘플 수로 나누어 평균을 구하세요.",
)
NO_BIAS = Phrase("The bias is missing.", "편향을 더하지 않았습니다.")
NO_RELU = Phrase(
    "The ReLU is missing: it turns a negative entry into 0.",
    "ReLU가 빠졌습니다. ReLU는 음수인 원소를 0으로 바꿉니다.",
)
LABEL_FIRST = Phrase(
    "The error is the probability minus the label, in that order.",
    "확률에서 레이블을 뺍니다. 순서가 바뀌었습니다.",
)
OTHER_CLASS = Phrase(
    "That uses the probability of another label than the true one.",
    "실제 레이블이 아닌 다른 레이블의 확률을 썼습니다.",
)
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
    "열벡터에 행벡터를 곱하면 한 번에 나온다.",
)
WRONG_WAY = Phrase(
    "That steps uphill. Subtract the step.",
    "손실이 커지는 쪽으로 갔습니다. 더하지 말고 빼야 합니다.",
)
NO_RATE = Phrase("The learning rate is missing.", "학습률을 곱하지 않았습니다.")


def sign_slips(answer: float, u: ArrayLike, v: ArrayLike) -> list[Slip]:
    """The answer when one term of the dot product in it has the wrong sign."""
    says = Phrase(
        "One of the products in the sum has the wrong sign.",
        "더하는 항 가운데 하나의 부호가 틀렸습니다.",
    )
    return [(answer - 2 * term, says) for term in np.multiply(u, v)]


def one_residual(w: Array, h: Array, y: float, name: str) -> Part:
    """Of one example, whose features h go by this name."""
    r = float(w @ h - y)
    how = Phrase(
        "The residual is the score minus the target.",
        "잔차는 점수에서 목푯값을 뺀 값이다.",
    )
    slips = [(-r, REVERSED), *sign_slips(r, w, h)]
    return Part("r", r, how, f"w · {name} − y", f"{dot(w, h)} − {factor(y)}", slips)


def residuals_part(X: Array, w: Array, y: Array) -> Part:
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
        "ReLU의 기울기를 적었습니다. ReLU는 양수인 원소를 그대로 둡니다.",
    )
    slips = [(z, NO_RELU), (abs(z), NO_RELU), (z > 0, slope)]
    return Part("h", relu(z), how, "max(z, 0)", f"max({show(z)}, 0)", slips)


def layer_givens(W1: Array, b1: Array, W2: Array, b2: Array) -> list[str]:
    return stating(**{"W₁": W1, "b₁": b1, "W₂": W2, "b₂": b2})


def loss_part(L: float, chance: float, rule: str, others: list[Slip]) -> Part:
    """The negative log of the probability that the right label got."""
    how = Phrase(
        "The loss is minus the logarithm of the probability given to the true label.",
        "손실은 실제 레이블에 매긴 확률의 로그에 음의 부호를 붙인 값이다.",
    )
    base = Phrase(
        "Use the natural logarithm, whose base is $e$.", "밑이 $e$인 자연로그를 쓰세요."
    )
    slips = [*others, (L / np.log(2), base), (L / np.log(10), base)]
    top, bottom = Fraction(chance).limit_denominator(100).as_integer_ratio()
    steps = f"{rule} = −ln {over(top, bottom)} = ln {bottom} − ln {top}"
    numbers = f"{by_table(bottom)} − {by_table(top)}"
    return Part("L", L, how, steps, numbers, slips, slack=0.01)


def by_table(n: int) -> str:
    """ln n as a sum of the logarithms that the problem gives."""
    terms = []
    for prime in 2, 3, 5:
        while n % prime == 0:
            terms.append(f"{np.log(prime):.3f}")
            n //= prime
    return f"({' + '.join(terms)})" if len(terms) > 1 else "".join(terms) or "0"


def step_part(
    name: str, rule: str, start: Array, eta: float, g: Array, end: Array
) -> Part:
    how = Phrase("Scale by the learning rate, and subtract.", "학습률을 곱해서 뺀다.")
    numbers = f"{show(start)} − {times(eta, g)}"
    return Part(
        name,
        end,
        how,
        rule,
        numbers,
        [(start + eta * g, WRONG_WAY), (start - g, NO_RATE)],
    )
