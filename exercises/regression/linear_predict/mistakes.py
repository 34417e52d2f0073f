def no_bias(X, w, b):
    """The bias is missing from your predictions."""
    return X @ w


def elementwise(X, w, b):
    """`*` multiplies element by element. The products in each row still have to be added up."""
    return X * w + b


def bias_for_each_feature(X, w, b):
    """You add the bias once for each feature. It belongs once in each prediction."""
    return (X * w + b).sum(axis=1)


def column(X, w, b):
    """The numbers are right, but they come as a column. The predictions should be a flat array."""
    return (X @ w + b)[:, None]


def wrong_order(X, w, b):
    """The product is the wrong way round. The weights go with the columns of `X`, not its rows."""
    return w @ X + b
