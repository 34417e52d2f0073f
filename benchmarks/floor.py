"""The least that a student can cost: a fork that confines itself and makes the tests' calls.

python floor.py CALLS.py STUDENT.py...

Nothing is judged, sent, stored or drawn, and there is no follow-through.
"""

import gc
import os
import sys
import tempfile
from pathlib import Path

import numpy  # noqa: F401

from grader.sandbox.inside.confine import Confinement
from grader.sandbox.inside.readable import readable


def main(calls, *students):
    calls = compile(Path(calls).read_text(), calls, "exec")
    sources = [Path(student).read_text() for student in students]
    root = tempfile.mkdtemp(dir=Path.cwd())
    confinement = Confinement(readable(["numpy"], []), root)
    gc.freeze()
    for source in sources:
        rules = confinement.file_rules(scratch := tempfile.mkdtemp(dir=root))
        if not os.fork():
            confinement.enter(rules)
            exec(source, namespace := {})
            exec(calls, namespace)
            os._exit(0)
        assert os.wait()[1] == 0
        os.close(rules._fd)
        os.rmdir(scratch)


if __name__ == "__main__":
    main(*sys.argv[1:])
