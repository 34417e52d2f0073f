"""From the tests' score to the grade: written answers, lateness, then the instructor's word."""

import math
from datetime import UTC, datetime, timedelta

from grader.course.model import Assignment
from grader.gradebook.marks import Marks
from grader.results import Result
from grader.results.grades import Adjustment, Grade, Student
from grader.text import counted, figure, quoted

DAY = timedelta(days=1)
_NO_PENALTY = "so there is no penalty yet. Enter `submitted` in marks.csv."


def grade_of(student: Student, result: Result | str, marks: Marks, assignment: Assignment) -> Grade:
    """`result` is a string where the work could not be graded."""
    written = assignment.keys.written
    grade = Grade(student, None, assignment.all_points, comment=marks.comment)
    grade.attention += student.attention
    if isinstance(result, Result):
        grade.score, grade.max_score = result.score, result.max_score + sum(written.values())
        grade.attention += filter(None, [result.attention])
        for exercise in result.exercises:
            if exercise.name in marks.exercises:
                change = marks.exercises[exercise.name] - exercise.score
                _adjust(grade, f"{exercise.title}: set by your instructor", change, marks.reason)
        for question, points in written.items():
            state = "" if question in marks.written else "not marked yet"
            what = f"Written answer “{question}”, of {counted(points, 'point')}"
            _adjust(grade, what, marks.written.get(question, 0), state)
        if unmarked := [question for question in written if question not in marks.written]:
            grade.attention.append(f"{quoted(unmarked)} still needs points in marks.csv.")
        if is_outdated := not _fits(result, assignment):
            grade.attention.append(
                "The assignment's exercises or points have changed since. "
                "Run `grade batch` on a download that holds this work."
            )
        grade.is_final = not unmarked and not is_outdated
        _penalise(grade, marks, assignment)
    else:
        grade.problem = "Nothing was handed in." if student.missing else result or "Not graded yet."
        grade.attention.append(grade.problem)
    if marks.override is not None:
        _adjust(grade, "Set by your instructor", marks.override - (grade.score or 0), marks.reason)
        grade.attention, grade.is_final, grade.max_score = [], True, assignment.all_points
    return grade


def _fits(result: Result, assignment: Assignment) -> bool:
    then = {exercise.name: figure(exercise.max_score) for exercise in result.exercises}
    return then == {exercise.name: figure(exercise.points) for exercise in assignment.exercises}


def _adjust(grade: Grade, what: str, points: float, reason: str) -> None:
    grade.score = abs(round((grade.score or 0) + points, 4))
    grade.adjustments.append(Adjustment(what, points, reason))


def _penalise(grade: Grade, marks: Marks, assignment: Assignment) -> None:
    policy, deadline = assignment.keys.late, marks.extension or assignment.keys.deadline
    submitted = marks.submitted or grade.student.submitted
    if not submitted and policy.percent_per_day:
        if grade.student.marked_late:
            grade.attention.append(f"The LMS calls it late, but not by how much, {_NO_PENALTY}")
        elif grade.student.lms in ("blackboard", "brightspace"):
            grade.attention.append(f"The time in its name could not be read, {_NO_PENALTY}")
    if marks.extension:
        usual = assignment.keys.deadline or marks.extension
        if _instant(marks.extension, assignment) < _instant(usual, assignment):
            grade.attention.append("Its `extension` in marks.csv ends before the deadline.")
        _adjust(grade, "Extension", 0, f"until {marks.extension:%Y-%m-%d %H:%M %Z}".strip())
    if not submitted or not deadline:
        return
    lateness = _instant(submitted, assignment) - _instant(deadline, assignment)
    if lateness > timedelta(minutes=policy.grace_minutes):
        grade.days_late = math.ceil(lateness / DAY)
        percent = min(grade.days_late * policy.percent_per_day, policy.max_percent)
        what = f"{counted(grade.days_late, 'day')} late"
        _adjust(grade, what, -(grade.score or 0) * percent / 100, f"{figure(percent)}% off")


def _instant(moment: datetime, assignment: Assignment) -> timedelta:
    # From a time in UTC, since Python subtracts two times of one zone by the wall clock.
    moment = moment.replace(tzinfo=moment.tzinfo or assignment.zone)
    return moment - datetime(1970, 1, 1, tzinfo=UTC)
