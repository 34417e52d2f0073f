"""Mutation testing of reference/, with the exercises' tests as the judge.

    python benchmarks/mutants.py [TOPIC]...

Each mutant changes one operator, constant, name or statement of one module, and is graded as a
student's answer against the unchanged reference. A mutant that keeps full marks is printed.
"""

import ast
import copy
import dataclasses
import sys
from contextlib import closing
from pathlib import Path

from grader.course.folder import Course
from grader.course.model import Limits
from grader.judge.key import Key
from grader.judge.quiet import quietly
from grader.judge.suite import Suite
from grader.judge.trial import try_out
from grader.sandbox.link import LocalLink

COURSE = Course(Path(__file__).parents[1])
OPERATORS = [
    (ast.Add, ast.Sub),
    (ast.Mult, ast.Div),
    (ast.Pow, ast.Mult),
    (ast.FloorDiv, ast.Mult),
    (ast.MatMult, ast.Mult),
    (ast.BitAnd, ast.BitOr),
    (ast.And, ast.Or),
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Lt, ast.Gt),
    (ast.LtE, ast.GtE),
]
WORDS = (
    "min max, argmin argmax, minimum maximum, sum mean, all any, floor ceil, std var, zeros ones"
)
HINTS = ("annotation", "returns")
SWAPS = [pair.split() for pair in WORDS.split(",")]


def replacements(node):
    """The nodes that may stand in for this one."""

    def changed(**fields):
        return type(node)(**{**dict(ast.iter_fields(node)), **fields})

    def swapped(word):
        return [other for pair in SWAPS if word in pair for other in pair if other != word]

    match node:
        case ast.operator() | ast.boolop() | ast.cmpop():
            others = [b for a, b in OPERATORS if isinstance(node, a)]
            return [op() for op in others or [a for a, b in OPERATORS if isinstance(node, b)]]
        case ast.Constant(value=bool(value)):
            return [ast.Constant(not value)]
        case ast.Constant(value=int(value) | float(value)):
            return [ast.Constant(value + 1)]
        case ast.UnaryOp(operand=inner) | ast.Attribute(value=inner, attr="T"):
            return [inner]
        case ast.Attribute(attr=word):
            return [changed(attr=other) for other in swapped(word)]
        case ast.Name(id="min" | "max" | "all" | "any" as word):
            return [changed(id=other) for other in swapped(word)]
        case ast.AugAssign() | ast.Break() | ast.Continue() | ast.Expr(value=ast.Call()):
            return [ast.Pass()]
        case ast.If() | ast.IfExp():
            return [changed(test=ast.Constant(False))]
    return []


def sites(node):
    """(parent, field, index) of each node that runs, without type hints and `zip(strict=True)`."""
    for field, value in ast.iter_fields(node):
        children = enumerate(value) if isinstance(value, list) else [(None, value)]
        for index, child in children:
            is_check = isinstance(child, ast.keyword) and child.arg == "strict"
            if isinstance(child, ast.AST) and not is_check and field not in HINTS:
                yield node, field, index
                yield from sites(child)


def mutants(source):
    """(the changed line, the module's source) for each mutant."""
    tree = ast.parse(source)
    before = ast.unparse(tree).splitlines()
    for parent, field, index in list(sites(tree)):
        saved = getattr(parent, field)
        for replacement in replacements(saved if index is None else saved[index]):
            value = replacement if index is None else copy.copy(saved)
            if index is not None:
                value[index] = replacement
            setattr(parent, field, value)
            text = ast.unparse(ast.fix_missing_locations(tree))
            setattr(parent, field, saved)
            pairs = zip(before, text.splitlines(), strict=False)
            old, new = next(pair for pair in pairs if pair[0] != pair[1])
            yield f"{old.strip()}\n      -> {new.strip()}", text


def survives(source, keys):
    namespace = {"__name__": "reference"}
    try:
        exec(source, namespace)
    except Exception:
        return False
    for key in keys:
        link = LocalLink(namespace, key.exercise)
        if not all(try_out(test, link, key.reference, key.seed).passed for test in key.tests):
            return False
    return True


def main(topics):
    seeds = {e.name: a.keys.seed for a in COURSE.assignments() for e in a.exercises}
    killed = total = 0
    for path in sorted(COURSE.root.glob("reference/*.py")):
        folders = [f for f in COURSE.exercise_folders.values() if f.parent.name == path.stem]
        if not folders or (topics and path.stem not in topics):
            continue
        quick = Limits(cpu_seconds=0.4)
        exercises = [dataclasses.replace(COURSE.exercise(f.name), limits=quick) for f in folders]
        with closing(Suite(COURSE.root, exercises)) as suite, quietly():
            keys = [Key(e, suite.tests[e.name], seeds.get(e.name, 0)) for e in exercises]
            keys = [key for key in keys if key.reference.homes[key.exercise.names[0]] == path]
            source = path.read_text(encoding="utf-8")
            assert survives(source, keys), f"{path} fails its own tests"
            for change, mutant in mutants(source):
                total += 1
                if survives(mutant, keys):
                    print(f"{path.stem}: {change}", file=sys.__stdout__, flush=True)
                else:
                    killed += 1
    print(f"Killed {killed} of {total} mutants ({killed / total:.1%}).")


if __name__ == "__main__":
    main(sys.argv[1:])
