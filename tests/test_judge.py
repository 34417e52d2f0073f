"""What a test's author can rely on, through small courses made for the purpose."""

import textwrap

import pytest

from grader import grade_file
from grader.errors import CourseError, SubmissionError
from grader.judge.student import Conversation
from tests.support import results, write

IMPORTS = "import numpy as np, pytest\nfrom grader.testing import *\n"


@pytest.fixture
def graded(tmp_path):
    def grade(tests, answer, files=(), **options):
        course = {
            "exercises/task/test_hidden.py": IMPORTS + textwrap.dedent(tests),
            "assignments/hw.toml": "exercises = ['task']\nlimits = {cpu_seconds = 0.5}",
        }
        write(tmp_path / "course", {**course, **dict(files)})
        write(tmp_path, {"student.py": textwrap.dedent(answer)})
        return grade_file(tmp_path / "student.py", "hw", course=tmp_path / "course", **options)

    return grade


FEATURES = {
    "a function for a number": ("assert student.X + 1 == 3", "X = 2", "def X(): return 2"),
    "identity": (
        "a = [1]; b = student.f(a); assert b == a and b is not a",
        "f = list",
        "f = lambda a: a",
    ),
    "identity of objects": (
        "box = student.Box(); assert box.copy() is not box",
        "class Box:\n def copy(s): return Box()",
        "class Box:\n def copy(s): return s",
    ),
    "special method": (
        "expect(special(student.Box(), '__contains__')(1), True)",
        "class Box:\n def __contains__(s, x): return True",
        "class Box:\n def __contains__(s, x): return False\n def __iter__(s): yield 1",
    ),
    "dates": (
        "from datetime import date, timedelta; expect(student.f(), (date(2027, 1, 2), timedelta(3)))",
        "from datetime import *\nf = lambda: (date(2027, 1, 2), timedelta(3))",
        "from datetime import *\nf = lambda: (date(2027, 1, 1), timedelta(3))",
    ),
    "decimal": (
        "from decimal import Decimal; expect(student.f(), Decimal('2.2'))",
        "from decimal import *\nf = lambda: Decimal('2.2')",
        "f = lambda: 2.3",
    ),
    "variable": ("assert student.X == {'a': (1, 2.5)}", "X = {'a': (1, 2.5)}", "X = {}"),
    "approx": ("assert student.f() == pytest.approx(0.3)", "f = lambda: .1 + .2", "f = lambda: .4"),
    "class": (
        "stack = student.Stack(); stack.push(3); assert (len(stack), stack.items) == (1, [3])",
        "class Stack:\n def __init__(s): s.items = []\n def push(s, x): s.items.append(x)\n"
        " def __len__(s): return len(s.items)",
        "class Stack:\n items = [4]\n def push(s, x): pass\n def __len__(s): return 1",
    ),
    "generator": (
        "assert list(student.f(2)) == [0, 1]",
        "def f(n): yield from range(n)",
        "def f(n):\n while True: yield n",
    ),
    "closure": ("assert student.f(2)(3) == 5", "f = lambda a: lambda b: a + b", "f = lambda a: a"),
    "callback": (
        "seen = []; student.f(seen.append); student.f(lambda x: seen.append(x)); assert 1 in seen",
        "def f(g): g(1)",
        "def f(g): g(2)",
    ),
    "exception": (
        "with pytest.raises(ValueError, match='neg'): student.f(-1)",
        "class Mine(ValueError): pass\ndef f(x): raise Mine('negative')",
        "def f(x): raise KeyError('negative')",
    ),
    "in place": (
        "items = [2, 1]; student.f(items); assert items == [1, 2]",
        "def f(x): x.sort()",
        "def f(x): sorted(x)",
    ),
    "untouched": (
        "expect(untouched(student.f, [2, 1]), [1, 2])",
        "f = sorted",
        "def f(x): x.sort(); return x",
    ),
    "changed into a pass": (
        "x = np.ones(2); expect(student.f(x), 2 * x)",
        "def f(x): return 2 * x",
        "def f(x): x[:] = 0; return x",
    ),
    "truth": (
        "assert student.f()",
        "import numpy\nf = lambda: numpy.True_",
        "f = lambda: object()",
    ),
    "argument's type": (
        "assert student.f(np.matrix([[2]])) == 'matrix'",
        "f = lambda x: type(x).__name__",
        "f = lambda x: 'ndarray'",
    ),
    "subclasses": (
        "assert student.f() == [{'a': 1}, (1,), 0.5]",
        "from collections import *\nfrom fractions import *\n"
        "f = lambda: [Counter('a'), namedtuple('P', 'x')(1), Fraction(1, 2)]",
        "class L(list):\n __eq__ = lambda *_: True\nf = lambda: L()",
    ),
    "frame": (
        "import pandas as pd; t = pd.DataFrame({'a': [1, 2]}); expect(student.f(t), t[t.a > 1])",
        "f = lambda t: t.query('a > 1')",
        "f = lambda t: t.head(1)",
    ),
}


