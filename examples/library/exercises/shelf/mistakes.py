from reference import lending


class OneTooMany(lending.Shelf):
    """Your shelf takes one book too many. It is full as soon as it holds `capacity` books."""

    def add(self, title):
        if len(self.titles) > self.capacity:
            raise ValueError("The shelf is full.")
        self.titles.append(title)


class SortsInPlace(lending.Shelf):
    """Your `in_order` rearranges `titles` itself. Sort a copy."""

    def in_order(self):
        self.titles.sort()
        yield from self.titles
