import numpy as np

from exercises.optimization.shared import epochs_of, numbered
from grader.testing import expect, require


def test_example(student):
    """The example in the statement, with a new shuffle in each epoch"""
    (X, y), batches = numbered(43), []

    def gradient(X_batch, y_batch, theta):
        batches.append((X_batch, y_batch))
        return np.array([1.0, -2])

    theta = student.stochastic_descent(gradient, X, y, np.zeros(2), 0.5, 5, 3, 1)
    first, second, third = epochs_of(batches, *numbered(43), 5, 3)
    require(first != second != third != first, "Each epoch must have a new shuffle.")
    expect(theta, [-12, 24])


def test_one_batch(student):
    """With all the examples in one batch, it is plain gradient descent"""

    def gradient(X_batch, y_batch, theta):
        return np.asarray(theta) - np.mean(y_batch)

    X, y = np.ones((4, 1)), np.array([2.0, 6, 10, 14])
    expect(student.stochastic_descent(gradient, X, y, np.zeros(1), 0.5, 4, 3, 1), [7])
