from reference.features import one_hot


def sorted_categories(values, categories):
    """You sort the categories. The columns should keep the order in which they are given."""
    return one_hot(values, sorted(categories))


def categories_from_values(values, categories):
    """Your columns come from the values that occur. They should come from `categories`."""
    return one_hot(values, sorted(set(values)))


def unknown_raises(values, categories):
    """Looking up a value that is not among the categories fails. It should get a row of zeros."""
    columns = [list(categories).index(value) for value in values]
    return one_hot(columns, range(len(categories)))


def unknown_is_first(values, categories):
    """An unknown value is counted as the first category. It should get a row of zeros."""
    return one_hot([v if v in categories else categories[0] for v in values], categories)


def unknown_is_last(values, categories):
    """An unknown value is counted as the last category. Remember that −1 is a valid index."""
    return one_hot([v if v in categories else categories[-1] for v in values], categories)


def transposed(values, categories):
    """You make a row for each category. Each value should have a row, each category a column."""
    return one_hot(values, categories).T
