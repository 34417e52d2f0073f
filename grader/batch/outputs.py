"""The files of an output folder, which all follow from the gradebook and marks.csv."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from grader.batch.order import digest
from grader.course.model import Assignment
from grader.gradebook import marks
from grader.gradebook.changes import change
from grader.gradebook.grades import grade_of
from grader.gradebook.store import Gradebook, Record
from grader.lms import roster
from grader.lms.sheet import as_csv, as_text
from grader.report import pages
from grader.report.overview import Overview
from grader.results import Result
from grader.results.grades import Change, Grade, Student
from grader.text import decode

EARLIER = "It is not in the latest download. This grade is from an earlier one."


@dataclass
class Summary:
    grades: list[Grade]
    changes: list[Change]
    kind: str = ""
    fresh: int = 0


class Outputs:
    def __init__(
        self, folder: Path, gradebook: Gradebook, assignment: Assignment, version: str
    ) -> None:
        self.folder = folder
        self.gradebook = gradebook
        self.assignment = assignment
        self.version = version
        self.records = gradebook.records()
        self.marks: dict[str, marks.Marks] = {}
        for subfolder in "reports", "details":
            (folder / subfolder).mkdir(exist_ok=True)

    def admit(self, students: Sequence[Student], enrolled: Sequence[roster.Person]) -> None:
        """Takes in a download's students and a roster's, and keeps everyone from earlier runs."""
        present = {student.id for student in students}
        earlier = [r.student for r in self.records.values() if r.student.id not in present]
        kept = [student for student in earlier if not student.missing]
        for student in kept:
            student.attention = [EARLIER]
        missing = [student for student in earlier if student.missing]
        if enrolled:
            was_missing, missing = missing, roster.enrol([*students, *kept], enrolled)
            self._forget({s.id for s in was_missing} - {s.id for s in missing})
            taken = present.union(student.id for student in kept)
            missing = [student for student in missing if student.id not in taken]
        names = {record.page.casefold() for record in self.records.values()}
        for student in [*students, *missing]:
            if student.id not in self.records:
                self.records[student.id] = Record(student, _page_name(student.id, names))
            self.records[student.id].student = student
        self.read_marks()
        self.gradebook.save(self.records.values())

    def read_marks(self) -> None:
        path = self.folder / marks.FILE
        if not path.exists() and (copy := self.gradebook.fact("marks")):
            _write_for_excel(path, copy)
        self.marks = marks.read(path, self.assignment, self.records)

    def publish(self, record: Record) -> tuple[Grade, Result | None]:
        """Writes a student's pages, unless they are up to date."""
        found = self.gradebook.result(record.result)
        own_marks = self.marks.get(record.student.id, marks.Marks())
        grade = grade_of(record.student, found, own_marks, self.assignment)
        result = found if isinstance(found, Result) else None
        reveal = self.assignment.keys.reveal
        stamp = digest({self.version: msgspec.json.encode([grade, record.result, reveal])})
        report, details = (f"{self.folder}/{part}/{record.page}" for part in ("reports", "details"))
        is_current = (
            stamp == record.page_hash and os.path.exists(report) and os.path.exists(details)
        )
        if not is_current and (not record.student.missing or grade.is_final):
            shown = result if reveal or not result else result.for_student()
            record.page_hash = None
            write(report, pages.student_page(shown, self.assignment, grade))
            write(details, pages.student_page(result, self.assignment, grade, for_instructor=True))
            record.page_hash = stamp
        return grade, result

    def finish(self) -> Summary:
        summary, overview = Summary([], []), Overview(self.assignment)
        exercises = self.assignment.keys.exercises
        rows: list[list[object]] = [
            [
                "student",
                "name",
                "score",
                "max_score",
                "status",
                "days_late",
                *exercises,
                "attention",
            ]
        ]
        for id, record in sorted(self.records.items()):
            grade, result = self.publish(record)
            summary.grades.append(grade)
            overview.add(grade, result, record.page if record.page_hash else None)
            rows.append(_row(grade, result, exercises))
            if record.compared not in (None, record.result):
                before, after = map(self.gradebook.result, (record.compared, record.result))
                summary.changes += filter(None, [change(id, before, after)])
            record.compared = record.result
        write(self.folder / "grades.csv", as_csv(rows))
        write(
            self.folder / "index.html",
            pages.render("class.html", page=overview, changes=summary.changes),
        )
        path = self.folder / marks.FILE
        if text := marks.completed(path, self.assignment, [g.student for g in summary.grades]):
            _write_for_excel(path, text)
        self.gradebook.remember(
            marks=decode(path.read_bytes()), version=self.version, finished="yes"
        )
        self.gradebook.save(self.records.values())
        return summary

    def _forget(self, students: set[str]) -> None:
        self.gradebook.forget(students)
        for student in students:
            del self.records[student]


def write(path: str | Path, text: str) -> None:
    """Whole or not at all, whenever the process is killed."""
    folder, name = os.path.split(path)
    draft = os.path.join(folder, f".{name}.draft")
    with open(draft, "wb") as file:
        file.write(text.encode())
    os.replace(draft, path)


def _write_for_excel(path: Path, text: str) -> None:
    write(
        path, text if text.isascii() else f"\ufeff{text}"
    )  # The mark tells it that this is UTF-8.


def _row(grade: Grade, result: Result | None, exercises: list[str]) -> list[object]:
    scores = {e.name: f"{round(e.score, 4):g}" for e in result.exercises} if result else {}
    return [
        as_text(grade.student.id),
        as_text(grade.student.name),
        "" if grade.score is None else f"{grade.score:.10g}",
        f"{grade.max_score:.10g}",
        grade.status,
        grade.days_late or "",
        *(scores.get(name, "") for name in exercises),
        as_text(" ".join(grade.attention)),
    ]


def _page_name(student: str, taken: set[str]) -> str:
    stem = re.sub(r"[^\w .()@-]|^[.-]", "_", student).encode()[:120].decode(errors="ignore")
    name, number = f"{stem}.html", 1
    while name.casefold() in taken:
        name = f"{stem}-{(number := number + 1)}.html"
    taken.add(name.casefold())
    return name
