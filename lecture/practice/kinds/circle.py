"""The centre and radius of a round decision boundary, by completing the square."""

from lecture.nonlinear_features import circle_features, circle_of, score, sign
from lecture.practice.dice import SMALL, Dice
from lecture.practice.formulas import dot, factor, polynomial, show, stating
from lecture.practice.kinds.feature_score import MAPS
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.words import Phrase

TASK = Phrase(
    "The score is $s = w · ϕ(x) + b$, and the decision boundary is a circle. Find "
    "its centre $c$, its radius $R$, and the label $ŷ$ of the points inside it.",
    "점수가 $s = w · ϕ(x) + b$이면 결정 경계는 원이다. 중심 $c$와 반지름 $R$, 원 "
    "안에 있는 점의 레이블 $ŷ$을 구하라.",
)
COMPLETE = Phrase(
    "Set the score to 0, divide by $w₃$, and complete both squares.",
    "점수를 0으로 놓고 $w₃$으로 나눈 뒤, 완전제곱식 두 개로 정리한다.",
)
HALF = Phrase(
    "Divide each coefficient by $w₃$, and also by 2: $(x − c)² = x² − 2cx + c²$.",
    "계수를 $w₃$으로 나누고 다시 2로 나누어야 합니다. $(x − c)² = x² − 2cx + "
    "c²$입니다.",
)
SIGNS = Phrase(
    "Check the signs: $(x − c)²$ is centred at $+c$.",
    "부호를 확인하세요. $(x − c)²$의 중심은 $+c$입니다.",
)
ROOT = Phrase(
    "The right side of the circle's equation is $R²$.",
    "원의 방정식에서 우변이 $R²$이다.",
)
INSIDE = Phrase(
    "Inside, the score has the sign that it has at the centre.",
    "원 안에서 점수의 부호는 중심에서의 부호와 같다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    c1, c2 = dice.different(2, (-4, *SMALL, 4))
    radius, w3 = dice.pick((2, 3, 4, 5)), (-1, 1, -2, 2)[form]
    w, b = [-2 * w3 * c1, -2 * w3 * c2, w3], w3 * (c1**2 + c2**2 - radius**2)
    return {"w": w, "b": b} if b and abs(b) <= 24 else None


def pose(w: list[float], b: float) -> Problem:
    (c, radius), w3 = circle_of(w, b), w[2]
    left = polynomial((1, "x₁²"), (w[0] / w3, "x₁"), (1, "x₂²"), (w[1] / w3, "x₂"))
    squares = [
        f"({polynomial((1, x), (-at, ''))})²"
        for x, at in zip(("x₁", "x₂"), c, strict=True)
    ]
    right = f"{show(-b / w3)} + {factor(c[0])}² + {factor(c[1])}²"
    squared = Phrase(
        "That is $R²$. Take its square root.", "$R²$을 적었습니다. 제곱근을 구하세요."
    )
    lines = [f"{left} = {show(-b / w3)}", f"{' + '.join(squares)} = {right}"]
    slips = [(-c, SIGNS), (2 * c, HALF), (abs(w3) * c, HALF)]
    at_centre = f"sign({dot(w, circle_features(c.tolist()))} + {factor(b)})"
    parts = [
        Part("c", c, COMPLETE, slips=slips, first=lines),
        Part("R", radius, ROOT, "", f"√({right})", [(radius**2, squared)]),
        Part("ŷ", sign(score(w, circle_features, c) + b), INSIDE, "", at_centre),
    ]
    return Problem(TASK, [f"ϕ(x) = {MAPS['circle'][0]}", *stating(w=w, b=b)], parts)


KIND = Kind(
    "circle",
    Phrase("The circle from its weights", "가중치에서 원 찾기"),
    "nonlinear-features/circles.md#circle-classifier",
    draw,
    pose,
    forms=4,
)
