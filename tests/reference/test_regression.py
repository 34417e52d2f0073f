import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import optimize, stats
from sklearn import metrics
from sklearn.linear_model import LinearRegression

from exercises.datasets import columns, powers
from reference.regression import (
    gaussian_log_likelihood,
    linear_predict,
    mean_squared_error,
    noise_variance,
    normal_equation,
    sum_of_squares,
)

rng = np.random.default_rng(0)
X, y, theta = np.c_[np.ones(40), rng.normal(size=(40, 3))], rng.normal(size=40), rng.normal(size=4)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("stopping_distance", [-20.1309, 3.1416]),
        ("stopping_distance", [1.5804, 0.4161, 0.06556]),
        ("ring_volume", [19.643, 2.964]),
    ],
)
def test_the_lectures_fits(data, expected):
    inputs, targets = columns(data)
    assert_allclose(normal_equation(powers(inputs, len(expected) - 1), targets), expected, 2e-4)


def test_fit_and_prediction_match_scikit_learn():
    model = LinearRegression().fit(X[:, 1:], y)
    fitted = normal_equation(X, y)
    assert_allclose(fitted, [model.intercept_, *model.coef_])
    assert_allclose(linear_predict(X[:, 1:], fitted[1:], fitted[0]), model.predict(X[:, 1:]))


def test_losses_match_scikit_learn():
    expected = metrics.mean_squared_error(y, X @ theta)
    assert mean_squared_error(y, X @ theta) == pytest.approx(expected)
    assert sum_of_squares(X, y, theta) == pytest.approx(expected * len(y))


@pytest.mark.parametrize("variance", [1e-6, 1, 7.5])
def test_log_likelihood_matches_scipy(variance):
    expected = stats.norm.logpdf(y, X @ theta, np.sqrt(variance)).sum()
    assert gaussian_log_likelihood(X, y, theta, variance) == pytest.approx(expected)


def test_least_squares_and_the_noise_estimate_maximise_the_likelihood():
    def loss(point):
        return -gaussian_log_likelihood(X, y, point[:-1], np.exp(point[-1]))

    best = optimize.minimize(loss, np.zeros(5)).x
    assert_allclose(normal_equation(X, y), best[:-1], atol=1e-5)
    assert noise_variance(X, y) == pytest.approx(np.exp(best[-1]), rel=1e-5)
