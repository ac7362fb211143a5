"""The weights, parameters and paths of a network, from its widths."""

from itertools import pairwise

from lecture.neural_nets import parameter_count, path_count, weights_by_layer
from lecture.practice.dice import Dice
from lecture.practice.formulas import times
from lecture.practice.problem import Given, Kind, Part, Problem
from lecture.words import Phrase

TASK = Phrase(
    "A network has these widths, from its inputs to its outputs, and every layer "
    "has biases. Count its weights, all its parameters, and the paths from one "
    "input to one output.",
    "신경망의 너비가 입력부터 출력까지 다음과 같고, 층마다 편향이 있다. 가중치의 "
    "수, 전체 매개변수의 수, 입력 하나에서 출력 하나로 가는 경로의 수를 구하라.",
)
PAIRS = Phrase(
    "Each layer has a weight for every pair of an input and an output.",
    "층마다 입력과 출력의 쌍 하나에 가중치가 하나씩 있다.",
)
BIASES = Phrase(
    "Add one bias for each hidden unit and each output.",
    "은닉 유닛과 출력마다 편향을 하나씩 더한다.",
)
CHOICES = Phrase(
    "A path picks one unit in each hidden layer.",
    "경로는 은닉층마다 유닛을 하나씩 고른 것이다.",
)
EARLY = Phrase("That counts the biases too.", "편향까지 세었습니다.")
ADDED = Phrase(
    "Weights add from layer to layer. It is paths that multiply.",
    "가중치의 수는 층마다 구해 더합니다. 곱하는 것은 경로의 수입니다.",
)
INPUTS = Phrase("The inputs have no biases.", "입력에는 편향이 없습니다.")
OUTPUTS = Phrase("The outputs have biases too.", "출력에도 편향이 있습니다.")
EACH = Phrase(
    "A layer has a bias for each of its units.", "편향은 층이 아니라 유닛마다 있습니다."
)
ENDS = Phrase(
    "The input and the output are already chosen. Only the hidden units vary.",
    "입력과 출력은 이미 정해져 있습니다. 은닉 유닛만 고릅니다.",
)
MULTIPLY = Phrase(
    "The choices in different layers multiply.", "층마다 고르는 경우의 수는 곱합니다."
)


def draw(dice: Dice, form: int) -> Given:
    hidden = dice.different(2 + form, (3, 4, 5, 6, 8, 10))
    return {"sizes": [dice.pick((2, 3, 4, 5, 10, 20)), *hidden, dice.pick((2, 3, 4))]}


def pose(sizes: list[int]) -> Problem:
    weights, total = sum(weights_by_layer(sizes)), parameter_count(sizes)
    d, *hidden, p = sizes
    paths = path_count(sizes)
    parts = [
        Part(
            Phrase("weights", "가중치의 수"),
            weights,
            PAIRS,
            numbers=" + ".join(times(*pair) for pair in pairwise(sizes)),
            slips=[(total, EARLY), (paths * d * p, ADDED)],
        ),
        Part(
            Phrase("parameters", "매개변수의 수"),
            total,
            BIASES,
            numbers=" + ".join(map(str, [weights, *hidden, p])),
            slips=[
                (total + d, INPUTS),
                (total - p, OUTPUTS),
                (weights + len(sizes) - 1, EACH),
            ],
        ),
        Part(
            Phrase("paths", "경로의 수"),
            paths,
            CHOICES,
            numbers=times(*hidden),
            slips=[
                *((paths * n, ENDS) for n in (d, p, d * p)),
                (sum(hidden), MULTIPLY),
            ],
        ),
    ]
    return Problem(TASK, [" → ".join(map(str, sizes))], parts, chained=False)


KIND = Kind(
    "counting",
    Phrase("Counting weights and paths", "가중치와 경로 세기"),
    "neural-nets/depth.md#parameter-count",
    draw,
    pose,
    forms=2,
)
