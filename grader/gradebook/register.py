"""Who is in the class, and which of the instructor's marks are theirs, from run to run."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from grader.course.model import Assignment
from grader.errors import GraderError
from grader.gradebook import marks
from grader.gradebook.grades import grade_of
from grader.gradebook.store import Gradebook, Record
from grader.lms import roster
from grader.results import Result
from grader.results.grades import Grade, Student
from grader.text import decode, save_for_excel

OVERTAKEN = (
    "This work arrived after you set its override, which still applies. "
    "Delete the override, or edit its `reason` to keep it."
)


class Register:
    def __init__(self, folder: Path, gradebook: Gradebook, assignment: Assignment) -> None:
        self.marks_file = folder / marks.FILE
        self.gradebook = gradebook
        self.assignment = assignment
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
                f"{self.marks_file} has marks for {displaced[id]}, who was missing, but "
                f"{id} may now be someone else. Clear that row, run again, and enter them anew."
            )
        self.save()

    def read_marks(self) -> None:
        path = self.marks_file
        if not path.exists() and (copy := self.gradebook.fact("marks")):
            save_for_excel(path, copy)
        self.marks = marks.read(path, self.assignment, self.ids)
        earlier, self.overrides = self.overrides, {}
        for id, own in self.marks.items():
            if id in self.seen and (own.override is not None or own.exercises):
                what = repr([own.override, own.exercises, own.reason])
                fresh = [what, self.gradebook.submission_hash(self.seen[id])]
                self.overrides[id] = earlier[id] if what in earlier.get(id, []) else fresh

    def grade(self, record: Record) -> tuple[Grade, Result | None]:
        found = self.gradebook.result(record.result)
        grade = grade_of(record.student, found, self.marks_of(record.student), self.assignment)
        override = self.overrides.get(record.student.id)
        if override and override[1] != self.gradebook.submission_hash(record.result):
            grade.attention.append(OVERTAKEN)
        return grade, found if isinstance(found, Result) else None

    def marks_of(self, student: Student) -> marks.Marks:
        return self.marks.get(student.id, marks.Marks())

    def complete_marks(self) -> None:
        """Gives each student a row in marks.csv, and keeps a copy of it."""
        students = [record.student for _, record in sorted(self.records.items())]
        if text := marks.completed(self.marks_file, self.assignment, students, self.ids):
            save_for_excel(self.marks_file, text)
        self.gradebook.remember(marks=decode(self.marks_file.read_bytes()))

    def save(self) -> None:
        aliases, overrides = json.dumps(self.aliases), json.dumps(self.overrides)
        self.gradebook.remember(aliases=aliases, overrides=overrides)
        self.gradebook.save(self.records.values())

    def _forget(self, students: set[str]) -> None:
        self.gradebook.forget(students)
        for student in students:
            self.dropped_pages.add(self.records.pop(student).page)


def _page_name(student: str, taken: set[str]) -> str:
    stem = re.sub(r"[^\w .()@-]|^[.-]", "_", student).encode()[:120].decode(errors="ignore")
    name, number = f"{stem}.html", 1
    while name.casefold() in taken:
        name = f"{stem}-{(number := number + 1)}.html"
    taken.add(name.casefold())
    return name
