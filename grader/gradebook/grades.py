"""From the tests' score to the grade: written answers, lateness, then the instructor's word."""

import math
from datetime import UTC, datetime, timedelta

from grader.course.model import Assignment
from grader.gradebook.marks import Marks
from grader.results import Result
from grader.results.grades import Adjustment, Grade, Student
from grader.text import counted, figure, quoted

DAY = timedelta(days=1)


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
        grade.is_final = not unmarked
        _penalise(grade, marks, assignment)
    else:
        grade.problem = "Nothing was handed in." if student.missing else result or "Not graded yet."
        grade.attention.append(grade.problem)
    if marks.override is not None:
        _adjust(grade, "Set by your instructor", marks.override - (grade.score or 0), marks.reason)
        grade.attention, grade.is_final = [], True
    return grade


def _adjust(grade: Grade, what: str, points: float, reason: str) -> None:
    grade.score = abs(round((grade.score or 0) + points, 4))
    grade.adjustments.append(Adjustment(what, points, reason))


def _penalise(grade: Grade, marks: Marks, assignment: Assignment) -> None:
    policy, deadline = assignment.keys.late, marks.extension or assignment.keys.deadline
    submitted = marks.submitted or grade.student.submitted
    if not submitted and grade.student.marked_late and policy.percent_per_day:
        grade.attention.append(
            "The LMS calls it late, but not by how much, so there is no penalty yet. "
            "Enter `submitted` in marks.csv."
        )
    if marks.extension:
        _adjust(grade, "Extension", 0, f"until {marks.extension:%Y-%m-%d %H:%M %Z}".strip())
    if not submitted or not deadline:
        return
    lateness = _instant(submitted, assignment) - _instant(deadline, assignment)
    if lateness > timedelta(minutes=policy.grace_minutes):
        grade.days_late = math.ceil(lateness / DAY)
        percent = min(grade.days_late * policy.percent_per_day, policy.max_percent)
        what = f"{counted(grade.days_late, 'day')} late"
        _adjust(grade, what, -(grade.score or 0) * percent / 100, f"{figure(percent)}% off")


def _instant(moment: datetime, assignment: Assignment) -> datetime:
    # In UTC, since Python subtracts two times of one zone by the wall clock.
    return moment.replace(tzinfo=moment.tzinfo or assignment.zone).astimezone(UTC)
