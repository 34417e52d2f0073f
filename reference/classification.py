"""Predicting classes, and their probabilities."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from reference.arrays import Array, Labels


def sigmoid(z: Array) -> Array:
    """The logistic function of each element of z. It stays finite however large they are."""
    # For negative z this is eᶻ / (1 + eᶻ), so no exponent is ever positive.
    top: Array = np.exp(np.minimum(z, 0))
    bottom: Array = 1 + np.exp(-np.abs(z))
    return top / bottom


def softmax(z: Array) -> Array:
    """Scores as probabilities that sum to 1 along the last axis, finite however large they are."""
    # A shift cancels in the ratio. This one leaves no exponent above 0.
    weights: Array = np.exp(z - z.max(axis=-1, keepdims=True))
    totals: Array = weights.sum(axis=-1, keepdims=True)
    return weights / totals


def cross_entropy(y: Array, p: Array) -> float:
    """The mean loss, in nats, of the probabilities p of class 1 against the 0/1 labels y."""
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))


def logistic_gradient(X: Array, y: Array, theta: Array) -> Array:
    """The gradient, at theta, of the mean cross-entropy of the probabilities sigmoid(Xθ)."""
    return X.T @ (sigmoid(X @ theta) - y) / len(y)


class LogisticRegression:
    """A linear classifier of the labels 0 and 1. X already holds its column of ones."""

    def __init__(self, learning_rate: float, steps: int) -> None:
        """Keeps the settings for `fit`."""
        self.learning_rate = learning_rate
        self.steps = steps

    def fit(self, X: Array, y: Array) -> None:
        """Learns the parameters by gradient descent, starting from zeros."""
        self.theta: Array = np.zeros(X.shape[1])
        for _ in range(self.steps):
            self.theta = self.theta - self.learning_rate * logistic_gradient(X, y, self.theta)

    def predict_proba(self, X: Array) -> Array:
        """The probability of class 1 for each row of X."""
        return sigmoid(X @ self.theta)

    def predict(self, X: Array) -> Labels:
        """For each row of X, 1 if its probability is at least 0.5, else 0."""
        return (self.predict_proba(X) >= 0.5).astype(int)


def one_vs_all(
    classifier: Callable[[Array, Array, Array], Array], X: Array, labels: Labels, X_new: Array
) -> list[Any]:
    """For each row of X_new, the class that the binary `classifier` finds the most probable."""
    classes = list(dict.fromkeys(labels))
    targets = [np.array([label == c for label in labels], float) for c in classes]
    probabilities = [classifier(X, y, X_new) for y in targets]
    return [classes[best] for best in np.argmax(probabilities, axis=0)]


def nearest_neighbours(X: Array, labels: Labels, X_new: Array, k: int) -> list[Any]:
    """For each row of X_new, the most common label among the k rows of X nearest to it."""
    predictions = []
    for point in X_new:
        nearest = np.argsort(np.linalg.norm(X - point, axis=1))[:k]
        votes = Counter(labels[row] for row in nearest)
        predictions.append(max(votes, key=lambda label: votes[label]))
    return predictions
