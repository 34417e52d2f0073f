"""The forms in which work is saved and handed in."""

import json
import textwrap
from html import escape

import pytest

from grader import api
from grader.course.folder import Course
from grader.errors import SubmissionError
from tests.support import RIGHT, WRONG, notebook, write, zipped

TEXT = f"# Åsa’s résumé\n{RIGHT}"
NOTEBOOK = notebook(TEXT)
VERSION_3 = {"cell_type": "code", "input": RIGHT, "language": "python", "outputs": []}
STARTER = "def entropy(labels, base=2):\n    raise NotImplementedError\n"
HELPED = RIGHT.replace("np.linalg.inv", "tools.invert").replace("import math", "import math, tools")
TOOLS = "import numpy as np\nprint 'loaded'\ndef invert(A):\n    return np.linalg.inv(A)\n"


@pytest.fixture(scope="module")
def score(course):
    found = Course(course)
    with api.open_judge(found, found.assignment("hw"), (), "always") as judge:
        yield lambda path: judge.grade(api.read_work(path, found, "hw")).score


SINGLE_FILES = {
    "bom.py": TEXT.encode("utf-8-sig"),
    "crlf.py": TEXT.replace("\n", "\r\n"),
    "cp1252.py": TEXT.encode("cp1252"),
    "utf16.py": TEXT.encode("utf-16"),
    "utf16.ipynb": NOTEBOOK.encode("utf-16"),
    "0081389.py": TEXT,
    "hw1 (1).ipynb": NOTEBOOK,
    "[Draft] hw-1.py": TEXT,
    "numpy.py": TEXT,
    "notebook.py": NOTEBOOK,
    "notebook.txt": NOTEBOOK,
    "notebook.json": NOTEBOOK,
    "notebook.html": f'<html><div class="highlight hl-ipython3"><pre>{escape(TEXT)}</pre></div>',
    "old.ipynb": json.dumps(
        {"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": [{"cells": [VERSION_3]}]}
    ),
    "bare.ipynb": json.dumps({"cells": [{"source": TEXT, "id": "a", "odd": 1}] * 2}),
    "laptop.ipynb": notebook(TEXT, metadata={"kernelspec": {"name": "conda-env-mine-py"}}),
    "work.zip": zipped({"hw/main.py": HELPED, "hw/tools.py": TOOLS, "__MACOSX/._main.py": b"\0"}),
    "nested.zip": zipped({"inner.zip": zipped({"hw.ipynb": NOTEBOOK})}),
    "with starter.zip": zipped({"hw.py": STARTER, "hw (1).py": TEXT, "notes.pdf": b"%PDF"}),
    "checkpoint.zip": zipped({"a.py": TEXT, ".ipynb_checkpoints/a-checkpoint.py": WRONG}),
}


@pytest.mark.parametrize("name", SINGLE_FILES)
def test_right_work_in_any_form(name, score, tmp_path):
    assert score(write(tmp_path, {name: SINGLE_FILES[name]}) / name) == 10


def test_a_folder_with_a_package(score, tmp_path):
    main = HELPED.replace("import math, tools", "import math\nfrom lib import tools")
    assert score(write(tmp_path, {"main.py": main, "lib/tools.py": TOOLS})) == 10


def importing(line):
    return f"{line}\n{RIGHT.replace('np.linalg.inv', 'invert')}"


FOLDERS = {
    "run": {"hw.ipynb": notebook(importing("%run tools.py")), "tools.py": TOOLS},
    "run a notebook": {
        "hw.ipynb": notebook(importing("%run ./tools.ipynb")),
        "tools.ipynb": notebook(TOOLS),
    },
    "exported run": {
        "hw.py": importing("get_ipython().run_line_magic('run', 'tools.py')"),
        "tools.py": TOOLS,
    },
    "namesake": {"hw.py": importing("from random import invert"), "random.py": TOOLS},
    "scratch namesake": {
        "hw.py": importing(
            "from random import *\nseed(0)\nimport numpy\ninvert = random() < 1 and numpy.linalg.inv"
        ),
        "random.py": "import random\nprint(random.random())",
    },
    "distant namesake": {
        "hw.py": importing(
            "import fractions, numpy\ninvert = fractions.Fraction(1) and numpy.linalg.inv"
        ),
        "old/fractions.py": "print(1 / 2)",
    },
    "relative": {"hw/main.py": importing("from .tools import invert"), "hw/tools.py": TOOLS},
    "sibling": {"hw/main.py": importing("from src.tools import invert"), "src/tools.py": TOOLS},
    "renamed": {"hw.py.txt": HELPED, "tools.py": TOOLS},
    "commented copy": {
        "hw.ipynb": NOTEBOOK,
        "hw.py": RIGHT.replace("len(labels)\n", "len(labels)  # All.\n"),
    },
    "indented": {"hw.py": "# Pasted.\n" + textwrap.indent(RIGHT, "  ")},
}


@pytest.mark.parametrize("name", FOLDERS)
def test_right_work_among_other_files(name, score, tmp_path):
    assert score(write(tmp_path, FOLDERS[name])) == 10


@pytest.mark.parametrize(
    ("name", "content", "phrase"),
    [
        ("a.py", "", "is empty"),
        ("a.py", b"\x89PNG\0\0", "binary"),
        ("a.ipynb", NOTEBOOK[:200], "damaged notebook"),
        ("a.ipynb", "<<<<<<< HEAD\n" + NOTEBOOK, "damaged notebook"),
        ("a.ipynb", notebook("x <- 1", metadata={"kernelspec": {"language": "R"}}), "is in R"),
        ("a.py", "x = 1\n" * 200_000, "over the limit"),
        ("a.zip", zipped({"a/" * 40 + "a.py": RIGHT}), "nested over 30"),
        ("a.zip", b"PK\3\4", "not a zip"),
        ("a.zip", zipped({"../a.py": RIGHT}), "leads out of its folder"),
        ("a.zip", zipped({"a.py": RIGHT, "b.py": WRONG}), "a.py and b.py answer the same"),
        ("a.zip", zipped({"a.py": RIGHT, "bomb": bytes(101 * 2**20)}), "limit of 100 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_graded_is_refused_with_its_cause(name, content, phrase, score, tmp_path):
    with pytest.raises(SubmissionError, match=phrase):
        score(write(tmp_path, {name: content}) / name)


def test_work_inside_a_virtual_environment_is_not_dropped_with_it(score, tmp_path):
    write(tmp_path, {"a/hw.py": RIGHT, "a/pyvenv.cfg": "", "a/lib/other.py": WRONG})
    assert score(tmp_path) == 10


def test_a_link_is_not_followed(score, tmp_path):
    write(tmp_path, {"classmate.py": RIGHT, "own/notes.txt": ""})
    (tmp_path / "own/hw.py").symlink_to(tmp_path / "classmate.py")
    with pytest.raises(SubmissionError, match="is a link"):
        score(tmp_path / "own")
