# assignment: regression
import math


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


def linear_predict(X, w, b):
    return [dot(row, w) + b for row in X]


def sum_of_squares(X, y, theta):
    return math.dist(linear_predict(X, theta, 0), y) ** 2


def mean_squared_error(y_true, y_pred):
    return math.dist(y_true, y_pred) ** 2 / len(y_true)


def normal_equation(X, y):
    columns = list(zip(*X, strict=True))
    return solve([[dot(a, b) for b in columns] for a in columns], [dot(a, y) for a in columns])


def gaussian_log_likelihood(X, y, theta, variance):
    total = 0
    for row, target in zip(X, y, strict=True):
        total -= (math.log(math.tau * variance) + (target - dot(row, theta)) ** 2 / variance) / 2
    return total


def noise_variance(X, y):
    return mean_squared_error(y, linear_predict(X, normal_equation(X, y), 0))
