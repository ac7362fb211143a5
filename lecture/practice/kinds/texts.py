"""Texts: the tf-idf of a few words, and the scores of a confusion matrix."""

import numpy as np

from lecture.practice.dice import Dice
from lecture.practice.formulas import LOGARITHMS, over, show, vector
from lecture.practice.problem import Given, Kind, Part, Problem, Table
from lecture.text_features import build_vocabulary, precision_recall_f1
from lecture.words import Phrase

WORDS = Phrase("film", "영화"), Phrase("actor", "배우"), Phrase("music", "음악")
CLASSES = (
    Phrase("negative", "부정"),
    Phrase("positive", "긍정"),
    Phrase("neutral", "중립"),
)
IDF = f"idf_j = 1 + ln {over('n', 'n_j')}"


def draw_texts(dice: Dice, form: int) -> Given | None:
    """Each text is a list of places in WORDS. The first has all three, and a repeat."""
    first = dice.different(4, [0, 1, 2, dice.pick(range(3))])
    texts = [
        first,
        *([dice.pick(range(3)) for _ in range(dice.pick((2, 3)))] for _ in range(3)),
    ]
    having = {sum(word in text for text in texts) for word in range(3)}
    return {"texts": texts} if len(having) == 3 else None


def pose_tf_idf(texts: list[list[int]]) -> Problem:
    spelt = [
        Phrase(*(" ".join(WORDS[i][side] for i in text) for side in (0, 1)))
        for text in texts
    ]
    vocabulary = build_vocabulary(
        [text.en for text in spelt], str.split, weighting="counts"
    )
    columns = [vocabulary.column[word.en] for word in WORDS]
    n, having, idf = (
        len(texts),
        np.array(vocabulary.counts)[columns],
        vocabulary.idf[columns],
    )
    tf = vocabulary.row(spelt[0].en)[1][columns]
    task = Phrase(
        "For the words {}, {} and {}, in that order, find the number $n_j$ of texts "
        "that have each, and its idf. Then find $v$, the tf-idf of text 1 before it "
        "is divided by its norm.",
        "‘{}’, ‘{}’, ‘{}’의 순서로, 단어가 나오는 텍스트의 수 $n_j$와 idf를 구하라. "
        "그리고 텍스트 1의 tf-idf를 노름으로 나누기 전의 벡터 $v$를 구하라.",
    ).format(*(Phrase(f"“{word.en}”", word.ko) for word in WORDS))
    count = Phrase(
        "Count the texts that have the word at least once.",
        "단어가 한 번이라도 나오는 텍스트를 센다.",
    )
    tokens = Phrase(
        "That counts every use of a word. A text counts once, however often it has it.",
        "단어가 나온 횟수를 모두 세었습니다. 한 텍스트에 여러 번 나와도 한 번만 "
        "셉니다.",
    )
    rare = Phrase(
        "Divide the number of all texts, $n$, by $n_j$. Take the natural logarithm, "
        "and add 1.",
        "전체 텍스트의 수 $n$을 $n_j$로 나누어 자연로그를 취하고 1을 더한다.",
    )
    one = Phrase("This book's idf adds 1.", "이 책의 idf는 로그에 1을 더합니다.")
    upside_down = Phrase(
        "The ratio is upside down: all the texts go on top.",
        "분자와 분모가 바뀌었습니다. 전체 텍스트의 수가 분자입니다.",
    )
    weigh = Phrase(
        "Multiply each idf by tf, the plain count of the word in text 1.",
        "idf에 그 단어가 텍스트 1에 나온 횟수를 곱한다.",
    )
    once = Phrase(
        "A word that text 1 repeats counts twice.",
        "텍스트 1에 두 번 나온 단어는 두 배로 셉니다.",
    )
    share = Phrase(
        "In this book tf is a count. It is not divided by the text's length.",
        "이 책의 tf는 나온 횟수 그대로입니다. 텍스트의 길이로 나누지 않습니다.",
    )
    divided = Phrase(
        "Stop before dividing by the norm.", "노름으로 나누기 전의 값을 적으세요."
    )
    uses, v = np.bincount(np.concatenate(texts)), tf * idf
    logs = vector(f"1 + ln({over(n, each)})" for each in having)
    parts = [
        Part("n_j", having, count, slips=[(uses, tokens)]),
        Part(
            "idf",
            idf,
            rare,
            f"1 + ln({over('n', 'n_j')})",
            logs,
            [(idf - 1, one), (2 - idf, upside_down)],
            slack=0.01,
        ),
        Part(
            "v",
            v,
            weigh,
            "tf ⊙ idf",
            f"{show(tf)} ⊙ {show(idf)}",
            [(idf, once), (v / np.linalg.norm(v), divided), (v / tf.sum(), share)],
            slack=0.02,
        ),
    ]
    heading = [Phrase("text", "텍스트"), Phrase("words", "단어")]
    rows: Table = [[str(i), text] for i, text in enumerate(spelt, 1)]
    return Problem(task, [IDF, LOGARITHMS], parts, table=[heading, *rows])


