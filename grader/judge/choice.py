"""Which assignment a submission answers."""

from collections.abc import Sequence
from contextlib import suppress

from grader.course.folder import Course
from grader.course.model import Assignment
from grader.errors import CourseError, GraderError
from grader.submission.work import Module, Work
from grader.text import quoted, suggestion


def choose(course: Course, name: str | None, exercises: Sequence[str], work: Work) -> Assignment:
    """The named assignment, else the one in the starter's header, else the best answered."""
    if name:
        assignment = course.assignment(name)
        for stranger in set(exercises) - set(assignment.keys.exercises):
            choices = suggestion(stranger, assignment.keys.exercises)
            raise GraderError(f"`{name}` has no exercise `{stranger}`. {choices}")
        return assignment
    if not exercises and work.header in course.assignment_files:
        return course.assignment(work.header or "")
    candidates = course.holding(exercises) if exercises else course.assignments()
    answered = {a: max(m.answered(a.names).present for m in work.modules) for a in candidates}
    best = [a for a in candidates if answered[a] == max(answered.values())]
    if exercises:
        return next((a for a in candidates if a.name == work.header), best[0])
    if len(best) == 1:
        return best[0]
    if not best:
        raise GraderError(f"{course.root} has no assignments yet. `grade new` makes one.")
    problem = "could answer" if answered[best[0]] else "defines no graded name. It may be meant for"
    choices = quoted((assignment.name for assignment in best), "or")
    raise GraderError(f"{work.submission.name} {problem} {choices}. Choose one with -a.")


def mix_up(course: Course, assignment: Assignment, main: Module) -> str | None:
    """Why this may not be the work that the student meant to hand in."""
    answered = main.answered(assignment.names)
    if answered.in_earnest:
        return None
    if answered.present:
        return "This is the untouched starter: no exercise in it has been written yet."
    others = []
    for name in course.assignment_files:
        with suppress(CourseError):  # Next week's draft must not stop this week's grading.
            others.append((main.answered(course.assignment(name).names).in_earnest, name))
    count, other = max(others, default=(0, ""))
    if count:
        return f"This file answers the assignment `{other}`, not `{assignment.name}`."
    return f"This file defines none of the names that `{assignment.name}` asks for."
