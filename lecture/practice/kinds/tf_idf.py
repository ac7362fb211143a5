"""The idf of three words, and the tf-idf of one text."""

import numpy as np

from lecture.practice.dice import Dice
from lecture.practice.formulas import LOGARITHMS, over, show, vector
from lecture.practice.problem import Given, Kind, Part, Problem, Table
from lecture.text_features import build_vocabulary
from lecture.words import Phrase

WORDS = Phrase("film", "영화"), Phrase("actor", "배우"), Phrase("music", "음악")
IDF = f"idf_j = 1 + ln {over('n', 'n_j')}"
COUNT = Phrase(
    "Count the texts that have the word at least once.",
    "단어가 한 번이라도 나오는 텍스트를 센다.",
)
TOKENS = Phrase(
    "That counts every use of a word. A text counts once, however often it has it.",
    "단어가 나온 횟수를 모두 세었습니다. 한 텍스트에 여러 번 나와도 한 번만 셉니다.",
)
RARE = Phrase(
    "Divide the number of all texts, $n$, by $n_j$. Take the natural logarithm, "
    "and add 1.",
    "전체 텍스트의 수 $n$을 $n_j$로 나누어 자연로그를 취하고 1을 더한다.",
)
ONE = Phrase("This book's idf adds 1.", "이 책의 idf는 로그에 1을 더합니다.")
UPSIDE_DOWN = Phrase(
    "The ratio is upside down: all the texts go on top.",
    "분자와 분모가 바뀌었습니다. 전체 텍스트의 수가 분자입니다.",
)
WEIGH = Phrase(
    "Multiply each idf by tf, the plain count of the word in text 1.",
    "idf에 그 단어가 텍스트 1에 나온 횟수를 곱한다.",
)
ONCE = Phrase(
    "A word that text 1 repeats counts twice.",
    "텍스트 1에 두 번 나온 단어는 두 배로 셉니다.",
)
SHARE = Phrase(
    "In this book tf is a count. It is not divided by the text's length.",
    "이 책의 tf는 나온 횟수 그대로입니다. 텍스트의 길이로 나누지 않습니다.",
)
DIVIDED = Phrase(
    "Stop before dividing by the norm.", "노름으로 나누기 전의 값을 적으세요."
)


def draw(dice: Dice, form: int) -> Given | None:
    """Each text is a list of places in WORDS. The first has all three, and a repeat."""
    first = dice.different(4, [0, 1, 2, dice.pick(range(3))])
    texts = [
        first,
        *([dice.pick(range(3)) for _ in range(dice.pick((2, 3)))] for _ in range(3)),
    ]
    having = {sum(word in text for text in texts) for word in range(3)}
    return {"texts": texts} if len(having) == 3 else None


def pose(texts: list[list[int]]) -> Problem:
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
        "그리고 텍스트 1의 tf-idf 벡터 $v$를 구하라. 노름으로는 나누지 않는다.",
    ).format(*(Phrase(f"“{word.en}”", word.ko) for word in WORDS))
    uses, v = np.bincount(np.concatenate(texts)), tf * idf
    logs = vector(f"1 + ln({over(n, each)})" for each in having)
    parts = [
        Part("n_j", having, COUNT, slips=[(uses, TOKENS)]),
        Part(
            "idf",
            idf,
            RARE,
            f"1 + ln({over('n', 'n_j')})",
            logs,
            [(idf - 1, ONE), (2 - idf, UPSIDE_DOWN)],
            slack=0.01,
        ),
        Part(
            "v",
            v,
            WEIGH,
            "tf ⊙ idf",
            f"{show(tf)} ⊙ {show(idf)}",
            [(idf, ONCE), (v / np.linalg.norm(v), DIVIDED), (v / tf.sum(), SHARE)],
            slack=0.02,
        ),
    ]
    heading = [Phrase("text", "텍스트"), Phrase("words", "단어")]
    rows: Table = [[str(i), text] for i, text in enumerate(spelt, 1)]
    return Problem(task, [IDF, LOGARITHMS], parts, table=[heading, *rows])


KIND = Kind(
    "tf-idf", Phrase("Tf-idf", "tf-idf"), "text-features/sparse.md#idf", draw, pose
)
