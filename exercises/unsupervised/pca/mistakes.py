import numpy as np

from reference.unsupervised import pca


def not_centred(X, k):
    """You do not centre the columns, so the components depend on where the origin is."""
    return np.linalg.svd(X)[2][:k]


def not_a_covariance(X, k):
    """XᵀX gives the covariance only once the columns are centred, and yours are not."""
    return np.linalg.eigh(X.T @ X)[1].T[::-1][:k]


def smallest_first(X, k):
    """You take the directions of least variance. `eigh` lists the smallest eigenvalue first."""
    return np.linalg.eigh(np.cov(X.T))[1].T[:k]


def rows_of_eigenvectors(X, k):
    """You take rows of the matrix of eigenvectors. The eigenvectors are its columns."""
    return np.linalg.eigh(np.cov(X.T))[1][:, ::-1][:k]


def unsorted(X, k):
    """`eig` gives the eigenvalues in no particular order. You have to sort by them."""
    return np.linalg.eig(np.cov(X.T))[1].T[:k].real


def transposed(X, k):
    """Your components are columns. Each should be a row of the result."""
    return pca(X, k).T


def standardised(X, k):
    """You rescale the columns, which changes the directions. Only centre them."""
    return pca(X / X.std(axis=0), k)


def projected(X, k):
    """You return the points' coordinates along the components, not the components themselves."""
    return (X - X.mean(axis=0)) @ pca(X, k).T


def one_mean(X, k):
    """You subtract one mean, that of the whole array. Each column needs its own."""
    return np.linalg.svd(X - X.mean())[2][:k]


def ascending(X, k):
    """You have the right components in reverse. The one of largest variance comes first."""
    return np.linalg.eigh(np.cov(X.T))[1].T[-k:]
