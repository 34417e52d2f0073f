import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import optimize
from sklearn.linear_model import Lasso, Ridge

from reference.regression import normal_equation
from reference.regularization import (
    lasso,
    regularized_gradient,
    regularized_loss,
    ridge,
    soft_threshold,
)

rng = np.random.default_rng(0)
X = np.c_[np.ones(40), rng.normal(size=(40, 4)) + rng.normal(size=(40, 1))]
y = X @ [2, 3, 0, -2, 0] + rng.normal(size=40)


def test_gradient_is_the_slope_of_the_loss():
    theta = np.arange(5.0)
    slopes = optimize.approx_fprime(theta, lambda at: regularized_loss(X, y, at, 0.3))
    assert_allclose(regularized_gradient(X, y, theta, 0.3), slopes, rtol=1e-5)


def test_ridge_minimises_the_loss_whose_rho_is_gamma_over_n():
    assert_allclose(regularized_gradient(X, y, ridge(X, y, 8), 8 / len(y)), 0, atol=1e-12)


@pytest.mark.parametrize("rows", [3, 40])
@pytest.mark.parametrize("gamma", [0.1, 30])
def test_ridge_matches_scikit_learn(gamma, rows):
    expected = Ridge(gamma, fit_intercept=False).fit(X[:rows], y[:rows]).coef_
    assert_allclose(ridge(X[:rows], y[:rows], gamma), expected)


def test_soft_threshold():
    assert_array_equal(soft_threshold(np.array([5, -3, 1, -2]), 2), [3, -1, 0, 0])


@pytest.mark.parametrize("scale", [1e-9, 1, 1e9])
@pytest.mark.parametrize("gamma", [0.5, 30, 1e4])
def test_lasso_matches_scikit_learn_at_any_scale(gamma, scale):
    # scikit-learn divides the squared errors by 2N.
    expected = Lasso(gamma / (2 * len(y)), fit_intercept=False, tol=1e-12).fit(X, y).coef_
    theta = lasso(X, y * scale, gamma * scale) / scale
    assert_allclose(theta, expected, atol=1e-7)
    assert_array_equal(theta == 0, expected == 0)


def test_without_a_penalty_both_are_least_squares():
    assert_allclose(ridge(X, y, 0), normal_equation(X, y))
    assert_allclose(lasso(X, y, 0), normal_equation(X, y), atol=1e-7)


def test_lasso_ignores_a_column_of_zeros():
    assert_allclose(lasso(np.c_[X, np.zeros(40)], y, 5), [*lasso(X, y, 5), 0])
