"""The figures of the class page, gathered one student at a time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import mean, median

from grader.course.model import Assignment
from grader.results import ExerciseResult, Result
from grader.results.grades import Grade

BINS, MAX_GROUPS = 10, 20


@dataclass
class Row:
    grade: Grade
    page: str | None
    scores: dict[str, float]
    groups: list[int] = field(default_factory=list)


@dataclass
class Group:
    """Students who went wrong in the same way."""

    number: int
    exercise: str
    sentence: str
    is_named: bool
    rows: list[Row] = field(default_factory=list)


class Overview:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.rows: list[Row] = []
        self.graded = 0
        self.solved = Counter[str]()
        self.passes: dict[str, Counter[tuple[str, str, bool]]] = defaultdict(Counter)
        self._groups: dict[object, Group] = {}

    def add(self, grade: Grade, result: Result | None, page: str | None) -> None:
        exercises = result.exercises if result else []
        self.rows.append(row := Row(grade, page, {e.name: e.score for e in exercises}))
        self.graded += bool(result)
        for exercise in exercises:
            self.solved[exercise.name] += not exercise.failures
            passes = self.passes[exercise.name]
            for test in exercise.tests:
                passes[test.id, test.name, test.hidden] += test.status == "passed"
            for sentence in exercise.mistakes:
                self._join(row, exercise, sentence, None)
            if not exercise.mistakes and (answers := _wrong_answers(exercise)):
                self._join(row, exercise, exercise.advice, hash(answers))

    @property
    def mistakes(self) -> list[Group]:
        return [group for group in self._ranked() if group.is_named]

    @property
    def shared_answers(self) -> list[Group]:
        return [g for g in self._ranked() if not g.is_named and len(g.rows) > 1][:MAX_GROUPS]

    @property
    def scores(self) -> list[float]:
        return [row.grade.score for row in self.rows if row.grade.score is not None]

    @property
    def averages(self) -> tuple[float, float]:
        return mean(self.scores or [0]), median(self.scores or [0])

    @property
    def histogram(self) -> list[int]:
        """Counts by tenth of the points. The last is for full marks."""
        most = self.assignment.all_points or 1
        counts = Counter(min(int(round(BINS * score / most, 6)), BINS) for score in self.scores)
        return [counts[tenth] for tenth in range(BINS + 1)]

    def _join(self, row: Row, exercise: ExerciseResult, sentence: str, answers: int | None) -> None:
        new = Group(len(self._groups), exercise.title, sentence, is_named=answers is None)
        group = self._groups.setdefault((exercise.name, answers or sentence), new)
        group.rows.append(row)
        row.groups.append(group.number)

    def _ranked(self) -> list[Group]:
        return sorted(self._groups.values(), key=lambda group: -len(group.rows))


def _wrong_answers(exercise: ExerciseResult) -> tuple[tuple[str, str], ...]:
    details = ((test.id, test.detail) for test in exercise.failures)
    return tuple((id, detail.actual or detail.message) for id, detail in details if detail)
