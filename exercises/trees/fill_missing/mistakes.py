from collections import Counter

from reference.trees import fill_missing


def _commonest(values):
    return Counter(values).most_common(1)[0][0]


def whole_column(values, labels):
    """You fill every gap from the whole column. Look first at the examples of the same class."""
    return fill_missing(values, [0] * len(values))


def counts_none(values, labels):
    """You count `None` as a value, so it wins where most values are missing."""
    guesses = {y: _commonest(v for v, c in zip(values, labels) if c == y) for y in labels}
    return [guesses[y] if v is None else v for v, y in zip(values, labels)]


def no_fallback(values, labels):
    """A class with no known value keeps its gaps. Fall back on the whole column."""
    known = {y for v, y in zip(values, labels) if v is not None}
    return [v if y in known else None for v, y in zip(fill_missing(values, labels), labels)]


def zero_is_missing(values, labels):
    """You treat 0 as missing, because it counts as false. Only `None` is missing."""
    return fill_missing([value or None for value in values], labels)


def string_is_missing(values, labels):
    """You treat the string "None" as missing. It is a value: the restaurant is empty."""
    return fill_missing([None if value == "None" else value for value in values], labels)
