"""In a class, no one's result depends on who was graded before them."""

import random
import textwrap
import traceback

import pytest

from examples import sample_class
from grader.errors import CourseError
from grader.judge import attempt, replay
from grader.judge.failure import Abort
from grader.sandbox.messages import Channel
from tests.support import RIGHT, ROOT, results, write


@pytest.fixture
def live_runs(monkeypatch):
    """The tests whose own code has run for a student."""
    runs, try_out = [], attempt.try_out
    monkeypatch.setattr(attempt, "try_out", lambda *a: runs.append(a[0].id) or try_out(*a))
    return runs


@pytest.fixture
def scores(tmp_path):
    def grade(tests, answers, **options):
        files = {
            "exercises/task/test_hidden.py": textwrap.dedent(tests),
            "exercises/shared.py": "KEPT = {}",
            "assignments/hw.toml": "exercises = ['task']\nlimits = {cpu_seconds = 0.5}",
        }
        course = write(tmp_path / "course", files)
        return [result.score for result in results(course, "hw", answers, **options)]

    return grade


def test_a_class_gets_what_each_would_get_alone(live_runs):
    rng = random.Random(0)
    answers = [sample_class.script(rng, n, wrong=n % 4 > 0) for n in range(40)]
    answers += [RIGHT.replace("    n = len(labels)", f"{gap}    n = 1 / 0") for gap in ("", "\n")]
    alone = results(ROOT, "warmup", answers, as_class=False)
    without_replay = len(live_runs)
    assert results(ROOT, "warmup", answers) == alone
    assert len(live_runs) - without_replay < without_replay / 4


def test_equal_replies_are_judged_once(scores, live_runs):
    tests = "def test(student): assert [student.f(1), student.f(2)] == [2, 4]"
    answers = ["f = lambda x: 2 * x", "f = lambda x: x + x", "f = lambda x: 2", "f = lambda y: 2"]
    assert scores(tests, answers) == [1, 1, 0, 0]
    assert len(live_runs) == 2


def test_callbacks_are_answered_and_checked(scores):
    tests = """
        def test(student):
            asked = []
            assert student.twice(lambda x: asked.append(x) or x + 1, 0) == 2
            assert asked == [0, 1]
        """
    bodies = ["g(g(x))", "g(g(x + 0))", "2", "g(x) + 1", "g(g(x)) + 1", "g(g(x))"]
    assert scores(tests, [f"twice = lambda g, x: {body}" for body in bodies]) == [1, 1, 0, 0, 0, 1]


@pytest.mark.parametrize("ending", ["os._exit(0)", "time.sleep(9)", "bytes(2**25)"])
def test_an_answer_that_stops_halfway_through_a_known_dialogue(scores, ending):
    tests = "def test(student): assert [student.f(1), student.f(2)] == [1, 2]"
    stopping = f"import os, time\nf = lambda x: x if x == 1 else {ending}"
    assert scores(tests, ["f = int", stopping, "f = abs", stopping]) == [1, 0, 1, 0]


def test_a_function_is_not_taken_for_a_variable(scores):
    tests = "def test(student): assert callable(student.X)"
    assert scores(tests, ["def X(): return 2", "X = 2", "def X(): return 3"]) == [1, 0, 1]


def test_a_test_that_times_the_answer(scores):
    tests = """
        def test(student):
            import time
            start = time.monotonic()
            assert student.f() == 1
            assert time.monotonic() - start > 0.25
        """
    patient = "import time\nf = lambda: time.sleep(0.3) or 1"
    assert scores(tests, [patient, "f = lambda: 1", patient]) == [1, 0, 1]


