"""The SQLite file. Results are only ever added, each as soon as it arrives."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from grader.errors import GraderError
from grader.results import Result
from grader.results.grades import Student

FILE = "gradebook.sqlite"

# Entry n takes a gradebook from version n to n + 1. Never edit one that has been released.
MIGRATIONS = [
    """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value NOT NULL);
    CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        student TEXT NOT NULL,
        submission_hash TEXT NOT NULL,
        course_hash TEXT NOT NULL,
        graded_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        problem TEXT,  -- Why it could not be graded, where result is NULL.
        result TEXT    -- JSON, as from `grade submit --json --reveal`.
    );
    CREATE INDEX results_by_student ON results (student);
    CREATE TABLE students (
        id TEXT PRIMARY KEY,
        student TEXT NOT NULL,  -- JSON.
        page TEXT NOT NULL,     -- The file name of the report.
        page_hash TEXT,         -- Of all that the report was made from.
        result INTEGER REFERENCES results,
        compared INTEGER REFERENCES results  -- Its result when a run last finished.
    );
    """
]


@dataclass
class Record:
    student: Student
    page: str
    page_hash: str | None = None
    result: int | None = None
    compared: int | None = None


class Gradebook:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def fact(self, name: str) -> str | None:
        row = self.database.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone()
        return row[0] if row else None

    def remember(self, **facts: str) -> None:
        self.database.executemany("REPLACE INTO facts VALUES (?, ?)", facts.items())
        self.database.commit()

    def records(self) -> dict[str, Record]:
        rows = self.database.execute("SELECT * FROM students ORDER BY id")
        return {id: Record(msgspec.json.decode(s, type=Student), *rest) for id, s, *rest in rows}

    def save(self, records: Iterable[Record]) -> None:
        rows = (
            (
                r.student.id,
                msgspec.json.encode(r.student).decode(),
                r.page,
                r.page_hash,
                r.result,
                r.compared,
            )
            for r in records
        )
        self.database.executemany("REPLACE INTO students VALUES (?, ?, ?, ?, ?, ?)", rows)
        self.database.commit()

    def forget(self, students: Iterable[str]) -> None:
        self.database.executemany("DELETE FROM students WHERE id = ?", ([id] for id in students))

    def find(self, student: str, submission_hash: str, course_hash: str) -> int | None:
        query = (
            "SELECT max(id) FROM results WHERE (student, submission_hash, course_hash) = (?,?,?)"
        )
        found: int | None = self.database.execute(
            query, [student, submission_hash, course_hash]
        ).fetchone()[0]
        return found

    def submission_hash(self, result: int | None) -> str:
        query = "SELECT submission_hash FROM results WHERE id = ?"
        return str((self.database.execute(query, [result]).fetchone() or [""])[0])

    def add(
        self, student: str, hashes: tuple[str, str], problem: str | None, result: str | None
    ) -> int:
        """Committed by the next `save`."""
        columns = "student, submission_hash, course_hash, problem, result"
        query = f"INSERT INTO results ({columns}) VALUES (?, ?, ?, ?, ?)"
        return self.database.execute(query, [student, *hashes, problem, result]).lastrowid or 0

    def result(self, number: int | None) -> Result | str:
        """A result, or why there is none."""
        query = "SELECT problem, result FROM results WHERE id = ?"
        problem, result = self.database.execute(query, [number]).fetchone() or ("", None)
        return msgspec.json.decode(result, type=Result) if result else str(problem)


@contextmanager
def opened(folder: Path, on_wait: Callable[[], None]) -> Iterator[Gradebook]:
    """The folder's gradebook, for one run at a time. The lock goes with its process."""
    try:
        with closing(sqlite3.connect(folder / ".lock", timeout=0)) as lock:
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                on_wait()
                _wait_for(lock)
            with closing(sqlite3.connect(folder / FILE)) as database:
                _migrate(database, folder / FILE)
                yield Gradebook(database)
    except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
        raise GraderError(
            f"{folder / FILE} cannot be used: {error}. If it is damaged or cannot be written to, "
            "copy marks.csv into a new folder, and run `grade batch` with that as --out."
        ) from None


def _wait_for(lock: sqlite3.Connection) -> None:
    lock.execute("PRAGMA busy_timeout = 200")  # Short, so that Ctrl-C is heard.
    while not lock.in_transaction:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise GraderError(f"{path} is from a newer release. Upgrade lecture-grader to open it.")
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
