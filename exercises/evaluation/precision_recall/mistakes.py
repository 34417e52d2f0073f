import numpy as np

from reference.evaluation import precision_recall


def swapped(y_true, y_pred, positive=1):
    """Precision and recall are swapped. Precision asks how many of the predicted positives hold."""
    return precision_recall(y_pred, y_true, positive)


def always_one(y_true, y_pred, positive=1):
    """You always take 1 as the positive class: `positive` is never used."""
    return precision_recall(y_true, y_pred)


def divides_by_zero(y_true, y_pred, positive=1):
    """You divide by zero when there are no positives. That value should be 0.0."""
    actual, predicted = np.asarray(y_true) == positive, np.asarray(y_pred) == positive
    hits = int(np.sum(actual & predicted))
    return hits / int(predicted.sum()), hits / int(actual.sum())


def not_a_number(y_true, y_pred, positive=1):
    """With no positives you compute 0/0, which numpy makes NaN. That value should be 0.0."""
    actual, predicted = np.asarray(y_true) == positive, np.asarray(y_pred) == positive
    hits = np.sum(actual & predicted)
    return hits / predicted.sum(), hits / actual.sum()


def counts_every_match(y_true, y_pred, positive=1):
    """You count every right prediction as a true positive, the true negatives too."""
    right = sum(t == p for t, p in zip(y_true, y_pred))
    totals = list(y_pred).count(positive), list(y_true).count(positive)
    return tuple(right / total if total else 0.0 for total in totals)


def percent(y_true, y_pred, positive=1):
    """Your values are percentages. They should be fractions between 0 and 1."""
    return tuple(100 * value for value in precision_recall(y_true, y_pred, positive))
