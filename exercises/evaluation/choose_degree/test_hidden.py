import numpy as np

from grader.testing import expect


def test_extremes(student, reference):
    """Whole numbers, where the best degree is the lowest and where it is the highest"""
    x, x_val = np.arange(5), np.array([-1, 6])
    for y, y_val in ([3, 5, 2, 6, 5], [4, 4]), ([0, 1, 5, 9, 16], [1, 35]):
        data = x, np.array(y), x_val, np.array(y_val), 2
        expect(student.choose_degree(*data), reference.choose_degree(*data), rel=1e-4)


def test_random(student, reference, rng):
    """A noisy cubic, with few points to train on"""
    x = np.r_[rng.permutation(np.linspace(-2, 2, 10)), rng.uniform(-2, 2, 15)]
    y = x**3 - 2 * x + rng.normal(size=25)
    data = x[:10], y[:10], x[10:], y[10:], 6
    expect(student.choose_degree(*data), reference.choose_degree(*data), rel=1e-4)
