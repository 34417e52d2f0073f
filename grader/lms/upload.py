"""Grades in the form that each LMS imports."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grader.course.model import Assignment
from grader.errors import GraderError
from grader.lms import roster
from grader.lms.sheet import Sheet, as_text, folded, number
from grader.results.grades import Grade
from grader.text import counted, figure, listed, quoted

_GRADE_COLUMNS = {
    "canvas": r"(.+) \(\d+\)",
    "blackboard": r"(.+?) \[.*\] ?\|\d+",
    "brightspace": r"(.+) Points Grade\b.*",
}


@dataclass
class Upload:
    rows: list[list[str]]
    placed: set[str]  # The students whose grade is in it.
    notes: list[str]


def build(
    lms: str,
    assignment: Assignment,
    grades: Sequence[Grade],
    sheet: Sheet | None,
    column: str | None,
) -> Upload:
    if sheet:
        return _filled(lms, assignment, grades, sheet, column)
    final = [(grade, figure(grade.score or 0)) for grade in grades if grade.is_final]
    if lms == "blackboard":
        header = [
            "Username",
            column or f"{assignment.title} [Total Pts: {figure(grades[0].max_score)}]",
        ]
        rows = [[as_text(g.student.username or g.student.id), score] for g, score in final]
        note = "Without --sheet or the column's full header in --column, Blackboard adds a column."
        return Upload([header, *rows], {g.student.id for g, _ in final}, [] if column else [note])
    if lms != "brightspace":
        raise GraderError(f"Download the grade sheet from {lms.title()}, and name it with --sheet.")
    header = ["OrgDefinedId", "Username", f"{column or assignment.title} Points Grade"]
    upload = Upload([[*header, "End-of-Line Indicator"]], set(), [])
    for grade, score in final:
        student = grade.student
        username = student.username or ("" if student.lms == lms or student.number else student.id)
        if username or student.number:
            upload.rows.append([as_text(student.number), as_text(username), score, "#"])
            upload.placed.add(student.id)
    if final and not upload.placed:
        raise GraderError(
            "Brightspace's download has no usernames. "
            "Export its grades with names and usernames, and name that file with --sheet."
        )
    return upload


def _filled(
    lms: str, assignment: Assignment, grades: Sequence[Grade], sheet: Sheet, title: str | None
) -> Upload:
    column = _grade_column(lms, assignment, sheet, title)
    listed_people = roster.people(sheet)
    matched = roster.match([g.student for g in grades if not g.student.missing], listed_people)
    by_id = {grade.student.id: grade for grade in grades}
    for person in listed_people:  # Someone who handed in nothing may have an override.
        if (absent := by_id.get(person.label)) and absent.student.missing:
            matched[person] = absent.student
    upload = Upload([sheet.header, *sheet.rows], set(), [])
    ours, theirs = grades[0].max_score, _maximum(lms, sheet, column)
    scale = theirs / ours if theirs and ours else 1
    if theirs and figure(theirs) != figure(ours):
        upload.notes.append(
            f"Scores were scaled from {figure(ours)} to {counted(theirs, 'point')}."
        )
    for person, student in matched.items():
        grade = by_id[student.id]
        if grade.is_final and folded(person.row[column]) not in ("ex", "n/a"):
            person.row[column] = f"{(grade.score or 0) * scale:.2f}"
            upload.placed.add(student.id)
    if others := [person.name or person.label for person in listed_people if person not in matched]:
        names = listed([*others[:10], *["more"] * (len(others) > 10)])
        upload.notes.append(
            f"{counted(len(others), 'row')} had no submission, and stayed as before: {names}."
        )
    return upload


def _grade_column(lms: str, assignment: Assignment, sheet: Sheet, title: str | None) -> int:
    if (exact := sheet.column(title or ("Grade" if lms == "moodle" else "\0none"))) is not None:
        return exact
    matches = (re.fullmatch(_GRADE_COLUMNS.get(lms, "()\0"), cell.strip()) for cell in sheet.header)
    columns = {position: folded(match[1]) for position, match in enumerate(matches) if match}
    wanted = [folded(title)] if title else [folded(assignment.title), folded(assignment.name)]
    found = [position for position, name in columns.items() if name in wanted]
    if not found and not title:
        found = list(columns)
    if len(found) == 1:
        return found[0]
    choices = quoted([sheet.header[position] for position in columns] or sheet.header, "or")
    raise GraderError(
        f"Which column of {sheet.path} takes the grades? Pass --column with {choices}."
    )


def _maximum(lms: str, sheet: Sheet, column: int) -> float | None:
    if lms == "canvas":
        cells = [row[column] for row in sheet.rows[:2] if not any(map(str.strip, row[1:3]))]
    elif lms == "moodle":
        cells = [cell for row in sheet.rows[:1] for cell in row[column + 1 : column + 2]]
    else:
        cells = re.findall(r"(?:Pts|MaxPoints): ?([\d.,]+)", sheet.header[column])
    return next(filter(None, map(number, cells)), None)
