"""Results in a terminal: rich on a screen, plain text in a pipe."""

import sys
from collections.abc import Iterable, Iterator

import msgspec

from grader.results import ExerciseResult, Result
from grader.results.grades import Change, Grade
from grader.text import counted, figure, printable

Line = tuple[str, str]  # Text, and its style.
SHOWN_STUDENTS = 10
SHOWN_FAILURES = 2  # For each exercise of a self-check.


def show(lines: Iterable[Line]) -> None:
    if not sys.stdout.isatty():
        print("\n".join(printable(text) for text, _ in lines), flush=True)
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    for text, style in lines:
        line = Text(printable(text), style)
        line.highlight_regex(r"`[^`]+`", "cyan")
        console.print(line)


def show_json(result: Result) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(result) + b"\n")
    sys.stdout.buffer.flush()


def summary(result: Result, self_check: bool = False) -> Iterator[Line]:
    scope = " in the public tests" if self_check or result.hidden_points else ""
    yield f"{result.title}: {_score(result)} points{scope}", "bold"
    width = max(len(exercise.name) for exercise in result.exercises)
    for exercise in result.exercises:
        mark, style = ("FAIL", "red") if exercise.failures else ("ok", "green")
        score = _score(exercise)
        if result.hidden_points and not exercise.max_score:
            mark, score = mark.replace("ok", "-"), "only hidden tests can tell"
        yield f"  {mark:<4}  {exercise.name:<{width}}  {score}", style
        yield from ((f"        {note}", "dim") for note in exercise.notes)
        if exercise.diagnosis and (self_check or exercise is not result.next_step):
            yield f"        {exercise.diagnosis}", ""
        if self_check:
            yield from _failures(exercise)
    if result.notes:
        yield "", ""
        yield from ((f"Note: {note}", "dim") for note in result.notes)
    if step := result.next_step:
        yield "", ""
        yield f"Next: {step.name}. {step.advice}", "bold"
    if result.hidden_points:
        yield "", ""
        total = figure(result.hidden_points + result.max_score)
        yield f"Hidden tests hold {figure(result.hidden_points)} more of the {total} points.", ""


def class_summary(
    grades: list[Grade], changes: list[Change], kind: str, fresh: int
) -> Iterator[Line]:
    present = sum(not grade.student.missing for grade in grades)
    yield (
        f"{counted(present, 'submission')} ({kind}): {fresh} graded, {present - fresh} unchanged.",
        "bold",
    )
    if changes:
        yield f"{counted(len(changes), 'score')} changed:", "bold"
    for change in changes:
        yield f"  {change.student}: {figure(change.before)} -> {figure(change.after)}", ""
        yield from ((f"      {test}", "dim") for test in change.tests)
    if attention := [grade for grade in grades if grade.attention]:
        yield f"{len(attention)} for your attention:", "bold"
    for grade in attention[:SHOWN_STUDENTS]:
        yield f"  {grade.student.label}: {' '.join(grade.attention)}", "yellow"
    if attention[SHOWN_STUDENTS:]:
        yield f"  and {len(attention) - SHOWN_STUDENTS} more, on the class page", ""


def _failures(exercise: ExerciseResult) -> Iterator[Line]:
    explained = [(test, test.detail) for test in exercise.failures if test.detail]
    for test, detail in explained[:SHOWN_FAILURES]:
        yield f"        - {test.name}: {detail.message}", ""
        facts = [("call", detail.call), ("expected", detail.expected), ("got", detail.actual)]
        facts += [("at", f"{frame.place}: {frame.code}") for frame in detail.trace[-1:]]
        facts += [("printed", "\n".join(detail.output.splitlines()[:10]))]
        for label, text in facts:
            for number, line in enumerate(text.strip("\n").splitlines()):
                yield f"            {'' if number else label:<9}{line}", "dim"
    if (more := len(explained) - SHOWN_FAILURES) > 0:
        yield f"        - and {counted(more, 'more test')}", ""


def _score(scored: Result | ExerciseResult) -> str:
    return f"{figure(scored.score)} / {figure(scored.max_score)}"
