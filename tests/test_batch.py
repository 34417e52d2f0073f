"""A class, from the download to the upload. Every name and id here is a sample."""

import csv
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack, closing

import pytest

from examples.sample_class import write_class
from tests.support import GRADE, RIGHT, ROOT, WRONG, run, write, zipped


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def scores(out):
    return {row[0]: row[2] for row in rows(out / "grades.csv")[1:]}


@pytest.fixture
def batch(own_course, tmp_path):
    def batch(files=None, *flags, status=0):
        if files:
            write(tmp_path, {"class.zip": zipped(files)})
        arguments = "class.zip", "-a", "hw", "--out", "out", "--course", own_course
        done = run("batch", *arguments, *flags, cwd=tmp_path, status=status)
        return done.stdout + done.stderr

    batch.out, batch.course = tmp_path / "out", own_course
    return batch


def test_zeros_stay_apart_from_what_needs_attention(batch, tmp_path):
    zero = "def entropy(labels): return 99"
    write(
        tmp_path,
        {"roster.csv": "Username;Name\r\nright;Sample One\r\nabsent;Sample Two\r\nzero;Z\r\n"},
    )
    files = {"right.py": RIGHT, "zero.py": zero, "scan.pdf": b"%PDF", "../escape.py": RIGHT}
    batch({**files, "=1+1.py": WRONG}, "--roster", "roster.csv")
    assert {row[0]: (row[2], row[4]) for row in rows(batch.out / "grades.csv")[1:]} == {
        "right": ("10", "graded"),
        "zero": ("0", "graded"),
        "scan": ("", "attention"),
        "../escape.py": ("", "attention"),
        "'=1+1": ("5", "attention"),
        "absent": ("", "missing"),
    }
    assert len(list((batch.out / "reports").iterdir())) == 5
    assert "0.30103" in (batch.out / "details/_1_1.html").read_text()
    assert "0.30103" not in (batch.out / "reports/_1_1.html").read_text()


