"""The three losses of a classifier, and their gradients."""

from fractions import Fraction

import numpy as np

from lecture.computation_graph import (
    cross_entropy,
    cross_entropy_gradient,
    hinge_gradient,
    hinge_loss,
    logistic_gradient,
    logistic_loss,
    margin,
)
from lecture.neural_nets import sigmoid, softmax
from lecture.practice.dice import SMALL, Dice
from lecture.practice.formulas import (
    LOGARITHMS,
    column,
    dot,
    factor,
    over,
    show,
    stating,
    sub,
    times,
    vector,
)
from lecture.practice.problem import Given, Kind, Part, Problem, Slip
from lecture.values import Array
from lecture.words import Phrase

EXAMPLES = "⁽¹⁾", "⁽²⁾"
UPHILL = Phrase(
    "The error is the probability minus the label, in that order.",
    "확률에서 레이블을 뺍니다. 순서가 바뀌었습니다.",
)


def draw_hinge(dice: Dice, form: int) -> Given | None:
    """One example is past the margin, and the other is wrong or only just right."""
    w = dice.different(2, (SMALL, (-1.5, -1, -0.5, 0.5, 1, 1.5))[form])
    X, y = [dice.different(2, SMALL) for _ in range(2)], dice.different(2, (-1, 1))
    low, high = sorted(margin(np.array(X) @ w, y))
    sound = w not in X and 1 < high <= 8 and (0 < low < 1 if form else -8 <= low < 0)
    return {"w": w, "X": X, "y": y} if sound else None


def hinge_part(i: int, w: Array, phi: Array, y: float) -> Part:
    n, g, short = sub(i + 1), hinge_gradient(w, phi, y), margin(w @ phi, y) < 1
    how = Phrase(
        "Below a margin of 1 the gradient is $−yϕ$. Above it, the loss is flat.",
        "마진이 1보다 작으면 그래디언트는 $−yϕ$이고, 1보다 크면 손실이 평평하다.",
    )
    flat = Phrase(
        "This margin is above 1, where the hinge is flat.",
        "이 샘플은 마진이 1보다 커서 힌지 손실이 평평한 곳에 있습니다.",
    )
    steep = Phrase(
        "The hinge is flat only above a margin of 1, and this one is below.",
        "힌지 손실은 마진이 1보다 커야 평평한데, 이 샘플의 마진은 1보다 작습니다.",
    )
    signs = Phrase(
        "Check both signs: the minus of $1 − m$, and that of the label.",
        "$1 − m$의 빼기와 레이블의 부호를 모두 확인하세요.",
    )
    weights = Phrase(
        "The local gradient of $w · ϕ$ with respect to $w$ is $ϕ$, not $w$.",
        "$w · ϕ$를 $w$로 미분하면 $w$가 아니라 $ϕ$입니다.",
    )
    if not short:
        return Part(f"∇_w L{n}", g, how, slips=[(-y * phi, flat), (y * phi, flat)])
    slips: list[Slip] = [(0, steep), (-g, signs), (-y * w, weights)]
    rule = f"−y{EXAMPLES[i]}ϕ{EXAMPLES[i]}"
    return Part(f"∇_w L{n}", g, how, rule, f"−{times(y, phi)}", slips)