@pytest.mark.parametrize(
    ("setup", "place"),
    [
        ("KEPT = {}", "KEPT['x']"),
        ("from exercises import shared", "shared.KEPT['x']"),
        ("class Kept: x = None", "Kept.x"),
        ("import numpy as np; KEPT = np.zeros(1)", "KEPT[0]"),
        ("def kept(): pass", "kept.x"),
        ("import pytest", "pytest.kept_by_test_replay"),
    ],
)
def test_a_test_that_leaves_something_for_the_next(scores, setup, place):
    tests = f"""
        {setup}
        def test_first(student):
            {place} = student.f()
        def test_second(student):
            assert student.g() == {place}
        """
    answers = [f"f = lambda: {f}\ng = lambda: {g}" for f, g in [(1, 1), (2, 1), (1, 1), (1, 2)]]
    assert scores(tests, answers) == [1, 0.5, 1, 0.5]


def test_a_test_that_leaves_something_only_after_a_wrong_answer(scores):
    tests = """
        WRONG = []
        def test_all(student):
            WRONG.extend(x for x in range(5) if student.f(x) != x)
            assert not WRONG
        def test_most(student):
            assert student.f(0) == 0 and len(WRONG) <= 1
        """
    assert scores(tests, ["f = int", "f = bool", "f = int"]) == [1, 0, 1]


def test_a_test_that_leaves_a_file(scores, tmp_path):
    tests = f"""
        import numpy as np
        def test_first(student):
            np.save({str(tmp_path / "kept.npy")!r}, student.f())
        def test_second(student):
            assert student.g() == np.load({str(tmp_path / "kept.npy")!r})
        """
    assert scores(tests, ["f = g = lambda: 1", "f = lambda: 2\ng = lambda: 1"]) == [1, 0.5]


@pytest.mark.parametrize("confine", ["always", "never"])
@pytest.mark.parametrize(
    ("setup", "arguments"),
    [
        ("numbers = np.random.default_rng(0)", "student"),
        ("numbers = np.random", "student"),
        ("", "student, *, numbers=np.random.default_rng(0)"),
        (
            "numbers = pytest.fixture(lambda: np.random.default_rng(0), scope='session')",
            "student, numbers",
        ),
    ],
)
def test_everyone_meets_the_same_random_inputs(scores, setup, arguments, confine):
    tests = f"""
        import numpy as np, pytest
        {setup}
        @pytest.mark.parametrize("case", range(20))
        def test(case, {arguments}):
            assert student.f(x := numbers.normal()) == abs(x)
        """
    answers = [f"f = lambda x: print({n}) or x" for n in range(4)]
    (alone,) = scores(tests, answers[:1], as_class=False)
    assert 0 < alone < 1
    assert scores(tests, answers, confine=confine) == [alone] * 4


SPOILS_ITS_DATA = """
    DATA = [1, 2, 3]
    def test(student):
        DATA[:] = student.centred(DATA)
        assert DATA == [-1, 0, 1]
    """
CENTRED = "def centred(values): return [x - sum(values) / 3 for x in values]"


def test_a_wrong_answer_spoils_no_data_for_the_next_student(scores):
    assert scores(SPOILS_ITS_DATA, ["centred = lambda _: [0] * 3", CENTRED]) == [0, 1]


def test_nor_data_from_a_cached_function(scores):
    tests = """
        import functools
        @functools.lru_cache
        def load(): return [1, 2, 3]
        def test(student):
            load()[:] = student.centred(load())
            assert load() == [-1, 0, 1]
        """
    assert scores(tests, ["centred = lambda _: [0] * 3", CENTRED]) == [0, 1]


@pytest.mark.parametrize("during", ["load", "ask"])
def test_an_interrupted_served_call_is_not_answered_to_the_next_student(monkeypatch, during):
    receive, calls = Channel.receive, []

    def interrupted_once(channel, *limit):
        # As the judge's own time limit does, while the reference's worker has the turn.
        stack = [frame.name for frame in traceback.extract_stack()]
        if "_call" in stack and during in stack[stack.index("_call") :] and not calls:
            calls.append(channel)
            raise Abort
        return receive(channel, *limit)

    monkeypatch.setattr(Channel, "receive", interrupted_once)
    nats = RIGHT.replace("math.log(c / n, base)", "math.log(c / n)")
    first, second = results(ROOT, "warmup", [nats, nats])
    assert first.exercises[1].score < second.exercises[1].score == 3


