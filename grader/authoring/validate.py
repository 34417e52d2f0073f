"""Proves a course before students meet it."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from multiprocessing import get_context
from typing import Any

from grader import api
from grader.course import mistakes, starter
from grader.course.folder import Course
from grader.course.model import MISTAKES, Assignment, Exercise, place
from grader.course.reference import Reference
from grader.errors import CourseError
from grader.judge.engine import Judge
from grader.judge.failure import Abort
from grader.judge.follow_through import reference_work
from grader.judge.key import Key
from grader.judge.quiet import quietly
from grader.judge.suite import Suite
from grader.judge.trial import try_out
from grader.results import ExerciseResult
from grader.sandbox.link import LocalLink
from grader.text import counted, quoted

ABSURD = (-12345.678, "absurd")


@dataclass
class Proof:
    subject: str
    summary: str = ""
    problems: list[str] = field(default_factory=list)


def validate(
    course: Course, names: Sequence[str], only: Sequence[str], seeds: int, jobs: int
) -> Iterator[Proof]:
    """A proof for each exercise, then one for each assignment as a whole."""
    assignments = []
    for name in names or course.assignment_files:
        try:
            assignments.append(course.assignment(name))
        except CourseError as error:
            yield Proof(name, problems=[str(error)])
    listed = [e for a in assignments for e in a.keys.exercises]
    tasks = []
    for name in dict.fromkeys(only or (listed if names else [*listed, *course.exercise_folders])):
        homes = [a for a in assignments if name in a.keys.exercises]
        try:
            exercise = course.exercise(name, homes[0].keys if homes else None)
        except CourseError as error:
            yield Proof(name, problems=[str(error)])
            continue
        own_seeds = [a.keys.seed for a in homes]
        tasks.append(
            (exercise, [*dict.fromkeys([*own_seeds, *range(seeds)])][: max(seeds, len(homes))])
        )
    if jobs > 1 and len(tasks) * seeds > 100:
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            yield from pool.map(prove, *zip(*tasks, strict=True))
    else:
        yield from (prove(*task) for task in tasks)
    if not only:
        yield from (_prove_whole(course, assignment) for assignment in assignments)


def prove(exercise: Exercise, seeds: Sequence[object], constants: Sequence[Any] = ABSURD) -> Proof:
    proof = Proof(exercise.name)
    try:
        with closing(Suite(exercise.course, [exercise])) as suite, quietly():
            key = Key(exercise, suite.tests[exercise.name], seeds[0])
            known = mistakes.load(exercise)
            _ = exercise.data_paths
            problems: dict[str, str] = {}
            for seed in seeds:
                key.reseed(seed)
                key.prove()
                for mistake in known:
                    if problem := _unsound(key, mistake):
                        problems.setdefault(problem, f"{problem} (Seed {seed}.)")
            proof.problems += [
                *problems.values(),
                *_unearned(key, constants),
                *_undrawable(key),
                *_unreleasable(key),
            ]
    except CourseError as error:
        proof.problems.append(str(error))
        return proof
    counts = (len(key.tests), "test"), (len(known), "mistake"), (len(seeds), "seed")
    proof.summary = ", ".join(counted(*pair) for pair in counts)
    if not key.reference.is_complete:
        proof.summary += "; not proven passable, as reference/ has no answer to it"
    return proof


def _unsound(key: Key, mistake: mistakes.Mistake) -> str | None:
    outcomes = key.with_mistake(mistake)
    named = next(iter(key.diagnose(outcomes).values()), None)
    if named == mistake.sentence:
        return None
    lead = f"{place(key.exercise.folder / MISTAKES, mistake.label)}: the mistake `{mistake.label}`"
    if all(outcome.passed for outcome in outcomes.values()):
        return f"{lead} passes every test. Add a test that it fails."
    if named:
        return f"{lead} is taken for “{named}” Add a test that tells them apart."
    return f"{lead} is not recognised. It must give the same outputs each time that it runs."


def _unearned(key: Key, constants: Sequence[Any]) -> Iterator[str]:
    exercise = key.exercise
    stubs: dict[str, Any] = {"__name__": "starter"}
    try:
        exec(starter.stubs(exercise), stubs)
    except Exception as error:
        yield f"{exercise.folder}: the starter does not run ({error!r}). Write a starter.py."
        return
    cheats = {"the starter": stubs}
    for value in constants:
        cheats[f"always answering {value!r}"] = {
            name: (lambda *_, _value=value, **__: _value) if callable(stubs.get(name)) else ABSURD
            for name in exercise.names
        }
    for used in exercise.keys.uses:
        if used in exercise.names or used not in key.reference:
            where = place(exercise.folder / "exercise.toml", used)
            yield f"{where}: `uses` lists `{used}`, which must be another answer in reference/."
            continue
        outcomes = key.run(dict.fromkeys(exercise.names, key.reference[used]))
        if key.score(outcomes) > exercise.points / 2:
            yield f"{exercise.folder}: `{used}` answers this exercise. Take it out of `uses`."
    for label, namespace in cheats.items():
        outcomes = key.run(namespace)
        if test := next((t for t in key.tests if outcomes[t].passed and key.points(t)), None):
            yield (
                f"{test.place}: {label} earns the points of “{test.title}”. "
                "Check a value in it, or mark it with @pytest.mark.guard."
            )


def _undrawable(key: Key) -> Iterator[str]:
    for test in key.tests:
        outcome = key.baseline(test)
        try:
            if outcome and outcome.picture:
                outcome.picture()
        except (Exception, Abort) as error:
            why = "It calls `student`" if isinstance(error, Abort) else repr(error)
            yield f"{test.place}: its picture cannot be drawn. {why}. Compute the results first."


def _unreleasable(key: Key) -> Iterator[str]:
    link = LocalLink(key.reference, key.exercise)
    nothing = Reference(key.exercise)
    nothing.homes = {}
    for test in key.tests if key.reference.is_complete else []:
        try:
            if not test.hidden:
                try_out(test, link, nothing, key.seed)
        except CourseError:
            yield f"{test.place}: students do not get reference/. Write the expected value out."


def failed_by_reference(judge: Judge, source: Assignment) -> list[ExerciseResult]:
    """Hands in the reference of `source`, and returns the exercises that it answers and fails."""
    answered = {e.name: found for e in source.exercises if (found := Reference(e)).is_complete}
    names = {name: found for found in answered.values() for name in found.exercise.names}
    results = judge.grade(reference_work(names)).exercises if names else []
    return [result for result in results if result.failures and result.name in answered]


def _prove_whole(course: Course, assignment: Assignment) -> Proof:
    """Grades the reference as a student's file, under the assignment's rules and limits."""
    proof = Proof(f"{assignment.name}.toml", counted(assignment.points, "point"))
    try:
        with api.open_judge(course, assignment, (), "where possible") as judge:
            failures = failed_by_reference(judge, assignment)
    except CourseError as error:
        proof.problems.append(str(error))
        return proof
    file = course.assignment_files[assignment.name]
    for result in failures:
        proof.problems.append(
            f"{place(file, result.name)}: as a submission, the reference loses points in "
            f"`{result.name}`. {result.advice}"
        )
    for position, exercise in enumerate(assignment.exercises):
        later = {name for e in assignment.exercises[position + 1 :] for name in e.names}
        if early := later.intersection(exercise.keys.uses):
            proof.problems.append(
                f"{place(file, exercise.name)}: `{exercise.name}` uses {quoted(early)}, "
                "which comes after it. Reorder them."
            )
    return proof