def draw_confusion(dice: Dice, form: int) -> Given | None:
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


def pose_confusion(counts: list[list[int]], asked: int) -> Problem:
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
    flagged = Phrase(
        "Precision is the share of this class's column that is right.",
        "정밀도는 그 클래스로 예측한 것, 곧 그 열에서 맞힌 비율이다.",
    )
    found = Phrase(
        "Recall is the share of this class's row that was found.",
        "재현율은 실제로 그 클래스인 것, 곧 그 행에서 찾아낸 비율이다.",
    )
    swapped = Phrase(
        "Precision and recall are swapped. Precision divides by the column, and recall "
        "by the row.",
        "정밀도와 재현율이 바뀌었습니다. 정밀도는 열의 합으로, 재현율은 행의 합으로 "
        "나눕니다.",
    )
    other = Phrase(
        "That is the score of another class.", "다른 클래스의 값을 구했습니다."
    )
    harmonic = Phrase("F1 is their harmonic mean.", "F1 점수는 둘의 조화 평균이다.")
    ordinary = Phrase(
        "That is the ordinary mean. F1 is the harmonic one.",
        "산술 평균을 구했습니다. F1 점수는 조화 평균입니다.",
    )
    two = Phrase("The factor 2 is missing.", "2를 곱하지 않았습니다.")
    diagonal = Phrase(
        "The right predictions are on the diagonal.", "맞힌 샘플은 대각선에 있다."
    )
    every = Phrase(
        "Accuracy counts the right predictions of every class.",
        "정확도는 모든 클래스에서 맞힌 수를 셉니다.",
    )
    mean = f"{over(f'2 · {hits}', f'2 · {hits} + {false} + {missed}')}"
    rule = f"{over('2PR', 'P + R')} = {over('2 TP', '2 TP + FP + FN')}"
    on_diagonal = over(" + ".join(map(str, np.diag(table))), total)
    parts = [
        Part(
            Phrase("precision $P$", "정밀도 $P$"),
            P,
            flagged,
            over("TP", "TP + FP"),
            over(hits, f"{hits} + {false}"),
            [(R, swapped), *((each, other) for each in precisions)],
        ),
        Part(
            Phrase("recall $R$", "재현율 $R$"),
            R,
            found,
            over("TP", "TP + FN"),
            over(hits, f"{hits} + {missed}"),
            [(P, swapped), *((each, other) for each in recalls)],
        ),
        Part("F₁", F1, harmonic, rule, mean, [((P + R) / 2, ordinary), (F1 / 2, two)]),
        Part(
            Phrase("accuracy", "정확도"),
            right / total,
            diagonal,
            "",
            on_diagonal,
            [(hits / total, every)],
        ),
    ]
    names = CLASSES[: len(table)]
    heading = [Phrase("true ↓ predicted →", "실제 ↓ 예측 →"), *names]
    rows: Table = [[name, *map(str, counts[i])] for i, name in enumerate(names)]
    return Problem(task, [], parts, table=[heading, *rows], chained=False)


TF_IDF = Kind(
    "tf-idf",
    Phrase("Tf-idf", "tf-idf"),
    "text-features/sparse.md#idf",
    draw_texts,
    pose_tf_idf,
)
PRECISION_RECALL = Kind(
    "precision-recall",
    Phrase("Precision and recall", "정밀도와 재현율"),
    "text-features/evaluation.md#precision-and-recall",
    draw_confusion,
    pose_confusion,
    forms=2,
)
