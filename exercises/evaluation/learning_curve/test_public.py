from exercises.evaluation.shared import Pupil
from grader.testing import Chart, draw, expect, require


def test_example(student):
    """The example in the statement"""
    pupil = Pupil(10, right=lambda size, trial: size)
    expect(pupil.curve(student.learning_curve, [2, 4], 1, 0), [2 / 8, 4 / 6])


def test_trials(student):
    """Three trials for each size, each with a new draw"""
    pupil = Pupil(50, right=lambda size, trial: size // 2 + trial)
    sizes, means = [10, 20, 30], [6 / 40, 11 / 30, 16 / 20]
    curve = pupil.curve(student.learning_curve, sizes, 3, 1)
    lines = {"yours": (sizes, curve), "expected": (sizes, means)}
    draw(lambda: Chart("Learning curve", x="training examples", y="accuracy", lines=lines))
    expect(curve, means)
    fresh = all(len(set(pupil.draws(size))) == 3 for size in sizes)
    require(fresh, "Each trial must draw a new training set.")
