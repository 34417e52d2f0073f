import numpy as np

from exercises.optimization.shared import epochs_of, expect_shuffled, numbered
from grader.testing import close, expect, require
from grader.testing.numeric import numbers
from reference.optimization import mse_gradient


def run(student, X, y, start, learning_rate, batch_size, epochs, seed):
    """Replays the student's own batches, so that any shuffle is right. Returns the epochs."""
    batches = []

    def gradient(X_batch, y_batch, theta):
        batches.append((X_batch, y_batch))
        return mse_gradient(*map(np.asarray, (X_batch, y_batch, theta)))

    data = X.copy(), y.copy(), start.copy()
    result = student.stochastic_descent(gradient, *data, learning_rate, batch_size, epochs, seed)
    found, theta = epochs_of(batches, X, y, batch_size, epochs), start
    for batch in batches:
        theta = theta - learning_rate * mse_gradient(*map(np.asarray, batch), theta)
    rule = "Each batch must move θ against its gradient, from where the last batch left it."
    require(close(numbers(result, len(start)), theta), rule)
    return found


def test_seed(student):
    """The seed decides the run"""
    runs = [run(student, *numbered(30), np.ones(2), 1e-4, 10, 2, seed) for seed in (0, 0, 7)]
    require(runs[0] == runs[1], "The same seed must give the same run.")
    require(runs[0] != runs[2], "Another seed must give another run.")


def test_extremes(student):
    """One example at a time, and no epochs"""
    run(student, *numbered(6), np.ones(2), 0.001, 1, 2, 3)
    theta = np.array([0.5, -2])
    expect(student.stochastic_descent(mse_gradient, *numbered(6), theta, 0.1, 2, 0, 3), [0.5, -2])


def test_random(student, rng):
    """Linear regression on random data"""
    X, y = np.c_[np.ones(45), rng.normal(size=(45, 2))], rng.permutation(45) / 10
    first, second, third = run(student, X, y, rng.normal(size=3), 0.05, 6, 3, 5)
    expect_shuffled(first)
    require(first != second != third != first, "Each epoch must have a new shuffle.")
