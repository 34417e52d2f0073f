import numpy as np
import pytest
from scipy import special
from sklearn import linear_model
from sklearn.metrics import log_loss
from sklearn.multiclass import OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier

from reference import classification
from reference.optimization import numerical_gradient


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def data(rng):
    X = np.c_[np.ones(60), rng.normal(size=(60, 2))]
    return X, (X @ [0.5, 1, -1] + rng.logistic(size=60) > 0).astype(int)


@pytest.mark.filterwarnings("error")
def test_sigmoid_matches_scipy_without_overflow():
    z = np.array([-1000, -300, -30, -1, 0, 0.5, 30, 1000])
    np.testing.assert_allclose(classification.sigmoid(z), special.expit(z))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [1, 1000])
def test_softmax_matches_scipy_without_overflow(rng, scale):
    z = scale * rng.normal(size=(2, 3, 4))
    np.testing.assert_allclose(classification.softmax(z), special.softmax(z, axis=-1))


def test_cross_entropy_matches_sklearn(rng):
    y, p = rng.integers(2, size=40), rng.random(40)
    assert classification.cross_entropy(y, p) == pytest.approx(log_loss(y, p))


def test_cross_entropy_is_finite_when_certain_and_wrong():
    loss = classification.cross_entropy(np.array([1, 0]), np.array([0.0, 1.0]))
    assert loss == pytest.approx(12 * np.log(10), rel=1e-5)


def test_logistic_gradient_belongs_to_the_cross_entropy(data, rng):
    (X, y), theta = data, rng.normal(size=3)
    slopes = numerical_gradient(lambda t: log_loss(y, special.expit(X @ t)), theta)
    assert classification.logistic_gradient(X, y, theta) == pytest.approx(slopes)


def test_logistic_regression_matches_sklearn(data):
    X, y = data
    theirs = linear_model.LogisticRegression(C=1e12, fit_intercept=False, tol=1e-10).fit(X, y)
    ours = classification.LogisticRegression(1.0, 500)
    ours.fit(X, y)
    assert ours.predict_proba(X) == pytest.approx(theirs.predict_proba(X)[:, 1], abs=1e-5)
    assert list(ours.predict(X)) == list(theirs.predict(X))


def test_one_vs_all_matches_sklearn(rng):
    def classifier(X, y, X_new):
        return linear_model.LogisticRegression().fit(X, y).predict_proba(X_new)[:, 1]

    (X, X_new), labels = rng.normal(size=(2, 40, 3)), rng.choice(["a", "b", "c", "d"], 40)
    theirs = OneVsRestClassifier(linear_model.LogisticRegression()).fit(X, labels)
    assert classification.one_vs_all(classifier, X, labels, X_new) == list(theirs.predict(X_new))


@pytest.mark.parametrize("k", [1, 3, 9])
def test_nearest_neighbours_match_sklearn(rng, k):
    (X, X_new), labels = rng.normal(size=(2, 40, 3)), rng.choice(["a", "b"], 40)
    theirs = KNeighborsClassifier(k).fit(X, labels).predict(X_new)
    assert classification.nearest_neighbours(X, labels, X_new, k) == list(theirs)
