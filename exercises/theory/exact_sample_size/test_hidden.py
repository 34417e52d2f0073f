from grader.testing import agree, expect


def test_few(student):
    """One hypothesis, and loose demands"""
    expect(student.exact_sample_size(1, 0.1, 0.05), 29)
    expect(student.exact_sample_size(1, 0.9, 0.9), 1)


def test_many(student):
    """Huge hypothesis spaces, and strict demands"""
    agree(student.exact_sample_size, 2**2000, 0.3, 0.01)
    agree(student.exact_sample_size, 3**50, 2**-12, 1e-12)


def test_random(student, rng):
    """Random sizes, errors and risks"""
    for _ in range(5):
        epsilon, delta = rng.uniform(0.01, 0.3, 2).tolist()
        agree(student.exact_sample_size, int(rng.integers(2, 10**6)), epsilon, delta)
