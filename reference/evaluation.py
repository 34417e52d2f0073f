"""Judging a model on data that it has not seen."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from reference.arrays import Array, Indices, Labels
from reference.features import polynomial_features
from reference.regression import mean_squared_error
from reference.regularization import ridge

Folds = Sequence[tuple[Indices, Indices]]
Learner = Callable[[Any, Any, Any], Any]  # (training inputs, their outputs, new inputs) → outputs


def accuracy(y_true: Labels, y_pred: Labels) -> float:
    """The share of the predictions that are right."""
    return float(np.mean([t == p for t, p in zip(y_true, y_pred, strict=True)]))


def confusion_matrix(y_true: Labels, y_pred: Labels, classes: Labels) -> Indices:
    """Counts, with a row for each true class and a column for each predicted one."""
    position = {label: index for index, label in enumerate(classes)}
    counts = np.zeros((len(classes), len(classes)), int)
    for true, predicted in zip(y_true, y_pred, strict=True):
        counts[position[true], position[predicted]] += 1
    return counts


def precision_recall(y_true: Labels, y_pred: Labels, positive: Any = 1) -> tuple[float, float]:
    """The pair (precision, recall) for the class `positive`, with 0.0 where a denominator is 0."""
    hits = sum(t == positive and p == positive for t, p in zip(y_true, y_pred, strict=True))
    predicted = sum(p == positive for p in y_pred)
    actual = sum(t == positive for t in y_true)
    return hits / predicted if predicted else 0.0, hits / actual if actual else 0.0


def error_by_group(y_true: Labels, y_pred: Labels, groups: Labels) -> dict[Any, float]:
    """A dict from each group to the share of its examples that are predicted wrongly."""
    wrong = defaultdict(list)
    for true, predicted, group in zip(y_true, y_pred, groups, strict=True):
        wrong[group].append(true != predicted)
    return {group: float(np.mean(flags)) for group, flags in wrong.items()}


def three_way_split(
    X: Array, y: Array, n_validation: int, n_test: int, seed: int
) -> list[tuple[Array, Array]]:
    """Three (X, y) pairs of shuffled examples: for training, for validation and for testing."""
    order = np.random.default_rng(seed).permutation(len(X))
    validation, test, train = np.split(order, [n_validation, n_validation + n_test])
    return [(X[rows], y[rows]) for rows in (train, validation, test)]


def k_fold(n: int, k: int) -> Folds:
    """k pairs (train indices, validation indices), which validate on each of n examples once."""
    indices = np.arange(n)
    return [(np.setdiff1d(indices, fold), fold) for fold in np.array_split(indices, k)]


def cross_validate(learner: Learner, X: Array, y: Array, folds: Folds) -> float:
    """The mean of the folds' validation MSEs. `learner(X_train, y_train, X_new)` predicts."""
    errors = [
        mean_squared_error(y[validation], learner(X[train], y[train], X[validation]))
        for train, validation in folds
    ]
    return float(np.mean(errors))


def choose_degree(
    x_train: Array, y_train: Array, x_val: Array, y_val: Array, max_degree: int
) -> tuple[int, list[float], list[float]]:
    """(The best degree, the training MSEs, the validation MSEs) for degrees 0 to max_degree."""
    training, validation = [], []
    for degree in range(max_degree + 1):
        X_train, X_val = polynomial_features(x_train, degree), polynomial_features(x_val, degree)
        # Powers are nearly dependent, and the normal equation would magnify the rounding.
        theta = np.linalg.lstsq(X_train, y_train, rcond=None)[0]
        training.append(mean_squared_error(y_train, X_train @ theta))
        validation.append(mean_squared_error(y_val, X_val @ theta))
    return int(np.argmin(validation)), training, validation


def _ridge_learner(gamma: float, X_train: Array, y_train: Array, X_new: Array) -> Array:
    return X_new @ ridge(X_train, y_train, gamma)


def choose_gamma(
    X: Array, y: Array, gammas: Sequence[float], folds: Folds
) -> tuple[float, list[float]]:
    """The pair (the best γ for ridge regression, the cross-validation error of each γ)."""
    errors = [cross_validate(partial(_ridge_learner, gamma), X, y, folds) for gamma in gammas]
    return gammas[int(np.argmin(errors))], errors


def learning_curve(
    learner: Learner,
    examples: Sequence[Any],
    labels: Labels,
    sizes: Sequence[int],
    trials: int,
    seed: int,
) -> list[float]:
    """For each size of a random training set, the mean accuracy on the examples left over."""
    rng = np.random.default_rng(seed)

    def trial(size: int) -> float:
        train, test = np.split(rng.permutation(len(examples)), [size])
        predictions = learner(
            [examples[i] for i in train], [labels[i] for i in train], [examples[i] for i in test]
        )
        return accuracy([labels[i] for i in test], predictions)

    return [float(np.mean([trial(size) for _ in range(trials)])) for size in sizes]
