import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

from reference.unsupervised import (
    compress,
    distortion,
    kmeans,
    pca,
    reconstruct,
    reconstruction_error,
)


@pytest.fixture(params=range(3))
def X(request):
    rng = np.random.default_rng(request.param)
    return rng.normal(size=(80, 5)) @ rng.normal(size=(5, 5)) + 10


def test_kmeans_and_distortion_match_scikit_learn(X):
    model = KMeans(4, init=X[:4], n_init=1, tol=0).fit(X)
    centroids, labels = kmeans(X, X[:4])
    assert_allclose(centroids, model.cluster_centers_)
    assert_array_equal(labels, model.labels_)
    assert distortion(X, centroids) == pytest.approx(model.inertia_ / len(X))


def test_empty_cluster_keeps_its_centroid():
    start = np.array([[0], [99]])
    centroids, labels = kmeans(np.array([[1], [2]]), start)
    assert (centroids.tolist(), labels.tolist()) == ([[1.5], [99]], [0, 0])
    assert start.tolist() == [[0], [99]]


def test_pca_matches_scikit_learn_up_to_sign(X):
    assert_allclose(np.abs(pca(X, 3) @ PCA(3).fit(X).components_.T), np.eye(3), atol=1e-9)


def test_compression_matches_scikit_learn(X):
    model = PCA(2).fit(X[:50])
    codes = compress(X[50:], model.mean_, model.components_)
    assert_allclose(codes, model.transform(X[50:]))
    rebuilt = reconstruct(codes, model.mean_, model.components_)
    assert_allclose(rebuilt, model.inverse_transform(codes))


def test_reconstruction_error_is_the_variance_left_out(X):
    variances = np.linalg.eigvalsh(np.cov(X.T, ddof=0))[::-1]
    for k in range(1, 6):
        assert reconstruction_error(X, k) == pytest.approx(variances[k:].sum())
