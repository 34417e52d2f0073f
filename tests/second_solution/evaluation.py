# assignment: evaluation
import math
import random
from fractions import Fraction
from statistics import fmean


def dot(a, b):
    return math.fsum(float(u) * float(v) for u, v in zip(a, b, strict=True))


def solve(A, b):
    """Gauss-Jordan elimination with partial pivoting."""
    rows = [[*row, value] for row, value in zip(A, b, strict=True)]
    for j in range(len(rows)):
        _, pivot = max((abs(rows[i][j]), i) for i in range(j, len(rows)))
        rows[j], rows[pivot] = rows[pivot], rows[j]
        for i, row in enumerate(rows):
            if i != j:
                factor = row[j] / rows[j][j]
                for k in range(j, len(row)):
                    row[k] -= factor * rows[j][k]
    return [row[-1] / row[j] for j, row in enumerate(rows)]


def ridge(X, y, gamma):
    columns = list(zip(*X, strict=True))
    gram = [[dot(a, b) for b in columns] for a in columns]
    for j, row in enumerate(gram):
        row[j] += gamma
    return solve(gram, [dot(column, y) for column in columns])


def mse(targets, predictions):
    return math.dist(targets, predictions) ** 2 / len(targets)


def last_least(errors):
    return min(reversed(range(len(errors))), key=errors.__getitem__)


def accuracy(y_true, y_pred):
    return fmean(bool(a == b) for a, b in zip(y_true, y_pred, strict=True))


def confusion_matrix(y_true, y_pred, classes):
    pairs = list(zip(y_true, y_pred, strict=True))
    return [[pairs.count((true, predicted)) for predicted in classes] for true in classes]


def precision_recall(y_true, y_pred, positive=1):
    actual = {i for i, label in enumerate(y_true) if label == positive}
    claimed = {i for i, label in enumerate(y_pred) if label == positive}
    return [len(actual & claimed) / max(len(whole), 1) for whole in (claimed, actual)]


def error_by_group(y_true, y_pred, groups):
    wrong = {}
    for i in reversed(range(len(groups))):
        wrong.setdefault(groups[i], []).append(bool(y_true[i] != y_pred[i]))
    return {group: fmean(flags) for group, flags in wrong.items()}


def three_way_split(X, y, n_validation, n_test, seed):
    parts = [1] * n_validation + [2] * n_test + [0] * (len(y) - n_validation - n_test)
    random.Random(seed).shuffle(parts)
    split = [([], []) for _ in range(3)]
    for part, row, label in zip(parts, X, y, strict=True):
        split[part][0].append(list(row))
        split[part][1].append(label)
    return split


def choose_degree(x_train, y_train, x_val, y_val, max_degree):
    """Fits in exact fractions, as the normal equation of a polynomial is ill-conditioned."""
    points = [(Fraction(float(x)), Fraction(float(y_train[i]))) for i, x in enumerate(x_train)]
    training, validation = [], []
    for degree in range(max_degree + 1):
        powers = range(degree + 1)
        gram = [[sum(x ** (i + j) for x, _ in points) for j in powers] for i in powers]
        theta = solve(gram, [sum(y * x**i for x, y in points) for i in powers])
        for errors, xs, ys in (training, x_train, y_train), (validation, x_val, y_val):
            errors.append(mse(ys, [sum(theta[i] * float(x) ** i for i in powers) for x in xs]))
    return last_least(validation), training, validation


def k_fold(n, k):
    order = random.Random(n).sample(range(n), n)
    parts = [order[start::k] for start in reversed(range(k))]
    return [([i for i in order if i not in part], part) for part in parts]


def cross_validate(learner, X, y, folds):
    return fmean(mse(y[val], learner(X[train], y[train], X[val])) for train, val in folds[::-1])


def choose_gamma(X, y, gammas, folds):
    def error(gamma):
        def learner(X_train, y_train, X_new):
            theta = ridge(X_train, y_train, gamma)
            return [dot(row, theta) for row in X_new]

        return cross_validate(learner, X, y, folds)

    errors = [error(gamma) for gamma in gammas]
    return gammas[last_least(errors)], errors


def learning_curve(learner, examples, labels, sizes, trials, seed):
    generator = random.Random(seed)
    pairs = list(zip(examples, labels, strict=True))
    curve = [0.0] * len(sizes)
    for _ in range(trials):
        generator.shuffle(pairs)
        xs, ys = [x for x, _ in pairs], [y for _, y in pairs]
        for i, size in enumerate(sizes):
            curve[i] += accuracy(ys[:-size], learner(xs[-size:], ys[-size:], xs[:-size])) / trials
    return curve
