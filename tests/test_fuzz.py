"""The judge reads what a student wrote in two places: a worker's messages, and the files."""

import json
from contextlib import suppress

import msgspec
import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from grader.errors import SubmissionError
from grader.judge.compare import difference
from grader.judge.display import show
from grader.report import svg
from grader.results.pictures import Chart
from grader.sandbox import messages, wire
from grader.submission.files import Submission
from grader.submission.plan import Plan
from grader.submission.work import Work
from tests.support import RIGHT, notebook

TAGS = "scalar array list tuple set dict handle objects text integer complex range series frame moment date timedelta"
WORDS = [*TAGS.split(), "<f8", "|O", "<U1", "<M8[s]", "|V8", "Reply", "Loaded", "Callback"]
SCALARS = st.none() | st.booleans() | st.floats() | st.binary(max_size=16) | st.text(max_size=4)
SMALL = st.integers(-2, 4) | st.sampled_from([2**31, 2**62])
TREES = st.recursive(
    SCALARS | SMALL | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.builds(
            lambda tag, rest: [tag, *rest], st.sampled_from(WORDS), st.lists(inner, max_size=4)
        )
    ),
    max_leaves=15,
)
VALUES = st.recursive(
    SCALARS | st.integers() | st.lists(st.floats(), max_size=3).map(np.array),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(st.text(max_size=2), inner, max_size=3)
    ),
    max_leaves=10,
)
PIECES = st.sampled_from(
    [*"()[]{}'\"\\\n\t\f\r:=,#@%!?*.é\u2028", '"""', "    ", "def f(", "class A", "if x:", "else:"]
    + ["%%time", "import ", "from . import *", "lambda", "return", "x", "1", "get_ipython().a(1)"]
    + ["global x", "try:", "%%writefile a.py", "f'{", "async ", "yield", "del x", "\n\n"]
)
JUNK = st.lists(PIECES, max_size=14).map("".join)


@settings(max_examples=500)
@given(TREES)
def test_any_message_is_refused_or_is_plain_data(tree):
    with suppress(ValueError):
        assert isinstance(messages.decode(msgspec.msgpack.encode(tree)), messages.Message)
    try:
        value = wire.rebuild(tree, lambda *_: "handle", 2**20)
    except ValueError:
        return
    assert isinstance(show(value), str)
    for expected in 1.5, [1, 2], {"a": 1}, "text", {1}, ([1], 2):
        assert (found := difference(value, expected)) is None or len(found) == 2


@given(VALUES)
def test_data_crosses_unchanged(value):
    sent = messages.encode(messages.Reply(wire.Flattener(id, 2**20).flatten(value)))
    assert repr(wire.rebuild(messages.decode(sent).value, None, 2**20)) == repr(value)


def plan_of(name, data):
    plan = Plan(Work(Submission(name, {name: data})), ["normal_equation"], [])
    plan.program({}, (), {})
    return plan


@settings(max_examples=300)
@given(st.binary(max_size=60) | JUNK.map(str.encode))
def test_any_file_is_read_or_refused(data):
    with suppress(SubmissionError):
        assert plan_of("a.py", data).main.path.name == "a.py"


@given(st.dictionaries(st.sampled_from(["cells", "worksheets", "metadata", "nbformat"]), VALUES))
def test_any_json_is_read_or_refused(table):
    with suppress(SubmissionError):
        assert plan_of("a.ipynb", json.dumps(table, default=str).encode()).main.is_notebook


@settings(max_examples=300)
@given(JUNK, JUNK)
def test_junk_in_other_cells_costs_nothing(above, below):
    plan = plan_of("a.ipynb", notebook(above, RIGHT, below).encode())
    assert plan.binders["normal_equation"][-1].source.endswith("@ X.T @ y")


@given(st.lists(st.tuples(st.floats(), st.floats()), min_size=1, max_size=4))
@example([(0, 0.3), (1, 0.1 + 0.2)])
def test_any_numbers_can_be_drawn(points):
    chart = msgspec.to_builtins(Chart("Title", lines={"yours": zip(*points)}))
    for _, drawing in svg.draw(chart):
        assert "<path" in drawing
        assert "nan" not in drawing.replace("dominant", "")
