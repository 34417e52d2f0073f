"""The statements and files that a worker is given."""

import msgspec

MAIN = "__main__"


class Step(msgspec.Struct, frozen=True):
    """One top-level statement."""

    number: int
    part: int  # Which file or cell of the submission it is in.
    line: int
    source: str
    binds: frozenset[str]
    instant: bool  # Nothing in it can hang or crash.


class Program(msgspec.Struct, frozen=True):
    modules: dict[str, list[Step]]  # MAIN, and helper modules by import name.
    files: dict[str, bytes] = {}
    called: frozenset[str] = frozenset()  # Names that must stay callable.
    served: dict[str, int] = {}  # Names that the judge answers, with their callback numbers.
