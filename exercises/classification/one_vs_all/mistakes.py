import numpy as np


def _table(classifier, X, labels, X_new):
    classes = np.unique(labels)
    return classes, np.array([classifier(X, np.asarray(labels) == c, X_new) for c in classes])


def positions(classifier, X, labels, X_new):
    """You return each class's position among the classes. Return the label itself."""
    return _table(classifier, X, labels, X_new)[1].argmax(axis=0)


def wrong_axis(classifier, X, labels, X_new):
    """You find the best example for each class. It should be the best class for each example."""
    classes, table = _table(classifier, X, labels, X_new)
    return classes[table.argmax(axis=1)]


def thresholded(classifier, X, labels, X_new):
    """You ask which class is above 0.5, but none may be, or several. Compare the probabilities."""
    classes, table = _table(classifier, X, labels, X_new)
    return classes[(table > 0.5).argmax(axis=0)]


def least_probable(classifier, X, labels, X_new):
    """You choose the least probable class. Is `y` 1 for the class itself, and 0 for the rest?"""
    classes, table = _table(classifier, X, labels, X_new)
    return classes[table.argmin(axis=0)]


def looks_up_in_labels(classifier, X, labels, X_new):
    """You look the winning position up in `labels`. It is a position among the distinct classes."""
    return [labels[best] for best in positions(classifier, X, labels, X_new)]
