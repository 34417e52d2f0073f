from collections import Counter

import numpy as np
import pandas as pd
import pytest

from grader.judge.compare import difference
from grader.judge.failure import Failure
from grader.testing import numeric

FRAME = pd.DataFrame({"a": [1.0, None], "b": ["x", "y"]})


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        ([1, 2], np.array([1.0, 2.0])),
        (np.array([0.5, 0.25]), (0.5, 0.25)),
        (np.float32(0.1), 0.1),
        (np.True_, True),
        (np.array(3.0), 3),
        (0.1 + 0.2, 0.3),
        (-0.0, 0),
        ([2.9], [pytest.approx(3, abs=0.2)]),
        (pd.Series([1, 2]), [1, 2]),
        (Counter("aab"), {"a": 2, "b": 1}),
        ([2, 1], {1, 2}),
        ([], np.zeros((0, 3))),
        (np.array(["a", "b"]), ["a", "b"]),
        (FRAME.copy(), FRAME),
        (float("inf"), np.inf),
    ],
)
def test_accepts_what_a_teacher_would(actual, expected):
    assert difference(actual, expected) is None


@pytest.mark.parametrize(
    ("actual", "expected", "kind", "phrase"),
    [
        (None, 1.0, "none", "`return`"),
        ("1", 1, "type", "a string"),
        (1.0, [1.0, 1.0], "shape", "one number"),
        (np.ones((2, 1)), np.ones(2), "shape", "(2, 1)"),
        (np.ones((2, 3)), np.ones((3, 2)), "shape", "transposed"),
        ([], [1], "shape", "(0,)"),
        ([5, np.nan], [1, 2], "nan", "`result[1]`"),
        ([[1, 2], [3, 5]], np.array([[1, 2], [3, 4]]), "value", "`result[1, 1]` is 5"),
        (0.81, 0.8112781, "value", "Do not round"),
        (1_000_001, 1_000_000, "value", "1000001"),
        (10**400, 1.0, "value", "2**"),
        (1e308, np.inf, "value", "inf"),
        (np.array([255], np.uint8), [-1], "value", "255"),
        ({"a": 1}, {"a": 1, "b": 2}, "value", "lacks the key 'b'"),
        ([1, 1, 2], {1, 2}, "type", "a set"),
        (FRAME[["b", "a"]], FRAME, "value", "columns"),
    ],
)
def test_explains_a_difference(actual, expected, kind, phrase):
    found_kind, sentence = difference(actual, expected)
    assert found_kind == kind
    assert phrase in sentence


@pytest.mark.parametrize(
    ("check", "right", "wrong"),
    [
        (lambda g: numeric.expect_gradient(g, lambda x: x @ x, [1, 2]), [2, 4], [1, 2]),
        (numeric.expect_falling, [3, 2, 2], [3, 1, 2]),
        (lambda parts: numeric.expect_partition(parts, 3), [[2], [0, 1]], [[0, 1], [1, 2]]),
        (lambda parts: numeric.expect_partition(parts, 3), [range(3)], [[0], [1]]),
        (lambda f: numeric.expect_no_leakage(f, [1, 2]), lambda held_out: 1, np.mean),
        (lambda rows: numeric.expect_up_to_sign(rows, [[1, 2]]), [[-1, -2]], [[1, -2]]),
        (lambda labels: numeric.expect_same_groups(labels, [0, 0, 1]), [5, 5, 2], [0, 1, 1]),
        (lambda value: numeric.numbers(value, None, 2), [[1, 2]], [[1, np.inf]]),
    ],
)
def test_numeric_helpers(check, right, wrong):
    check(right)
    with pytest.raises(Failure):
        check(wrong)
