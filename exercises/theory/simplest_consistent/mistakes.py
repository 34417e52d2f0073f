from reference.theory import simplest_consistent


def first_consistent(hypotheses, complexities, xs, ys):
    """You return the first consistent hypothesis. The list is not in order of complexity."""
    return simplest_consistent(hypotheses, range(len(hypotheses)), xs, ys)


def most_complex(hypotheses, complexities, xs, ys):
    """You choose the most complex consistent hypothesis. The razor wants the least."""
    return simplest_consistent(hypotheses, [-c for c in complexities], xs, ys)


def one_example(hypotheses, complexities, xs, ys):
    """One right example is enough for you. A consistent hypothesis gets all of them right."""
    fits = [i for i, h in enumerate(hypotheses) if any(h(x) == y for x, y in zip(xs, ys))]
    return min(fits, key=lambda i: complexities[i], default=None)


def fewest_errors(hypotheses, complexities, xs, ys):
    """When nothing is consistent you return the closest hypothesis. The result is then None."""
    errors = [sum(h(x) != y for x, y in zip(xs, ys)) for h in hypotheses]
    return min(range(len(errors)), key=lambda i: (errors[i], complexities[i]), default=None)


def complexity(hypotheses, complexities, xs, ys):
    """You return the hypothesis's complexity, where its index is wanted."""
    index = simplest_consistent(hypotheses, complexities, xs, ys)
    return None if index is None else complexities[index]
