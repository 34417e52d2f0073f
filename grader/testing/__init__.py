"""What a test's author imports. Helpers for numerical code are in `grader.testing.numeric`."""

import copy
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from grader.course.mistakes import Mistake, described
from grader.errors import CourseError
from grader.judge.compare import DEFAULT, Tolerance, difference, is_approx
from grader.judge.failure import NOTHING, Failure
from grader.judge.fixtures import current
from grader.judge.student import Handle
from grader.results.pictures import Chart, Grid, Picture, Tree
from grader.sandbox.wire import Flattener

__all__ = [
    "Chart",
    "Grid",
    "Tree",
    "agree",
    "close",
    "draw",
    "expect",
    "parts",
    "replaces",
    "require",
    "special",
    "untouched",
    "wrong_choices",
]


def expect(
    actual: Any,
    expected: Any,
    *,
    rel: float = DEFAULT.rel,
    abs: float = DEFAULT.abs,
    name: str = "result",
) -> None:
    """Fails, saying how, unless the two are equal as a teacher would see it."""
    __tracebackhide__ = True
    if found := difference(actual, expected, Tolerance(rel, abs), name):
        if isinstance(actual, Handle) and actual._type_name == type(expected).__name__:
            _refuse_comparison(expected)
        raise Failure(*found, expected=expected, actual=actual)


def close(
    actual: Any, expected: Any, *, rel: float = DEFAULT.rel, abs: float = DEFAULT.abs
) -> bool:
    """Whether `expect` would pass."""
    return difference(actual, expected, Tolerance(rel, abs)) is None


def agree(function: Handle, /, *args: Any, **kwargs: Any) -> None:
    """Expects `student.f` to return what the reference's `f` does for these arguments."""
    __tracebackhide__ = True
    if not isinstance(function, Handle):
        raise Failure("type", "It should be a function.", actual=function)
    expected = getattr(current.get().reference, function._label)(*args, **kwargs)
    expect(function(*args, **kwargs), expected)


def require(condition: Any, rule: str, actual: Any = NOTHING) -> None:
    """Fails unless a property holds. The student reads `rule` even if the test is hidden."""
    __tracebackhide__ = True
    if not condition:
        raise Failure("value", rule, actual=actual, public=True)


def parts(result: Any, *names: str) -> tuple[Any, ...]:
    """Unpacks a result that should be a tuple, or says what it should hold."""
    __tracebackhide__ = True
    fits = isinstance(result, tuple | list) or (getattr(type(result), "ndim", None) and result.ndim)
    if not fits or len(result) != len(names):
        kind = "none" if result is None else "shape"
        raise Failure(kind, f"The result should be ({', '.join(names)}).", actual=result)
    return tuple(result)


def untouched(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Calls the function and returns its result. Fails if it changed an argument."""
    __tracebackhide__ = True
    data = [value for value in (*args, *kwargs.values()) if not callable(value)]
    before = copy.deepcopy(data)
    result = function(*args, **kwargs)
    if difference(tuple(data), tuple(before), Tolerance(0, 0)):
        raise Failure("changed")
    return result


def special(handle: Any, name: str) -> Any:
    """A special method of the student's object, such as `__add__`. Operators never call them."""
    if not isinstance(handle, Handle):
        raise Failure("type", "It should be an object of your class.", actual=handle)
    return handle._conversation.ask("getattr", handle._target, f"{handle._label}.{name}", (name,))


def draw(picture: Callable[[], Picture]) -> None:
    """Gives a public test a picture. It is made only if the test goes on to fail."""
    current.get().conversation.picture = cache(picture)


def replaces(name: str) -> Callable[[Any], Mistake]:
    """In mistakes.py: says which name a mistake stands in for, where an exercise grades several."""
    return lambda wrong: described(wrong, name)


def wrong_choices(name: str, explanations: dict[Any, str]) -> list[Mistake]:
    """In mistakes.py: an explanation for each wrong value of a variable."""
    return [Mistake(sentence, {name: choice}) for choice, sentence in explanations.items()]


def _refuse_comparison(expected: Any) -> None:
    """Where no answer could pass, the course is at fault."""
    if isinstance(expected, Handle) or is_approx(expected):
        return
    kind = type(expected).__name__
    if Flattener(id, sys.maxsize).flatten(expected) == ["handle", id(expected), kind]:
        raise CourseError(
            f"{current.get().answers.exercise.folder}: a test expects a whole {kind}, which is not "
            "plain data. Compare its attributes instead."
        )
