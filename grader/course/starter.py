"""The stubs that a student starts from, made from the reference's signatures and docstrings."""

import ast
import copy

from grader.course.model import Exercise
from grader.course.reference import Reference
from grader.text import decode

STARTER = "starter.py"


def stubs(exercise: Exercise) -> str:
    """The exercise's own starter.py, if it has one, else a stub for each graded name."""
    if (path := exercise.folder / STARTER).exists():
        return decode(path.read_bytes()).replace("\r\n", "\n").strip()
    answers = Reference(exercise)
    texts = []
    for name in exercise.names:
        if definition := answers.definition(name):
            texts.append(ast.unparse(ast.fix_missing_locations(_stub(definition))))
        elif name in answers:
            texts.append(f"{name} = ...")
        else:
            texts.append(f"def {name}(*args):\n    raise NotImplementedError")
    return ("\n\n\n" if any("\n" in text for text in texts) else "\n").join(texts)


def signature(exercise: Exercise, name: str) -> ast.arguments | None:
    for node in ast.parse(stubs(exercise)).body:
        if isinstance(node, ast.FunctionDef) and node.name == name and not node.args.vararg:
            return node.args
    return None


def _stub(definition: ast.stmt) -> ast.stmt:
    assert isinstance(definition, ast.FunctionDef | ast.ClassDef)
    stub = copy.deepcopy(definition)
    body = stub.body[:1] if ast.get_docstring(stub) else []
    kept = ("property", "staticmethod", "classmethod")
    stub.decorator_list = [d for d in stub.decorator_list if ast.unparse(d) in kept]
    if isinstance(stub, ast.ClassDef):
        methods = [node for node in stub.body if isinstance(node, ast.FunctionDef)]
        public = [m for m in methods if not m.name.startswith("_") or m.name.endswith("__")]
        stub.bases, stub.body = [], [*body, *map(_stub, public)] or [ast.Pass()]
        return stub
    stub.returns = None  # Hints name aliases that only the reference has.
    for node in ast.walk(stub.args):
        if isinstance(node, ast.arg):
            node.annotation = None
    stub.body = [*body, ast.Raise(ast.Name("NotImplementedError"))]
    return stub
