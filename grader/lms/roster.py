"""Matches the rows of a sheet to students. What is ambiguous stays unmatched."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from grader.errors import GraderError
from grader.lms.sheet import Sheet, folded, letters
from grader.results.grades import Student
from grader.text import printable

EARLIER = "It is not in the latest download. This grade is from an earlier one, and not regraded."
UNMATCHED = "It matches no one on the roster, or more than one."
_LOGINS = ("Username", "SIS Login ID", "Login", "Login ID", "NetID", "github_username")
_NUMBERS = ("OrgDefinedId", "SIS User ID", "Student ID", "Student number", "ID number")
_NAMES = ("Name", "Full name", "Student name", "Student")
_EMAILS = ("Email", "Email address")


@dataclass(eq=False)
class Person:
    row: list[str]
    own_ids: dict[str, str]  # By LMS. These mean nothing in another.
    ids: list[str]
    name: str
    groups: list[str]
    username: str
    number: str

    @property
    def label(self) -> str:
        return printable(next(filter(None, [*self.own_ids.values(), *self.ids, self.name])))

    @property
    def identity(self) -> object:
        """The same for the rows of someone who is listed twice, as in two sections."""
        return (self.name, *self.own_ids.values(), *self.ids) if self.own_ids or self.ids else self


def people(sheet: Sheet) -> list[Person]:
    def reader(*titles: str) -> Callable[[list[str]], str]:
        column = sheet.column(*titles)
        return lambda row: "" if column is None else " ".join(row[column].split()).lstrip("#")

    is_canvas = sheet.column("Section") is not None and sheet.column("ID") is not None
    is_translated = _is_translated_worksheet(sheet)
    is_moodle = is_translated or None not in map(sheet.column, ["Identifier", "Grade"])
    identifier = reader(sheet.header[0] if is_translated else "Identifier")
    titles = [*([] if is_canvas else ["Student", "ID"]), *_LOGINS, *_NUMBERS, *_EMAILS]
    ids = [reader(title) for title in titles + ["Identifier"] * (not is_moodle)]
    # The second column is the name, but in blind marking it is a status, which many share.
    has_names = is_translated and len({row[1] for row in sheet.rows}) > len(sheet.rows) / 2
    full_name = reader(*sheet.header[1:2] if has_names else _NAMES)
    first, last = reader("First name", "Given name"), reader("Last name", "Surname")
    group, canvas = reader("Group"), reader("ID")
    login, number = reader(*_LOGINS), reader(*_NUMBERS)
    found = []
    for row in sheet.rows:
        own = {"canvas": re.sub(r"\.0+$", "", canvas(row))} if is_canvas else {}
        own |= {"moodle": re.sub(r"^\D*", "", identifier(row))} if is_moodle else {}
        name = f"{first(row)} {last(row)}".strip() or full_name(row)
        cells = [cell for read in ids if (cell := read(row))]
        groups = row[2:] if is_translated else [group(row)]
        if any(own.values()) if own else cells or name:
            found.append(Person(row, own, cells, name, groups, login(row), number(row)))
    if not found:
        raise GraderError(
            f"{sheet.path} lists no students. Its first row must be the header, with a column "
            "called student, id, username, email or name."
        )
    return found


def match(students: Sequence[Student], listed: Sequence[Person]) -> dict[Person, Student]:
    """By the LMS's own id, else by group, by any other id, or by a name that only one has."""
    by_own = _index(listed, lambda p: [f"{lms} {folded(id)}" for lms, id in p.own_ids.items()])
    by_group = _index(listed, lambda p: map(folded, p.groups))
    by_exact_id = _index(listed, lambda p: p.ids)
    by_id = _index(
        listed, lambda p: [folded(id).partition("@")[0] for id in p.ids] + [*map(folded, p.ids)]
    )
    by_name = _index(listed, lambda p: _spellings(p.name))
    systems = {lms for person in listed for lms in person.own_ids}

    def having(id: str) -> list[Person]:
        return by_exact_id.get(id) or by_id.get(folded(id), [])

    def options(student: Student) -> Iterator[list[Person]]:
        """From the surest evidence to the least."""
        yield from map(having, [student.username, student.number])
        if student.lms in ("canvas", "moodle"):  # Its number may be another's in another system.
            yield [person for person in having(student.id) if _names_agree(student, person)]
        elif student.lms != "brightspace":
            yield having(student.id)
        for name in _spellings(student.name or student.id):
            if namesakes := by_name.get(name):
                yield [person for person in namesakes if not _logins_differ(student, person)]
        if student.lms == "plain" and not student.missing:
            yield by_own.get(f"canvas {folded(student.id)}", [])

    claims = defaultdict(list)
    for student in students:
        if student.lms == "moodle" and (members := by_group.get(folded(student.name))):
            found = members  # Then its number is the group's, which a participant may share.
        elif student.lms in systems:
            found = by_own.get(f"{student.lms} {folded(student.id)}", [])
            found = [p for p in found if student.lms != "moodle" or _is_participant(student, p)]
        else:
            found = next(filter(None, options(student)), [])
            found = found if len({person.identity for person in found}) == 1 else []
        for person in found:
            claims[person].append(student)
    matched = {}
    for person, rivals in claims.items():
        # A file that has been renamed since must not stand in its own way.
        current = [s for s in rivals if not s.missing and EARLIER not in s.attention] or rivals
        if len(current) == 1:
            matched[person] = current[0]
    return matched


