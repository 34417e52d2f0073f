"""marks.csv: the instructor's hand. It is read on every run, and only ever gains rows."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import Path

from grader.course.model import Assignment
from grader.errors import GraderError
from grader.lms import sheet
from grader.results.grades import Student
from grader.text import figure, suggestion

FILE = "marks.csv"
_COLUMNS = ["student", "name", "override", "reason", "comment", "submitted", "extension"]


@dataclass
class Marks:
    override: float | None = None
    exercises: dict[str, float] = field(default_factory=dict)  # Overrides of single exercises.
    reason: str = ""
    comment: str = ""
    written: dict[str, float] = field(default_factory=dict)
    submitted: datetime | None = None
    extension: datetime | None = None


def read(path: Path, assignment: Assignment, ids: Mapping[str, str]) -> dict[str, Marks]:
    """`ids` leads from each id that a row may have to its student's id now."""
    if not path.exists():
        return {}
    table = sheet.read(path)
    titles = _titles(table, assignment)
    found: dict[str, Marks] = {}
    for student, row in _owners(table, ids):
        cells = {t: c.strip() for t, c in zip(titles, row, strict=False) if t and c.strip()}
        where = f"{path}, row of {cells.pop('student', '(no student)')}"
        cells.pop("name", None)
        if cells and student is None:
            raise GraderError(
                f"{where}: no such student is in this class, or several have nearly this id. "
                "Copy the id from grades.csv, with ' before a leading zero, or delete the row."
            )
        if cells and student in found:
            raise GraderError(f"{where}: this student has two rows with marks. Merge them.")
        if cells and student:
            found[student] = _marks(cells, assignment, where)
    return found


def completed(
    path: Path, assignment: Assignment, students: Sequence[Student], ids: Mapping[str, str]
) -> str | None:
    """The sheet with a row for each student and a column for each mark, if any was lacking."""
    table = sheet.read(path) if path.exists() else sheet.Sheet(path, [], [], ",")
    titles = _titles(table, assignment) if table.header else []
    present = {id for id, _ in _owners(table, ids)} if table.rows else set()
    columns = [*_COLUMNS, *(f"written: {question}" for question in assignment.keys.written)]
    added = [title for title in columns if title not in titles]
    newcomers = [{"student": s.id, "name": s.name} for s in students if s.id not in present]
    if not newcomers and not added:
        return None
    rows = [[sheet.as_text(new.get(title, "")) for title in titles + added] for new in newcomers]
    return sheet.as_csv([table.header + added, *table.rows, *rows], table.delimiter)


def _titles(table: sheet.Sheet, assignment: Assignment) -> list[str]:
    known = [*_COLUMNS, *_maxima(assignment)]
    by_column = {table.column(title): title for title in known}
    if table.column("student") is None:
        raise GraderError(f"{table.path} has lost its header row, or its `student` column.")
    for column, title in enumerate(table.header):
        if column not in by_column and any(row[column].strip() for row in table.rows):
            if table.column(title) in by_column:
                raise GraderError(f"{table.path} has two columns `{title}`. Merge them.")
            raise GraderError(
                f"{table.path} has a column `{title}` that the assignment has no use for. "
                f"Rename or delete it. {suggestion(title, known)}"
            )
    return [by_column.get(column, "") for column in range(len(table.header))]


def _owners(table: sheet.Sheet, ids: Mapping[str, str]) -> list[tuple[str | None, list[str]]]:
    alike = defaultdict(list)  # Excel drops an id's leading zeros.
    for id in ids:
        alike[sheet.folded(id)].append(id)
    column = table.column("student") or 0
    uses = Counter(row[column] for row in table.rows)
    owners = []
    for row in table.rows:
        near = alike[sheet.folded(cell := row[column])]
        # Two rows of `7` may once have been `7` and `007`.
        exact = [id for id in near if cell in (id, f"'{id}") and uses[cell] == 1]
        students = {ids[id] for id in exact or near}
        owners.append((students.pop() if len(students) == 1 else None, row))
    return owners


def _maxima(assignment: Assignment) -> dict[str, float]:
    written = {f"written: {name}": points for name, points in assignment.keys.written.items()}
    return {**written, **{f"override: {e.name}": e.points for e in assignment.exercises}}


def _marks(cells: dict[str, str], assignment: Assignment, where: str) -> Marks:
    marks = Marks(reason=cells.pop("reason", ""), comment=cells.pop("comment", ""))
    maxima = {**_maxima(assignment), "override": assignment.all_points}
    for title, cell in cells.items():
        if title not in maxima:
            setattr(marks, title, _moment(cell, f"{where}, `{title}`"))
            continue
        points = sheet.number(cell)
        if points is None or not 0 <= points <= maxima[title]:
            limit = figure(maxima[title])
            raise GraderError(
                f"{where}: `{title}` is “{cell}”. It takes a number from 0 to {limit}."
            )
        kind, _, part = title.partition(": ")
        if kind == "override" and not marks.reason:
            raise GraderError(f"{where}: an override needs a `reason`, which the student will see.")
        if part:
            (marks.written if kind == "written" else marks.exercises)[part] = points
        else:
            marks.override = points
    return marks


def _moment(cell: str, where: str) -> datetime:
    text = re.sub(r" (\d:)", r" 0\1", cell.lstrip("'"))
    with suppress(ValueError):
        return datetime.combine(date.fromisoformat(text), time(23, 59, 59))
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    raise GraderError(
        f"{where}: “{cell}” is not a time, or could be read in more than one way. Write it as "
        "2027-03-04T23:59, which a spreadsheet leaves alone."
    )
