from grader.testing import expect


def test_by_class(student):
    """Each class fills its own gaps"""
    values = ["mild", "hot", "hot", None, "cool", None, None]
    filled = student.fill_missing(values, ["no", "no", "no", "no", "yes", "yes", "yes"])
    expect(filled, ["mild", "hot", "hot", "hot", "cool", "cool", "cool"])


def test_nothing_known(student):
    """A class with no known value"""
    filled = student.fill_missing(["cool", "hot", "hot", None], ["yes", "no", "no", "maybe"])
    expect(filled, ["cool", "hot", "hot", "hot"])