def enrol(
    students: Sequence[Student], listed: Sequence[Person]
) -> tuple[list[Student], dict[str, str]]:
    """Gives the students their names from the roster.

    Returns those who are missing, and for the others, the id that they had while they were.
    """
    matched = match(students, listed)
    owners = {student.id: person for person, student in matched.items()}
    for student in students:
        if person := owners.get(student.id):
            if person.name and student.lms != "moodle":
                student.name = printable(person.name)
            student.username, student.number = person.username, person.number
        else:
            student.attention.append(UNMATCHED)
    missing, aliases = [], {}
    taken, seen = {student.id for student in students}, Counter[str]()
    for person in {person.identity: person for person in listed}.values():
        seen[person.label] += 1
        id = person.label + f" ({seen[person.label]})" * (seen[person.label] > 1)
        if person in matched:
            aliases[id] = matched[person].id
            continue
        absent = Student(f"{id} (roster)" if id in taken else id, printable(person.name))
        absent.lms, absent.missing = next(iter(person.own_ids), "plain"), True
        absent.username, absent.number = person.username, person.number
        missing.append(absent)
    return missing, aliases


def _is_translated_worksheet(sheet: Sheet) -> bool:
    """In any language, each row of Moodle's starts like `Participant 7731`."""
    numbered = all(re.fullmatch(r"[^\d,]+\s\d+\s*", row[0]) for row in sheet.rows)
    return numbered and len(sheet.header) > 4 and sheet.column("Identifier", *_NAMES) != 0


def _is_participant(student: Student, person: Person) -> bool:
    """Numbers are per assignment, and groups have their own, so the name has to fit as well."""
    if student.missing or not (person.name or any(person.groups)):
        return True
    blind = person.row[0].strip().rstrip("0123456789")
    names = [letters(name) for name in (person.name, person.row[0], blind)]
    return letters(student.name).endswith(tuple(filter(None, names)))


def _names_agree(student: Student, person: Person) -> bool:
    words = re.findall(r"[^\W_]+", folded(person.name))
    return not student.name or all(word in letters(student.name) for word in words)


def _logins_differ(student: Student, person: Person) -> bool:
    login = student.id if student.lms == "blackboard" else student.username
    pairs = (login, person.username), (student.number, person.number)
    return any(ours and theirs and folded(ours) != folded(theirs) for ours, theirs in pairs)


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
