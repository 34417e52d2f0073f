"""Keeps the course's code from the notice of whoever called the grader."""

import random
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

import numpy as np

from grader.sandbox.inside.host import Output


@contextmanager
def quietly() -> Iterator[None]:
    """A hidden test may print its secrets, wrong answers overflow, and each test seeds."""
    states, nowhere = (random.getstate(), np.random.get_state()), Output(0)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            redirect_stdout(nowhere),
            redirect_stderr(nowhere),
        ):
            yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])
