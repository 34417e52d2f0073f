"""The ways in which a test fails, and the fixed words for each."""

from grader.course.model import Limits

NOTHING = object()
OUT_OF_TIME = ("cpu", "waiting", "endless")
MAX_ITEMS = 50_000  # Taken from the iterators of one test.

_REASONS = {
    "missing": "A name that the test needs is not defined.",
    "none": "The result is None. Is a `return` missing?",
    "type": "The result has the wrong type.",
    "shape": "The result has the wrong shape or length.",
    "nan": "The result holds NaN or infinity.",
    "value": "The result is wrong.",
    "changed": "It changed an argument that it was given. Work on a copy.",
    "error": "It raised an error.",
    "signature": "It does not accept the arguments that the exercise describes.",
    "forbidden": "It calls a function that this exercise asks you to do without.",
    "cpu": "It ran past the time limit of {cpu_seconds:g} s of CPU time. Does a loop never end?",
    "waiting": "It slept or waited past the time limit of {cpu_seconds:g} s.",
    "endless": f"It yielded more than the limit of {MAX_ITEMS:,} items. Does it never stop?",
    "memory": "It asked for more than the memory limit of {memory_mb:g} MB.",
    "threads": "It started more than the limit of {threads:g} threads.",
    "files": "It wrote more than the limit of {files_mb:g} MB or 5,000 files.",
    "size": "The result is over the size limit of {result_mb:g} MB.",
    "depth": "The result contains itself, or is nested past the depth limit of 150.",
    "crash": "It crashed Python.",
    "exit": "It ended Python, or closed its connection to the grader.",
    "garbled": "It wrote to the grader's connection.",
}


def reason(kind: str, limits: Limits) -> str:
    return _REASONS[kind].format_map(
        {key: getattr(limits, key) for key in limits.__struct_fields__}
    )


class Failure(AssertionError):
    """A comparison that failed. A `public` message is shown even when the test is hidden."""

    def __init__(
        self,
        kind: str,
        message: str = "",
        expected: object = NOTHING,
        actual: object = NOTHING,
        public: bool = False,
    ) -> None:
        super().__init__(message or kind)
        self.kind = kind
        self.message = message
        self.expected = expected
        self.actual = actual
        self.public = public


class Abort(BaseException):
    """Ends a test past any `except Exception` or `pytest.raises` in it."""