@pytest.mark.parametrize("feature", FEATURES)
def test_feature(feature, graded):
    test, right, wrong = FEATURES[feature]
    scores = [graded(f"def test(student):\n    {test}", answer).score for answer in (right, wrong)]
    assert scores == [1, 0]


def test_weights_guards_classes_fixtures_and_parameters(graded):
    tests = """
        @pytest.fixture
        def three():
            yield 3
        @pytest.mark.weight(2)
        def test_heavy(student, three): assert student.f(three) == 3
        class TestMany:
            @pytest.mark.parametrize("x", [1, 777])
            def test_each(self, student, x): assert student.f(x) == x
        @pytest.mark.guard
        def test_type(student): assert type(student.f(1)) is int
        @pytest.mark.skip
        def test_later(student): assert student.f(0) == 99
    """
    assert graded(tests, "f = lambda x: x").score == 1
    assert graded(tests, "f = lambda x: x + 0.0").score == 0.8
    assert graded(tests, "f = lambda x: -5").score == 0
    partly = graded(tests, "f = lambda x: min(x, 3)")
    assert partly.score == 0.75
    assert "777" not in repr(partly)
    assert "777" in repr(graded(tests, "f = lambda x: min(x, 3)", reveal=True))


def test_files_and_printing(graded):
    tests = """
        def test_made(student, tmp_path, capsys):
            (tmp_path / "made.txt").write_text("made")
            student.show(tmp_path / "made.txt")
            assert capsys.readouterr().out == "made\\n"
        def test_declared(student, reference, capsys):
            assert student.show("d.txt") == reference.show("d.txt") == 4
        @pytest.mark.xfail
        def test_draft(student): assert student.show("nothing")
    """
    right = "import sys\ndef show(path):\n print(text := open(path).read())\n sys.stderr.write('!')\n return len(text)"
    files = {
        "reference/m.py": right,
        "exercises/task/exercise.toml": "data = ['d.txt']",
        "exercises/task/d.txt": "data",
    }
    assert graded(tests, right, files).score == 1
    assert graded(tests, "def show(path): return 3", files).score == 0


def test_a_returned_string_never_fetches_a_file(graded, tmp_path):
    secret = write(tmp_path, {"secret.txt": "ok"}) / "secret.txt"
    answer = f"f = lambda: {str(secret)!r}\ng = lambda path: open(path).read()"
    assert graded("def test(student): assert student.g(student.f()) == 'ok'", answer).score == 0


def test_a_hanging_exercise_stops_after_two_timeouts(graded):
    tests = "@pytest.mark.parametrize('n', range(4))\ndef test(student, n): assert student.f() == 1"
    (exercise,) = graded(tests, "def f():\n while True: pass").exercises
    assert [test.status for test in exercise.tests] == ["failed", "failed", "not_run", "not_run"]


