"""Matches the rows of a sheet to students. What is ambiguous stays unmatched."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from grader.errors import GraderError
from grader.lms.sheet import Sheet, folded
from grader.results.grades import Student
from grader.text import printable

_LOGINS = ("Username", "SIS Login ID", "Login", "github_username")
_NUMBERS = ("OrgDefinedId", "SIS User ID", "Student ID", "Student number", "ID number")
_EMAILS = ("Email", "Email address")


@dataclass(eq=False)
class Person:
    row: list[str]
    own_ids: dict[str, str]  # By LMS. These mean nothing in another.
    ids: list[str]
    name: str
    group: str
    username: str
    number: str

    @property
    def label(self) -> str:
        return printable(next(filter(None, [*self.own_ids.values(), *self.ids, self.name])))


def people(sheet: Sheet) -> list[Person]:
    def reader(*titles: str) -> Callable[[list[str]], str]:
        column = sheet.column(*titles)
        return lambda row: "" if column is None else row[column].strip().lstrip("#")

    is_canvas = sheet.column("Section") is not None and sheet.column("ID") is not None
    # A worksheet in another language still starts with "Participant 7731", translated.
    is_moodle = bool(sheet.rows) and all(re.fullmatch(r"[^\d,]+\s\d+\s*", r[0]) for r in sheet.rows)
    is_moodle = sheet.column("Identifier") == 0 or (is_moodle and len(sheet.header) > 4)
    titles = [*([] if is_canvas else ["Student", "ID"]), *_LOGINS, *_NUMBERS, *_EMAILS]
    ids = [reader(title) for title in titles]
    full_name = reader("Name", "Full name", "Student name", "Student")
    first, last = reader("First name", "Given name"), reader("Last name", "Surname")
    group, login, number, canvas = (
        reader("Group"),
        reader(*_LOGINS),
        reader(*_NUMBERS),
        reader("ID"),
    )
    found = []
    for row in sheet.rows:
        own = {"canvas": canvas(row)} if is_canvas else {}
        own |= {"moodle": re.sub(r"^\D*", "", row[0].strip())} if is_moodle else {}
        name = f"{first(row)} {last(row)}".strip() or full_name(row)
        cells = [cell for read in ids if (cell := read(row))]
        if any(own.values()) if own else cells or name:
            found.append(Person(row, own, cells, name, group(row), login(row), number(row)))
    if not found:
        raise GraderError(
            f"{sheet.path} lists no students. It needs a header row with a column called "
            "student, id, username, email or name."
        )
    return found


def match(students: Sequence[Student], listed: Sequence[Person]) -> dict[Person, Student]:
    """By the LMS's own id, else by group, by any other id, or by a name that only one has."""
    by_own = _index(listed, lambda p: [f"{lms} {folded(id)}" for lms, id in p.own_ids.items()])
    by_group = _index(listed, lambda p: [folded(p.group)])
    by_exact_id = _index(listed, lambda p: p.ids)
    by_id = _index(
        listed, lambda p: [folded(id).partition("@")[0] for id in p.ids] + [*map(folded, p.ids)]
    )
    by_name = _index(listed, lambda p: _spellings(p.name))
    systems = {lms for person in listed for lms in person.own_ids}
    claims = defaultdict(list)
    for student in students:
        if student.lms == "moodle" and (members := by_group.get(folded(student.name))):
            found = members  # Then its number is the group's, which a participant may share.
        elif student.lms in systems:
            found = by_own.get(f"{student.lms} {folded(student.id)}", [])
            found = [p for p in found if student.lms != "moodle" or _same_person(student, p)]
        else:
            keys = [student.username, student.number, student.id * (student.lms != "brightspace")]
            options = [by_exact_id.get(key) or by_id.get(folded(key)) for key in keys]
            options += [by_name.get(name) for name in _spellings(student.name or student.id)]
            options += [by_own.get(f"canvas {folded(student.id)}")] * (student.lms == "plain")
            found = next(filter(None, options), [])
            found = found if len(found) == 1 else []
        for person in found:
            claims[person].append(student)
    return {person: rivals[0] for person, rivals in claims.items() if len(rivals) == 1}


def enrol(students: Sequence[Student], listed: Sequence[Person]) -> list[Student]:
    """Gives the students their names from the roster, and returns those who are missing."""
    matched = match(students, listed)
    owners = {student.id: person for person, student in matched.items()}
    for student in students:
        if person := owners.get(student.id):
            student.name = student.name if student.lms == "moodle" else printable(person.name)
            student.username, student.number = person.username, person.number
        else:
            student.attention.append("It matches no one on the roster, or more than one.")
    absent = (person for person in listed if person not in matched)
    return [Student(person.label, printable(person.name), missing=True) for person in absent]


def _same_person(student: Student, person: Person) -> bool:
    own, theirs = (re.sub(r"[\W_]", "", folded(name)) for name in (student.name, person.name))
    return own.endswith(theirs) or folded(person.row[0]).startswith(folded(student.name))


def _spellings(name: str) -> list[str]:
    """`Ada Quill`, `Quill, Ada` and Canvas's `quillada` have one of these in common."""
    words = re.findall(r"[^\W_]+", folded(name))
    return [" ".join(sorted(words)), "".join(words), "".join(words[-1:] + words[:-1])]


def _index(
    listed: Sequence[Person], keys: Callable[[Person], Iterable[str]]
) -> dict[str, list[Person]]:
    index = defaultdict(list)
    for person in listed:
        for key in set(keys(person)) - {""}:
            index[key].append(person)
    return index
