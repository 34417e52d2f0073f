"""What a student starts from: statements, stubs and data, as a script or a notebook."""

from pathlib import Path

from grader.course.model import Assignment, Exercise
from grader.course.starter import stubs
from grader.errors import GraderError
from grader.text import counted, listed


def start(assignment: Assignment, folder: Path, as_notebook: bool) -> Path:
    path = folder / f"{assignment.name}{'.ipynb' if as_notebook else '.py'}"
    text = notebook(assignment) if as_notebook else script(assignment)
    if not _write_new(path, text.encode()):
        raise GraderError(f"{path} is already here, and was left as it is. Move it to start again.")
    for exercise in assignment.exercises:
        for name, source in exercise.data_paths.items():
            _write_new(folder / name, source.read_bytes())
    return path


def script(assignment: Assignment) -> str:
    blocks = [f"{_header(assignment)}\n{_comment(_introduction(assignment))}{_imports(assignment)}"]
    blocks += [f"{_comment(_task(e))}\n{stubs(e)}\n" for e in assignment.exercises]
    return "\n\n".join(blocks)


def notebook(assignment: Assignment) -> str:
    from nbformat import v4

    cells = [
        ("markdown", f"# {_introduction(assignment)}"),
        ("code", f"{_header(assignment)}{_imports(assignment)}from grader import check"),
    ]
    for exercise in assignment.exercises:
        cells += [("markdown", f"## {_task(exercise)}"), ("code", stubs(exercise))]
        cells.append(("code", f'check("{exercise.name}")'))
    makers = {"markdown": v4.new_markdown_cell, "code": v4.new_code_cell}
    made = [makers[kind](text, id=f"cell-{n}") for n, (kind, text) in enumerate(cells)]  # type: ignore[no-untyped-call]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return str(v4.writes(v4.new_notebook(cells=made, metadata={"kernelspec": kernel})))  # type: ignore[no-untyped-call]


def _header(assignment: Assignment) -> str:
    return f"# assignment: {assignment.name}"


def _introduction(assignment: Assignment) -> str:
    text = f"{assignment.title}\n\n{counted(assignment.points, 'point')}."
    if (libraries := assignment.keys.libraries) is not None:
        text += f" Answers may use {listed(['the standard library', *libraries])}."
    return f"{text} If you are stuck, run `grade hint EXERCISE`."


def _imports(assignment: Assignment) -> str:
    aliases = {"numpy": "numpy as np", "pandas": "pandas as pd"}
    libraries = [aliases[name] for name in assignment.keys.libraries or [] if name in aliases]
    return "\n" + "".join(f"import {library}\n" for library in libraries)


def _task(exercise: Exercise) -> str:
    heading = f"{exercise.title} (`{exercise.name}`, {counted(exercise.points, 'point')})"
    return f"{heading}\n\n{exercise.statement}".strip()


def _comment(text: str) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())


def _write_new(path: Path, data: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        return False
    return True