def pose_hinge(**given: list[float]) -> Problem:
    w, X, y = (np.array(given[name], dtype=float) for name in "wXy")
    s, m = X @ w, margin(X @ w, y)
    task = Phrase(
        "A linear classifier meets two examples. Find the margin and the hinge loss of "
        "each, and the gradient of each loss.",
        "선형 분류기에 샘플 두 개를 넣는다. 샘플마다 마진과 힌지 손실, 그 손실의 "
        "그래디언트를 구하라.",
    )
    product = Phrase(
        "A margin is the label times the score, $y (w · ϕ)$.",
        "마진은 레이블에 점수를 곱한 $y (w · ϕ)$이다.",
    )
    scores = Phrase(
        "Those are the scores. Multiply each by its label.",
        "점수를 적었습니다. 레이블을 곱해야 합니다.",
    )
    short = Phrase(
        "The loss is how far the margin falls short of 1.",
        "손실은 마진이 1에 모자라는 만큼이다.",
    )
    floor = Phrase(
        "A hinge loss is never negative.", "힌지 손실은 음수가 되지 않습니다."
    )
    one = Phrase(
        "The hinge asks for a margin of 1, not 0.",
        "힌지 손실이 요구하는 마진은 0이 아니라 1입니다.",
    )
    margins = column(f"{factor(y[i])} · ({dot(w, X[i])})" for i in range(2))
    hinges = column(f"max(1 − {factor(each)}, 0)" for each in m)
    losses = [hinge_loss(s[i], y[i]) for i in range(2)]
    parts = [
        Part("[m₁, m₂]", m, product, "", margins, [(s, scores)]),
        Part(
            "[L₁, L₂]",
            losses,
            short,
            "",
            hinges,
            [(1 - m, floor), (np.maximum(-m, 0), one)],
        ),
        *(hinge_part(i, w, X[i], y[i]) for i in range(2)),
    ]
    examples = [
        f"ϕ{n} = {show(X[i])},  y{n} = {show(y[i])}" for i, n in enumerate(EXAMPLES)
    ]
    return Problem(task, [*stating(w=w), *examples], parts)


