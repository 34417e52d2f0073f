import numpy as np

from grader.testing import expect

X, y, theta = np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([2.0, 3, 2]), np.array([1.0, 2])


def test_unit_variance(student):
    """Three points, with a variance of 1"""
    expect(student.gaussian_log_likelihood(X, y, theta, 1.0), -7.7568156)


def test_wider_noise(student):
    """The same points, with a variance of 4"""
    expect(student.gaussian_log_likelihood(X, y, theta, 4.0), -6.0862571)
