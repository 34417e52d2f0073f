from grader.testing import agree, expect


def test_absent_classes(student):
    """A class that is only predicted, and one that never occurs"""
    matrix = student.confusion_matrix((2, 2, 2), (2, 0, 0), (2, 1, 0))
    expect(matrix, [[1, 0, 2], [0, 0, 0], [0, 0, 0]])


def test_random(student, rng):
    """Random arrays of four classes with any numbers"""
    classes = rng.permutation([-1, 3, 4, 10])
    agree(student.confusion_matrix, *rng.choice(classes, (2, 80)), classes)
