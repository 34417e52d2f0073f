from exercises.datasets import table
from grader.testing import agree, expect, require


def test_lecture(student):
    """The restaurant's Patrons, with gaps"""
    data = table("restaurant")
    values = [None if row in (0, 10) else value for row, value in enumerate(data["Patrons"])]
    agree(student.fill_missing, values, data["WillWait"])


def test_edges(student):
    """Zero is a value, guesses do not count as known, and a tie goes either way"""
    expect(student.fill_missing([0, 0, 5, None], [1, 1, 1, 1]), [0, 0, 5, 0])
    expect(student.fill_missing([4, None, None, 6, 6, None], list("aaabbc")), [4, 4, 4, 6, 6, 6])
    tied = list(student.fill_missing(["p", "q", None, "r", "r"], list("aaabb")))
    right = [["p", "q", guess, "r", "r"] for guess in "pq"]
    require(tied in right, "A tie must go to one of the values that tie.", tied)


def test_random(student, rng):
    """Random columns with three classes"""
    pairs = []
    for label in range(3):
        usual, rare = rng.choice(9, 2, replace=False).tolist()
        pairs += [(value, label) for value in [usual] * 3 + [rare] * 2 + [None] * 4]
    values, labels = zip(*[pairs[row] for row in rng.permutation(len(pairs))])
    agree(student.fill_missing, list(values), list(labels))
