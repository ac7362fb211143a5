"""Chapter 1's feature maps, and the predictors that are fitted on them."""

import numpy as np
import pytest

from lecture import nonlinear_features as nf


@pytest.mark.parametrize("seed", range(10))
def test_score_is_zero_all_around_the_circle(seed):
    rng = np.random.default_rng(seed)
    w, b = [*rng.normal(size=2), -rng.uniform(0.5, 2)], rng.uniform(0, 2)
    centre, radius = nf.circle_of(w, b)
    angle = rng.uniform(0, 2 * np.pi, 5)
    points = centre + radius * np.column_stack([np.cos(angle), np.sin(angle)])
    assert nf.scores(w, nf.circle_features, points) == pytest.approx([-b] * 5)


@pytest.mark.parametrize(
    "mistake, message",
    [
        (lambda: nf.log_features(0), r"pass 1 \+ N"),
        (lambda: nf.vertex([1, 2, 0]), "no vertex"),
        (lambda: nf.bin_features(1, [0, 5, 5]), "must increase"),
        (lambda: nf.circle_of([1, 1, 0]), "no circle"),
        (lambda: nf.circle_of([0, 0, 1], b=1), "never 0"),
        (lambda: nf.sign([1, np.nan]), "NaN"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
