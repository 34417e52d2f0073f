"""What a regrade changed."""

from grader.results import Result, TestResult
from grader.results.grades import Change


def change(student: str, before: Result | str, after: Result | str) -> Change | None:
    old, new = _tests(before), _tests(after)
    tests = []
    for key in dict.fromkeys([*new, *old]):
        states = [
            side[key].status.replace("_", " ") if key in side else "absent" for side in (old, new)
        ]
        if states[0] != states[1] and old and new:
            tests.append(f"{key[0]}, “{(new.get(key) or old[key]).name}”: {' → '.join(states)}")
    scores = [side.score if isinstance(side, Result) else None for side in (before, after)]
    return Change(student, scores[0], scores[1], tests) if scores[0] != scores[1] else None


def _tests(result: Result | str) -> dict[tuple[str, str], TestResult]:
    exercises = result.exercises if isinstance(result, Result) else []
    return {(exercise.name, test.id): test for exercise in exercises for test in exercise.tests}
