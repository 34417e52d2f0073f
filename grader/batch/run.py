"""`grade batch`: grades what has changed, and records each result as it arrives."""

import queue
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from grader.batch import pools
from grader.batch.job import Graded
from grader.batch.order import Order, digest, order_for
from grader.batch.outputs import Outputs, Summary
from grader.course.folder import Course
from grader.course.model import Assignment
from grader.errors import GraderError, SubmissionError
from grader.gradebook import marks, store
from grader.gradebook.register import Register
from grader.lms import download, roster, sheet
from grader.submission import files
from grader.text import printable

Progress = Callable[[Sequence[download.HandIn]], Iterable[download.HandIn]]


@dataclass
class Batch:
    source: Path
    course: Course
    assignment: Assignment
    out: Path
    jobs: int
    trust: bool = False
    layout: str | None = None
    roster: Path | None = None
    scheduler: str | None = None

    def run(self, progress: Progress, on_wait: Callable[[], None]) -> Summary:
        if self.out.resolve() == self.source.resolve():
            raise GraderError("--out must be another folder than the submissions'.")
        if self.out.is_file():
            raise GraderError(f"{self.out} is a file. --out takes a folder.")
        ours = [self.out, *filter(None, [self.roster])]
        kind, hand_ins = download.read(self.source, self.assignment.names, self.layout, ours)
        students = [hand_in.student for hand_in in hand_ins]
        table = sheet.read(self.roster) if self.roster else None
        enrolled = roster.people(table) if table else []
        secrets = self.source, self.out
        order = order_for(self.course, self.assignment, secrets, self.trust, bool(self.scheduler))
        _claim(self.out, self.source)
        with store.opened(self.out, on_wait) as gradebook:
            if (other := gradebook.fact("assignment")) not in (None, self.assignment.name):
                raise GraderError(
                    f"{self.out} holds the grades of `{other}`. Choose another --out."
                )
            gradebook.remember(
                assignment=self.assignment.name, course=str(self.course.root), finished="no"
            )
            if table:
                gradebook.remember(roster=sheet.as_csv([table.header, *table.rows]))
            elif copy := gradebook.fact("roster"):
                enrolled = roster.people(sheet.parse(copy, self.out / store.FILE))
            register = Register(self.out, gradebook, self.assignment)
            register.admit(students, enrolled)
            outputs = Outputs(self.out, register, order.grading_hash)
            fresh = 0
            for record, hashes, graded in self._results(progress(hand_ins), order, register):
                hashes = ("", "") if graded.try_again else hashes  # No later run will match.
                record.result = gradebook.add(
                    record.student.id, hashes, graded.problem, graded.result
                )
                outputs.publish(record)
                gradebook.save([record])
                fresh += 1
            return replace(outputs.finish(), kind=kind, fresh=fresh)

    def _results(
        self, hand_ins: Iterable[download.HandIn], order: Order, register: Register
    ) -> Iterator[tuple[store.Record, tuple[str, str], Graded]]:
        """The new ones, in the order that they finish."""
        under_way: dict[Future[Graded], tuple[store.Record, tuple[str, str]]] = {}
        finished: queue.SimpleQueue[Future[Graded]] = queue.SimpleQueue()
        pool = None
        with ExitStack() as stack:
            for hand_in in hand_ins:
                record = register.records[hand_in.student.id]
                submission = self._read(hand_in)
                content = (
                    {"": submission.encode()} if isinstance(submission, str) else submission.files
                )
                hashes = digest(content), order.grading_hash
                if known := register.gradebook.find(record.student.id, *hashes):
                    record.result = known
                elif isinstance(submission, str):
                    yield record, hashes, Graded(problem=submission)
                else:
                    pool = pool or stack.enter_context(
                        pools.cluster(order, self.scheduler)
                        if self.scheduler
                        else pools.local(order, min(self.jobs, len(register.records)))
                    )
                    under_way[future := pool.submit(submission)] = record, hashes
                    future.add_done_callback(finished.put)
                    while len(under_way) >= pool.room or not finished.empty():
                        yield *under_way.pop(future := finished.get()), future.result()
            while under_way:
                yield *under_way.pop(future := finished.get()), future.result()

    def _read(self, hand_in: download.HandIn) -> files.Submission | str:
        """The files, or what is wrong with them."""
        try:
            return files.gather(
                "The submission", hand_in.entries, self.assignment.limits.submission_mb
            )
        except SubmissionError as error:
            return printable(str(error))


def _claim(out: Path, source: Path) -> None:
    if not (out / store.FILE).exists():
        for name in "grades.csv", "index.html", "reports", "details":
            if (out / name).exists():
                raise GraderError(f"{out / name} would be overwritten. Choose another --out.")
        # It is left out of the download, so it must not be a student's.
        is_inside = out.resolve().is_relative_to(source.resolve())
        if is_inside and any(path.name not in (marks.FILE, ".lock") for path in out.glob("*")):
            raise GraderError(
                f"{out} is among the submissions and holds files. Choose another --out."
            )
    out.mkdir(parents=True, exist_ok=True)