@pytest.mark.parametrize("as_class", [True, False])
def test_nor_for_the_reference(scores, tmp_path, as_class):
    write(tmp_path, {"course/reference/answers.py": CENTRED})
    answers = ["centred = lambda _: [0] * 3", CENTRED]
    assert scores(SPOILS_ITS_DATA, answers, as_class=as_class) == [0, 1]


@pytest.mark.parametrize("as_class", [True, False])
def test_the_reference_leaves_nothing_for_a_students_next_test(scores, tmp_path, as_class):
    write(tmp_path, {"course/reference/answers.py": "def fit(): return 2\ndef times(w): return w"})
    tests = """
        SEEN = {}
        def test_fit(student):
            SEEN["w"] = student.fit()
            assert SEEN["w"] > 0
        def test_times(student):
            assert student.times(SEEN["w"]) == 2
        """
    answers = [f"fit = lambda: {w}\ntimes = lambda w: w" for w in (-1, 1, 2)]
    assert scores(tests, answers, as_class=as_class) == [0, 0.5, 1]


@pytest.mark.parametrize("as_class", [True, False])
def test_nor_when_an_answer_changes_its_argument(scores, tmp_path, as_class):
    reference = "def fit(values): return 2\ndef times(w): return w[0]"
    write(tmp_path, {"course/reference/answers.py": reference})
    tests = """
        SEEN = {}
        def test_fit(student):
            SEEN["w"] = student.fit([1])
            assert SEEN["w"] > 0
        def test_times(student):
            assert student.times([SEEN["w"]]) == 2
        """
    answers = {
        "fit = lambda values: values.pop() - 2\ntimes = sum": 0,
        "fit = lambda values: 1\ntimes = lambda w: w.pop()": 0.5,
        "fit = lambda values: 2\ntimes = lambda w: w.pop()": 1,
    }
    for answer, score in answers.items():
        assert scores(tests, [answer] * 2, as_class=as_class) == [score] * 2


def test_a_test_that_only_reads_what_another_left_is_named(scores):
    tests = """
        SEEN = []
        def test_first(student): SEEN.append(student.f())
        def test_second(): assert SEEN == [1]
        """
    with pytest.raises(CourseError, match="changed a variable of its module"):
        scores(tests, ["f = lambda: 2"])


def test_a_file_among_the_variables_is_no_change(scores, live_runs):
    tests = """
        with open(__file__) as file:
            SIZE = len(file.read())
        def test(student): assert student.f(SIZE) == SIZE
        """
    assert scores(tests, ["f = int", "f = abs"]) == [1, 1]
    assert len(live_runs) == 1


def test_a_test_with_new_inputs_each_time(scores):
    tests = """
        import numpy as np
        def test_fit(student):
            student.fit(2)
        def test_predict(student):
            x = np.random.default_rng().random()
            assert student.predict(x) == 2 * x
        """
    bodies = ["w[0] * x", "print(x) or w[0] * x", "x"]
    answers = [f"w = []\nfit = w.append\npredict = lambda x: {body}" for body in bodies]
    assert scores(tests, answers * 2) == [1, 1, 0.5] * 2


def test_an_unconfined_answer_that_replies_through_a_file(scores, tmp_path):
    tests = f"""
        from pathlib import Path
        def test(student):
            student.save({str(tmp_path / "saved")!r})
            assert Path({str(tmp_path / "saved")!r}).read_text() == "right"
        """
    answers = [f"save = lambda path: open(path, 'w').write({w!r})" for w in ("right", "wrong")]
    assert scores(tests, answers, confine="never") == [1, 0]


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_DIALOGUE"])
def test_what_is_too_large_to_remember_is_run_again(scores, live_runs, monkeypatch, limit):
    monkeypatch.setattr(replay, limit, 20_000)
    tests = "def test(student): assert [student.f(n) for n in range(99)] == list(range(99))"
    assert scores(tests, ["f = int", "f = abs", "f = lambda n: n % 98"]) == [1, 1, 0]
    assert len(live_runs) == 3
