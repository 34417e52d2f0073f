import numpy as np

from grader.testing import expect
from grader.testing.numeric import numbers


def lasso_objective(X, y, gamma, theta):
    return float(np.sum((X @ theta - y) ** 2) + gamma * np.sum(np.abs(theta)))


def expect_lasso_minimum(theta, X, y, gamma, best):
    """Judges θ by its objective alone, so that any solver will do."""
    __tracebackhide__ = True
    reached = lasso_objective(X, y, gamma, numbers(theta, X.shape[1]))
    expect(reached, lasso_objective(X, y, gamma, best), rel=1e-3, name="objective")
