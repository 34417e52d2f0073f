"""How each LMS names the files of a download. docs/lms.md says what is unverified."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath

from grader.errors import SubmissionError
from grader.submission.files import Entry
from grader.text import decode

_CANVAS = re.compile(
    r"(?P<prefix>(?:(?:LATE_|late_)?anon_(?P<anonymous>[^_/]+)|(?P<name>[^/]*?)(?:_LATE|_late)?"
    r"_(?P<student>\d+))_(?:(?P<attachment>\d+)_|(?=(?:text|link)\.html$)))(?P<file>.+)"
)
_MOODLE = re.compile(
    r"(?P<prefix>(?P<name>[^/]*?)_(?:(?P<student>\d*)_)?assignsubmission)_[a-z]+_?/?(?P<file>.*)"
)
_BLACKBOARD = re.compile(
    r"(?P<prefix>[^/]+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
_BRIGHTSPACE = re.compile(
    r"(?P<prefix>(?P<student>\d+)-\d+ - (?:[^/]+? - )??(?P<name>(?:(?! - )[^/])+) - "
    r"(?P<time>(?:(?! - )[^/])*\d{4}\b(?:(?! - )[^/])*?\d(?:\s?[AP]M)?))(?:/| ?- ?)(?P<file>.*)"
)


@dataclass
class Named:
    """What a file's name says about it."""

    entry: Entry
    student: str
    file: str  # The student's own name for it. Empty for a receipt or an empty folder.
    name: str = ""
    attempt: str = ""
    time: datetime | None = None
    late: bool = False
    feedback: str = ""  # Where this student's report goes in the feedback zip.


Reader = Callable[[Sequence[Entry]], Iterator[Named]]


def canvas(entries: Sequence[Entry]) -> Iterator[Named]:
    matches = _matches(_CANVAS, entries)
    for entry, match in sorted(matches, key=lambda pair: int(pair[1]["attachment"] or 0)):
        # Canvas numbers a file whose name the student has used before.
        file = re.sub(r"-(\d+|[0-9a-f-]{36})(?=\.(py|ipynb|zip)$)", "", match["file"])
        yield Named(
            entry,
            match["student"] or match["anonymous"],
            file,
            name=match["name"] or "",
            late=bool(re.search(r"(^|_)(LATE|late)_(\d|anon_)", match["prefix"])),
            feedback=f"{match['prefix']}feedback.html" if match["attachment"] else "",
        )


def moodle(entries: Sequence[Entry]) -> Iterator[Named]:
    for entry, match in _matches(_MOODLE, entries):
        student, feedback = match["student"] or match["name"], f"{match['prefix']}_file"
        yield Named(
            entry, student, match["file"], match["name"], feedback=f"{feedback}/feedback.html"
        )


def blackboard(entries: Sequence[Entry]) -> Iterator[Named]:
    matches = _matches(_BLACKBOARD, entries)
    prefixes = [match["prefix"] for _, match in matches]
    # Without receipts, a title with no space in it cannot be told from the start of a username.
    common = os.path.commonprefix(prefixes).rpartition("_")[0]  # noqa: RUF071
    title = spaced[0] if (spaced := re.match(r".* [^_]*", common)) else common
    people: dict[str, tuple[str, str]] = {}
    originals: dict[str, str] = {}
    for entry, match in matches:
        receipt = "" if match["file"] else _receipt(entry)
        # Labels follow the locale, so only the layout is relied on.
        person = re.match(r"[^:\n]+: *(.*) \(([^()\n]+)\)\s*\n", receipt)
        if person and match["prefix"].endswith(f"_{person[2]}"):
            people[match["prefix"]] = person[2], person[1]
            title = match["prefix"].removesuffix(f"_{person[2]}")
        for original, stored in re.findall(
            r"\t[^:\n]+: (.+?)\r?\n\t[^:\n]+: (.+?)\s*$", receipt, re.M
        ):
            originals[stored] = PurePosixPath(original).name
    for entry, match in matches:
        fallback = match["prefix"].removeprefix(f"{title}_"), ""
        student, name = people.get(match["prefix"], fallback)
        file = match["file"] and originals.get(entry.name, match["file"])
        time = _time(match["time"], "%Y-%m-%d-%H-%M-%S")
        yield Named(entry, student, file or "", name, match["time"], time)


def brightspace(entries: Sequence[Entry]) -> Iterator[Named]:
    for entry, match in _matches(_BRIGHTSPACE, entries):
        clock = re.sub(r"(\d\d)\s?([AP]M)$", r":\1 \2", match["time"])  # 907 PM is 21:07.
        time = _time(clock, "%b %d, %Y %I:%M %p") or _time(clock, "%B %d, %Y %I:%M %p")
        feedback = f"{match['prefix']}/feedback.html"
        yield Named(
            entry,
            match["student"],
            match["file"],
            match["name"],
            match["time"],
            time,
            feedback=feedback,
        )


def plain(entries: Sequence[Entry]) -> Iterator[Named]:
    for entry in entries:
        top, in_folder, rest = entry.name.partition("/")
        student = top if in_folder else PurePosixPath(top).stem
        yield Named(entry, student, rest if in_folder else top, attempt=top)


def custom(pattern: re.Pattern[str]) -> Reader:
    def read(entries: Sequence[Entry]) -> Iterator[Named]:
        for entry in entries:
            if (match := pattern.search(entry.name)) and match["student"]:
                groups = match.groupdict()
                file = groups.get("file") or entry.name.partition("/")[2] or entry.name
                yield Named(entry, match["student"], file, groups.get("name") or "")

    return read


# Canvas comes last, since its names are the least distinctive.
READERS: dict[str, Reader] = {f.__name__: f for f in (moodle, blackboard, brightspace, canvas)}


def _matches(
    pattern: re.Pattern[str], entries: Sequence[Entry]
) -> list[tuple[Entry, re.Match[str]]]:
    return [(entry, match) for entry in entries if (match := pattern.fullmatch(entry.name[:1000]))]


def _receipt(entry: Entry) -> str:
    with suppress(SubmissionError):
        if entry.size < 10**6 and not entry.is_link:
            return decode(entry.read())
    return ""


def _time(text: str, layout: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(text, layout)
    return None
