from grader.testing import replaces


@replaces("compress")
def not_centred(X, mean, components):
    """You never subtract `mean`. A code says how far a point lies from it."""
    return X @ components.T


@replaces("compress")
def own_mean(X, mean, components):
    """You centre `X` by its own mean. New points must be centred by the `mean` that is given."""
    return (X - X.mean(axis=0)) @ components.T


@replaces("compress")
def codes_as_columns(X, mean, components):
    """Your codes are columns. Each point's code should be a row."""
    return components @ (X - mean).T


@replaces("reconstruct")
def mean_left_out(codes, mean, components):
    """You never add `mean` back, so your points lie around the origin."""
    return codes @ components


@replaces("reconstruct")
def mean_subtracted(codes, mean, components):
    """You subtract `mean` once more. Reconstruction has to undo the centring."""
    return codes @ components - mean
