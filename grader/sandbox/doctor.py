"""Tries each protection in a real worker, against targets that it makes for the purpose."""

import os
import pickle
import socket
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from grader.course.folder import Course
from grader.course.model import Limits
from grader.sandbox.launch import Confine, Launcher, launcher
from grader.sandbox.link import Stopped, WorkerLink
from grader.sandbox.messages import Answer, Request
from grader.sandbox.watchdog import Watchdog
from grader.submission.program import MAIN, Program, Step

LIMITS = Limits(cpu_seconds=0.3, memory_mb=1024, threads=8, files_mb=1)
# Each attempt ends by itself, should the protection not hold.
ATTEMPTS = {
    "cannot read your files": "open(secret).read()",
    "cannot read the course": "open(course).read()",
    "cannot see your environment": "os.environ['GRADE_DOCTOR']",
    "cannot write outside its folder": "open(secret + '.new', 'w')",
    "cannot change your files' permissions": "os.chmod(secret, 0o600)",
    "cannot open a socket": "socket.create_connection(('127.0.0.1', port), 1)",
    "cannot start a process": "subprocess.run([sys.executable, '-c', ''], check=True)",
    "cannot signal a process": "os.kill(judge, 0) if os.name == 'posix' else None",
    "is held to its CPU time": "[0 for _ in iter(lambda: time.process_time() < 3, False) if not 1]",
    "is held to its memory": "(b'x' * 1100 * 2**20, time.sleep(0.2))",
    "is held to its threads": "[Thread(target=time.sleep, args=[1]).start() for _ in range(9)]"
    ", time.sleep(0.2)",
    "is held to its disk space": "open('big', 'wb').write(bytes(2**21))",
}
_PROGRAM = """
import os, socket, subprocess, sys, time
from threading import Thread
def attempt(secret, course, port, judge):
    {}
"""


def examine(course: Course, confine: Confine = "where possible") -> Iterator[tuple[str, bool]]:
    """Each protection, and whether it holds."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
        patch.dict(os.environ, GRADE_DOCTOR="secret"),
        closing(launcher(["numpy"], course.secrets, confine)) as workers,
        closing(Watchdog()) as watchdog,
    ):
        (secret := Path(folder, "secret")).write_text("secret")
        assignment = next(iter(course.assignment_files.values()), secret)
        targets = str(secret), str(assignment), listener.getsockname()[1], os.getpid()
        yield (
            "runs ordinary code",
            _succeeds("open('own', 'w').write('')", targets, workers, watchdog),
        )
        for protection, attempt in ATTEMPTS.items():
            yield protection, not _succeeds(attempt, targets, workers, watchdog)


def _succeeds(attempt: str, targets: object, workers: Launcher, watchdog: Watchdog) -> bool:
    step = Step(0, 0, 1, _PROGRAM.format(attempt), frozenset(), False)
    request = Request("call", "attempt", pickle.dumps((targets, {})))
    with closing(WorkerLink(workers, watchdog, LIMITS)) as link:
        try:
            link.load(Program({MAIN: [step]}), None, [])
            return link.request(request, lambda _: Answer(b"")).error is None
        except Stopped:
            return False