def test_a_rerun_grades_only_what_changed_and_says_whose_score_did(batch):
    assert "2 graded" in batch({"a.py": RIGHT, "b.py": WRONG})
    assert "0 graded, 2 unchanged" in batch()
    assert "1 graded" in batch({"a.py": RIGHT + "# More.", "b.py": WRONG})
    lenient = 'def test_lecture(student):\n "Lenient"\n assert student.entropy([0, 1]) > 0.5'
    write(batch.course, {"exercises/entropy/test_hidden.py": lenient})
    said = batch()
    assert "b: 5 -> 5.67" in said
    assert "entropy, “Lenient”: failed → passed" in said
    assert "a: 10" not in said
    with closing(sqlite3.connect(batch.out / "gradebook.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM results").fetchone() == (5,)
    assert "not in the latest download" in batch({"c.py": RIGHT, "d.py": RIGHT})
    assert scores(batch.out).keys() == set("abcd")


def test_the_instructors_hand(batch):
    with (batch.course / "assignments/hw.toml").open("a") as file:
        file.write('deadline = 2026-03-28T12:00:00\ntimezone = "Europe/Stockholm"\n')
        file.write("late = {percent_per_day = 10, grace_minutes = 5}\nwritten = {why = 2}\n")
    stamps = {"007": "28-12-04", "b": "29-12-30", "c": "30-09-00", "d": "28-11-00"}
    batch({f"HW_{s}_attempt_2026-03-{stamp}-00_hw.py": RIGHT for s, stamp in stamps.items()})
    assert rows(batch.out / "marks.csv")[0][-1] == "written: why"
    marks = "student;override;reason;comment;extension;written: why;override: entropy\n"
    marks += "7;;;Neat <b>work</b>;;1,5;\nb;;;;;0;\nc;;Copied;;2026-03-30;2;0\nd;3;Oral exam;;;;\n"
    write(batch.out, {"marks.csv": marks.encode("utf-16")})
    batch()
    # The clocks go forward that night, so b is 23.5 hours late: one day.
    expected = {"007": "11.5", "b": "9", "c": "10", "d": "3"}
    assert scores(batch.out) == expected
    assert "Neat &lt;b&gt;work" in (batch.out / "reports/007.html").read_text()
    assert "Oral exam" in (batch.out / "reports/d.html").read_text()
    (batch.out / "marks.csv").unlink()
    write(batch.course, {"exercises/entropy/statement.md": "# Reworded"})
    assert "4 graded" in batch()
    assert scores(batch.out) == expected


@pytest.mark.parametrize(
    ("marks", "phrase"),
    [
        ("student,override\na,5", "needs a `reason`"),
        ("student,override,reason\na,50,typo", "from 0 to 10"),
        ("student,comment\nnobody,hello", "no such student"),
        ("student,overide\na,5", "Did you mean `override`?"),
        ("student,extension\na,3/4/2026", "more than one way"),
        ("student,comment\na,one\na,two", "two rows"),
    ],
)
def test_a_slip_in_the_marks_is_named(marks, phrase, batch):
    write(batch.out, {"marks.csv": marks})
    assert phrase in batch({"a.py": RIGHT}, status=2)
    assert (batch.out / "marks.csv").read_text() == marks


CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),hw (5521),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"One, Sample",4101,S1,one,ML,EX,{},87.50
"Two, Sample",4102,S2,two,ML,=1+1,{},
"Three, Sample",4103,S3,three,ML,,12.00,
"""
MOODLE = """Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 52,Sample Three,No submission,,,100.00,-,
Participant 7731,Sample One,Submitted,,{},100.00,-,"Keep, this"
Participant 7732,Sample Two,Submitted,Team 7,{},100.00,-,
"""
BRIGHTSPACE = """OrgDefinedId,Username,Last Name,First Name,hw Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
#901,#one,One,Sample,{},#
#902,#two,Two,Sample,{},#
"""
BLACKBOARD = (
    "Last Name,First Name,Username,hw [Total Pts: 10 Score] |55012\nOne,S,one,{}\nTwo,S,two,{}\n"
)
TRIPS = {
    "canvas": ("onesample_4101_8_hw.py", "twosample_LATE_4102_9_hw.py", CANVAS, "20.00", "10.00"),
    "moodle": (
        "Sample One_7731_assignsubmission_file/hw.py",
        "Team 7_52_assignsubmission_file/hw.py",
        *(MOODLE, "100.00", "50.00"),
    ),
    "blackboard": (
        "hw_one_attempt_2026-03-04-21-07-33_hw.py",
        "hw_two_attempt_2026-03-04-21-07-33_hw.py",
        *(BLACKBOARD, "10.00", "5.00"),
    ),
    "brightspace": (
        "1-9 - Sample One - Mar 4, 2026 907 PM/hw.py",
        "2-9 - Sample Two - Mar 4, 2026 907 PM/hw.py",
        *(BRIGHTSPACE, "10.00", "5.00"),
    ),
}
FEEDBACK = {
    "canvas": "twosample_LATE_4102_9_feedback.html",
    "moodle": "Team 7_52_assignsubmission_file/feedback.html",
    "brightspace": "2-9 - Sample Two - Mar 4, 2026 907 PM/feedback.html",
}


@pytest.mark.parametrize("lms", TRIPS)
def test_a_download_goes_in_and_its_upload_comes_out(lms, batch, tmp_path):
    right, wrong, template, *grades = TRIPS[lms]
    batch({right: RIGHT, wrong: WRONG})
    blank = list(csv.reader(template.format("", "").splitlines()))
    for delimiter, encoding in (",", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-16"):
        with (tmp_path / "sheet.csv").open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(blank)
        run("export", "out", "--sheet", "sheet.csv", cwd=tmp_path)
        expected = list(csv.reader(template.format(*grades).splitlines()))
        assert rows(batch.out / f"upload/{lms}.csv") == expected
    if lms in FEEDBACK:
        with zipfile.ZipFile(batch.out / f"upload/{lms}-feedback.zip") as archive:
            page = archive.read(FEEDBACK[lms]).decode()
        assert "in nats" in page
        assert "0.30103" not in page


def test_sheets_that_need_no_template(batch, tmp_path):
    batch({"one.py": RIGHT, "two.py": ""})
    assert "Left out two" in run("export", "out", "--to", "blackboard", cwd=tmp_path).stdout
    assert rows(batch.out / "upload/blackboard.csv") == [
        ["Username", "hw [Total Pts: 10]"],
        ["one", "10"],
    ]
    run("export", "out", "--to", "brightspace", cwd=tmp_path)
    assert rows(batch.out / "upload/brightspace.csv")[1] == ["", "one", "10", "#"]
    assert "--sheet" in run("export", "out", "--to", "canvas", cwd=tmp_path, status=2).stderr


def test_a_gradebook_of_version_1_opens(batch, tmp_path):
    batch.out.mkdir()
    with closing(sqlite3.connect(batch.out / "gradebook.sqlite")) as database:
        database.executescript((ROOT / "tests/stored/gradebook-1.sql").read_text())
    run("export", "out", "--to", "blackboard", "--course", batch.course, cwd=tmp_path)
    assert scores(batch.out) == {"one": "5"}
    assert "in nats" in (batch.out / "reports/one.html").read_text()


@pytest.fixture(scope="module")
def big_class(course, tmp_path_factory):
    """The arguments that grade a class of 300, and the grades of an unbroken run."""
    folder = tmp_path_factory.mktemp("big")
    write_class(folder / "class", 300, messy=0.2, hanging=1)
    arguments = ["batch", folder / "class", "-a", "hw", "--course", course, "--out"]
    run(*arguments, folder / "out")
    return [*map(str, arguments)], (folder / "out/grades.csv").read_text()


def started(stack, *command):
    process = stack.enter_context(
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    )
    stack.callback(process.kill)
    return process


def wait_for_reports(out, count):
    deadline = time.monotonic() + 120
    while len(list(out.glob("reports/*.html"))) < count:
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_killed_at_random_and_resumed(big_class, tmp_path):
    arguments, expected = big_class
    counts = sorted(random.Random(0).sample(range(250), 4))
    for count, stop in zip(counts, [signal.SIGKILL, signal.SIGINT] * 2):
        with ExitStack() as stack:
            process = started(stack, *GRADE, *arguments, tmp_path)
            wait_for_reports(tmp_path, count)
            process.send_signal(stop)
            assert process.wait(30) != 0
    assert "300 graded" not in run(*arguments, tmp_path).stdout
    assert (tmp_path / "grades.csv").read_text() == expected


def test_two_runs_at_once_on_a_loaded_machine(big_class, tmp_path):
    arguments, expected = big_class
    spin = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    with ExitStack() as stack:
        for _ in range(4):
            started(stack, sys.executable, "-c", spin)
        other = started(stack, *GRADE, *arguments, tmp_path)
        run(*arguments, tmp_path)
        assert other.wait(120) == 0
    assert (tmp_path / "grades.csv").read_text() == expected
    with closing(sqlite3.connect(tmp_path / "gradebook.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM results").fetchone() == (300,)


def test_dask_with_a_worker_killed_midway(big_class, course, tmp_path):
    arguments, expected = big_class
    dask, out = [sys.executable, "-m", "dask"], tmp_path / "out"
    where = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    where += ["--scheduler-file", tmp_path / "scheduler.json"]
    with ExitStack() as stack:
        started(stack, *dask, "scheduler", "--port", "0", *where)
        workers = [
            started(stack, *dask, "worker", "--nthreads", "1", "--no-nanny", *where) for _ in "ab"
        ]
        from distributed import Client

        with Client(scheduler_file=tmp_path / "scheduler.json") as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        copy = shutil.copytree(course, tmp_path / "course")
        process = started(stack, *GRADE, *arguments, out, "--scheduler", address, "--course", copy)
        wait_for_reports(out, 50)
        shutil.rmtree(copy / "reference")  # No worker may need the instructor's disk.
        workers[0].kill()
        assert process.wait(200) == 0
    assert (out / "grades.csv").read_text() == expected
