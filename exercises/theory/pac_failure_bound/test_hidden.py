from grader.testing import agree, expect


def test_few_examples(student):
    """One hypothesis, and no examples"""
    expect(student.pac_failure_bound(1, 0.2, 3), 0.512)
    expect(student.pac_failure_bound(5, 0.2, 0), 1.0)


def test_extremes(student):
    """Factors that a float cannot hold, and a tiny result"""
    expect(student.pac_failure_bound(2**2000, 0.75, 1002), 0.0625)
    expect(student.pac_failure_bound(2**2000, 0.1, 12), 1.0)
    expect(student.pac_failure_bound(4, 0.5, 62), 2.0**-60, abs=0)


def test_random(student, rng):
    """Random sizes and errors"""
    for _ in range(3):
        hypotheses, n = rng.integers([10, 80], [50, 100]).tolist()
        agree(student.pac_failure_bound, hypotheses, rng.uniform(0.05, 0.1), n)
