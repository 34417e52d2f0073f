from grader.testing import agree, expect


def test_small_group(student):
    """A model that is 98% right, but never for a small group"""
    errors = student.error_by_group((1,) * 50, (1,) * 49 + (0,), ("many",) * 49 + ("few",))
    expect(errors, {"many": 0.0, "few": 1.0})


def test_random(student, rng):
    """Random arrays of three classes and three groups"""
    groups = rng.choice(["north", "south", "west"], 70, p=[0.6, 0.25, 0.15])
    agree(student.error_by_group, *rng.integers(3, size=(2, 70)), groups)