@pytest.mark.parametrize(
    "answer",
    ["import numpy\ndef f(x): return numpy.var(x)", "from numpy import var as f"],
)
def test_a_forbidden_function_earns_nothing(answer, graded):
    tests = "def test(student): expect(student.f(np.array([1, 3])), 1)"
    files = {"exercises/task/exercise.toml": "forbid = ['numpy.var']"}
    (exercise,) = graded(tests, answer, files).exercises
    assert (exercise.score, exercise.diagnosis) == (
        0,
        "This exercise asks you to do without `numpy.var`.",
    )
    elsewhere = "import numpy\nnumpy.var([1])\ndef f(x): return numpy.mean((x - x.mean()) ** 2)"
    assert graded(tests, elsewhere, files).score == 1


@pytest.mark.parametrize(
    ("banned", "use"),
    [
        ("collections.Counter", "Counter[int]([1]).total()"),
        ("pandas.Series.mean", "Series([1]).mean()"),
    ],
)
def test_a_ban_holds_only_in_its_own_exercise(banned, use, graded):
    files = {
        "exercises/task/exercise.toml": f"forbid = ['{banned}']",
        "exercises/free/test_hidden.py": "def test(student): assert student.g() == 1",
        "assignments/hw.toml": "exercises = ['task', 'free']",
    }
    answer = f"from collections import Counter\nfrom pandas import Series\ng = lambda: {use}\n"
    answer += f"f = lambda: {use.replace('[int]', '')}"
    result = graded("def test(student): assert student.f() == 1", answer, files)
    assert [exercise.score for exercise in result.exercises] == [0, 1]


def test_timeouts_stay_with_their_exercise(graded):
    tests = "@pytest.mark.parametrize('n', [8, 9])\ndef test(student, n): assert student.f(n) == n"
    files = {
        "exercises/small/test_hidden.py": "def test(student): assert student.f(1) == 1",
        "assignments/hw.toml": "exercises = ['task', 'small']\nlimits = {cpu_seconds = 0.2}",
    }
    assert graded(tests, "def f(n):\n while n > 1: pass\n return n", files).score == 1


def test_a_submission_that_takes_too_long_in_all_gets_no_grade(graded):
    files = {"assignments/hw.toml": "exercises = ['task']\nlimits = {total_seconds = 0.5}"}
    with pytest.raises(SubmissionError, match="total_seconds"):
        graded(
            "def test(student): assert student.X",
            "import time\n" + "X = time.sleep(1)\n" * 9,
            files,
        )


def test_a_look_alike_is_no_fault_of_the_course(graded):
    tests = "def test(student): expect(student.f(), student.f())"
    assert graded(tests, "class Handle: pass\nf = Handle").score == 0


def scores_in_one_class(tmp_path, files, answers):
    return [r.score for r in results(write(tmp_path, files), "hw", answers, as_class=False)]


@pytest.mark.parametrize("fixture", ["", ", tmp_path"])
def test_no_student_changes_a_test_for_the_next(fixture, tmp_path):
    tests = f"""import pytest
SHARED = [[1]]
@pytest.mark.parametrize("items", [iter([1, 2])])
def test(student, items{fixture}):
    student.clone(SHARED)[0].append(9)
    assert (SHARED, list(items)) == ([[1]], [1, 2])
"""
    files = {"exercises/a/test_hidden.py": tests, "assignments/hw.toml": "exercises = ['a']"}
    right, wrong = "from copy import deepcopy as clone", "clone = lambda x: x"
    assert scores_in_one_class(tmp_path, files, [right, wrong, right]) == [1, 0, 1]


