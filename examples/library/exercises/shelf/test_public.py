from grader.testing import expect


def test_add(student):
    """Keeps books in the order they were added"""
    shelf = student.Shelf(capacity=3)
    shelf.add("Ulysses")
    shelf.add("Emma")
    expect(shelf.titles, ["Ulysses", "Emma"])


def test_in_order(student):
    """Yields titles one at a time, alphabetically"""
    shelf = student.Shelf(capacity=3)
    shelf.add("Ulysses")
    shelf.add("Emma")
    titles = shelf.in_order()
    expect(next(titles), "Emma")
    expect(list(titles), ["Ulysses"])
