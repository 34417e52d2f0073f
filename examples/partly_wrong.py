"""A sample submission with two common mistakes."""

import math
from collections import Counter

import numpy as np


def entropy(labels, base=2):
    n = len(labels)
    return -sum(c / n * math.log(c / n) for c in Counter(labels).values())


def information_gain(values, labels, base=2):
    gain = entropy(labels, base)
    for value in set(values):
        group = [label for v, label in zip(values, labels, strict=True) if v == value]
        gain -= len(group) / len(labels) * entropy(group, base)
    return gain


def normal_equation(X, y):
    return 1 / (X.T @ X) @ X.T @ y


def precision_recall(y_true, y_pred, positive=1):
    actual, predicted = np.array(y_true) == positive, np.array(y_pred) == positive
    hits = np.sum(actual & predicted)
    return hits / max(predicted.sum(), 1), hits / max(actual.sum(), 1)
