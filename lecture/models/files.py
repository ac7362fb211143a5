"""A model as a file: NumPy's .npz, with the layers as arrays and the rest as JSON.

Nothing in it is a pickle, so loading one runs no code. CONTRIBUTING.md has the format.
"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from lecture.models.features import Feature, Indicators
from lecture.models.source import Source
from lecture.models.tables import TableClassifier
from lecture.models.writing import replacing
from lecture.neural_nets.layers import Layers
from lecture.text_features import (
    TextClassifier,
    Vocabulary,
    character_ngrams,
    jamo_ngrams,
    morphemes,
    words,
    words_and_pairs,
)
from lecture.text_features.extractors import Extractor
from lecture.words import BadInput, Phrase

Model: TypeAlias = TextClassifier | TableClassifier

FORMAT, VERSION = "lecture-model", 1
# Saved files hold these names, so each must go on meaning the same features.
EXTRACTORS: dict[str, Extractor] = {
    "character_ngrams": character_ngrams,
    "jamo_ngrams": jamo_ngrams,
    "morphemes": morphemes,
    "words": words,
    "words_and_pairs": words_and_pairs,
}
ONE_TEXT = Source(["text", "label"], inputs=[0], label=1)

DAMAGED = Phrase(
    "{path} is not a saved model, or it is damaged",
    "{path} 파일은 저장된 모델이 아니거나 손상되었습니다.",
)
NEWER = Phrase(
    "{path} is a model of version {version}, which needs a newer lecture",
    "{path} 파일은 버전 {version}의 모델이어서 더 새로운 lecture가 필요합니다.",
)
OWN_EXTRACTOR = Phrase(
    "{path} was trained with your own extractor, {name}, and a model holds no code; "
    "in Python, call load_model(path, extract=...) with it",
    "{path} 모델은 직접 만든 특성 추출기({name})로 훈련했고, 모델 파일에는 코드가 "
    "없습니다. 파이썬에서 load_model(path, extract=...)로 그 함수를 넘기세요.",
)


def save_model(model: Model, path: str | Path) -> None:
    """Write a classifier of texts or of a table to path, whole or not at all.

    Example: saving-a-model
    >>> from lecture import rounded
    >>> from lecture.models import load_model, save_model
    >>> from lecture.text_features import train_text
    >>> from tempfile import TemporaryDirectory
    >>> model = train_text(["good", "bad"], ["positive", "negative"], epochs=50)
    >>> with TemporaryDirectory() as folder:
    ...     save_model(model, f"{folder}/model.npz")
    ...     loaded = load_model(f"{folder}/model.npz")
    >>> loaded.classes
    ['positive', 'negative']
    >>> rounded(loaded.predict_proba(["good", "bad", "?"]), 1)
    [[1.0, 0.0], [0.0, 1.0], [0.5, 0.5]]
    """
    write(model, model.source if isinstance(model, TableClassifier) else ONE_TEXT, path)


def load_model(path: str | Path, extract: Extractor | None = None) -> Model:
    """Read a saved classifier. One trained with your own extractor needs it again."""
    return read(path, extract)[0]


def write(model: Model, source: Source, path: str | Path) -> None:
    about = {
        "format": FORMAT,
        "version": VERSION,
        "classes": [plain(label) for label in model.classes],
        "source": asdict(source),
        "history": model.history,
        "held_out": model.held_out,
    }
    if isinstance(model, TableClassifier):
        about["features"] = [asdict(feature) for feature in model.features]
    else:
        about["vocabulary"] = vocabulary_as_json(model.vocabulary)
    arrays: dict[str, Any] = {"about": np.frombuffer(json.dumps(about).encode(), "u1")}
    for i, (W, b) in enumerate(model.layers):
        arrays |= {f"W{i}": np.asarray(W, float), f"b{i}": np.asarray(b, float)}
    with replacing(Path(path)) as draft, draft.open("wb") as file:
        np.savez_compressed(file, **arrays)


def plain(name: Any) -> str | float:
    """A class or a feature as JSON will give it back."""
    name = name.item() if isinstance(name, np.generic) else name
    if not isinstance(name, str | int | float):
        raise ValueError(f"only strings and numbers can be saved, unlike {name!r}")
    return name


def vocabulary_as_json(vocabulary: Vocabulary) -> dict[str, Any]:
    extract = vocabulary.extract
    known = [name for name, f in EXTRACTORS.items() if f is extract]
    return {
        "extractor": known[0] if known else None,
        "own_extractor": None if known else getattr(extract, "__name__", repr(extract)),
        "features": [plain(feature) for feature in vocabulary.features],
        "counts": [int(count) for count in vocabulary.counts],
        "n": vocabulary.n,
        "weighting": vocabulary.weighting,
    }


def read(path: str | Path, extract: Extractor | None = None) -> tuple[Model, Source]:
    """A model, and the columns that it was trained on."""
    with Path(path).open("rb") as file:
        try:
            return unpack(np.load(file, allow_pickle=False), path, extract)
        except (BadInput, MemoryError):
            raise
        except Exception as error:  # zip, NumPy and JSON each have their own
            raise BadInput(DAMAGED.format(path=path)) from error


def unpack(saved: Any, path: object, extract: Extractor | None) -> tuple[Model, Source]:
    about = json.loads(saved["about"].tobytes())
    require(about["format"] == FORMAT)
    if about["version"] > VERSION:
        raise BadInput(NEWER.format(path=path, version=about["version"]))
    layers = [(saved[f"W{i}"], saved[f"b{i}"]) for i in range(len(saved) // 2)]
    classes, source = [plain(c) for c in about["classes"]], Source(**about["source"])
    require(all(isinstance(source.names[i], str) for i in source.inputs))
    rest: Any = classes, layers, about["history"], about["held_out"]
    if "features" in about:
        features = [Feature(**feature) for feature in about["features"]]
        require(len(features) == len(source.inputs))
        require(all(np.isfinite(f.mean) and f.spread > 0 for f in features))
        require_shapes(layers, Indicators(features).d, len(classes))
        return TableClassifier(source, features, *rest), source
    found = about["vocabulary"]
    if found["own_extractor"] and extract is None:
        raise BadInput(OWN_EXTRACTOR.format(path=path, name=found["own_extractor"]))
    features, counts, n = found["features"], found["counts"], found["n"]
    require(len(set(features)) == len(counts) and 0 < min(counts) <= max(counts) <= n)
    require_shapes(layers, len(features), len(classes))
    extract = extract or EXTRACTORS[found["extractor"]]
    weighting = found.get("weighting", "binary-idf")
    vocabulary = Vocabulary(extract, features, counts, n, weighting)
    return TextClassifier(vocabulary, *rest), source


def require_shapes(layers: Layers, d: int, p: int) -> None:
    """The layers lead from d inputs to p scores, and hold only finite numbers."""
    for W, b in layers:
        require(W.shape == (*b.shape, d) and b.ndim == 1)
        require(np.isfinite(W).all() and np.isfinite(b).all())
        d = len(b)
    require(len(layers) > 0 and d == p > 1)


def require(holds: object) -> None:
    if not holds:
        raise ValueError("the parts of the model do not fit together")
