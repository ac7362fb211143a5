"""Precision, recall, F1 and accuracy, from a confusion matrix."""

import numpy as np

from lecture.practice.dice import Dice
from lecture.practice.formulas import over
from lecture.practice.problem import Given, Kind, Part, Problem, Table
from lecture.text_features import precision_recall_f1
from lecture.words import Phrase

CLASSES = (
    Phrase("negative", "부정"),
    Phrase("positive", "긍정"),
    Phrase("neutral", "중립"),
)
FLAGGED = Phrase(
    "Precision is the share of this class's column that is right.",
    "정밀도는 그 클래스로 예측한 것, 곧 그 열에서 맞힌 비율이다.",
)
FOUND = Phrase(
    "Recall is the share of this class's row that was found.",
    "재현율은 실제로 그 클래스인 것, 곧 그 행에서 찾아낸 비율이다.",
)
SWAPPED = Phrase(
    "Precision and recall are swapped. Precision divides by the column, and recall "
    "by the row.",
    "정밀도와 재현율이 바뀌었습니다. 정밀도는 열의 합으로, 재현율은 행의 합으로 "
    "나눕니다.",
)
OTHER = Phrase("That is the score of another class.", "다른 클래스의 값을 구했습니다.")
HARMONIC = Phrase("F1 is their harmonic mean.", "F1 점수는 둘의 조화 평균이다.")
ORDINARY = Phrase(
    "That is the ordinary mean. F1 is the harmonic one.",
    "산술 평균을 구했습니다. F1 점수는 조화 평균입니다.",
)
TWO = Phrase("The factor 2 is missing.", "2를 곱하지 않았습니다.")
DIAGONAL = Phrase(
    "The right predictions are on the diagonal.", "맞힌 샘플은 대각선에 있다."
)
EVERY = Phrase(
    "Accuracy counts the right predictions of every class.",
    "정확도는 모든 클래스에서 맞힌 수를 셉니다.",
)


def draw(dice: Dice, form: int) -> Given | None:
    """The class that is asked about has round totals, and the matrix has 50 or 100."""
    size, asked = form + 2, dice.pick(range(form + 2))
    called, present = dice.different(2, (5, 10, 20, 25, 40))
    hits = dice.pick(range(2, min(called, present)))
    others = [i for i in range(size) if i != asked]
    counts = np.array(dice.matrix(size, size, range(1, 10)))
    counts[asked, asked] = hits
    counts[others[0], asked] += called - counts[:, asked].sum()
    counts[asked, others[0]] += present - counts[asked].sum()
    for i in others:
        counts[i, i] += dice.pick(range(5, 25))
    counts[i, i] += (50, 100)[form] - counts.sum()
    P, R = hits / called, hits / present
    # Two places must hold P and R, and tell their harmonic mean from the ordinary one.
    apart = (P + R) / 2 - 2 * P * R / (P + R) > 0.021
    exact = 100 * hits % called == 100 * hits % present == 0
    sound = (
        apart and exact and min(P, R) >= 0.2 and counts.min() > 0 and counts[i, i] > 9
    )
    return {"counts": counts.tolist(), "asked": asked} if sound else None


def pose(counts: list[list[int]], asked: int) -> Problem:
    table = np.array(counts)
    precisions, recalls, f1s = precision_recall_f1(table)
    P, R, F1 = precisions[asked], recalls[asked], f1s[asked]
    hits, right, total = table[asked, asked], np.trace(table), table.sum()
    false, missed = table[:, asked].sum() - hits, table[asked].sum() - hits
    task = Phrase(
        "In this confusion matrix, a row is the true class and a column the predicted "
        "one. Find the precision, recall and F1 of the class “{}”, and the accuracy "
        "over all classes.",
        "이 혼동 행렬에서 행은 실제 클래스, 열은 예측한 클래스다. ‘{}’ 클래스의 "
        "정밀도, 재현율, F1 점수와 전체 정확도를 구하라.",
    ).format(CLASSES[asked])
    mean = f"{over(f'2 · {hits}', f'2 · {hits} + {false} + {missed}')}"
    rule = f"{over('2PR', 'P + R')} = {over('2 TP', '2 TP + FP + FN')}"
    on_diagonal = over(" + ".join(map(str, np.diag(table))), total)
    parts = [
        Part(
            Phrase("precision $P$", "정밀도 $P$"),
            P,
            FLAGGED,
            over("TP", "TP + FP"),
            over(hits, f"{hits} + {false}"),
            [(R, SWAPPED), *((each, OTHER) for each in precisions)],
        ),
        Part(
            Phrase("recall $R$", "재현율 $R$"),
            R,
            FOUND,
            over("TP", "TP + FN"),
            over(hits, f"{hits} + {missed}"),
            [(P, SWAPPED), *((each, OTHER) for each in recalls)],
        ),
        Part(
            "F₁",
            F1,
            HARMONIC,
            rule,
            mean,
            [((P + R) / 2, ORDINARY), (F1 / 2, TWO), *((each, OTHER) for each in f1s)],
        ),
        Part(
            Phrase("accuracy", "정확도"),
            right / total,
            DIAGONAL,
            "",
            on_diagonal,
            [(hits / total, EVERY)],
        ),
    ]
    names = CLASSES[: len(table)]
    heading = [Phrase("true ↓ predicted →", "실제 ↓ 예측 →"), *names]
    rows: Table = [[name, *map(str, counts[i])] for i, name in enumerate(names)]
    return Problem(task, [], parts, table=[heading, *rows], chained=False)


KIND = Kind(
    "precision-recall",
    Phrase("Precision and recall", "정밀도와 재현율"),
    "text-features/evaluation.md#precision-and-recall",
    draw,
    pose,
    forms=2,
)