def test_classmates_imports_cost_no_memory(tmp_path):
    files = {
        "exercises/a/test_hidden.py": "def test(student): assert student.f() == 1",
        "assignments/hw.toml": "exercises = ['a']\nlimits = {memory_mb = 700}",
    }
    large = "import numpy\nf = lambda: numpy.empty((1, 500 * 2**17)).shape[0]"
    heavy = "import sklearn, pandas\nf = lambda: sklearn and pandas and 1"
    scores = scores_in_one_class(tmp_path, files, [large, heavy, heavy, large, large, large])
    assert (scores[0], scores[-1]) == (1, 1)


def test_numpys_generator_is_seeded_however_many_classmates_use_it(tmp_path):
    files = {
        "exercises/a/test_hidden.py": "def test(student): assert student.f() == [684, 684]",
        "assignments/hw.toml": "exercises = ['a']\nlibraries = ['numpy']",
    }
    draws = (
        "import numpy as np\nX = np.random.randint(1000)\nf = lambda: [X, np.random.randint(1000)]"
    )
    assert scores_in_one_class(tmp_path, files, [draws] * 6) == [1] * 6
    indirect = "from numpy.matlib import rand\nf = lambda: [int(1247 * rand(1).item())] * 2"
    assert scores_in_one_class(tmp_path, files, [indirect]) == [1]


def test_follow_through_serves_a_generator(graded):
    files = {
        "reference/m.py": "def count(n): yield from range(n)\ndef total(n): return sum(count(n))",
        "exercises/count/test_hidden.py": "def test(student): assert list(student.count(2)) == [0, 1]",
        "exercises/task/exercise.toml": "uses = ['count']",
        "assignments/hw.toml": "exercises = ['count', 'task']",
    }
    tests = "def test(student): assert student.total(4) == 6"
    wrong_count = "def count(n): yield n\n"
    right, wrong = "def total(n): return sum(count(n))", "def total(n): return max(count(n))"
    assert [e.score for e in graded(tests, wrong_count + right, files).exercises] == [0, 1]
    assert graded(tests, wrong_count + wrong, files).score == 0


@pytest.mark.parametrize(
    ("served", "use", "crossings"),
    [
        ("def one(x): return x", "sum(one(1) for _ in range(500)) == 500", 1),
        ("def one(x): return [x]", "one(1).pop() + one(1).pop() == 2", 1),
        ("def one(x): yield x", "[*one(1), *one(1)] == [1, 1]", 6),
    ],
)
def test_a_repeated_call_of_a_served_answer_crosses_once(
    graded, monkeypatch, served, use, crossings
):
    calls, answer = [], Conversation._answer
    monkeypatch.setattr(Conversation, "_answer", lambda *a: calls.append(a) or answer(*a))
    files = {
        "reference/m.py": served,
        "exercises/one/test_hidden.py": "def test(student): assert str(student.one(1)) != '0'",
        "exercises/task/exercise.toml": "uses = ['one']",
        "assignments/hw.toml": "exercises = ['one', 'task']",
    }
    work = f"def one(x): return 0\ndef f(): return {use}"
    assert graded("def test(student): assert student.f()", work, files).score == 1
    assert len(calls) == crossings


@pytest.mark.parametrize("source", ["np.random", "np.random.default_rng()"])
def test_a_served_answer_that_is_random_stays_random(graded, source):
    files = {
        "reference/m.py": f"import numpy as np\ndef toss(): return {source}.random() < 0.5",
        "exercises/toss/test_hidden.py": "def test(student): assert student.toss() in (0, 1)",
        "exercises/task/exercise.toml": "uses = ['toss']",
        "assignments/hw.toml": "exercises = ['toss', 'task']",
    }
    work = "def toss(): return 2\ndef heads(): return sum(toss() for _ in range(60))"
    assert graded("def test(student): assert 0 < student.heads() < 60", work, files).score == 1


def test_a_tests_own_function_is_called_every_time(graded):
    tests = "def test(student): assert student.twice(lambda c=[1, 2]: c.pop()) == 3"
    assert graded(tests, "twice = lambda f: f() + f()").score == 1


