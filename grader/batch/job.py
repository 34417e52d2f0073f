"""A judge in a process of its own, so that one submission cannot stop a class."""

import gc
import os
import pickle
import queue
import signal
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any

import msgspec

from grader.batch.order import Order, engine_hash
from grader.errors import GraderError, OverdueError, SubmissionError
from grader.sandbox.scratch import remove
from grader.submission.files import Submission
from grader.text import printable

IDLE_SECONDS = 30  # Then a job ends, so that none lingers on a cluster.


class Graded(msgspec.Struct):
    result: str | None = None  # JSON.
    problem: str | None = None
    try_again: bool = False  # On the next run, as the fault may not be the submission's.


def send(stream: IO[bytes], value: object) -> None:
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
    alarm = getattr(signal, "alarm", int)  # Windows has none.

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
            submission = submissions.get(timeout=IDLE_SECONDS)
            alarm(int(judge.assignment.limits.total_seconds) + 10)  # Should the judge itself hang.
            send(answers, _graded(judge, submission))
            alarm(0)
    except GraderError as error:
        with suppress(OSError):
            send(answers, type(error)(str(error).replace(course, order.course)))
        threading.Event().wait(IDLE_SECONDS)  # For the caller to read it and hang up.
    except (queue.Empty, BrokenPipeError):
        pass
    leave()


def _judge(order: Order, folder: Path, cleanup: ExitStack) -> Any:
    from grader import api
    from grader.course.folder import Course
    from grader.course.packing import write_files

    if order.files and engine_hash() != order.engine_hash:
        raise GraderError("A Dask worker has another release of lecture-grader. Install the same.")
    write_files(folder, order.files)
    course = Course(folder)
    secrets = [*map(Path, order.secrets)]
    judge = api.open_judge(course, course.assignment(order.assignment), (), order.confine, secrets)
    cleanup.callback(judge.launcher.abandon)
    judge.prepare_for_class()
    return judge


def _graded(judge: Any, submission: Submission) -> Graded:
    from grader.submission.work import Work

    try:
        return Graded(msgspec.json.encode(judge.grade(Work(submission))).decode())
    except SubmissionError as error:
        return Graded(problem=printable(str(error)), try_again=isinstance(error, OverdueError))
    except GraderError:
        raise
    except Exception as error:
        problem = f"The grader itself failed on this submission ({type(error).__name__})."
        return Graded(problem=problem, try_again=True)
