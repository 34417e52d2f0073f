import numpy as np

from reference.unsupervised import pca, reconstruction_error


def _projection(X, k):
    return pca(X, k).T @ pca(X, k)


def total(X, k):
    """You return the sum over the points. The error is their mean."""
    return reconstruction_error(X, k) * len(X)


def per_feature(X, k):
    """You average over the features too. A squared distance is their sum."""
    return reconstruction_error(X, k) / X.shape[1]


def sample_variance(X, k):
    """You divide by N − 1, as `np.cov` does. This mean is over N."""
    return reconstruction_error(X, k) * len(X) / (len(X) - 1)


def not_squared(X, k):
    """You average the distances themselves. They should be squared first."""
    centred = X - X.mean(axis=0)
    return np.linalg.norm(centred - centred @ _projection(X, k), axis=1).mean()


def not_centred(X, k):
    """You project the points without centring them. The components run through the mean."""
    return np.sum((X - X @ _projection(X, k)) ** 2) / len(X)


def mean_left_out(X, k):
    """You compare `X` with a reconstruction that is still centred. Its mean is missing."""
    return np.sum((X - (X - X.mean(axis=0)) @ _projection(X, k)) ** 2) / len(X)
