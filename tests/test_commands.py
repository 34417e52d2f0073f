"""The commands for one file, run as whole processes."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from grader.course.folder import Course
from grader.sandbox.doctor import examine
from tests.support import GRADE, RIGHT, ROOT, WRONG, run, write

# As on Windows: no fork, and none of the Unix-only modules that we could come to rely on.
ELSEWHERE = """
import os, sys, psutil
del os.fork
sys.modules.update(dict.fromkeys(["landlock", "pyseccomp", "resource", "termios"]))
from grader.cli import main
main()
"""
WITHOUT_FORK = [sys.executable, "-c", ELSEWHERE]


def test_submit_needs_no_flag(tmp_path):
    done = run("submit", ROOT / "examples/partly_wrong.py", cwd=tmp_path)
    assert "5 / 10" in done.stdout
    assert "Next: entropy. Your result is in nats" in done.stdout
    assert "\x1b" not in done.stdout
    assert "in nats" in (tmp_path / "partly_wrong.report.html").read_text()


def test_json_is_one_object_with_the_fixed_fields(tmp_path):
    result = json.loads(
        run("submit", ROOT / "examples/notebook.ipynb", "--json", cwd=tmp_path).stdout
    )
    assert (result["assignment"], result["score"], result["max_score"]) == ("warmup", 10, 10)
    entropy = result["exercises"][0]
    assert {
        "name": "entropy",
        "score": 2,
        "max_score": 2,
        "diagnosis": None,
    }.items() <= entropy.items()
    assert {"hidden": False, "status": "passed"}.items() <= entropy["tests"][0].items()


def test_one_exercise_needs_no_assignment(tmp_path):
    done = run("submit", ROOT / "examples/right.py", "-e", "entropy", "--json", cwd=tmp_path)
    assert [e["name"] for e in json.loads(done.stdout)["exercises"]] == ["entropy"]


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        (["absent.py"], "There is no file"),
        (["loop.py"], "symbolic links"),
        (["empty.py"], "is empty"),
        (["binary.py"], "binary"),
        (["right.py", "-a", "warmpu"], "Did you mean `warmup`?"),
        (["right.py", "-e", "entropi"], "Did you mean `entropy`?"),
        (["tie.py"], "could answer `trees` or `warmup`"),
        (["right.py", "--course", "."], "is not a course"),
        (["right.py", "--report", "right.py"], "would overwrite"),
    ],
)
def test_unusable_input_gets_one_line(arguments, phrase, tmp_path):
    tie = "def entropy(labels): return 1"
    write(tmp_path, {"empty.py": "", "binary.py": b"\0\1", "right.py": RIGHT, "tie.py": tie})
    (tmp_path / "loop.py").symlink_to("loop.py")
    done = run("submit", *arguments, cwd=tmp_path, status=2)
    assert phrase in done.stderr
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)


def test_the_two_file_course(tmp_path):
    test = (
        'def test_doubles(student):\n    """Doubles a number"""\n    assert student.double(2) == 4'
    )
    files = {
        "exercises/double/test_hidden.py": test,
        "assignments/hw.toml": 'exercises = ["double"]',
    }
    write(tmp_path / "course", files)
    write(tmp_path, {"student.py": "def double(x): return 2 * x"})
    assert "1 / 1" in run("submit", "student.py", "--course", "course", cwd=tmp_path).stdout


def test_what_a_hidden_test_prints_reaches_no_one(tmp_path):
    test = "print('SECRET')\ndef test(student):\n print('SECRET')\n assert student.f() == 1"
    files = {"exercises/f/test_hidden.py": test, "assignments/hw.toml": "exercises = ['f']"}
    write(tmp_path, {**files, "student.py": "f = lambda: 1"})
    done = run("submit", "student.py", "--json", cwd=tmp_path)
    assert (json.loads(done.stdout)["score"], done.stderr) == (1, "")


def test_start_check_and_hints(tmp_path):
    run("start", "warmup", cwd=tmp_path)
    assert (tmp_path / "restaurant.csv").exists()
    assert "untouched starter" in run("check", "warmup.py", cwd=tmp_path, status=1).stdout
    write(tmp_path, {"warmup.py": RIGHT})
    assert "already here" in run("start", "warmup", cwd=tmp_path, status=2).stderr
    assert "Hidden tests hold 6 more" in run("check", "warmup.py", cwd=tmp_path).stdout
    first = run("hint", "entropy").stdout
    assert "Hint 1 of 3" in first
    assert run("hint", "entropy", 2).stdout.splitlines()[0][13:] not in first


def test_check_finds_a_helper_beside_the_file(tmp_path):
    write(tmp_path, {"answers.py": RIGHT, "hw.py": "from answers import *"})
    assert "4 / 4" in run("check", "hw.py", "-a", "warmup", cwd=tmp_path).stdout


def test_watch_checks_each_save(tmp_path):
    write(tmp_path, {"hw.py": WRONG})
    command = [*GRADE, "check", "hw.py", "--watch", "--json"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["score"] == 2
            write(tmp_path, {"draft": RIGHT})
            (tmp_path / "draft").replace(tmp_path / "hw.py")
            assert json.loads(watcher.stdout.readline())["score"] == 4
        finally:
            watcher.terminate()


def test_without_fork_check_works_and_submit_asks_for_trust(course, tmp_path):
    write(tmp_path, {"hw.py": RIGHT, "hangs.py": RIGHT + "def normal_equation(X, y):\n while 1: 0"})
    options = {"cwd": tmp_path, "command": WITHOUT_FORK}
    assert "4 / 4" in run("check", "hw.py", **options).stdout
    hangs = run("check", "hangs.py", "--course", course, "-a", "hw", status=1, **options)
    assert "time limit" in hangs.stdout
    assert "--trust" in run("submit", "hw.py", status=2, **options).stderr
    assert "10 / 10" in run("submit", "hw.py", "--trust", **options).stdout


def test_doctor_sees_what_holds_and_what_does_not(course):
    assert "FAIL" not in run("doctor").stdout
    broken = [protection for protection, holds in examine(Course(course), "never") if not holds]
    assert len(broken) == 7
    assert "cannot open a socket" in broken


def test_a_killed_judge_leaves_nothing_behind(tmp_path):
    write(tmp_path, {"hw.py": "def entropy(x):\n open('begun', 'w')\n while True: pass"})
    (scratch := tmp_path / "tmp").mkdir()
    environment = {**os.environ, "TMPDIR": str(scratch)}
    judge = subprocess.Popen(
        [*GRADE, "submit", "hw.py", "-a", "warmup"], cwd=tmp_path, env=environment
    )
    deadline = time.monotonic() + 60
    while not list(scratch.rglob("begun")) and time.monotonic() < deadline:
        time.sleep(0.02)
    children = psutil.Process(judge.pid).children(recursive=True)
    judge.send_signal(signal.SIGKILL)
    judge.wait()
    _, alive = psutil.wait_procs(children, timeout=5)
    assert len(children) >= 2
    assert [child for child in alive if child.status() != "zombie"] == []
    assert list(scratch.iterdir()) == []


def test_help_has_examples_and_names_complete():
    for command in "submit check batch list start hint new validate release export doctor".split():  # noqa: SIM905
        assert f"  grade {command}" in run(command, "--help").stdout
    asking = {"_GRADE_COMPLETE": "bash_complete", "COMP_WORDS": "grade start wa", "COMP_CWORD": "2"}
    assert run(env={**os.environ, **asking}).stdout.strip() == "plain,warmup"