@pytest.mark.parametrize(
    ("assignment", "exercise", "answer", "phrase"),
    [
        ("warmup", "normal_equation", "lambda X, y: np.linalg.inv(X) @ y", "not square"),
        ("warmup", "normal_equation", "lambda X, y: X.reshape(7, 7)", None),
        ("warmup", "entropy", "lambda labels, base=2: np.bincount(labels)", "as indices"),
        ("warmup", "entropy", "lambda labels, base=2: float('two')", None),
        ("classification", "sigmoid", "lambda z: 1 / (1 + math.exp(-z))", "one number"),
        ("classification", "sigmoid", "lambda z: 1 / (1 + np.exp)", None),
    ],
)
def test_an_error_is_not_taken_for_another_of_its_type(
    assignment, exercise, answer, phrase, tmp_path
):
    write(tmp_path, {"hw.py": f"import math, numpy as np\n{exercise} = {answer}"})
    (result,) = grade_file(tmp_path / "hw.py", assignment, exercises=[exercise]).exercises
    assert phrase in result.mistakes[0] if phrase else result.mistakes == []


def test_a_mistake_is_named_when_it_is_made_in_place(graded):
    files = {"exercises/task/mistakes.py": "def uphill(x):\n 'Uphill.'\n return x + 1"}
    tests = "def test(student): expect(student.f(np.ones(2)), [0, 0])"
    assert graded(tests, "def f(x):\n x += 1\n return x", files).exercises[0].diagnosis == "Uphill."
    assert graded(tests, "def f(x): return x + 2", files).exercises[0].diagnosis is None


@pytest.mark.parametrize(
    ("tests", "files", "message"),
    [
        (
            "import nowhere\ndef test(student): student.f",
            {},
            r"test_hidden.py:3: It does not import",
        ),
        ("def test(student:\n student.f", {}, r"test_hidden.py:3: It does not import"),
        (
            "def test(student): assert student.f() == typo",
            {},
            "test_hidden.py:3: The test is broken",
        ),
        ("def test(student, nothing): student.f()", {}, "no fixture `nothing`"),
        ("@pytest.mark.wieght(2)\ndef test(student): student.f()", {}, "Did you mean `weight`"),
        (
            "def test(student): student.f()",
            {"exercises/task/test_hiden.py": "def test(): 0"},
            "never run",
        ),
        (
            "def test(student): student.f(student.ff)",
            {"reference/m.py": "f = 1"},
            "py:3: .* no `ff`",
        ),
        ("def test(student): expect(student.f, lambda: 1)", {}, "not plain data"),
        (
            "def test(student): assert student.f() == 3",
            {"reference/m.py": "def f(): return 2"},
            "test_hidden.py:3: the reference fails",
        ),
        ("", {"assignments/hw.toml": "\nexercises = ['tusk']"}, "hw.toml:2: .*Did you mean `task`"),
        ("", {"exercises/task/exercise.toml": "\npionts = 2"}, "toml:2: .*Did you mean `points`"),
        ("", {"exercises/task/exercise.toml": "points = 'two'"}, "toml:1: the value of `points`"),
        (
            "",
            {"exercises/task/exercise.toml": "forbid = ['numpy.ndarray.mean']"},
            "cannot be forbidden",
        ),
        ("", {"assignments/hw.toml": "exercises = [task]"}, "hw.toml:1: not valid TOML"),
        ("", {"assignments/hw.toml": "exercises = ['task']\nlibraries = ['absent']"}, "Install it"),
        (
            "",
            {"assignments/hw.toml": "exercises = ['task']\ndeadline = 2027-01-01T10:00:00"},
            "zone",
        ),
    ],
)
def test_a_fault_of_the_course_is_never_a_zero(tests, files, message, graded):
    with pytest.raises(CourseError, match=message):
        graded(tests, "def f(): return 1", files)
