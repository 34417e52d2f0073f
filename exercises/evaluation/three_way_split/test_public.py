from exercises.evaluation.shared import checked_split
from grader.testing import require


def test_example(student):
    """The example in the statement"""
    checked_split(student.three_way_split, 10, 3, 2, 1)


def test_seed(student):
    """The seed decides the split"""
    first, again, other = (checked_split(student.three_way_split, 40, 8, 12, s) for s in (1, 1, 2))
    require(first == again, "The same seed must give the same split.")
    require(first != other, "Another seed must give another split.")
