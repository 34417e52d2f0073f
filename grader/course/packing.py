"""Folders as dictionaries of files, to hash, to send to a cluster or to release."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from grader.course.folder import ENGINE


def read_files(root: Path, folder: Path, without: Collection[Path] = ()) -> dict[str, bytes]:
    """A folder's files by their paths from `root`, without caches and hidden files."""
    files, skipped = {}, set(map(str, without))
    for parent, subfolders, names in os.walk(folder, followlinks=True):
        kept = (name for name in subfolders if not name.startswith((".", "__")))
        subfolders[:] = [name for name in kept if os.path.join(parent, name) not in skipped]
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            files[path.relative_to(root).as_posix()] = path.read_bytes()
    return files


def engine_files() -> dict[str, bytes]:
    """This package, without the course that it carries."""
    return read_files(ENGINE, ENGINE, [ENGINE / "bundled"])


def write_files(root: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
