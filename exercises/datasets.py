"""The lectures' data, for tests. Its sources are in data/README.md."""

import csv
from functools import cache
from pathlib import Path

import numpy as np


@cache
def _read(name):
    with (Path(__file__).with_name("data") / f"{name}.csv").open(encoding="utf-8") as file:
        return list(zip(*csv.reader(file)))


def table(name):
    """A file of data/ as `{column: [text, ...]}`."""
    return {column: values for column, *values in _read(name)}


def columns(name):
    """A file of numbers, as one array for each column."""
    return [np.array(values, float) for values in table(name).values()]


def powers(x, degree):
    """The columns 1, x, x², … of a design matrix."""
    return np.vander(x, degree + 1, increasing=True)
