"""Where submissions are graded: on this machine's cores, or on a Dask cluster."""

import copy
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from grader.batch.dispatch import grade_one, start, stop_all
from grader.batch.job import Graded
from grader.batch.order import Order
from grader.errors import GraderError
from grader.submission.files import Submission


@dataclass
class Pool:
    submit: Callable[[Submission], Future[Graded]]
    room: int  # How many to have under way, which bounds memory.


@contextmanager
def local(order: Order, jobs: int) -> Iterator[Pool]:
    threads = ThreadPoolExecutor(jobs)
    try:
        start(order, jobs)
        yield Pool(lambda submission: threads.submit(grade_one, order, submission), 3 * jobs)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        stop_all()


@contextmanager
def cluster(order: Order, address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise GraderError("--scheduler needs Dask: install lecture-grader[dask].") from None
    try:
        client: Any = Client(address, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise GraderError(f"No Dask scheduler answers at {address}.") from None
    with client:
        # As a task, the course is sent once and outlives any worker.
        shared = client.submit(copy.copy, _Opaque(order), pure=False)
        executor = client.get_executor(pure=False, retries=1)
        try:
            threads = sum(client.nthreads().values())
            yield Pool(
                lambda work: executor.submit(_grade, shared, _Opaque(work)), max(3 * threads, 32)
            )
        except (KilledWorker, ConnectionError, CancelledError) as error:
            raise GraderError(
                f"The cluster failed ({type(error).__name__}). Run the same command to resume."
            ) from None
        finally:
            executor.shutdown(wait=False)


class _Opaque:
    """Keeps Dask from looking through a value for tasks."""

    def __init__(self, value: Any) -> None:
        self.value = value


def _grade(order: _Opaque, submission: _Opaque) -> Graded:
    return grade_one(order.value, submission.value)
