"""new, validate, release and the notebook's check."""

import json
import subprocess
import sys
import zipfile

import nbclient
import nbformat
import pytest

from grader import grade_file
from grader.course.folder import Course
from tests.support import RIGHT, ROOT, WRONG, run, write

EXERCISE = "exercises/spread"


@pytest.fixture
def new(tmp_path):
    run("new", "course", "course", cwd=tmp_path)
    return tmp_path / "course"


def test_a_new_exercise_is_sound_and_keeps_the_assignments_comments(new):
    write(new, {"assignments/hw1.toml": '# Week 1\nexercises = ["spread"]  # In order.\n'})
    run("new", "exercise", "stats/median", "-a", "hw1", cwd=new)
    assert "# In order." in (new / "assignments/hw1.toml").read_text()
    assert "median" in run("validate", cwd=new).stdout
    assert "already has" in run("new", "exercise", "median", cwd=new, status=2).stderr
    assert "2 points" in run("list", cwd=new).stdout
    assert "4 passed" in run("exercises", cwd=new, command=[sys.executable, "-m", "pytest"]).stdout


SAME = 'def same(n):\n "Same."\n return max(n) - min(n)'
TWINS = 'def a(n):\n "A."\n return 0\ndef b(n):\n "B."\n return 0'
LUCKY = "def test(student, rng): assert student.spread([0, rng.integers(2)]) > 0"
PICTURE = "from grader.testing import *\ndef test(student):\n draw(lambda: student.spread([1]))\n expect(student.spread([1, 2]), 1)"


@pytest.mark.parametrize(
    ("file", "text", "phrase"),
    [
        ("mistakes.py", SAME, "mistakes.py:1: the mistake `same` passes every test"),
        ("mistakes.py", TWINS, "`b` is taken for “A.”"),
        ("mistakes.py", "def mute(n): return 0", "needs a docstring"),
        ("test_hidden.py", LUCKY, "the reference fails"),
        ("test_hidden.py", "def test(student): assert student.spread([1, 2])", "always answering"),
        ("starter.py", "def spread(n): return 6", "the starter earns"),
        (
            "test_public.py",
            "def test(student, reference): assert student.spread([1, 3]) == reference.spread([1, 3])",
            "students do not get reference/",
        ),
        ("test_public.py", PICTURE, "picture cannot be drawn"),
        ("exercise.toml", "uses = ['spread']", "must be another answer"),
        ("exercise.toml", "data = ['lost.csv']", "`lost.csv` is not there"),
        ("exercise.toml", "forbid = ['numpy.absent']", "`numpy.absent`"),
    ],
)
def test_validate_finds(file, text, phrase, new):
    write(new / EXERCISE, {file: text})
    assert phrase in run("validate", cwd=new, status=1).stdout


def test_a_reference_may_read_its_data_as_it_loads(new):
    answer = "ONE = int(open('one.txt').read())\ndef spread(n):\n    return ONE * (max(n) - min(n))"
    mistake = "from reference.spread import spread\ndef twice(n):\n 'Twice.'\n return 2 * spread(n)"
    write(new, {"reference/spread.py": answer})
    write(
        new / EXERCISE,
        {"one.txt": "1", "exercise.toml": "data = ['one.txt']", "mistakes.py": mistake},
    )
    assert "sound" in run("validate", cwd=new).stdout
    run("release", "hw1", "--out", "out", cwd=new)


def test_the_example_course_is_sound_and_its_release_installs_its_libraries(tmp_path):
    course = Course(ROOT / "examples/library")
    assert "sound" in run("validate", cwd=course.root).stdout
    run("release", *course.assignment_files, "--out", tmp_path, cwd=course.root)
    assert '"pandas"' in (tmp_path / "pyproject.toml").read_text()


@pytest.mark.parametrize("name", Course(ROOT).assignment_files)
def test_every_starter_scores_nothing_and_every_assignment_releases(name, tmp_path):
    run("release", name, "--out", tmp_path, "--course", ROOT)
    for starter in f"{name}.py", f"{name}.ipynb":
        result = grade_file(tmp_path / starter, course=ROOT)
        assert (result.assignment, result.score) == (name, 0)
    nbformat.validate(nbformat.read(tmp_path / f"{name}.ipynb", 4))


