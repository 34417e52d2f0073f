"""Properties of numerical code, for where more than one answer is right."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from grader.judge.compare import DEFAULT, as_numbers
from grader.judge.failure import Failure
from grader.testing import close, expect, require


def numbers(result: Any, *shape: int | None, name: str = "result") -> Any:
    """The result as a finite array of this shape, where None is any length. Else it fails."""
    __tracebackhide__ = True
    array = as_numbers(result)
    if array is None or array.dtype.kind == "c":
        kind, wanted = "none" if result is None else "type", "numbers" if shape else "a number"
        raise Failure(kind, f"`{name}` should be {wanted}.", actual=result)
    if array.ndim != len(shape) or any(n not in (None, m) for n, m in zip(shape, array.shape)):  # noqa: B905
        wanted = f"shape {shape}".replace("None", "any") if shape else "one number"
        message = f"`{name}` has shape {array.shape}, where {wanted} is expected."
        raise Failure("shape", message, actual=result)
    if not np.isfinite(array).all():
        message = f"`{name}` holds NaN or infinity. Look for 0/0, log(0) or an overflow."
        raise Failure("nan", message, actual=result)
    return array.astype(float)


def expect_gradient(actual: Any, function: Callable[[Any], Any], at: Any) -> None:
    """Expects the gradient of `function` at a point, as central differences measure it."""
    __tracebackhide__ = True
    at = np.asarray(at, float)
    steps = 1e-5 * np.eye(at.size).reshape(-1, *at.shape)
    slopes = [(function(at + step) - function(at - step)) / 2e-5 for step in steps]
    expect(actual, np.reshape(slopes, at.shape), rel=1e-4, abs=1e-5, name="gradient")


def expect_falling(losses: Iterable[Any]) -> None:
    """Expects losses that never rise, and end lower than they began."""
    __tracebackhide__ = True
    values = numbers(list(losses), None, name="losses")
    steady = np.all(np.diff(values) <= 1e-9 * np.abs(values[:-1]) + 1e-12)
    require(len(values) > 1 and steady and values[-1] < values[0], "The loss must fall.", values)


def expect_partition(groups: Iterable[Any], size: int) -> None:
    """Expects groups of indices that hold each of 0 … size-1 exactly once."""
    __tracebackhide__ = True
    groups = list(groups)
    seen = Counter(index for group in groups for index in numbers(group, None, name="indices"))
    require(set(seen.values()) <= {1}, "No example may be in two parts, or twice in one.", groups)
    require(set(seen) == set(range(size)), "Every example must be in one of the parts.", groups)


def expect_no_leakage(learned: Callable[[Any], Any], held_out: Any) -> None:
    """Expects that `learned(held_out)`, which should rest on training data alone, ignores it."""
    __tracebackhide__ = True
    held_out = np.asarray(held_out, float)
    same = close(learned(held_out * 7 + 100), learned(held_out))
    require(same, "What is learned from the training data must not depend on the test data.")


def expect_up_to_sign(actual: Any, expected: Any, *, abs: float = DEFAULT.abs) -> None:
    """Expects these rows, each of which may point the other way."""
    __tracebackhide__ = True
    rows = numbers(actual, *np.shape(expected))
    flipped = np.sum(rows * expected, axis=-1, keepdims=True) < 0
    expect(rows, np.where(flipped, np.negative(expected), expected), abs=abs)


def expect_same_groups(actual: Any, expected: Any) -> None:
    """Expects labels that group the items alike, whatever the groups are called."""
    __tracebackhide__ = True
    labels = numbers(actual, len(expected), name="labels")
    pairs = set(zip(labels, expected, strict=True))
    alike = len(pairs) == len(set(labels)) == len(set(expected))
    require(alike, "The items are not grouped as they should be.", actual)
