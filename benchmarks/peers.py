"""The warm-up's 20 checks in other graders' formats, each run in its fastest mode.

Each grader is a function that sets itself up in a folder and returns two more: one that grades the
class, which is what gets timed, and one that reads the scores.
"""

import csv
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from nbformat import v4, writes

from grader.course.folder import Course
from grader.course.packing import write_files
from grader.judge.key import Key
from grader.judge.suite import Suite

ROOT = Path(__file__).parents[1]
JOBS = 2


@dataclass
class Check:
    name: str
    points: float
    lines: list[str]

    def code(self, indent=0, owner=""):
        return "\n".join(" " * indent + line.replace("OWNER.", owner) for line in self.lines)


def checks():
    """Our tests as plain assertions: the calls that they make, and the reference's answers."""

    def literal(value):
        return f"np.array({value.tolist()})" if isinstance(value, np.ndarray) else repr(value)

    def recording(name, function, lines):
        def call(*args, **kwargs):
            words = [*map(literal, args), *(f"{key}={value!r}" for key, value in kwargs.items())]
            result = function(*args, **kwargs)
            expected = np.asarray(result, float).tolist()
            lines.append(f"result = OWNER.{name}({', '.join(words)})")
            lines.append(f"assert np.shape(result) == {np.shape(expected)}")
            lines.append(f"assert np.allclose(result, {expected})")
            return result

        return call

    warmup = Course(ROOT).assignment("warmup")
    with closing(Suite(ROOT, warmup.exercises)) as suite:
        for exercise in warmup.exercises:
            name, tests = exercise.name, suite.tests[exercise.name]
            key = Key(exercise, tests, warmup.keys.seed)
            for number, test in enumerate(tests):
                key.tests, lines = [test], []
                key.run({name: recording(name, key.reference[name], lines)})
                yield Check(f"{name}_{number}", key.points(test), lines)


def environment(name, *packages):
    folder = ROOT / "out" / "peers" / name
    if not (folder / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "-q", "numpy", *packages], check=True)
        (folder / "ready").touch()
    return folder / "bin"


def quiet(*command, cwd, check=True):
    path = f"{Path(command[0]).parent}:/usr/bin:/bin"
    settings = {"PATH": path, "HOME": str(cwd), "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(command, cwd=cwd, env=settings, capture_output=True, text=True)
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def in_parallel(function, items):
    with ThreadPoolExecutor(JOBS) as pool:
        return list(pool.map(function, items))


def a_process_each(folder, students, test_file, command, score):
    for student in students:
        write_files(folder / student.stem, {"student.py": student.read_bytes()})
    (folder / "test_warmup.py").write_text(test_file)
    outputs = {}

    def one(student):
        outputs[student.stem] = quiet(*command, cwd=folder / student.stem, check=False)

    return lambda: in_parallel(one, students), lambda: {s: score(o) for s, o in outputs.items()}


def gradescope_utils(folder, students):
    tests = "".join(
        f"    @weight({c.points})\n    def test_{c.name}(self):\n{c.code(8, 'student.')}\n"
        for c in checks()
    )
    program = f"""import unittest, numpy as np, student
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner
class Warmup(unittest.TestCase):
{tests}
JSONTestRunner().run(unittest.defaultTestLoader.loadTestsFromTestCase(Warmup))
"""
    python = environment("gradescope", "gradescope-utils") / "python"
    command = python, "-c", "import sys; sys.path.append('..'); import test_warmup"
    return a_process_each(folder, students, program, command, lambda out: json.loads(out)["score"])


def plain_pytest(folder, students):
    points = {check.name: check.points for check in checks()}
    tests = "".join(f"def test_{c.name}():\n{c.code(4, 'student.')}\n" for c in checks())
    python = environment("pytest", "pytest") / "python"
    command = python, "-m", "pytest", "-qrp", "--tb=no", "-pno:cacheprovider", "../test_warmup.py"

    def score(output):
        return sum(points[name] for name in re.findall(r"PASSED .*::test_(\w+)", output))

    return a_process_each(folder, students, f"import numpy as np, student\n{tests}", command, score)


def otter(folder, students):
    programs = environment("otter", "otter-grader", "ipykernel")
    for check in checks():
        owner = check.name.rpartition("_")[0]
        text = f"""from otter.test_files import test_case
OK_FORMAT = False
name = {check.name!r}
@test_case(points={check.points})
def test(np, {owner}):
{check.code(4)}
"""
        write_files(folder, {f"tests/{check.name}.py": text.encode()})
    quiet(programs / "otter", "generate", cwd=folder)
    program = """import sys, otter.api
for path in sys.argv[1:]:
    print("SCORE", path, otter.api.grade_submission(path, "autograder.zip", quiet=True).total)
"""
    outputs = []

    def shard(number):
        outputs.append(
            quiet(programs / "python", "-c", program, *students[number::JOBS], cwd=folder)
        )

    def scores():
        found = re.findall(r"SCORE (.+) (.+)", "\n".join(outputs))
        return {Path(path).stem: float(total) for path, total in found}

    return lambda: in_parallel(shard, range(JOBS)), scores


def nbgrader(folder, students):
    program = environment("nbgrader", "nbgrader") / "nbgrader"
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}

    def cell(source, name, **keys):
        marks = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
        return v4.new_code_cell(source, metadata={"nbgrader": {**marks, "grade_id": name, **keys}})

    source = [cell("### BEGIN SOLUTION\n### END SOLUTION", "answers", solution=True)]
    source += [cell(c.code(), c.name, grade=True, locked=True, points=c.points) for c in checks()]
    shards = [folder / f"shard-{number}" for number in range(JOBS)]
    for number, shard in enumerate(shards):
        text = writes(v4.new_notebook(cells=source, metadata=kernel))
        write_files(shard, {"source/hw/hw.ipynb": text.encode()})
        quiet(program, "generate_assignment", "hw", cwd=shard)
        released = json.loads((shard / "release/hw/hw.ipynb").read_text())
        for student in students[number::JOBS]:
            released["cells"][0]["source"] = student.read_text()
            write_files(
                shard, {f"submitted/{student.stem}/hw/hw.ipynb": json.dumps(released).encode()}
            )

    def grade(shard):
        quiet(program, "autograde", "hw", cwd=shard)
        quiet(program, "generate_feedback", "hw", cwd=shard)

    def scores():
        found = {}
        for shard in shards:
            quiet(program, "export", cwd=shard)
            with (shard / "grades.csv").open() as file:
                found |= {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
        return found

    return lambda: in_parallel(grade, shards), scores
