# assignment: regularization
import math
import numbers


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


def errors(X, y, theta):
    return [dot(row, theta) - target for row, target in zip(X, y, strict=True)]


def regularized_loss(X, y, theta, rho):
    return math.hypot(*errors(X, y, theta)) ** 2 / len(y) + rho * dot(theta, theta)


def regularized_gradient(X, y, theta, rho):
    off = errors(X, y, theta)
    columns = zip(*X, strict=True)
    return [2 * (dot(c, off) / len(y) + rho * theta[j]) for j, c in enumerate(columns)]


def ridge(X, y, gamma):
    columns = list(zip(*X, strict=True))
    gram = [[dot(a, b) for b in columns] for a in columns]
    for j, row in enumerate(gram):
        row[j] += gamma
    return solve(gram, [dot(column, y) for column in columns])


def soft_threshold(z, threshold):
    if isinstance(z, numbers.Real):
        return math.copysign(max(abs(z) - threshold, 0), z)
    return [soft_threshold(value, threshold) for value in z]


def lasso(X, y, gamma):
    """Proximal gradient descent. The trace bounds the largest eigenvalue, so the step is safe."""
    columns = list(zip(*X, strict=True))
    gram = [[dot(a, b) for b in columns] for a in columns]
    moments = [dot(column, y) for column in columns]
    rate = 1 / sum(row[j] for j, row in enumerate(gram))
    theta = [0.0] * len(columns)
    while True:
        moved = [t - rate * e for t, e in zip(theta, errors(gram, moments, theta), strict=True)]
        moved = soft_threshold(moved, rate * gamma / 2)
        if math.dist(moved, theta) < 1e-9:
            return moved
        theta = moved
