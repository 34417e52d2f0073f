import numpy as np

from grader.testing import agree


def _components(rng, k):
    return np.linalg.qr(rng.normal(size=(4, 4)))[0][:k]


def test_compress(student, rng):
    """`compress` with some components and with all, and on a single row of whole numbers"""
    for X, k in (rng.normal(size=(6, 4)), 2), (rng.integers(9, size=(1, 4)), 4):
        agree(student.compress, X, rng.normal(size=4), _components(rng, k))


def test_reconstruct(student, rng):
    """`reconstruct` with some components and with all, and on a single code of whole numbers"""
    for codes in rng.normal(size=(6, 2)), rng.integers(1, 9, size=(1, 4)):
        agree(student.reconstruct, codes, rng.normal(size=4), _components(rng, codes.shape[1]))
