"""Times whole processes, and prints the tables of docs/performance.md.

python -m benchmarks.run [one] [class] [peers] [commands]
"""

import compileall
import csv
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks import peers
from examples import sample_class
from grader.course.folder import Course
from grader.course.packing import write_files

ROOT = peers.ROOT
GRADE = str(Path(sys.executable).with_name("grade"))
NUMPY = [sys.executable, "-c", "import numpy"]
# How many of the class each peer grades. They take minutes for more.
PEERS = {peers.gradescope_utils: 500, peers.plain_pytest: 100, peers.otter: 40, peers.nbgrader: 40}


def row(work, seconds, comparison=""):
    print(
        f"| {work} | {seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms | {comparison} |",
        flush=True,
    )


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def once(*command):
    return timed(
        lambda: subprocess.run([*map(str, command)], stdout=subprocess.DEVNULL, check=True)
    )


def medians(*commands, runs=21):
    """Interleaved, so that a change in the machine's speed falls on all alike."""
    times = [[once(*command) for command in commands] for _ in range(runs)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def one():
    right = sample_class.RIGHT
    heavy = json.loads(sample_class.notebook(random.Random(0), right, messy=True))
    heavy["cells"][-1]["outputs"] *= 400
    files = {
        "clean.ipynb": sample_class.notebook(None, right, messy=False),
        "heavy.ipynb": json.dumps(heavy),
        "endless.py": right.replace(*sample_class.HANG),
    }
    write_files(Path(), {name: text.encode() for name, text in files.items()})
    works = {
        "`grade submit`, a right script": ["submit", ROOT / "examples/right.py"],
        "`grade submit`, a wrong script, with a picture": [
            "submit",
            ROOT / "examples/partly_wrong.py",
        ],
        "`grade submit`, a clean notebook": ["submit", "clean.ipynb"],
        "`grade submit`, a 20 MB notebook that trains and plots": ["submit", "heavy.ipynb"],
        "`grade --help`": ["--help"],
        "`grade list`": ["list"],
    }
    numpy, *times = medians(NUMPY, *([GRADE, *words] for words in works.values()))
    row('`python -c "import numpy"`', numpy)
    for work, seconds in zip(works, times, strict=True):
        row(work, seconds, f"{seconds / numpy:.2f} × numpy's import")
    row("`grade submit`, one endless function", once(GRADE, "submit", "endless.py"))


def batch(name, students, **kind):
    """The command that grades a new sample class."""
    sample_class.write_class(Path(name), students, **kind)
    return [GRADE, "batch", name, "-a", "warmup", "--out", f"{name}-out", "--jobs", "2"]


def peak_memory(command):
    """Of all its processes together, with shared pages counted once."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        total = 0
        with suppress(psutil.Error):
            for each in [process, *process.children(recursive=True)]:
                with suppress(psutil.Error):
                    total += each.memory_full_info().pss
        peak = max(peak, total)
        time.sleep(0.2)
    return peak / 2**20


def classes():
    first = once(*(command := batch("500", 500, seed=1)))
    row("A class of 500, per submission", first / 500)
    again = once(*command)
    row("The same again, nothing changed", again, f"{again / first:.2f} × the first run")
    messy = once(*batch("messy", 500, messy=1, seed=1))
    row(
        "500 messy notebooks, per submission", messy / 500, f"{messy / first:.2f} × the clean class"
    )
    command = batch("unlike", 500, seed=1)
    for number, path in enumerate(Path("unlike").iterdir()):
        path.write_text(re.sub(r"def .*\n", rf"\g<0>    print({number})\n", path.read_text()))
    unlike = once(*command)
    row("500 whose replies all differ", unlike / 500, f"{unlike / first:.2f} × the clean class")
    large = once(*batch("5000", 5000, seed=2))
    small = (first + once(*batch("500-after", 500, seed=1))) / 2  # The machine's speed drifts.
    memory = peak_memory(batch("5000-again", 5000, seed=2))
    row(
        "A class of 5,000, per submission",
        large / 5000,
        f"{large / 10 / small:.2f} × the class of 500; {memory:.0f} MB",
    )
    row("`grade export`, 5,000 students", once(GRADE, "export", "5000-out", "--to", "blackboard"))


def floor(students):
    lines = (line for check in peers.checks() for line in check.code().split("\n"))
    calls = (f"try: {line}\nexcept Exception: pass\n" for line in lines if line.startswith("res"))
    Path("calls.py").write_text("".join(calls))
    python = "env", "OPENBLAS_NUM_THREADS=1", sys.executable, "-Wignore"
    shards = [[*python, ROOT / "benchmarks/floor.py", "calls.py", *students[n::2]] for n in (0, 1)]
    return timed(lambda: peers.in_parallel(lambda shard: once(*shard), shards)) / len(students)


def against_peers():
    command = batch("shared", 500, seed=3)
    students = sorted(Path("shared").resolve().iterdir())
    prepared = {}
    for peer, count in PEERS.items():
        Path(peer.__name__).mkdir()
        prepared[peer] = peer(Path(peer.__name__).resolve(), students[:count])
    runs = [once(*command) / 500]
    bare = floor(students)
    runs.append(once(*command, "--out", "after-floor") / 500)
    share = bare / statistics.mean(runs)
    with open("shared-out/grades.csv") as file:
        expected = {line["student"]: float(line["score"]) for line in csv.DictReader(file)}
    # No peer marks follow-through, so there they must give less.
    spared = {
        s for s in expected if "only once" in Path(f"shared-out/reports/{s}.html").read_text()
    }
    for peer, (grade, scores) in prepared.items():
        seconds, found = timed(grade) / PEERS[peer], scores()
        runs.append(once(*command, "--out", f"after-{peer.__name__}") / 500)
        ours = statistics.mean(runs[-2:])  # Just before and just after, as the machine drifts.
        assert len(found) == PEERS[peer]
        for student, score in found.items():
            gap = expected[student] - score
            assert gap > 0 if student in spared else abs(gap) < 1e-3, (peer, student, score)
        row(
            f"{peer.__name__.replace('_', ' ')}, {len(found)} students",
            seconds,
            f"{seconds / ours:.1f} × ours",
        )
    row("`grade batch`, 500 students", statistics.median(runs))
    row("Only a confined fork and the tests' calls", bare, f"{share:.2f} × ours")


def commands():
    for name in Course(ROOT).assignment_files:
        if (solution := ROOT / "tests/second_solution" / f"{name}.py").exists():
            for number in range(50):
                write_files(Path(name), {f"{number}.py": solution.read_bytes() + b"#" * number})
            each = once(GRADE, "batch", name, "-a", name, "--out", f"{name}-out") / 50
            (seconds,) = medians([GRADE, "submit", solution, "-a", name], runs=3)
            row(f"`grade submit`, {name}", seconds, f"{each * 1000:.0f} ms each in a class of 50")
    row("`grade validate`, the whole course", once(GRADE, "validate"))
    row("`grade release warmup`", once(GRADE, "release", "warmup", "--out", "release"))
    (file := Path("watched.py")).write_text(sample_class.RIGHT)
    with subprocess.Popen(
        [GRADE, "check", file, "--watch", "--json"], stdout=subprocess.PIPE
    ) as watcher:
        watcher.stdout.readline()
        times = []
        for edit in sample_class.MISTAKES:
            time.sleep(0.1)
            file.write_text(sample_class.RIGHT.replace(*edit))
            times.append(timed(watcher.stdout.readline))
        watcher.terminate()
    row(
        "`grade check --watch`, from save to result",
        statistics.median(times),
        f"at worst {max(times) * 1000:.0f} ms",
    )


def main(chosen):
    # An installed package has its bytecode, and an editable one writes it on its first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    compileall.compile_dir(ROOT / "grader", quiet=1)
    parts = {"one": one, "class": classes, "peers": against_peers, "commands": commands}
    print("| Work | Time | Compared |\n|---|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in chosen or parts:
            parts[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
