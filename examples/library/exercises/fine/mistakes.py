def refund(days_out):
    """Your fine is negative for a book that comes back early. It should be 0."""
    return min(25 * (days_out - 14), 500)


def no_cap(days_out):
    """Your fine grows for ever. It should stop at 500 cents."""
    return 25 * max(days_out - 14, 0)
