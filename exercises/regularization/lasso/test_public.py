import numpy as np

from exercises.pictures import draw_line
from exercises.regularization.shared import expect_lasso_minimum

x, y = np.array([-1.0, 0, 1, 2]), np.array([-1.0, 1, 2, 6])
X = np.c_[np.ones(4), x]


def check(theta, gamma, best):
    __tracebackhide__ = True
    draw_line(f"Your line and the lasso's for γ = {gamma:g}", ("x", "y"), X, y, theta, best)
    expect_lasso_minimum(theta, X, y, gamma, best)


def test_light_penalty(student):
    """A light penalty shrinks both parameters"""
    check(student.lasso(X, y, 2.0), 2.0, best=[0.7, 2.1])


def test_heavy_penalty(student):
    """A heavy penalty switches the intercept off"""
    check(student.lasso(X, y, 10.0), 10.0, best=[0, 5 / 3])
