import numpy as np

from grader.testing import agree, expect


def test_certain_and_wrong(student):
    """Certain and wrong costs much, but not infinitely much"""
    expect(student.cross_entropy(np.array([1]), np.array([0.0])), 27.631, rel=1e-4)
    expect(student.cross_entropy(np.array([0, 0]), np.array([1.0, 0.0])), 13.8155, rel=1e-4)


def test_one_class(student):
    """Only one class, with probabilities close to the limits"""
    agree(student.cross_entropy, np.zeros(3), np.array([0.1, 0.5, 0.999999]))
    agree(student.cross_entropy, np.ones(2), np.array([1e-10, 0.9]))


def test_random(student, rng):
    """Random labels and probabilities"""
    agree(student.cross_entropy, rng.permutation(25) % 2, rng.uniform(0.01, 0.99, 25))
