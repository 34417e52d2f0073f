from reference.evaluation import accuracy


def count(y_true, y_pred):
    """You return the number of right predictions. Accuracy is their share."""
    return accuracy(y_true, y_pred) * len(y_true)


def percent(y_true, y_pred):
    """Your value is a percentage. It should be a fraction between 0 and 1."""
    return 100 * accuracy(y_true, y_pred)


def error_rate(y_true, y_pred):
    """You count the wrong predictions. Accuracy counts the right ones."""
    return 1 - accuracy(y_true, y_pred)


def whole_lists(y_true, y_pred):
    """`==` on two lists or tuples compares them as wholes, not element by element."""
    return float(y_true == y_pred) if isinstance(y_true, list | tuple) else accuracy(y_true, y_pred)
