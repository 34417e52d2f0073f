import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from grader import api
from grader.course.folder import Course
from grader.submission.files import Submission
from grader.submission.work import Work

ROOT = Path(__file__).parents[1]
RIGHT = (ROOT / "examples/right.py").read_text()
WRONG = (ROOT / "examples/partly_wrong.py").read_text()
GRADE = [sys.executable, "-m", "grader"]


def run(*arguments, cwd=None, status=0, command=GRADE, **options):
    """Runs `grade` as a user does."""
    words = [*command, *map(str, arguments)]
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, timeout=300, **options)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def results(root, assignment, answers, as_class=True, confine="always"):
    """Grades the answers one after another, with one judge."""
    course = Course(root)
    with api.open_judge(course, course.assignment(assignment), (), confine) as judge:
        if as_class:
            judge.prepare_for_class()
        return [judge.grade(Work(Submission("s", {"s.py": a.encode()}))) for a in answers]


def write(folder, files):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def notebook(*sources, **top):
    cells = [{"cell_type": "code", "source": s, "metadata": {}, "outputs": []} for s in sources]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4, **top})


def right_without(name):
    return re.sub(rf"def {name}\(.*\n(    .*\n)+", "", RIGHT)


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
