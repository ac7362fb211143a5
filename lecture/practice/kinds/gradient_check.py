"""A slope estimated by nudging the input each way."""

from lecture.backprop import grad
from lecture.neural_nets import finite_difference
from lecture.practice.dice import SMALL, Dice
from lecture.practice.formulas import factor, over, polynomial, show, stating, times
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.values import Value
from lecture.words import Phrase

NUDGE = 0.1
TASK = Phrase(
    "Check a derivative. Nudge $x$ by $ε$ each way, estimate the slope from the "
    "two values, and compare it with the exact $f′(x)$.",
    "그래디언트 검사를 해 보자. $x$를 양쪽으로 $ε$만큼 움직인 두 값으로 기울기를 "
    "추정하고, 정확한 $f′(x)$와 비교하라.",
)
RISE = Phrase(
    "Divide the change in $f$ by the distance between the two inputs.",
    "$f$의 변화량을 두 입력 사이의 거리로 나눈다.",
)
APART = Phrase(
    "The two inputs are $2ε$ apart, not $ε$.",
    "두 입력 사이의 거리는 $ε$이 아니라 $2ε$입니다.",
)
ONE_WAY = Phrase(
    "That nudges one way only. Use both of the values above.",
    "한쪽으로만 움직였습니다. 위에서 구한 두 값을 모두 쓰세요.",
)
EXACT = Phrase(
    "Differentiate term by term. On a parabola, the estimate is exact.",
    "항마다 미분한다. 포물선에서는 추정값이 정확한 값과 같다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    a, b, x = dice.pick(SMALL), dice.pick((-5, -4, *SMALL, 4, 5)), dice.pick(SMALL)
    return {"a": a, "b": b, "x": x} if 2 * a * x + b else None


def pose(a: int, b: int, x: int) -> Problem:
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
    rule = over("f(x + ε) − f(x − ε)", "2ε")
    numbers = over(f"{show(f(x + NUDGE))} − {factor(f(x - NUDGE))}", show(2 * NUDGE))
    sides = [(finite_difference(f, x, *by), ONE_WAY) for by in ((0, NUDGE), (NUDGE, 0))]
    slope = polynomial((2 * a, "x"), (b, ""))
    parts = [
        nudged("f(x + ε)", x + NUDGE),
        nudged("f(x − ε)", x - NUDGE),
        Part(
            Phrase("estimate", "추정값"),
            estimate,
            RISE,
            rule,
            numbers,
            [(2 * estimate, APART), *sides],
        ),
        Part(
            "f′(x)", grad(f)(float(x)), EXACT, slope, f"{times(2 * a, x)} + {factor(b)}"
        ),
    ]
    givens = [f"f(x) = {polynomial((a, 'x²'), (b, 'x'))}", *stating(x=x, ε=NUDGE)]
    return Problem(TASK, givens, parts)


KIND = Kind(
    "gradient-check",
    Phrase("A gradient check", "그래디언트 검사"),
    "backprop/two-layer.md#grad-on-arrays",
    draw,
    pose,
)
