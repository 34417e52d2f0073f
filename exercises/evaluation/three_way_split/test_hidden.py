from exercises.evaluation.shared import checked_split
from grader.testing import require


def test_extremes(student):
    """Parts of a single example"""
    for sizes in (3, 1, 1), (30, 1, 28), (30, 28, 1):
        checked_split(student.three_way_split, *sizes, 5)


def test_random(student, rng):
    """Every part is drawn at random from all the data, and again for the same seed"""
    n, seed = int(rng.integers(150, 200)), int(rng.integers(1, 10**6))
    first, again, other = (
        checked_split(student.three_way_split, n, 45, 50, s) for s in (0, 0, seed)
    )
    require(first == again, "The same seed must give the same split.")
    for one, two in zip(first, other):
        mixed = set(one) != set(two) and min(one) < n / 2 < max(one)
        require(mixed, "Each part must be drawn at random from all the examples, by the seed.")
