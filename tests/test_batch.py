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
from grader.batch.order import surroundings
from grader.batch.run import Batch
from grader.course.folder import Course
from grader.errors import GraderError
from grader.gradebook import marks
from grader.lms import sheet, upload
from grader.results.grades import Grade, Student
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


@pytest.mark.parametrize(
    "borrowing",
    [
        "from exercises.double.shared import LOW",
        "from ..double import shared; LOW = shared.LOW",
        "import pathlib; exec((pathlib.Path(__file__).parents[1] / 'double/shared.py').read_text())",
    ],
)
def test_a_change_to_what_a_test_borrows_from_another_exercise_is_regraded(batch, borrowing):
    test = f"{borrowing}\ndef test(student): assert student.entropy([0, 1]) > LOW"
    write(batch.course, {"exercises/entropy/test_hidden.py": test})
    (batch.course / "exercises/entropy/test_public.py").unlink()
    for low, score in (0, "2"), (0.9, "0"):
        write(batch.course, {"exercises/double/shared.py": f"LOW = {low}"})
        batch({"a.py": "def entropy(labels): return 0.5"})
        assert scores(batch.out)["a"] == score


def test_work_that_ran_out_of_the_clock_is_tried_again(batch):
    assignment = "exercises = ['double']\nlimits = {total_seconds = 0.3}"
    write(batch.course, {"assignments/hw.toml": assignment})
    assert "1 graded" in batch({"a.py": "import time\ndouble = time.sleep(2)"})
    assert "1 graded" in batch()
    assert "total_seconds" in (batch.out / "grades.csv").read_text()


def test_a_link_or_a_note_is_not_a_zero(batch):
    link = '<meta http-equiv="Refresh" content="0; url=https://example.com/hw" />'
    batch(
        {
            "one_4101_link.html": link,
            "two_4102_text.html": "<p>See my drive</p>",
            "three_4103_77_notes.txt": "https://example.com/hw\nsorry\n",
            "four_4104_78_hw.txt": RIGHT,
        }
    )
    assert scores(batch.out) == {"4101": "", "4102": "", "4103": "", "4104": "10"}


