"""The files of an output folder, which all follow from the gradebook and marks.csv."""

import os
from dataclasses import dataclass
from pathlib import Path

import msgspec

from grader.batch.order import digest
from grader.gradebook import marks
from grader.gradebook.changes import change
from grader.gradebook.register import Register
from grader.gradebook.store import Record
from grader.lms.sheet import as_csv, as_text
from grader.report import pages
from grader.report.overview import Overview
from grader.results import Result
from grader.results.grades import Change, Grade
from grader.text import save

COLUMNS = "student", "name", "score", "max_score", "status", "days_late"


@dataclass
class Summary:
    grades: list[Grade]
    changes: list[Change]
    kind: str = ""
    fresh: int = 0


class Outputs:
    def __init__(self, folder: Path, register: Register, grading_hash: str) -> None:
        self.folder = folder
        self.register = register
        self.assignment = register.assignment
        self.grading_hash = grading_hash
        for subfolder in "reports", "details":
            (folder / subfolder).mkdir(exist_ok=True)

    def publish(self, record: Record) -> tuple[Grade, Result | None]:
        """Writes a student's pages, unless they are up to date."""
        grade, result = self.register.grade(record)
        reveal = self.assignment.keys.reveal
        stamp = digest({self.grading_hash: msgspec.json.encode([grade, record.result, reveal])})
        report, details = (f"{self.folder}/{part}/{record.page}" for part in ("reports", "details"))
        is_current = (
            stamp == record.page_hash and os.path.exists(report) and os.path.exists(details)
        )
        if record.student.missing and not grade.is_final and not grade.comment:
            record.page_hash = None
        elif not is_current:
            shown = result if reveal or not result else result.for_student()
            record.page_hash = None
            save(report, pages.student_page(shown, self.assignment, grade))
            save(details, pages.student_page(result, self.assignment, grade, for_instructor=True))
            record.page_hash = stamp
        return grade, result

    def finish(self) -> Summary:
        register, gradebook = self.register, self.register.gradebook
        register.read_marks()  # It may have been edited during the run.
        summary, overview = Summary([], []), Overview(self.assignment)
        exercises = self.assignment.keys.exercises
        rows: list[list[object]] = [[*COLUMNS, *exercises, "attention"]]
        for id, record in sorted(register.records.items()):
            grade, result = self.publish(record)
            summary.grades.append(grade)
            overview.add(grade, result, record.page if record.page_hash else None)
            rows.append(_row(grade, result, register.marks_of(record.student), exercises))
            if record.compared not in (None, record.result):
                before, after = map(gradebook.result, (record.compared, record.result))
                summary.changes += filter(None, [change(id, before, after)])
            record.compared = record.result
        save(self.folder / "grades.csv", as_csv(rows))
        class_page = pages.render("class.html", page=overview, changes=summary.changes)
        save(self.folder / "index.html", class_page)
        self._remove_stale_pages()
        register.complete_marks()
        register.save()
        gradebook.remember(version=self.grading_hash, finished="yes")
        return summary

    def _remove_stale_pages(self) -> None:
        """One that was written for an override would go on showing a grade that is gone."""
        records = self.register.records.values()
        current = {record.page for record in records if record.page_hash}
        absent = {record.page for record in records if record.student.missing}
        for page in (absent | self.register.dropped_pages) - current:
            for subfolder in "reports", "details":
                (self.folder / subfolder / page).unlink(missing_ok=True)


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
