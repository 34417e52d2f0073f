import numpy as np

from grader.testing import expect


def data(rng, features):
    X = np.c_[np.ones(30), rng.normal(size=(30, features))]
    return X, (X[:, 1] + rng.normal(size=30) > 0).astype(int)


def expect_alike(model, right, X_new):
    expect(model.predict_proba(X_new), right.predict_proba(X_new))


def test_threshold(student):
    """Classes at a probability of 0.5, and just to either side of it"""
    model = student.LogisticRegression(1.0, 1)
    model.fit(np.array([[1, -1], [1, 1]]), np.array([0, 1]))
    expect(model.predict(np.array([[1, -0.01], [1, 0], [1, 0.01]])), [0, 1, 1])
    expect(model.predict_proba(np.array([[1, 2]])), [0.7310586])


def test_independent(student, reference, rng):
    """Two models at once, and one that is fitted again"""
    first, second = student.LogisticRegression(0.5, 4), student.LogisticRegression(0.2, 7)
    right, (X, y) = reference.LogisticRegression(0.5, 4), data(rng, 2)
    first.fit(X, 1 - y)
    first.fit(X, y)
    second.fit(*data(rng, 2))
    right.fit(X, y)
    expect_alike(first, right, X[:5])


def test_random(student, reference, rng):
    """Random data with several features, and new examples"""
    model, right = student.LogisticRegression(0.3, 25), reference.LogisticRegression(0.3, 25)
    (X, y), (X_new, _) = data(rng, 3), data(rng, 3)
    right.fit(X, y)
    model.fit(X, y)
    expect_alike(model, right, X_new)
    expect(model.predict(X_new), right.predict(X_new))