def test_a_release_holds_no_secret_and_still_names_mistakes(own_course, tmp_path):
    secrets = [*own_course.glob("reference/*.py"), *own_course.glob("exercises/*/mistakes.py")]
    for path in [*secrets, *own_course.glob("exercises/*/test_hidden.py")]:
        text = path.read_text().replace("    return ", "    _ = 'PLANTED'\n    return ", 1)
        path.write_text(f"{text}\n_MARKER = 'PLANTED'\n")
    with (own_course / "assignments/hw.toml").open("a") as file:
        file.write("seed = 'PLANTED'  # PLANTED")
    write(
        own_course,
        {
            "exercises/data/ring_volume.csv": (own_course / "exercises/data/ring_volume.csv")
            .read_text()
            .replace("x,y", "PLANTED,y")
        },
    )
    run("release", "hw", "--out", tmp_path / "out", "--course", own_course)
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=tmp_path / "out", check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    files = [
        p for folder in ("out", "installed") for p in (tmp_path / folder).rglob("*") if p.is_file()
    ]
    assert len(files) > 200
    assert [path for path in files if b"PLANTED" in path.read_bytes()] == []
    assert [p for p in files if "reference" in p.parts[-2:-1] or p.name == "test_hidden.py"] == []

    write(tmp_path / "installed", {"wrong.py": WRONG, "right.py": RIGHT})
    said = run("check", "wrong.py", cwd=tmp_path / "installed", status=1).stdout
    assert said.startswith("hw: ")  # So it is the installed course that answered.
    assert "Your result is in nats" in said
    assert "Get that right first" in said
    assert "Hidden tests hold 6 more" in run("check", "right.py", cwd=tmp_path / "installed").stdout


SOLUTION = (
    "def spread(numbers):\n    ordered = sorted(numbers)\n    return ordered[-1] - ordered[0]\n"
)
FIXTURES = (
    "import pytest\n@pytest.fixture\ndef shown(): return 6\n@pytest.fixture\ndef secret(): return 2"
)


@pytest.mark.parametrize(
    ("files", "phrase"),
    [
        ({"statement.md": f"# Spread\n```\n{SOLUTION}```"}, "holds code that is also in"),
        (
            {
                "test_public.py": "from . import mistakes\ndef test(student): assert student.spread([1, 2]) == 1"
            },
            "is secret",
        ),
        (
            {
                "test_public.py": "from reference import spread\ndef test(student): assert student.spread([1, 2]) == 1"
            },
            "what students do not get",
        ),
        (
            {
                "conftest.py": FIXTURES,
                "test_public.py": "def test(student, shown): assert student.spread([3, 9, 4]) == shown",
                "test_hidden.py": "def test(student, secret): assert student.spread([0, secret]) == 2",
            },
            "only hidden tests use `secret`",
        ),
    ],
)
def test_a_release_that_would_leak_writes_nothing(files, phrase, new):
    write(new, {"reference/spread.py": SOLUTION})
    write(new / EXERCISE, files)
    assert phrase in run("release", "hw1", "--out", "out", cwd=new, status=2).stderr
    assert not (new / "out").exists()


def test_check_in_a_live_kernel(tmp_path):
    cells = [WRONG, "from grader import check\ncheck('entropy')", RIGHT, "check('warmup')"]
    cells += ["def entropy(x, base=2):\n    return x.shares\ncheck('entropy')"]
    cells += ["np.random.seed(7)\ncheck('warmup')\nnp.random.randint(100)"]
    book = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    nbclient.execute(book, cwd=str(tmp_path), kernel_name="python3")
    wrong, right = (book.cells[n].outputs[0].data for n in (1, 3))
    assert "in nats" in wrong["text/plain"]
    assert "in nats" in wrong["text/html"]
    assert "4 / 4" in right["text/plain"]
    assert "line 2, in entropy: return x.shares" in book.cells[4].outputs[0].data["text/plain"]
    assert book.cells[5].outputs[0].data["text/plain"] == "47"  # The first draw after that seed.
    assert "& { color-scheme" in wrong["text/html"]
    assert "0.30103" not in json.dumps(book)
