def fine(days_out):
    """The fine, in cents, for a book that was out for this many days."""
    return min(25 * max(days_out - 14, 0), 500)


class Shelf:
    """A shelf with room for a fixed number of books."""

    def __init__(self, capacity):
        """Start with an empty list, `self.titles`."""
        self.capacity = capacity
        self.titles = []

    def add(self, title):
        """Put a book at the end, or raise ValueError if the shelf is full."""
        if len(self.titles) >= self.capacity:
            raise ValueError("The shelf is full.")
        self.titles.append(title)

    def in_order(self):
        """Yield the titles in alphabetical order, without moving the books."""
        yield from sorted(self.titles)


def fines_by_title(loans):
    """A frame with each title in these loans, and the total of its fines."""
    fined = loans.assign(fine=loans["days_out"].map(fine))
    return fined.groupby("title", as_index=False)["fine"].sum()


lookup = "set"
