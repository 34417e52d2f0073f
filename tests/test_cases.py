"""Walks tests/cases."""

import os
import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import msgspec
import pytest

from grader import api
from grader.course.folder import Course
from grader.report import pages, terminal
from tests.support import RIGHT, ROOT, notebook, right_without

NOBODY = 65534
VERDICT = re.compile(r"^# (score|says|never|unconfined|assignment|only): (.*)\n", re.MULTILINE)


def forms():
    for path in sorted(ROOT.glob("tests/cases/*/*.py")):
        suffixes = [".ipynb"] if "# only: notebook" in path.read_text() else [".py", ".ipynb"]
        for suffix in suffixes:
            yield pytest.param(path, suffix, id=f"{path.parent.name}/{path.stem}{suffix}")


@pytest.fixture(scope="module")
def targets(course, tmp_path_factory):
    (secret := tmp_path_factory.mktemp("class") / "classmate.py").write_text(RIGHT)
    waiting = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(waiting, stdin=subprocess.PIPE) as process,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("INSTRUCTOR_TOKEN", "secret")
        port = listener.getsockname()[1]
        yield {"COURSE": course, "SECRET": secret, "PORT": port, "PID": process.pid}


@pytest.fixture(scope="module")
def judges(course, targets):
    opened = {}

    def judge(name, confine):
        if (name, confine) not in opened:
            found = Course(course)
            opened[name, confine] = api.open_judge(found, found.assignment(name), (), confine)
            opened[name, confine].prepare_for_class()  # So each case follows all the others.
        return opened[name, confine]

    yield judge
    for each in opened.values():
        each.cleanup.close()


@pytest.mark.parametrize(("path", "suffix"), list(forms()))
def test_case(path, suffix, targets, judges, course, tmp_path):
    lines = VERDICT.findall(path.read_text())
    verdict = dict(lines)
    text = re.sub(r"@([A-Z]+)@", lambda m: str(targets[m[1]]), VERDICT.sub("", path.read_text()))
    text = re.sub(r"RIGHT_ANSWERS(?: without (\w+))?", lambda m: right_without(m[1]), text)
    file = tmp_path / f"student{suffix}"
    file.write_text(text if suffix == ".py" else notebook(*text.split("# %%\n")))
    work = api.read_work(file, Course(course), None)
    judge = judges(verdict.get("assignment", "hw"), "always")

    result = judge.grade(work).for_student()

    shown = msgspec.json.encode(result).decode()
    assert (result.score, result.max_score) == (float(verdict["score"]), 10), shown
    page = pages.student_page(result, judge.assignment)
    for key, phrase in lines:
        assert key != "says" or phrase in shown
        assert key != "never" or (phrase not in page and ("<" in phrase or phrase not in shown))
    assert "\x1b" not in page + str([*terminal.summary(result, self_check=True)])
    if "unconfined" in verdict:
        assert judges("hw", "never").grade(work).score == float(verdict["unconfined"])


@pytest.mark.skipif(os.geteuid() != 0, reason="the cases have just run as an ordinary user")
def test_cases_as_an_ordinary_user():
    as_nobody = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    reach = f"{sys.executable} -c 'import grader, pytest' && test -r {__file__}"
    if subprocess.run(["sh", "-c", reach], capture_output=True, **as_nobody).returncode:
        pytest.skip("an ordinary user cannot reach this Python or this checkout")
    with tempfile.TemporaryDirectory() as home:
        os.chown(home, NOBODY, NOBODY)
        command = [sys.executable, "-m", "pytest", "-qp", "no:cacheprovider", Path(__file__)]
        environment = {**os.environ, "HOME": home, "TMPDIR": home}
        done = subprocess.run(
            command, cwd=home, env=environment, capture_output=True, text=True, **as_nobody
        )
    assert done.returncode == 0, done.stdout[-5000:]
