"""Problems to work by hand, with fresh numbers: for the Practice page and worksheets.

Each of the `kinds` rolls `dice` for its numbers and poses a `problem`. Its answers come
from the chapters' own functions. `marking` reads the entries, and `layout` makes HTML.
"""

from importlib import import_module

from lecture.practice.problem import Kind

__all__: list[str] = []

# In the order of the book, a chapter to a line.
MODULES = """
    feature_score squared_loss circle
    forward_pass merge_layers counting
    local_gradients sum_over_paths hinge_gradient logistic_gradient softmax
    backward_pass two_layer_gradients error_signal shapes gradient_check
    sgd_step momentum
    tf_idf precision_recall
"""
FOUND = [import_module(f"{__name__}.kinds.{name}").KIND for name in MODULES.split()]
KINDS: dict[str, Kind] = {kind.id: kind for kind in FOUND}
