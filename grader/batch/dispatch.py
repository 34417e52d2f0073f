"""Starts, feeds and ends jobs. A local thread and a Dask worker both call `grade_one`."""

import os
import pickle
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress

from grader.batch.job import Graded, send
from grader.batch.order import Order
from grader.submission.files import Submission

Process = subprocess.Popen[bytes]
_idle: defaultdict[Order, list[Process]] = defaultdict(list)
_running: set[Process] = set()


def grade_one(order: Order, submission: Submission) -> Graded:
    """Raises GraderError only for what would stop every submission."""
    for _ in range(2):
        process = _take(order)
        assert process.stdin and process.stdout
        try:
            send(process.stdin, submission)
            answer = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            if process not in _running:
                break  # It was stopped on purpose.
            _end(process)
            continue
        if isinstance(answer, Graded):
            _idle[order].append(process)
            return answer
        _end(process)
        raise answer
    return Graded(problem="The grader itself stopped twice on this submission.", try_again=True)


def start(order: Order, jobs: int) -> None:
    """Gets jobs going ahead of need."""
    _idle[order] += [_spawn(order) for _ in range(jobs)]
    # A judge and its worker take turns, which is a sixth faster when they share a core.
    if sys.platform == "linux" and len(cores := os.sched_getaffinity(0)) == jobs:
        for process, core in zip(_idle[order], cores, strict=False):
            with suppress(OSError):
                os.sched_setaffinity(process.pid, [core])


def stop_all() -> None:
    _idle.clear()
    processes = list(_running)
    _running.clear()
    for process in processes:
        _hang_up(process)
    for process in processes:
        process.wait()


def _take(order: Order) -> Process:
    with suppress(IndexError):
        while (process := _idle[order].pop()).poll() is not None:
            _end(process)
        return process
    return _spawn(order)


def _spawn(order: Order) -> Process:
    program = "import sys; sys.path[:] = sys.argv[1:]; from grader.batch.job import main; main()"
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", program, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"},
        start_new_session=True,  # Ctrl-C is for the command, which then hangs up.
    )
    _running.add(process)
    assert process.stdin
    send(process.stdin, order)
    return process


def _hang_up(process: Process) -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()


def _end(process: Process) -> None:
    _running.discard(process)
    _hang_up(process)
    process.wait()
