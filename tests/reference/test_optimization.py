import numpy as np
import pytest
from scipy.optimize import rosen, rosen_der
from sklearn.linear_model import SGDRegressor
from sklearn.neural_network._stochastic_optimizers import SGDOptimizer

from exercises.datasets import columns, powers
from reference import optimization


@pytest.fixture
def ring():
    x, y = columns("ring_volume")
    return powers(x, 1), y


def test_mse_gradient_belongs_to_half_the_mse(ring):
    (X, y), theta = ring, np.array([3.0, -2])
    slopes = optimization.numerical_gradient(lambda t: np.mean((X @ t - y) ** 2) / 2, theta)
    assert optimization.mse_gradient(X, y, theta) == pytest.approx(slopes)


def test_numerical_gradient_matches_scipy():
    theta = np.array([2, -1, 3])
    assert optimization.numerical_gradient(rosen, theta) == pytest.approx(rosen_der(theta))


def test_gradient_descent_reaches_the_ring_volume_line(ring):
    theta = optimization.gradient_descent(*ring, np.zeros(2), 0.1, 500)
    assert theta == pytest.approx([19.643, 2.964], abs=5e-4)
    assert theta == pytest.approx(np.linalg.lstsq(*ring, rcond=None)[0])


@pytest.mark.parametrize(("target", "end", "steps"), [(64, 8, 0), (4, 2, 2), (0, 0.25, 5)])
def test_descend_until_stops_at_the_target_or_the_limit(target, end, steps):
    start = np.array([8.0])
    theta, taken = optimization.descend_until(np.square, lambda t: 2 * t, start, 0.25, target, 5)
    assert (theta.tolist(), taken) == ([end], steps)


@pytest.mark.parametrize(("size", "count"), [(1, 10), (3, 3), (5, 2), (10, 1), (11, 0)])
def test_minibatches_are_full_paired_and_disjoint(size, count):
    y = np.arange(10.0)
    batches = list(optimization.minibatches(np.c_[y, -y], y, size, 0))
    assert [len(targets) for _, targets in batches] == [size] * count
    assert all(np.array_equal(rows[:, 0], targets) for rows, targets in batches)
    assert len({target for _, targets in batches for target in targets}) == size * count


def test_stochastic_descent_matches_sklearn_on_the_same_order(ring):
    model = SGDRegressor(penalty=None, fit_intercept=False, learning_rate="constant", eta0=0.02)

    def gradient(X, y, theta):
        model.partial_fit(X, y)
        return optimization.mse_gradient(X, y, theta)

    theta = optimization.stochastic_descent(gradient, *ring, np.zeros(2), 0.02, 1, 3, 0)
    assert theta == pytest.approx(model.coef_)


def test_momentum_matches_sklearn():
    expected = [np.array([-1.0, 1.5])]
    optimizer = SGDOptimizer(expected, 1e-4, momentum=0.9, nesterov=False)
    for _ in range(30):
        optimizer.update_params(expected, [rosen_der(expected[0])])
    theta = optimization.momentum_descent(rosen_der, np.array([-1.0, 1.5]), 1e-4, 0.9, 30)
    assert theta == pytest.approx(expected[0])


def test_random_restarts_find_the_deeper_valley():
    rng, loss = np.random.default_rng(0), np.polynomial.Polynomial([0, 0, -12, 4, 3])
    theta = optimization.random_restarts(
        loss, loss.deriv(), lambda: rng.uniform(-2.5, 2.5, 1), 0.01, 50, 8
    )
    assert theta == pytest.approx([-2])
