from itertools import pairwise

from reference.trees import best_threshold, information_gain


def _midpoints(values):
    return [(low + high) / 2 for low, high in pairwise(values)]


def _best(candidates, values, labels):
    cuts = [(t, information_gain([v <= t for v in values], labels)) for t in candidates]
    return max(cuts, key=lambda cut: cut[1])


def data_value(values, labels):
    """Your threshold is one of the values. It belongs midway between two of them."""
    return _best(sorted(set(values))[:-1], values, labels)


def unsorted(values, labels):
    """Your candidates lie between neighbours in the list as given, which is not in order."""
    return _best(_midpoints(values), values, labels)


def labels_left_behind(values, labels):
    """You sort the values but not their labels, so the examples get each other's classes."""
    return best_threshold(sorted(values), labels)


def repeats(values, labels):
    """You try a cut between two equal values. Candidates lie between distinct values only."""
    return _best(_midpoints(sorted(values)), values, labels)


def floor_division(values, labels):
    """Your midpoints are rounded down to whole numbers."""
    return _best([t // 1 for t in _midpoints(sorted(set(values)))], values, labels)


def swapped(values, labels):
    """Your pair is the wrong way round. The threshold comes first."""
    return best_threshold(values, labels)[::-1]
