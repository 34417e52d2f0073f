from reference.optimization import mse_gradient


def doubled(X, y, theta):
    """Your gradient is twice too large. The loss here is half the MSE, so the 2 cancels."""
    return 2 * mse_gradient(X, y, theta)


def halved(X, y, theta):
    """You divide by 2N. That belongs to the loss: in the gradient, the 2 has cancelled."""
    return mse_gradient(X, y, theta) / 2


def summed(X, y, theta):
    """You add up over the examples, but never divide by their number."""
    return X.T @ (X @ theta - y)


def downhill(X, y, theta):
    """The sign is reversed. An error is the prediction minus the target."""
    return -mse_gradient(X, y, theta)


def over_features(X, y, theta):
    """You divide by the number of parameters. N is the number of examples, the rows of `X`."""
    return X.T @ (X @ theta - y) / len(theta)


def truncated(X, y, theta):
    """You store the gradient in an array of `theta`'s type. If that is integer, it is cut off."""
    return mse_gradient(X, y, theta).astype(theta.dtype)


def over_entries(X, y, theta):
    """You divide by the number of entries of `X`. N is the number of its rows."""
    return X.T @ (X @ theta - y) / X.size
