import numpy as np

from exercises.unsupervised.shared import cloud
from grader.testing import agree


def test_whole_numbers(student):
    """Whole numbers, with a column that never changes"""
    X = np.array([[1, 7, 2], [2, 7, 5], [6, 7, 4], [9, 7, 12], [3, 7, 3]])
    agree(student.reconstruction_error, X, 1)


def test_random(student, rng):
    """Random clouds away from the origin"""
    for k in 1, 3:
        spreads = np.array([8, 4, 2, 1, 0.5]) * rng.uniform(0.9, 1.1, 5)
        agree(student.reconstruction_error, cloud(rng, 30, spreads), k)
