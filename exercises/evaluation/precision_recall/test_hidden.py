import numpy as np

from grader.testing import agree, expect


def test_rare_class(student):
    """A rare class, found too seldom and too often"""
    y_true = [1] * 4 + [0] * 96
    expect(student.precision_recall(y_true, [1] + [0] * 99), (1.0, 0.25))
    expect(student.precision_recall(y_true, [1] * 100), (0.04, 1.0))


def test_extremes(student):
    """From no positives at all to a perfect prediction"""
    expect(student.precision_recall(np.array([0, 0]), np.array([0, 0])), (0.0, 0.0))
    expect(student.precision_recall((0, 0), (1, 0)), (0.0, 0.0))
    expect(student.precision_recall((0, 1), (0, 1)), (1.0, 1.0))


def test_random(student, rng):
    """Random labels of three classes"""
    y_true, y_pred = rng.integers(3, size=(2, 60))
    agree(student.precision_recall, y_true, y_pred)
    agree(student.precision_recall, y_true, y_pred, positive=0)
