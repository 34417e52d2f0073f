"""An autograder that names the mistake. `grade_file` grades a file, `check` a live notebook."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.api import grade_file
    from grader.errors import GraderError
    from grader.notebook import check
    from grader.results import Result

__all__ = ["GraderError", "Result", "check", "grade_file"]
_HOMES = {"GraderError": "errors", "Result": "results", "check": "notebook", "grade_file": "api"}


def __getattr__(name: str) -> Any:
    # On demand, since the fork server and `grade --help` import this package too.
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"grader.{_HOMES[name]}"), name)
