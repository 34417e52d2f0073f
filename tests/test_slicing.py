"""Skipping statements must never change a result."""

import builtins
import random
from contextlib import suppress

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.submission import parsing, slicing

START = """
import random
import numpy as np
a = [1]
b = [2]
c = [3]
n = 1
class K:
    v = 0
def f(x):
    return x
def g(x):
    return x
"""
LINES = """
X = [n]
X = Y
X = Y + Z
X = list(Y)
X = F(Y)
X, Y = Y, X
X += [4]
X.append(len(Y))
X[0] = n
X[0] += 1
n += 1
n = len(X)
F(X)
_ = F(X)
del X
box = {"k": X}
box["k"].append(5)
[X.append(i) for i in range(2)]
[(n := i) for i in range(3)]
for item in (X, Y): item.append(6)
for n in range(3): pass
if n > 1: X = [7]
try: X = [1 / (n - 1)]\\except Exception: Y = [8]
def F(x): x.append(9); return x
def F(x): return X
def F(x, y=X): y.append(n); return x
def F(x):\\    global n\\    n += 2\\    return x
def F(x):\\    global X\\    X = [10]\\    return x
F = lambda x: X.append(11) or x
f = g
@F\\def h(): pass
F.tag = n
K.v = n
K.v = X
setattr(K, "v", 12)
alias = K
alias.v = 13
k = K()
k.v = X
k.v.append(14)
type(k).v = 15
class Child(K): w = X.append(16)
push = X.append
push(17)
lazy = (X.append(18) for _ in range(1))
list(lazy)
globals()["n"] = 19
exec("n = 20")
random.seed(n)
random.random()
np.random.seed(n)
np.random.rand()
X = [random.random()]
X = [np.random.rand()]
from math import *
from math import e as n
"""
ANSWERS = ["X", "n", "(X, n)", "F([0])", "K.v", "getattr(F, 'tag', 0)"]


@st.composite
def filled(draw, templates):
    text = draw(st.sampled_from(templates)).replace("\\", "\n")
    for hole, names in {"X": "abc", "Y": "abc", "Z": "abc", "F": "fg"}.items():
        text = text.replace(hole, draw(st.sampled_from(names)))
    return text


def answer_after(statements):
    namespace = {"__builtins__": builtins}
    random.seed(0)
    np.random.seed(0)
    for statement in statements:
        with suppress(Exception):
            exec(statement.source, namespace)
    try:
        return repr(namespace["answer"]())
    except Exception as error:
        return type(error)


@settings(max_examples=600)
@given(st.lists(filled(LINES.strip().split("\n")), max_size=9), filled(ANSWERS))
def test_the_slice_agrees_with_a_run_from_top_to_bottom(lines, answer):
    source = "\n".join([START, f"def answer(): return {answer}", *lines])
    statements = parsing.statements(source, 0)
    assert answer_after(slicing.needed(statements, ["answer"])) == answer_after(statements)


def test_what_no_answer_needs_is_skipped():
    source = """
import numpy as np
import sklearn.svm
RATE = 0.1
def answer(x): return RATE * np.sum(x)
data = np.loadtxt("train.csv")
model = sklearn.svm.SVC().fit(data)
print(answer(data))
"""
    kept = slicing.needed(parsing.statements(source, 0), ["answer"])
    assert [statement.line for statement in kept] == [2, 4, 5]


def test_a_long_chain_of_effects_is_not_followed_link_by_link():
    links = "".join(f"a{n + 1} = []\na{n}.append(a{n + 1})\n" for n in range(2000))
    statements = parsing.statements(f"answer = a0 = []\n{links}print(1)", 0)
    assert slicing.needed(statements, ["answer"]) == statements
