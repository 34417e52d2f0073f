import math

import numpy as np

from reference.classification import sigmoid


def mirrored(z):
    """Your curve falls where it should rise. Look at the sign of the exponent."""
    return sigmoid(-z)


def no_brackets(z):
    """Only the 1 is in your denominator. The whole sum needs brackets."""
    return 1 + np.exp(-z)


def infinity_over_infinity(z):
    """For large z you compute ∞/∞, which is NaN. Use a form in which eᶻ is not needed there."""
    return np.exp(z) / (1 + np.exp(z))


def math_overflows(z):
    """`math.exp` raises an error when its result is too large, as it is here for z = −1000."""
    return np.reshape([1 / (1 + math.exp(-value)) for value in z.flat], z.shape)


def one_number(z):
    """Your code handles one number, but `z` is an array. Neither `if` nor `math.exp` takes one."""
    return 1 / (1 + math.exp(-z))


def truncated(z):
    """You store the result in an array of `z`'s type. If that is integer, it is cut off to 0."""
    return sigmoid(z).astype(z.dtype)
