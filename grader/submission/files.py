"""Reads a file, a folder or a zip into memory, within limits. Nothing is ever extracted to disk."""

import io
import os
import re
import stat
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from grader.errors import SubmissionError
from grader.text import figure

MAX_FILES = 2000
MAX_ZIP_DEPTH = 3
MAX_FOLDER_DEPTH = 30
_ENVIRONMENT = ("bin", "etc", "include", "lib", "lib64", "share", "Include", "Lib", "Scripts")
_CLUTTER = re.compile(
    r"(^|/)(\.[^./][^/]*|__MACOSX|__pycache__|venv|site-packages|node_modules|Thumbs\.db"
    r"|desktop\.ini)(/|$)"
)


@dataclass(frozen=True, eq=False)
class Entry:
    """A file that has not been read yet."""

    name: str  # With forward slashes.
    size: int
    read: Callable[[], bytes]
    is_link: bool = False

    @property
    def escapes(self) -> bool:
        return bool(re.search(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)", self.name))


@dataclass(frozen=True)
class Submission:
    name: str
    files: dict[str, bytes]


def read(path: Path, megabytes: float) -> Submission:
    if path.is_dir():
        return gather(path.resolve().name, folder_entries(path), megabytes)
    if not path.is_file():
        raise SubmissionError(f"There is no file {path}.")
    if path.suffix.lower() == ".zip" and path.stat().st_size <= megabytes * 2**20:
        return gather(path.name, zip_entries(path, path.name), megabytes)
    return gather(path.name, [file_entry(path.name, path.resolve())], megabytes)


def gather(name: str, entries: Iterable[Entry], megabytes: float) -> Submission:
    """Reads the entries, opening zips among them."""
    files: dict[str, bytes] = {}
    room, count = megabytes * 2**20, 0

    def add(entries: Iterable[Entry], folder: PurePosixPath, depth: int) -> None:
        nonlocal room, count
        for entry in entries:
            room, count = room - entry.size, count + 1
            if entry.escapes or entry.is_link:
                what = "is a link" if entry.is_link else "leads out of its folder"
                raise SubmissionError(f"{name} is refused: {entry.name} {what}.")
            if entry.name.count("/") >= MAX_FOLDER_DEPTH:
                raise SubmissionError(f"{name} has folders nested over {MAX_FOLDER_DEPTH} deep.")
            if room < 0 or count > MAX_FILES:
                limit = f"{figure(megabytes)} MB" if room < 0 else f"{MAX_FILES} files"
                raise SubmissionError(f"{name} is over the limit of {limit} for a submission.")
            data, path = entry.read(), folder / entry.name
            if path.suffix.lower() != ".zip":
                files[str(path)] = data
            elif depth == MAX_ZIP_DEPTH:
                raise SubmissionError(f"{name} has zips nested more than {MAX_ZIP_DEPTH} deep.")
            else:
                add(zip_entries(io.BytesIO(data), path.name), path.with_suffix(""), depth + 1)

    add(entries, PurePosixPath(), 0)
    return Submission(name, files)


def file_entry(name: str, path: Path) -> Entry:
    def read_file() -> bytes:
        try:
            return path.read_bytes() if stat.S_ISREG(status.st_mode) else b""
        except OSError as error:
            raise SubmissionError(f"{name} cannot be read: {error.strerror}.") from None

    status = path.lstat()
    return Entry(name, status.st_size, read_file, stat.S_ISLNK(status.st_mode))


def folder_entries(folder: Path, prefix: str = "", empty: bool = False) -> Iterator[Entry]:
    """With `empty`, each folder is an entry too, so that one with nothing in it is seen."""
    if prefix.count("/") > 2 * MAX_FOLDER_DEPTH:
        yield Entry(f"{prefix}…", 0, bytes)  # Which `gather` refuses.
        return
    if empty and prefix:
        yield Entry(prefix, 0, bytes)
    try:
        children = sorted(os.scandir(folder), key=lambda child: child.name)
    except OSError as error:
        refusal = SubmissionError(f"{folder} cannot be read: {error.strerror}.")
        yield Entry(f"{prefix}unreadable", 0, partial(_raise, refusal))
        return
    is_environment = any(child.name == "pyvenv.cfg" for child in children)
    for child in children:
        if _CLUTTER.search(child.name) or (is_environment and child.name in _ENVIRONMENT):
            continue
        name = prefix + os.fsencode(child.name).decode(errors="backslashreplace")
        if child.is_dir(follow_symlinks=False):
            yield from folder_entries(Path(child), f"{name}/", empty)
        else:
            yield file_entry(name, Path(child))


def zip_entries(source: Path | io.BytesIO, label: str, empty: bool = False) -> Iterator[Entry]:
    def read_member(member: zipfile.ZipInfo) -> bytes:
        # Python bounds each read of a deflated member, but not of the rarer methods.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise SubmissionError(f"{label} uses an unusual compression. Zip it the default way.")
        try:
            with archive.open(member) as file:
                return file.read(member.file_size + 1)
        except Exception:
            raise SubmissionError(f"{label} is damaged or needs a password.") from None

    try:
        archive = zipfile.ZipFile(source)
    except Exception:
        raise SubmissionError(f"{label} is not a zip file that can be opened.") from None
    for member in archive.infolist():
        name = _member_name(member).replace("\\", "/").removeprefix("./")
        if name and (empty or not name.endswith("/")) and not _CLUTTER.search(name):
            is_link = stat.S_ISLNK(member.external_attr >> 16)
            yield Entry(name, member.file_size, partial(read_member, member), is_link)


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS and Linux write names in UTF-8 without setting the flag that says so."""
    try:
        return member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _raise(error: Exception) -> bytes:
    raise error
