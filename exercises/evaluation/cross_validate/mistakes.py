import numpy as np

from reference.evaluation import cross_validate


def trains_on_everything(learner, X, y, folds):
    """You train on all the data, so the learner has seen the rows that it is judged on."""
    return cross_validate(learner, X, y, [(np.arange(len(y)), held) for _, held in folds])


def training_error(learner, X, y, folds):
    """You measure the error on the training rows. Measure it on the validation rows."""
    return cross_validate(learner, X, y, [(train, train) for train, _ in folds])


def swapped(learner, X, y, folds):
    """You train on the validation rows. In each pair, the training indices come first."""
    return cross_validate(learner, X, y, [fold[::-1] for fold in folds])


def pooled(learner, X, y, folds):
    """You average over all the examples at once. Here each fold counts the same, large or small."""
    return sum(cross_validate(learner, X, y, [fold]) * len(fold[1]) for fold in folds) / len(y)


def total(learner, X, y, folds):
    """You add up the folds' errors, but never divide by the number of folds."""
    return cross_validate(learner, X, y, folds) * len(folds)


def last_fold(learner, X, y, folds):
    """Only the last fold counts: each error overwrites the one before."""
    return cross_validate(learner, X, y, folds[-1:])
