from reference.classification import logistic_gradient, sigmoid


def no_sigmoid(X, y, theta):
    """This is the gradient of linear regression. The scores must become probabilities first."""
    return X.T @ (X @ theta - y) / len(y)


def summed(X, y, theta):
    """You add up over the examples, but never divide by their number."""
    return logistic_gradient(X, y, theta) * len(y)


def downhill(X, y, theta):
    """The sign is reversed. An error is the probability minus the label."""
    return -logistic_gradient(X, y, theta)


def squashes_the_error(X, y, theta):
    """You subtract `y` inside the sigmoid. Squash the scores, and subtract afterwards."""
    return X.T @ sigmoid(X @ theta - y) / len(y)


def extra_slope(X, y, theta):
    """You multiply by the sigmoid's slope p(1 − p). For cross-entropy, that factor cancels."""
    p = sigmoid(X @ theta)
    return X.T @ ((p - y) * p * (1 - p)) / len(y)
