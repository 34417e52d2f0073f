"""The files of an output folder, which all follow from the gradebook and marks.csv."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from grader.batch.order import digest
from grader.course.model import Assignment
from grader.errors import GraderError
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

OVERTAKEN = (
    "This work arrived after you set its override, which still applies. "
    "Delete the override, or edit its `reason` to keep it."
)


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
        self.dropped_pages: set[str] = set()
        # What the instructor had before them when they last edited marks.csv.
        self.seen = {
            id: r.result for id, r in self.records.items() if r.result or r.student.missing
        }
        self.aliases: dict[str, str] = json.loads(gradebook.fact("aliases") or "{}")
        # By student: the override, and the hash of the work that it was set for.
        self.overrides: dict[str, list[str]] = json.loads(gradebook.fact("overrides") or "{}")
        for subfolder in "reports", "details":
            (folder / subfolder).mkdir(exist_ok=True)

    @property
    def ids(self) -> dict[str, str]:
        """From each id that marks.csv may use, to its student's."""
        return self.aliases | {id: id for id in self.records}

    def admit(self, students: Sequence[Student], enrolled: Sequence[roster.Person]) -> None:
        """Takes in a download's students and a roster's, and keeps everyone from earlier runs."""
        present = {student.id for student in students}
        earlier = [r.student for r in self.records.values() if r.student.id not in present]
        kept = [student for student in earlier if not student.missing]
        for student in kept:
            doubts = (s for s in student.attention if s not in (roster.EARLIER, roster.UNMATCHED))
            student.attention = [roster.EARLIER, *doubts]
        missing = [student for student in earlier if student.missing]
        displaced = {}  # Missing students whose roster id is now the LMS's id for someone else.
        if enrolled:
            was_missing = {student.id for student in missing}
            missing, aliases = roster.enrol([*students, *kept], enrolled)
            self._forget(was_missing - {student.id for student in missing})
            for id in present & self.records.keys():
                if self.records[id].student.missing and aliases.get(id) != id:
                    displaced[id] = self.records[id].student.label
            # Their marks follow those who hand in under another id than the roster's.
            for old in was_missing & aliases.keys() - self.records.keys():
                self.aliases[old] = aliases[old]
                self.seen.setdefault(aliases[old], None)
                if old in self.overrides:
                    self.overrides[aliases[old]] = self.overrides.pop(old)
        names = {record.page.casefold() for record in self.records.values()}
        for student in [*students, *missing]:
            if student.id not in self.records:
                self.records[student.id] = Record(student, _page_name(student.id, names))
            self.records[student.id].student = student
        self.read_marks()
        for id in sorted(displaced.keys() & self.marks.keys()):
            raise GraderError(
                f"{self.folder / marks.FILE} has marks for {displaced[id]}, who was missing, but "
                f"{id} may now be someone else. Clear that row, run again, and enter them anew."
            )
        self._save()

    def read_marks(self) -> None:
        path = self.folder / marks.FILE
        if not path.exists() and (copy := self.gradebook.fact("marks")):
            _write_for_excel(path, copy)
        self.marks = marks.read(path, self.assignment, self.ids)
        earlier, self.overrides = self.overrides, {}
        for id, own in self.marks.items():
            if id in self.seen and (own.override is not None or own.exercises):
                what = repr([own.override, own.exercises, own.reason])
                fresh = [what, self.gradebook.submission_hash(self.seen[id])]
                self.overrides[id] = earlier[id] if what in earlier.get(id, []) else fresh

    def publish(self, record: Record) -> tuple[Grade, Result | None]:
        """Writes a student's pages, unless they are up to date."""
        found = self.gradebook.result(record.result)
        own_marks = self.marks.get(record.student.id, marks.Marks())
        grade = grade_of(record.student, found, own_marks, self.assignment)
        override = self.overrides.get(record.student.id)
        if override and override[1] != self.gradebook.submission_hash(record.result):
            grade.attention.append(OVERTAKEN)
        result = found if isinstance(found, Result) else None
        reveal = self.assignment.keys.reveal
        stamp = digest({self.version: msgspec.json.encode([grade, record.result, reveal])})
        report, details = (f"{self.folder}/{part}/{record.page}" for part in ("reports", "details"))
        is_current = (
            stamp == record.page_hash and os.path.exists(report) and os.path.exists(details)
        )
        if record.student.missing and not grade.is_final and not grade.comment:
            record.page_hash = None
        elif not is_current:
            shown = result if reveal or not result else result.for_student()
            record.page_hash = None
            write(report, pages.student_page(shown, self.assignment, grade))
            write(details, pages.student_page(result, self.assignment, grade, for_instructor=True))
            record.page_hash = stamp
        return grade, result

    def finish(self) -> Summary:
        self.read_marks()  # It may have been edited during the run.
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
            rows.append(_row(grade, result, self.marks.get(id, marks.Marks()), exercises))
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
        students = [grade.student for grade in summary.grades]
        if text := marks.completed(path, self.assignment, students, self.ids):
            _write_for_excel(path, text)
        self._remove_stale_pages()
        self._save(marks=decode(path.read_bytes()), version=self.version, finished="yes")
        return summary

    def _save(self, **facts: str) -> None:
        self.gradebook.remember(
            aliases=json.dumps(self.aliases), overrides=json.dumps(self.overrides), **facts
        )
        self.gradebook.save(self.records.values())

    def _remove_stale_pages(self) -> None:
        """One that was written for an override would go on showing a grade that is gone."""
        current = {record.page for record in self.records.values() if record.page_hash}
        absent = {record.page for record in self.records.values() if record.student.missing}
        for page in (absent | self.dropped_pages) - current:
            for subfolder in "reports", "details":
                (self.folder / subfolder / page).unlink(missing_ok=True)

    def _forget(self, students: set[str]) -> None:
        self.gradebook.forget(students)
        for student in students:
            self.dropped_pages.add(self.records.pop(student).page)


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


def _row(
    grade: Grade, result: Result | None, own: marks.Marks, exercises: list[str]
) -> list[object]:
    points = {e.name: e.score for e in result.exercises} | own.exercises if result else {}
    scores = {name: f"{round(score, 4):g}" for name, score in points.items()}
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