def loss_part(L: float, chance: float, rule: str, others: list[Slip]) -> Part:
    """The negative log of the probability that the right label got."""
    how = Phrase(
        "The loss is minus the logarithm of the probability given to the true label.",
        "손실은 실제 레이블에 매긴 확률의 로그에 음수 부호를 붙인 값이다.",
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


OTHER_CLASS = Phrase(
    "That uses the probability of another label than the true one.",
    "실제 레이블이 아닌 다른 레이블의 확률을 썼습니다.",
)


def draw_logistic(dice: Dice, form: int) -> Given:
    odds, side = dice.pick((3, 4, 9)), (-1, 1)[form // 2]
    phi = [1, *dice.different(2, (-4, -3, -2, -1, 2, 3, 4, 5))]
    return {"odds": odds, "side": side, "phi": phi, "y": form % 2}


def pose_logistic(odds: int, side: int, phi: list[float], y: int) -> Problem:
    s, signed = side * np.log(odds), 2 * y - 1
    q, L = sigmoid(s), logistic_loss(s, signed)
    g = logistic_gradient(np.array([s, 0, 0]), np.array(phi), signed)  # ϕ starts with 1
    task = Phrase(
        "Logistic regression gives an example the score $s = w · ϕ$, and labels are 0 "
        "or 1. Find the probability $q$ of label 1, the logistic loss and its "
        "gradient.",
        "로지스틱 회귀가 샘플에 점수 $s = w · ϕ$를 매겼고, 레이블은 0 또는 1이다. "
        "레이블이 1일 확률 $q$, 로지스틱 손실, 그 그래디언트를 구하라.",
    )
    squash = Phrase(
        "Put the score into the sigmoid. The exponential undoes the logarithm.",
        "점수를 시그모이드에 넣는다. 지수 함수와 로그는 서로 지워진다.",
    )
    minus = Phrase(
        "The sigmoid has $exp(−s)$ in it, not $exp(s)$.",
        "시그모이드의 분모에는 $exp(s)$가 아니라 $exp(−s)$가 들어갑니다.",
    )
    error = Phrase(
        "The gradient is the error times the features.",
        "그래디언트는 오차에 특성을 곱한 것이다.",
    )
    slope = Phrase(
        "The sigmoid's slope $q(1 − q)$ cancels against that of the logarithm.",
        "시그모이드의 기울기 $q(1 − q)$는 로그의 기울기와 약분되어 남지 않습니다.",
    )
    rule, numbers = (
        over(1, "1 + exp(−s)"),
        over(1, f"1 + {odds if side < 0 else f'1/{odds}'}"),
    )
    chance, slips = q if y else 1 - q, [(-g, UPHILL), (g * q * (1 - q), slope)]
    parts = [
        Part("q", q, squash, rule, numbers, [(1 - q, minus)]),
        loss_part(
            L,
            chance,
            "−ln q" if y else "−ln(1 − q)",
            [(-np.log(1 - chance), OTHER_CLASS)],
        ),
        Part("∇_w L", g, error, "(q − y) ϕ", f"({show(q)} − {y}) · {show(phi)}", slips),
    ]
    givens = [f"s = {'−' * (side < 0)}ln {odds}", f"ϕ = {show(phi)}", f"y = {y}"]
    return Problem(task, [*givens, LOGARITHMS], parts)


def draw_softmax(dice: Dice, form: int) -> Given | None:
    """The scores are logarithms, so that their exponentials are whole."""
    shares = dice.different(3, (1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18))
    shift, label = dice.pick((10, 50, 100)) * form, dice.pick(range(3))
    sound = sum(shares) in (10, 20, 25)
    return {"shares": shares, "shift": shift, "label": label} if sound else None


def pose_softmax(shares: list[int], shift: int, label: int) -> Problem:
    o, e = shift + np.log(shares), np.eye(3)[label]
    q, L, g = softmax(o), cross_entropy(o, label), cross_entropy_gradient(o, label)
    task = Phrase(
        "A network gives three classes the scores $o$, and the true class is $y$, "
        "counting from 1. Find the softmax $q$, the cross-entropy $L$ and its "
        "gradient.",
        "신경망이 세 클래스에 점수 $o$를 매겼고, 실제 클래스는 $y$번째다. 소프트맥스의 "
        "값 $q$, 교차 엔트로피 $L$, 그 그래디언트를 구하라.",
    )
    divide = Phrase(
        "Take the exponential of each score, and divide by their sum. A number that is "
        "added to every score cancels.",
        "점수마다 지수 함수를 취하고 그 합으로 나눈다. 모든 점수에 똑같이 더한 수는 "
        "약분된다.",
    )
    undivided = Phrase(
        "Divide by the sum, so that the probabilities add up to 1.",
        "합으로 나누어야 확률의 합이 1이 됩니다.",
    )
    raw = Phrase(
        "That divides the scores themselves. Take their exponentials first.",
        "점수를 그대로 나누었습니다. 먼저 지수 함수를 취하세요.",
    )
    error = Phrase(
        "Subtract the one-hot label from the probabilities.",
        "확률에서 원-핫 레이블을 뺀다.",
    )
    alone = Phrase(
        "Every score moves the loss, through the sum. No entry is 0.",
        "모든 점수가 분모의 합을 통해 손실을 움직이므로 0인 원소는 없습니다.",
    )
    place = Phrase(
        "The 1 of the one-hot label stands at the true class, counting from 1.",
        "원-핫 레이블의 1은 실제 클래스의 자리, 곧 $y$번째에 있습니다.",
    )
    wrong = [i for i in range(3) if i != label]
    numbers = f"{over(1, ' + '.join(map(str, shares)))} · {show(shares)}"
    slips = [(-g, UPHILL), (g * e, alone), *((q - np.eye(3)[i], place) for i in wrong)]
    parts = [
        Part("q", q, divide, "", numbers, [(shares, undivided), (o / o.sum(), raw)]),
        loss_part(
            L,
            q[label],
            f"−ln q{sub(label + 1)}",
            [(-np.log(q[i]), OTHER_CLASS) for i in wrong],
        ),
        Part("∇_o L", g, error, "q − e", f"{show(q)} − {show(e)}", slips),
    ]
    terms = [[str(shift)] * bool(shift) + [f"ln {n}"] * (n > 1) for n in shares]
    scores = vector(" + ".join(each) or "0" for each in terms)
    return Problem(task, [f"o = {scores}", f"y = {label + 1}", LOGARITHMS], parts)


HINGE = Kind(
    "hinge-gradient",
    Phrase("The hinge loss and its gradient", "힌지 손실과 그래디언트"),
    "computation-graph/losses.md#hinge-gradient",
    draw_hinge,
    pose_hinge,
    forms=2,
)
LOGISTIC = Kind(
    "logistic-gradient",
    Phrase("The logistic loss and its gradient", "로지스틱 손실과 그래디언트"),
    "computation-graph/losses.md#logistic-gradient",
    draw_logistic,
    pose_logistic,
    forms=4,
)
SOFTMAX = Kind(
    "softmax",
    Phrase("Softmax and cross-entropy", "소프트맥스와 교차 엔트로피"),
    "computation-graph/losses.md#cross-entropy",
    draw_softmax,
    pose_softmax,
    forms=2,
)
