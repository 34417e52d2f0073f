import numpy as np

from grader.testing import Chart, draw, expect


def test_curve(student):
    """Five points on the curve"""
    z, wanted = [-4.0, -2, 0, 2, 4], [0.01798621, 0.1192029, 0.5, 0.8807971, 0.9820138]
    found = student.sigmoid(np.array(z))
    draw(lambda: Chart("The curve", x="z", lines={"yours": (z, found), "expected": (z, wanted)}))
    expect(found, wanted)


def test_large(student):
    """Stays finite at ±1000"""
    expect(student.sigmoid(np.array([-1000.0, 1, 1000])), [0, 0.7310586, 1])
