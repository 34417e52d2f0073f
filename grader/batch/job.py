"""A judge in a process of its own, so that cores are used and one submission cannot stop a class.

`grade_one` is what a local thread and a Dask worker both call. `main` is the process.
"""

import gc
import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any

import msgspec

from grader.batch.order import Order, engine_hash
from grader.errors import GraderError, SubmissionError
from grader.sandbox.scratch import remove
from grader.submission.files import Submission
from grader.text import printable

IDLE_SECONDS = 30  # Then a job ends, so that none lingers on a cluster.
Process = subprocess.Popen[bytes]
_idle: defaultdict[Order, list[Process]] = defaultdict(list)
_running: set[Process] = set()


class Graded(msgspec.Struct):
    result: str | None = None  # JSON.
    problem: str | None = None
    try_again: bool = False  # On the next run, as the fault may not be the submission's.


def grade_one(order: Order, submission: Submission) -> Graded:
    """Raises GraderError only for what would stop every submission."""
    for _ in range(2):
        process = _take(order)
        assert process.stdin and process.stdout
        try:
            _send(process.stdin, submission)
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
    _send(process.stdin, order)
    return process


def _hang_up(process: Process) -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()


def _end(process: Process) -> None:
    _running.discard(process)
    _hang_up(process)
    process.wait()


def _send(stream: IO[bytes], value: object) -> None:
    pickle.dump(value, stream)
    stream.flush()


def main() -> None:
    gc.disable()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Tests may print.
    order: Order = pickle.load(sys.stdin.buffer)
    course = tempfile.mkdtemp(prefix="grade-") if order.files else order.course
    submissions: queue.SimpleQueue[Submission] = queue.SimpleQueue()
    cleanup = ExitStack()

    def leave() -> None:
        if order.files:
            remove(course)
        cleanup.close()
        os._exit(0)

    def listen() -> None:
        with suppress(Exception):
            while True:
                submissions.put(pickle.load(sys.stdin.buffer))
        leave()  # Even halfway through a submission.

    threading.Thread(target=listen, daemon=True).start()
    try:
        judge = _judge(order, Path(course), cleanup)
        gc.freeze()
        gc.enable()
        while True:
            _send(answers, _graded(judge, submissions.get(timeout=IDLE_SECONDS)))
    except GraderError as error:
        with suppress(OSError):
            _send(answers, type(error)(str(error).replace(course, order.course)))
        threading.Event().wait(IDLE_SECONDS)  # For the caller to read it and hang up.
    except (queue.Empty, BrokenPipeError):
        pass
    leave()


def _judge(order: Order, folder: Path, cleanup: ExitStack) -> Any:
    from grader import api
    from grader.course.folder import Course, write_files

    if order.files and engine_hash() != order.engine_hash:
        raise GraderError("A Dask worker has another release of lecture-grader. Install the same.")
    write_files(folder, order.files)
    course = Course(folder)
    secrets = [*map(Path, order.secrets)]
    judge = api.open_judge(course, course.assignment(order.assignment), (), order.confine, secrets)
    cleanup.callback(judge.launcher.abandon)
    judge.prove()
    return judge


def _graded(judge: Any, submission: Submission) -> Graded:
    from grader.submission.work import Work

    try:
        return Graded(msgspec.json.encode(judge.grade(Work(submission))).decode())
    except SubmissionError as error:
        return Graded(problem=printable(str(error)))
    except GraderError:
        raise
    except Exception as error:
        problem = f"The grader itself failed on this submission ({type(error).__name__})."
        return Graded(problem=problem, try_again=True)
