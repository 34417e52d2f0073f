from reference.lending import fine


def days_first(loans):
    """You add up a title's days and then fine the total. Each loan has its own fine."""
    return loans.groupby("title")["days_out"].sum().map(fine).reset_index(name="fine")


def late_only(loans):
    """You leave out the titles that were never late. They need a row too, with a fine of 0."""
    fined = loans.assign(fine=loans["days_out"].map(fine))
    return fined[fined["fine"] > 0].groupby("title", as_index=False)["fine"].sum()
