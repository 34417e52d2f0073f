import numpy as np

from reference.evaluation import choose_degree


def by_training_error(x_train, y_train, x_val, y_val, max_degree):
    """You choose by the training error, which always favours the highest degree."""
    _, training, validation = choose_degree(x_train, y_train, x_val, y_val, max_degree)
    return np.argmin(training), training, validation


def stops_short(x_train, y_train, x_val, y_val, max_degree):
    """You never try `max_degree` itself. `range` stops before its end."""
    return choose_degree(x_train, y_train, x_val, y_val, max_degree - 1)


def starts_at_one(x_train, y_train, x_val, y_val, max_degree):
    """You leave out degree 0, the constant."""
    _, training, validation = choose_degree(x_train, y_train, x_val, y_val, max_degree)
    return np.argmin(validation[1:]) + 1, training[1:], validation[1:]


def refits(x_train, y_train, x_val, y_val, max_degree):
    """You fit again on the validation data. It should only measure the fit to the training data."""
    training = choose_degree(x_train, y_train, x_val, y_val, max_degree)[1]
    validation = choose_degree(x_val, y_val, x_val, y_val, max_degree)[1]
    return np.argmin(validation), training, validation


def fits_on_both(x_train, y_train, x_val, y_val, max_degree):
    """The validation data takes part in your fit, so it is no longer held out."""
    x, y = np.r_[x_train, x_val], np.r_[y_train, y_val]
    degree, _, validation = choose_degree(x, y, x_val, y_val, max_degree)
    return degree, choose_degree(x, y, x_train, y_train, max_degree)[2], validation


def sums(x_train, y_train, x_val, y_val, max_degree):
    """Your errors are sums. Sets of different sizes can be compared only by their means."""
    degree, training, validation = choose_degree(x_train, y_train, x_val, y_val, max_degree)
    return degree, np.multiply(training, len(x_train)), np.multiply(validation, len(x_val))
