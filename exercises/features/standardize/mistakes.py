import numpy as np

from reference.features import standardize


def _scaled(X_train, X_test, mean, deviation):
    deviation = np.where(deviation == 0, 1, deviation)
    return (X_train - mean) / deviation, (X_test - mean) / deviation


def each_by_itself(X_train, X_test):
    """You scale the test data by their own mean and deviation. Use those of the training data."""
    return standardize(X_train, X_train)[0], standardize(X_test, X_test)[0]


def pooled(X_train, X_test):
    """Your mean and deviation include the test data, which leaks them into training."""
    both = np.vstack([X_train, X_test])
    return _scaled(X_train, X_test, both.mean(axis=0), both.std(axis=0))


def sample_deviation(X_train, X_test):
    """Your deviation divides by N − 1. This exercise divides by N."""
    return _scaled(X_train, X_test, X_train.mean(axis=0), X_train.std(axis=0, ddof=1))


def whole_matrix(X_train, X_test):
    """You take one mean and one deviation for the whole array. Each column needs its own."""
    return _scaled(X_train, X_test, X_train.mean(), X_train.std())


def divides_by_zero(X_train, X_test):
    """A constant column has a deviation of 0, and you divide by it. It should only be centred."""
    mean, deviation = X_train.mean(axis=0), X_train.std(axis=0)
    return (X_train - mean) / deviation, (X_test - mean) / deviation


def adds_epsilon(X_train, X_test):
    """A tiny number added to a deviation of 0 makes test values huge. Only centre that column."""
    return _scaled(X_train, X_test, X_train.mean(axis=0), X_train.std(axis=0) + 1e-8)


def whole_numbers(X_train, X_test):
    """You write the results into an array of whole numbers, which cuts off their fractions."""
    train, test = standardize(X_train, X_test)
    return train.astype(X_train.dtype), test.astype(X_test.dtype)
