"""Problems to work by hand, with fresh numbers: for the Practice page and worksheets.

Each of the `kinds` rolls `dice` for its numbers and poses a `problem`. Its answers come
from the chapters' own functions. `marking` reads the entries, and `layout` makes HTML.
"""

from lecture.practice.kinds import (
    graphs,
    layers,
    linear,
    losses,
    networks,
    steps,
    texts,
)
from lecture.practice.problem import Kind

__all__: list[str] = []

# In the order of the book.
KINDS: dict[str, Kind] = {
    kind.id: kind
    for kind in [
        *(linear.FEATURE_SCORE, linear.SQUARED_LOSS, linear.CIRCLE),
        *(networks.FORWARD_PASS, networks.MERGE_LAYERS, networks.COUNTING),
        *(graphs.LOCAL_GRADIENTS, graphs.SUM_OVER_PATHS),
        *(losses.HINGE, losses.LOGISTIC, losses.SOFTMAX),
        *(graphs.BACKWARD_PASS, layers.TWO_LAYERS, layers.ERROR_SIGNAL, layers.SHAPES),
        *(steps.GRADIENT_CHECK, steps.SGD_STEP, steps.MOMENTUM),
        *(texts.TF_IDF, texts.PRECISION_RECALL),
    ]
}
