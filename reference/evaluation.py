"""Judging a model on data that it has not seen."""

from typing import Any

from reference.arrays import Labels


def precision_recall(y_true: Labels, y_pred: Labels, positive: Any = 1) -> tuple[float, float]:
    """The pair (precision, recall) for the class `positive`, with 0.0 where a denominator is 0."""
    hits = sum(t == positive and p == positive for t, p in zip(y_true, y_pred, strict=True))
    predicted = sum(p == positive for p in y_pred)
    actual = sum(t == positive for t in y_true)
    return hits / predicted if predicted else 0.0, hits / actual if actual else 0.0
