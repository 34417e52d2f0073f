import numpy as np

from grader.testing import expect


def test_compress(student):
    """`compress` on the example in the statement, and on a second point"""
    X, mean, components = np.array([[6.0, 1], [1, 6]]), np.ones(2), np.array([[0.6, 0.8]])
    expect(student.compress(X, mean, components), [[3], [4]])


def test_reconstruct(student):
    """`reconstruct` on the example in the statement, and on a second code"""
    codes, mean, components = np.array([[3.0], [4]]), np.ones(2), np.array([[0.6, 0.8]])
    expect(student.reconstruct(codes, mean, components), [[2.8, 3.4], [3.4, 4.2]])