def test_upgrading_a_library_calls_for_a_regrade(course, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(site := tmp_path / "site-packages")
    site.mkdir()
    before = surroundings(Course(course).assignment("rich"))
    (site / "scikit_learn-99.dist-info").mkdir()
    assert surroundings(Course(course).assignment("rich")) != before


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


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def test_a_missing_student_with_marks_hands_in(batch, tmp_path):
    first = {"1-9 - Sample One - Mar 4, 2026 907 PM/hw.py": RIGHT}
    write(tmp_path, {"roster.csv": "username,name\none,Sample One\ntwo,Sample Two"})
    batch(first, "--roster", "roster.csv")
    edit(batch.out / "marks.csv", "two,Sample Two,,,", "two,Sample Two,0,Absent,See me")
    assert "attention" not in batch()
    write(tmp_path, {"sheet.csv": BRIGHTSPACE.format("", "")})
    run("export", "out", "--sheet", "sheet.csv", cwd=tmp_path)
    assert [row[4] for row in rows(batch.out / "upload/brightspace.csv")[1:]] == ["10.00", "0.00"]
    assert "arrived after" in batch({**first, "2-9 - Sample Two - Mar 5, 2026 907 PM/hw.py": WRONG})
    assert scores(batch.out) == {"1": "10", "2": "0"}
    assert {path.name for path in batch.out.glob("reports/*")} == {"1.html", "2.html"}
    assert "but check Sample Two" in run("export", "out", cwd=tmp_path).stdout
    edit(batch.out / "marks.csv", "Absent", "Too late")
    assert "attention" not in batch()
    edit(batch.out / "marks.csv", "0,Too late", ",")
    batch()
    assert scores(batch.out) == {"1": "10", "2": "5"}
    assert "See me" in (batch.out / "reports/2.html").read_text()


def test_a_missing_students_override_reaches_a_sheet_with_other_ids(batch, tmp_path):
    sheets = {"roster.csv": "username\none\ntwo\ngone", "sheet.csv": CANVAS.format("", "")}
    write(tmp_path, {**sheets, "out/marks.csv": "student,override,reason\ntwo,4,Oral\ngone,1,Oral"})
    batch({"one.py": RIGHT}, "--roster", "roster.csv")
    said = run("export", "out", "--to", "canvas", "--sheet", "sheet.csv", cwd=tmp_path).stdout
    assert rows(batch.out / "upload/canvas.csv")[4][6] == "8.00"
    assert "Left out gone" in said
    edit(batch.out / "marks.csv", "two,4,Oral", "two,,")
    batch()
    assert not (batch.out / "reports/two.html").exists()


def test_marks_do_not_pass_to_someone_with_the_same_number(batch, tmp_path):
    write(tmp_path, {"roster.csv": "id,name\n1,Sample One\n2,Sample Two\n3,Sample Three"})
    batch({"Sample Three_9_assignsubmission_file/hw.py": RIGHT}, "--roster", "roster.csv")
    edit(batch.out / "marks.csv", "1,Sample One,,,", "1,Sample One,,,See me")
    assert "someone else" in batch({"Sample Two_1_assignsubmission_file/hw.py": RIGHT}, status=2)


def test_a_renamed_file_takes_its_row(batch, tmp_path):
    write(tmp_path, {"sheet.csv": BLACKBOARD.format("", "")})
    batch({"S One.py": WRONG, "two.py": RIGHT})
    batch({"one.py": RIGHT, "two.py": RIGHT})
    run("export", "out", "--to", "blackboard", "--sheet", "sheet.csv", cwd=tmp_path)
    assert rows(batch.out / "upload/blackboard.csv")[1][3] == "10.00"


def test_scores_out_of_other_points_are_not_exported(batch, tmp_path):
    write(tmp_path, {"sheet.csv": BLACKBOARD.format("", "")})
    export = "export", "out", "--to", "blackboard", "--sheet", "sheet.csv"
    batch({"one.py": RIGHT, "two.py": RIGHT})
    edit(batch.course / "assignments/hw.toml", "libraries", "points = {entropy = 12}\nlibraries")
    assert "Wrote 0 grades" in run(*export, cwd=tmp_path).stdout
    batch({"two.py": RIGHT})
    assert "Left out one" in run(*export, cwd=tmp_path).stdout
    assert [row[3] for row in rows(batch.out / "upload/blackboard.csv")[1:]] == ["", "10.00"]


def test_marks_edited_during_a_run_count(own_course, tmp_path):
    def progress(hand_ins):
        yield from hand_ins
        write(tmp_path, {"out/marks.csv": "student,override: entropy,reason\na,1,Copied"})

    write(tmp_path, {"class/a.py": RIGHT})
    course, out = Course(own_course), tmp_path / "out"
    Batch(tmp_path / "class", course, course.assignment("hw"), out, 1).run(progress, print)
    assert rows(out / "grades.csv")[1][2:7] == ["9", "10", "graded", "", "1"]


def test_marks_that_could_be_mistaken_for_one_another(own_course, tmp_path):
    written = 'written = {"1.1" = 1, "11" = 2}\nlibraries'
    edit(own_course / "assignments/hw.toml", "libraries", written)

    def read(text):
        write(tmp_path, {"marks.csv": text})
        assignment = Course(own_course).assignment("hw")
        return marks.read(tmp_path / "marks.csv", assignment, {"7": "7", "007": "007"})

    found = read("student,written: 1.1,written: 11\n'007,1,2\n7,,")
    assert found == {"007": marks.Marks(written={"1.1": 1, "11": 2})}
    with pytest.raises(GraderError, match="leading zero"):
        read("student,comment\n7,Meant for 007\n7,")
    with pytest.raises(GraderError, match="two columns"):
        read("student,comment,comment\n7,one,two")


def test_times_that_are_out_of_the_ordinary(batch):
    policy = 'deadline = 2026-03-01T12:00:00\ntimezone = "America/Chicago"\n'
    policy += "late = {percent_per_day = 10}\nlibraries"
    edit(batch.course / "assignments/hw.toml", "libraries", policy)
    write(batch.out, {"marks.csv": "student,extension\n1,9999-12-31\n2,2025-03-05"})
    times = "Mar 4, 2026 907 PM", "Mar 4, 2026 907 PM", "4 mars 2026 2107"
    batch({f"{id}-9 - Sample - {time}/hw.py": RIGHT for id, time in enumerate(times, 1)})
    forever, slip, french = (row[-1] for row in rows(batch.out / "grades.csv")[1:])
    assert not forever
    assert "ends before the deadline" in slip
    assert "could not be read" in french


@pytest.mark.parametrize(
    ("lms", "text", "expected"),
    [
        ("canvas", 'Student,ID,Section,hw (1)\nPoints,,,"1,200.00"\nA,7,ML,', "600.00"),
        ("canvas", "ID;Student;Section;hw (1)\n;Points;;1.200,00\n7;A;ML;", "600.00"),
        ("moodle", "Maximum Grade,x,Identifier,Name,Grade\n20,,Participant 7,A,", "10.00"),
        ("moodle", f"Identifier,Name,Text,Maximum Grade,Grade\nP 7,A,{'x' * 200_000},20,", "10.00"),
        ("moodle", 'Identifier,Name,Grade,Scale\nP 7,A,,"Fail\nPass"', "not a scale"),
        ("blackboard", 'Username,"hw [Total Pts: 1,000] |5"\n7,', "such as 1200.00"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_columns_maximum_is_read_or_refused(lms, text, expected, course):
    grades = [Grade(Student("7", "A", lms), 5, 10, is_final=True)]
    table = sheet.parse(text, ROOT / "sheet.csv")
    try:
        outcome = upload.build(lms, Course(course).assignment("hw"), grades, table, None).rows[-1]
    except GraderError as error:
        outcome = str(error)
    assert expected in outcome


def test_an_lms_number_is_not_uploaded_as_a_username(batch, tmp_path):
    batch({"onesample_4101_8_hw.py": RIGHT})
    done = run("export", "out", "--to", "blackboard", cwd=tmp_path, status=2)
    assert "no usernames" in done.stderr


def test_out_among_the_submissions_hides_no_student(course, tmp_path):
    write(tmp_path, {"class/a/hw.py": RIGHT, "class/b/hw.py": RIGHT})
    arguments = "batch", "class", "-a", "hw", "--course", course, "--out"
    assert "holds files" in run(*arguments, "class/a", cwd=tmp_path, status=2).stderr
    assert "is a file" in run(*arguments, "class/a/hw.py", cwd=tmp_path, status=2).stderr
    for _ in range(2):
        assert "2 submissions" in run(*arguments, "class/out", cwd=tmp_path).stdout


def test_a_damaged_gradebook_is_named(batch):
    batch({"a.py": RIGHT})
    with closing(sqlite3.connect(batch.out / "gradebook.sqlite")) as database:
        database.executescript("UPDATE results SET result = '{'")
    assert "copy marks.csv" in batch(status=2)
    write(batch.out, {"gradebook.sqlite": "Not a database. " * 100})
    assert "copy marks.csv" in batch(status=2)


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
