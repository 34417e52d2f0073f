from grader.testing import agree, close, expect, require


def above(threshold):
    return lambda x: "yes" if x > threshold else "no"


def test_every_example(student):
    """One wrong example rules a hypothesis out, be it the first or the last"""
    hypotheses, ys = [above(0), above(2), above(1), above(1.5)], ["no", "yes"]
    expect(student.simplest_consistent(hypotheses, [1, 2, 400, 300], [1, 2], ys), 3)
    expect(student.simplest_consistent(hypotheses, [1, 2, 300, 400], [1, 2], ys), 2)
    expect(student.simplest_consistent(hypotheses, [1, 2, 3, 4], [2, 1], ys), None)


def test_edges(student):
    """No examples, no hypotheses, and a tie"""
    hypotheses = [above(9), above(1), above(2), above(3)]
    expect(student.simplest_consistent(hypotheses, [2, 3, 0, 1], [], []), 2)
    expect(student.simplest_consistent([], [], [1], ["no"]), None)
    tied = student.simplest_consistent(hypotheses, [0, 5, 4, 4], [0, 4], ["no", "yes"])
    require(close(tied, 2) or close(tied, 3), "A tie must go to one of those that tie.", tied)


def test_random(student, rng):
    """Random thresholds and complexities"""
    for cut in 3, 6, 9:
        hypotheses = [above(threshold) for threshold in rng.permutation(14).tolist()]
        xs = rng.permutation([0, cut - 1, cut + 2, 13]).tolist()
        ys = [above(cut)(x) for x in xs]
        agree(student.simplest_consistent, hypotheses, rng.permutation(14).tolist(), xs, ys)
