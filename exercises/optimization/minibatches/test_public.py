from exercises.optimization.shared import batches_of, expect_shuffled, numbered


def test_even(student):
    """40 examples make 8 shuffled batches of 5"""
    expect_shuffled(batches_of(student.minibatches, *numbered(40), 5, 1))


def test_left_over(student):
    """43 examples make 8 batches of 5 too"""
    expect_shuffled(batches_of(student.minibatches, *numbered(43), 5, 2))
