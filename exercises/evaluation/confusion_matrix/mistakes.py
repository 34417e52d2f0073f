import numpy as np

from reference.evaluation import confusion_matrix


def transposed(y_true, y_pred, classes):
    """Your rows are the predictions. Rows should be the true classes."""
    return confusion_matrix(y_pred, y_true, classes)


def sorted_classes(y_true, y_pred, classes):
    """You sort the classes. Keep the order in which `classes` gives them."""
    return confusion_matrix(y_true, y_pred, sorted(classes))


def classes_from_data(y_true, y_pred, classes):
    """You take the classes from the data. `classes` sets their order, and may name others too."""
    return confusion_matrix(y_true, y_pred, sorted({*y_true, *y_pred}))


def counted_once(y_true, y_pred, classes):
    """No count passes 1. `M[rows, columns] += 1` adds only once to a cell that is listed twice."""
    return np.minimum(confusion_matrix(y_true, y_pred, classes), 1)


def shared_rows(y_true, y_pred, classes):
    """All your rows are the same list, as `[[0] * n] * n` makes them. Each needs its own."""
    return [confusion_matrix(y_true, y_pred, classes).sum(axis=0)] * len(classes)
