import numpy as np

from exercises.optimization.shared import square, square_gradient, starts
from grader.testing import expect


def ripples(theta):
    return square(np.subtract(theta, 5)) / 10 - float(np.sum(np.cos(np.subtract(theta, 5))))


def ripples_gradient(theta):
    return np.subtract(theta, 5) / 5 + np.sin(np.subtract(theta, 5))


def test_any_run(student):
    """The best run comes first, in the middle or last, and has the worst start"""
    for order in [7.8, 11, -1], [11, 7.8, -1], [11, -1, 7.8]:
        draw_start = starts(*np.c_[order])
        theta = student.random_restarts(ripples, ripples_gradient, draw_start, 0.8, 15, 3)
        expect(theta, [5.0])


def test_extremes(student):
    """One run, no steps, and a huge loss that only grows"""
    functions = square, square_gradient
    expect(student.random_restarts(*functions, starts([8], [1]), 0.25, 1, 1), [4])
    expect(student.random_restarts(*functions, starts([8], [-3], [1]), 0.25, 0, 2), [-3])
    expect(student.random_restarts(*functions, starts([3e6], [2e6]), 1.5, 1, 2), [-4e6])


def test_random(student, reference, rng):
    """Random starts among many valleys"""
    functions, points = (ripples, ripples_gradient), rng.uniform(-9, 9, (6, 2))
    expected = reference.random_restarts(*functions, starts(*points), 0.2, 6, 6)
    expect(student.random_restarts(*functions, starts(*points), 0.2, 6, 6), expected)
