from exercises.optimization.shared import batches_of, expect_shuffled, numbered
from grader.testing import require


def test_seed(student):
    """The seed decides the shuffle"""
    runs = [batches_of(student.minibatches, *numbered(30), 10, seed) for seed in (0, 0, 7, 7)]
    require(runs[0] == runs[1] and runs[2] == runs[3], "The same seed must give the same batches.")
    require(runs[0] != runs[2], "Another seed must put other examples together.")


def test_extremes(student):
    """Batches of one, of everything, and of more than there is"""
    for batch_size in 1, 16, 17:
        batches_of(student.minibatches, *numbered(16), batch_size, 3)


def test_random(student, rng):
    """Random data, where chance decides what is left over"""
    X, y = rng.normal(size=(47, 3)), rng.permutation(47)
    runs = [batches_of(student.minibatches, X, y, 8, seed) for seed in (4, 5, 6)]
    expect_shuffled(runs[0])
    kept = {frozenset().union(*batches) for batches in runs}
    require(len(kept) > 1, "The examples that are dropped must change with the shuffle.")
