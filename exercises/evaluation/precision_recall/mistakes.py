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


def _shares(hits, false_alarms, misses):
    return tuple(hits / (hits + wrong) if hits else 0.0 for wrong in (false_alarms, misses))


def _counts(y_true, y_pred, positive):
    wrong = [(t, p) for t, p in zip(y_true, y_pred) if t != p]
    return sum(p == positive for _, p in wrong), sum(t == positive for t, _ in wrong), len(wrong)


def negatives_in_tp(y_true, y_pred, positive=1):
    """Your TP counts every right prediction. A true positive must also equal `positive`."""
    false_alarms, misses, wrong = _counts(y_true, y_pred, positive)
    return _shares(len(y_true) - wrong, false_alarms, misses)


def every_other_error(y_true, y_pred, positive=1):
    """You count a mix-up of two negative classes as a miss. FN counts only positive examples."""
    false_alarms, misses, wrong = _counts(y_true, y_pred, positive)
    return _shares(list(y_true).count(positive) - misses, false_alarms, wrong - false_alarms)


def compares_a_list(y_true, y_pred, positive=1):
    """A list compared with `positive` gives a single False. Make the labels arrays first."""
    actual, predicted = y_true == positive, y_pred == positive
    hits = np.sum(actual & predicted)
    return _shares(hits, np.sum(predicted) - hits, np.sum(actual) - hits)


def negative_is_zero(y_true, y_pred, positive=1):
    """You take 0 as the negative class. Every label other than `positive` is negative."""
    pairs = list(zip(y_true, y_pred))
    cells = (positive, positive), (0, positive), (positive, 0)
    return _shares(*map(pairs.count, cells))
