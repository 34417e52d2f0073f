"""Works out who handed in what. Every file ends up with someone, or is listed for attention."""

import io
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from pathlib import Path

from grader.errors import GraderError, SubmissionError
from grader.lms import naming
from grader.results.grades import Student
from grader.submission.files import Entry, folder_entries, zip_entries
from grader.text import listed, printable

MAX_ENTRIES = 500_000
MAX_WRAPPERS = 4
MAX_WRAPPED_ZIP = 200 * 2**20


@dataclass
class HandIn:
    student: Student
    entries: list[Entry]


def read(
    path: Path, names: Collection[str], layout: str | None = None, ignore: Collection[Path] = ()
) -> tuple[str, list[HandIn]]:
    """The download's format, and each student's latest attempt. `layout` is a format or a regex."""
    if not path.exists():
        raise GraderError(f"There is no folder or zip {path}.")
    listing = (
        folder_entries(path, empty=True) if path.is_dir() else zip_entries(path, str(path), True)
    )
    entries = list(islice(listing, MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise GraderError(f"{path} is over the limit of {MAX_ENTRIES:,} files for a class.")
    inside = [p.resolve() for p in ignore if p.resolve().is_relative_to(path.resolve())]
    ours = tuple(f"{p.relative_to(path.resolve()).as_posix()}/" for p in inside)
    entries = [entry for entry in entries if not f"{entry.name}/".startswith(ours)]
    escaping = [entry for entry in entries if entry.escapes]
    entries = _unwrapped([entry for entry in entries if not entry.escapes], names)
    kind, named = _recognised(entries, layout)
    known = {each.entry for each in named}
    listings = ("index.html",) if kind == "brightspace" else ()
    strays = [entry for entry in entries if entry not in known and entry.name not in listings]
    hand_ins = [_latest(kind, files) for files in _by_student(named, kind)]
    for files in _by_student(list(naming.plain(strays)), "plain"):
        hand_ins.append(stray := _latest("plain", files))
        stray.student.attention.append(f"Its name does not follow the {kind} pattern. Whose is it?")
    hand_ins += [HandIn(Student(printable(entry.name)), [entry]) for entry in escaping]
    if not hand_ins:
        raise GraderError(f"{path} holds no submissions.")
    if kind == "plain" and len(hand_ins) == 1 and _could_be_a_class(hand_ins[0].entries):
        hand_ins[0].student.attention.append(
            "The whole download was taken as one student's work. If this folder holds the class, "
            "give `grade batch` the folder itself."
        )
    return kind, _distinct(hand_ins)


def _could_be_a_class(entries: Sequence[Entry]) -> bool:
    return len({_top(entry) for entry in entries}) > 1 or any("/" in e.name for e in entries)


def _recognised(entries: Sequence[Entry], layout: str | None) -> tuple[str, list[naming.Named]]:
    readers = {**naming.READERS, "plain": naming.plain}
    if layout in readers:
        return layout, list(readers[layout](entries))
    if layout:
        try:
            if "student" in (pattern := re.compile(layout)).groupindex:
                return "custom", list(naming.custom(pattern)(entries))
        except (re.error, OverflowError, RecursionError):
            pass
        choices = listed([*readers, "a regular expression with (?P<student>…)"], "or")
        raise GraderError(f"The format must be {choices}.")
    tops = {_top(entry) for entry in entries}
    for kind, reader in naming.READERS.items():
        named = list(reader(entries))
        share = len({_top(each.entry) for each in named}) / (len(tops) or 1)
        if named and (kind != "canvas" or share >= 0.5) and share >= 0.25:
            return kind, named
    return "plain", list(naming.plain(entries))


def _unwrapped(entries: list[Entry], names: Collection[str], depth: int = 0) -> list[Entry]:
    """Looks through a folder or zip that is wrapped around the class, but not one student's."""
    tops = {_top(entry) for entry in entries}
    if len(tops) != 1 or depth == MAX_WRAPPERS or _recognised(entries, None)[0] != "plain":
        return entries
    top, only = tops.pop(), entries[0]
    if only.name != top:
        inner = [replace(entry, name=entry.name[len(top) + 1 :]) for entry in entries]
    elif top.lower().endswith(".zip") and only.size < MAX_WRAPPED_ZIP and not only.is_link:
        inner = list(zip_entries(io.BytesIO(only.read()), top, True))
    else:
        return entries
    inner = _unwrapped([entry for entry in inner if entry.name], names, depth + 1)
    answering = (_top(entry) for entry in inner if _may_answer(entry, names))
    first = next(answering, None)
    several = any(top != first for top in answering)
    return inner if several or _recognised(inner, None)[0] != "plain" else entries


def _may_answer(entry: Entry, names: Collection[str]) -> bool:
    if "/" in entry.name or entry.size > 10**6 or entry.is_link:
        return entry.name.lower().endswith((".py", ".ipynb", ".zip"))
    try:
        text = entry.read().replace(b"\0", b"")
    except SubmissionError:
        return True  # It is that student's problem, and must not stop the class.
    defines = (
        f"{lead}{name}".encode() in text for name in names for lead in ("def ", "class ", "\n")
    )
    return entry.name.lower().endswith(".zip") or any(defines)


def _by_student(named: Sequence[naming.Named], kind: str) -> list[list[naming.Named]]:
    groups = defaultdict(list)
    for each in named:
        # Two names on one id are two people, or a misread. Either way they must not be merged.
        groups[each.student, each.name if kind != "blackboard" else ""].append(each)
    return list(groups.values())


def _latest(kind: str, files: list[naming.Named]) -> HandIn:
    attention = []
    attempts = sorted({each.attempt for each in files})
    if all(each.time for each in files):
        last = max(files, key=lambda each: each.time or datetime.min).attempt
        files = [each for each in files if each.attempt == last]
    elif len(attempts) > 1:
        attention.append(f"{listed(attempts[:5])} were graded together as one student's work.")
        files = [replace(each, file=each.entry.name) for each in files]
    entries: dict[str, Entry] = {}
    for each in files:
        if each.file in entries:
            attention.append(f"{each.entry.name} was taken to replace an earlier {each.file}.")
        if each.file and not each.file.endswith("/"):
            entries[each.file] = replace(each.entry, name=each.file)
    student = Student(
        id=printable(files[0].student),
        name=printable(files[0].name),
        lms=kind,
        submitted=files[0].time,
        marked_late=any(each.late for each in files),
        feedback=next((each.feedback for each in files if each.feedback), ""),
        attention=[printable(line) for line in attention],
    )
    return HandIn(student, list(entries.values()))


def _distinct(hand_ins: list[HandIn]) -> list[HandIn]:
    sharing = defaultdict(list)
    for hand_in in hand_ins:
        sharing[hand_in.student.id].append(hand_in.student)
    for shared, students in sharing.items():
        named = len({student.name for student in students}) == len(students)
        for number, student in enumerate(students if len(students) > 1 else [], 1):
            # A number could pass to someone else in the next download, and their marks with it.
            student.id = f"{shared} ({student.name if named and student.name else number})"
            student.attention.append(f"{len(students)} submissions carry the id {shared}.")
    return hand_ins


def _top(entry: Entry) -> str:
    return entry.name.partition("/")[0]
