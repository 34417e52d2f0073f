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
        title = f"{assignment.title} [Total Pts: {figure(assignment.all_points)}]"
        note = "Without --sheet or the column's full header in --column, Blackboard adds a column."
        upload = Upload([["Username", column or title]], set(), [] if column else [note])
    elif lms == "brightspace":
        title = f"{column or assignment.title} Points Grade"
        upload = Upload([["OrgDefinedId", "Username", title, "End-of-Line Indicator"]], set(), [])
    else:
        raise GraderError(f"Download the grade sheet from {lms.title()}, and name it with --sheet.")
    for grade, score in final:
        student = grade.student
        number = student.number if lms == "brightspace" else ""
        is_login = student.lms not in ("canvas", "moodle", "brightspace") and not number
        username = student.username or (student.id if is_login else "")
        if username or number:
            row = [as_text(username), score]
            upload.rows.append(row if lms == "blackboard" else [as_text(number), *row, "#"])
            upload.placed.add(student.id)
    if final and not upload.placed:
        raise GraderError(
            f"The download has no usernames. Export the grades from {lms.title()} with names and "
            "usernames, and name that file with --sheet."
        )
    return upload


def _filled(
    lms: str, assignment: Assignment, grades: Sequence[Grade], sheet: Sheet, title: str | None
) -> Upload:
    listed_people = roster.people(sheet)
    column = _grade_column(lms, assignment, sheet, title)
    # Someone who handed in nothing may have an override.
    students = [g.student for g in grades if g.is_final or not g.student.missing]
    matched = roster.match(students, listed_people)
    by_id = {grade.student.id: grade for grade in grades}
    upload = Upload([sheet.header, *sheet.rows], set(), [f"They are in `{sheet.header[column]}`."])
    ours, theirs = assignment.all_points, _maximum(lms, sheet, listed_people, column)
    scale = theirs / ours if theirs and ours else 1
    if not theirs:
        upload.notes.append(f"The sheet gives no maximum, so scores are out of {figure(ours)}.")
    elif figure(theirs) != figure(ours):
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
    if (exact := sheet.column(title or ("Grade" if lms == "moodle" else ""))) is not None:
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


def _maximum(lms: str, sheet: Sheet, people: Sequence[roster.Person], column: int) -> float | None:
    if lms == "canvas":
        students = {id(person.row) for person in people}
        cells = [row[column] for row in sheet.rows if id(row) not in students]
        cells = [cell for cell in cells if re.search(r"\d", cell)]  # Not `Manual Posting`.
    elif lms == "moodle":
        titled = sheet.column("Maximum Grade")
        beside = column + 1 if titled is None else titled  # In any language, it comes next.
        cells = [cell for p in people for cell in p.row[beside : beside + 1]]
    else:
        cells = re.findall(r"(?:Pts|MaxPoints): ?([\d.,]+)", sheet.header[column])
    if not (cell := next(filter(str.strip, cells), "").strip()):
        return None
    # With decimals after them, as in 1,200.00, three digits can only be a group of thousands.
    points = number(re.sub(r"[.,\s](?=\d{3}[.,])", "", cell))
    if points is None or re.fullmatch(r"\d+,\d{3}", cell):
        raise GraderError(
            f"{sheet.path} gives “{cell}” as the maximum of `{sheet.header[column]}`. "
            "It must be points, such as 1200.00, and not a scale."
        )
    return points
