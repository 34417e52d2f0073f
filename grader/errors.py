"""Errors that end a command with one clear message instead of a traceback."""


class GraderError(Exception):
    """The input or the call is unusable."""


class SubmissionError(GraderError):
    """What was handed in cannot be graded, which is not the same as earning zero."""


class OverdueError(SubmissionError):
    """Grading took too long by the clock, which a less busy machine may not."""


class CourseError(GraderError):
    """The course is at fault, never the student."""
