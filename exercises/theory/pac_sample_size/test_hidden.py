from grader.testing import agree, expect


def test_few(student):
    """One hypothesis, and loose demands"""
    expect(student.pac_sample_size(1, 0.1, 0.05), 30)
    expect(student.pac_sample_size(1, 0.9, 0.9), 1)
    expect(student.pac_sample_size(2, 0.5, 0.5), 3)


def test_many(student):
    """Huge hypothesis spaces, and strict demands"""
    agree(student.pac_sample_size, 2**1024, 0.01, 0.01)
    agree(student.pac_sample_size, 2**1000, 0.05, 1e-9)
    agree(student.pac_sample_size, 3**50, 1e-4, 1e-12)


def test_random(student, rng):
    """Random sizes, errors and risks"""
    for _ in range(5):
        epsilon, delta = rng.uniform(0.01, 0.3, 2).tolist()
        agree(student.pac_sample_size, int(rng.integers(2, 10**6)), epsilon, delta)
