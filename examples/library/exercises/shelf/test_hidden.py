import pytest

from grader.testing import expect

TITLES = ["Walden", "Dracula", "Kim", "Emma", "Ulysses"]


def test_full(student, rng):
    """A full shelf refuses a book"""
    titles = TITLES[: rng.integers(1, 5)]
    shelf = student.Shelf(capacity=len(titles))
    for title in titles:
        shelf.add(title)
    with pytest.raises(ValueError):
        shelf.add("Middlemarch")
    expect(shelf.titles, titles)


def test_books_stay(student):
    """Listing the books does not move them"""
    shelf = student.Shelf(capacity=10)
    for title in TITLES:
        shelf.add(title)
    expect(list(shelf.in_order()), sorted(TITLES))
    expect(shelf.titles, TITLES)
