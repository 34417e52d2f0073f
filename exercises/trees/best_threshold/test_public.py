from grader.testing import Chart, draw, expect, parts


def check(student, values, labels, expected):
    threshold, gain = parts(student.best_threshold(values, labels), "threshold", "gain")
    cuts = {"yours": ([threshold] * 2, [0, 1]), "expected": ([expected[0]] * 2, [0, 1])}
    draw(lambda: Chart("The threshold", "value", "label", {"examples": (values, labels)}, cuts))
    expect(threshold, expected[0], name="threshold")
    expect(gain, expected[1], name="gain")


def test_clean_cut(student):
    """Unsorted values that one cut separates"""
    check(student, [20, 10, 15, 30], [1, 0, 0, 1], (17.5, 1.0))


def test_repeats(student):
    """A repeated value with different labels"""
    check(student, [1, 4, 4, 9, 12, 13], [0, 0, 1, 1, 1, 1], (6.5, 0.4591479))
