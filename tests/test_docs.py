"""Runs each guide's `sh` blocks as they are written."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from grader.course.folder import Course
from tests.support import ROOT


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


@pytest.mark.parametrize("guide", ["students", "instructors", "authors"])
def test_guide(guide, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    script = "".join(blocks(f"docs/{guide}.md", "sh")).replace("8786", port)
    script = re.sub(r"^grade check .*", r"\g<0> || test $? = 1", script, flags=re.M)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-ec", f"trap 'kill $(jobs -p) 2>/dev/null || true' EXIT\n{script}"],
        cwd=tmp_path,
        env={**os.environ, "PATH": path},
        capture_output=True,
        text=True,
        timeout=200,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert script.count("grade ") >= 4


def test_the_python_example(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(blocks("docs/reference.md", "python")[0], {})
    assert "entropy 0.0 Your result is in nats" in capsys.readouterr().out


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), (page, target)


def test_the_course_page_lists_every_exercise():
    page = (ROOT / "docs/course.md").read_text()
    assert [name for name in Course(ROOT).exercise_folders if f"`{name}`" not in page] == []
