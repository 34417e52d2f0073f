"""Which paths a worker may read: Python, the allowed libraries, and never a secret.

Landlock only allows. So a folder that holds a secret is replaced by its other children.
"""

import os
import re
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from grader.sandbox import numpy_alone

SYSTEM = """
    /lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /etc/ld.so.cache /etc/localtime
    /usr/share/zoneinfo /usr/share/fonts /dev/urandom /proc/cpuinfo /sys/devices/system/cpu
""".split()  # noqa: SIM905


@dataclass
class Readable:
    folders: list[str]
    files: list[str]
    listed: list[str]  # Folders on the import path of which only the names are readable.
    own_maps: bool = False  # scikit-learn reads /proc/self/maps to find BLAS.

    def outline(self, avoided: list[str]) -> "Readable":
        """A few paths that hold all of these, and none of the avoided ones."""
        above = {parent for path in avoided for parent in Path(os.path.realpath(path)).parents}
        paths = map(Path, [*self.folders, *self.files, *self.listed])
        tops = {
            next((p for p in [*path.parents[::-1], path] if p not in above), None) for path in paths
        }
        return _sorted_out(filter(None, tops), [])


def readable(libraries: list[str] | None, secrets: Iterable[str]) -> Readable:
    sites = _existing([*site.getsitepackages(), site.getusersitepackages()])
    sites |= {path for path in _existing(sys.path) if path.name.endswith("-packages")}
    engine = Path(__file__).parents[2]  # Already imported, and the bundled course is in it.
    hidden = _existing([*secrets, engine, *(folder / engine.name for folder in sites)])

    standard = Path(sysconfig.get_path("stdlib"))
    python = _existing([*SYSTEM, standard, standard.parent, sysconfig.get_path("platstdlib")])
    # Another Python's packages may hold a copy of the course.
    other_sites = _existing(
        p for top in python if top.is_dir() for p in top.glob("python*/*-packages")
    )
    paths = [*_without(python, hidden | sites | other_sites)]

    if libraries is None:
        packages = sites
    else:
        names = _with_dependencies(libraries)
        entries = (entry for folder in sites for entry in folder.iterdir())
        packages = _existing(e for e in entries if re.split(r"[.-]", e.name)[0].lower() in names)
        packages |= _existing(_locations(libraries))
    paths += _without(packages, hidden)
    return replace(_sorted_out(paths, sites | {standard}), own_maps=not numpy_alone(libraries))


def _sorted_out(paths: Iterable[Path], listed: Iterable[Path]) -> Readable:
    readable = Readable([], [], [*map(str, listed)])
    for path in paths:
        (readable.folders if path.is_dir() else readable.files).append(str(path))
    return readable


def _existing(paths: Iterable[str | Path]) -> set[Path]:
    return {Path(path).resolve() for path in paths if os.path.exists(path)}


def _without(paths: Iterable[Path], hidden: set[Path]) -> Iterator[Path]:
    ancestors = {parent for secret in hidden for parent in secret.parents}

    def carve(path: Path) -> Iterator[Path]:
        if path in ancestors:
            for child in path.iterdir():
                if not child.is_symlink():  # A link is judged by where it leads.
                    yield from carve(child)
        elif path not in hidden:
            yield path

    paths = set(paths)
    for path in paths:
        if paths.isdisjoint(path.parents):
            yield from carve(path)


def _locations(libraries: list[str]) -> Iterator[str]:
    for spec in filter(None, map(find_spec, libraries)):
        yield from spec.submodule_search_locations or [spec.origin or ""]


def _with_dependencies(libraries: list[str]) -> set[str]:
    """The names, as they begin entries of site-packages, of all that these libraries import."""
    if numpy_alone(libraries):  # Reading metadata is slow.
        return set(libraries)
    from importlib import metadata

    def normal(distribution: str) -> str:
        return re.sub(r"[-_.]+", "_", distribution).lower()

    providers = metadata.packages_distributions()
    installed = {normal(name) for names in providers.values() for name in names}
    waiting = [name for library in libraries for name in providers.get(library, [])]
    needed: set[str] = set()
    while waiting:
        if (name := normal(waiting.pop())) in installed - needed:
            needed.add(name)
            required = (line for line in metadata.requires(name) or [] if "extra ==" not in line)
            waiting += [re.split(r"[^\w.-]", line)[0] for line in required]
    modules = {module for module, names in providers.items() if needed & set(map(normal, names))}
    return needed | {module.lower() for module in [*modules, *libraries]}
