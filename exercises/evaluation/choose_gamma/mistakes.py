import numpy as np

from reference.evaluation import choose_gamma, cross_validate


def _with_penalty(penalty, X, y, gammas, folds):
    def error(gamma):
        def learner(A, b, new):
            return new @ np.linalg.solve(A.T @ A + gamma * penalty, A.T @ b)

        return cross_validate(learner, X, y, folds)

    errors = [error(gamma) for gamma in gammas]
    return gammas[np.argmin(errors)], errors


def position(X, y, gammas, folds):
    """You return the position of the best γ in the list, not γ itself."""
    errors = choose_gamma(X, y, gammas, folds)[1]
    return np.argmin(errors), errors


def largest_error(X, y, gammas, folds):
    """You choose the γ with the largest error. A smaller error is better."""
    errors = choose_gamma(X, y, gammas, folds)[1]
    return gammas[np.argmax(errors)], errors


def fits_on_everything(X, y, gammas, folds):
    """You fit θ to all the data. Each fold needs a fit of its own, to its training rows."""
    return choose_gamma(X, y, gammas, [(np.arange(len(y)), held) for _, held in folds])


def free_intercept(X, y, gammas, folds):
    """You leave the intercept out of the penalty. Here it is penalised like the rest."""
    return _with_penalty(np.diag(np.arange(X.shape[1]) > 0), X, y, gammas, folds)


def added_everywhere(X, y, gammas, folds):
    """You add γ to every element of XᵀX. It belongs on the diagonal only."""
    return _with_penalty(1, X, y, gammas, folds)
