"""The softmax of three scores, the cross-entropy, and its gradient."""

import numpy as np

from lecture.computation_graph import cross_entropy, cross_entropy_gradient
from lecture.neural_nets import softmax
from lecture.practice.dice import Dice
from lecture.practice.formulas import LOGARITHMS, over, show, sub, vector
from lecture.practice.kinds.common import LABEL_FIRST, OTHER_CLASS, loss_part
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.words import Phrase

TASK = Phrase(
    "A network gives three classes the scores $o$, and the true class is $y$, "
    "counting from 1. Find the softmax $q$, the cross-entropy $L$ and its "
    "gradient.",
    "신경망이 세 클래스에 점수 $o$를 매겼고, 실제 클래스는 $y$번째다. 소프트맥스의 "
    "값 $q$, 교차 엔트로피 $L$, 그 그래디언트를 구하라.",
)
DIVIDE = Phrase(
    "Take the exponential of each score, and divide by their sum.",
    "점수마다 지수 함수를 취하고 그 합으로 나눈다.",
)
CANCELS = Phrase(
    "{} A number that is added to every score cancels.",
    "{} 모든 점수에 똑같이 더한 수는 약분된다.",
).format(DIVIDE)
UNDIVIDED = Phrase(
    "Divide by the sum, so that the probabilities add up to 1.",
    "합으로 나누어야 확률의 합이 1이 됩니다.",
)
RAW = Phrase(
    "That divides the scores themselves. Take their exponentials first.",
    "점수를 그대로 나누었습니다. 먼저 지수 함수를 취하세요.",
)
ERROR = Phrase(
    "Subtract the one-hot label from the probabilities.",
    "확률에서 원-핫 레이블을 뺀다.",
)
ALONE = Phrase(
    "Every score moves the loss, through the sum. No entry is 0.",
    "모든 점수가 분모의 합을 통해 손실을 움직이므로 0인 원소는 없습니다.",
)
PLACE = Phrase(
    "The 1 of the one-hot label stands at the true class, counting from 1.",
    "원-핫 레이블의 1은 실제 클래스의 자리, 곧 $y$번째에 있습니다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    """The scores are logarithms, so that their exponentials are whole."""
    shares = dice.different(3, (1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18))
    shift, label = dice.pick((10, 50, 100)) * form, dice.pick(range(3))
    sound = sum(shares) in (10, 20, 25)
    return {"shares": shares, "shift": shift, "label": label} if sound else None


def pose(shares: list[int], shift: int, label: int) -> Problem:
    o, e = shift + np.log(shares), np.eye(3)[label]
    q, L, g = softmax(o), cross_entropy(o, label), cross_entropy_gradient(o, label)
    wrong = [i for i in range(3) if i != label]
    numbers = f"{over(1, ' + '.join(map(str, shares)))} · {show(shares)}"
    slips = [
        (-g, LABEL_FIRST),
        (g * e, ALONE),
        *((q - np.eye(3)[i], PLACE) for i in wrong),
    ]
    how = CANCELS if shift else DIVIDE
    parts = [
        Part("q", q, how, "", numbers, [(shares, UNDIVIDED), (o / o.sum(), RAW)]),
        loss_part(
            L,
            q[label],
            f"−ln q{sub(label + 1)}",
            [(-np.log(q[i]), OTHER_CLASS) for i in wrong],
        ),
        Part("∇_o L", g, ERROR, "q − e", f"{show(q)} − {show(e)}", slips),
    ]
    terms = [[str(shift)] * bool(shift) + [f"ln {n}"] * (n > 1) for n in shares]
    scores = vector(" + ".join(each) or "0" for each in terms)
    return Problem(TASK, [f"o = {scores}", f"y = {label + 1}", LOGARITHMS], parts)


KIND = Kind(
    "softmax",
    Phrase("Softmax and cross-entropy", "소프트맥스와 교차 엔트로피"),
    "computation-graph/losses.md#cross-entropy",
    draw,
    pose,
    forms=2,
)
