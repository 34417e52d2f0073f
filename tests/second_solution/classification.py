# assignment: classification
import math

import numpy as np


def dot(a, b):
    return math.fsum(float(u) * float(v) for u, v in zip(a, b, strict=True))


def squash(z):
    return (1 + math.tanh(z / 2)) / 2


def sigmoid(z):
    return [sigmoid(part) for part in z] if np.ndim(z) else squash(z)


def softmax(z):
    if np.ndim(z) > 1:
        return [softmax(part) for part in z]
    top = max(z)
    log_total = top + math.log(sum(math.exp(score - top) for score in z))
    return [math.exp(score - log_total) for score in z]


def cross_entropy(y, p):
    total = 0
    for label, chance in zip(y, p, strict=True):
        right = chance if label else 1 - chance
        total -= math.log(min(max(right, 1e-12), 1 - 1e-12))
    return total / len(y)


def logistic_gradient(X, y, theta):
    errors = [squash(dot(row, theta)) - label for row, label in zip(X, y, strict=True)]
    return [dot(column, errors) / len(y) for column in zip(*X, strict=True)]


class LogisticRegression:
    def __init__(self, learning_rate, steps):
        self.settings = learning_rate, steps

    def fit(self, X, y):
        rate, steps = self.settings
        self.weights = [0.0] * len(X[0])
        for _ in range(steps):
            for j, slope in enumerate(logistic_gradient(X, y, self.weights)):
                self.weights[j] -= rate * slope

    def predict_proba(self, X):
        return [squash(dot(row, self.weights)) for row in X]

    def predict(self, X):
        return [int(chance >= 0.5) for chance in self.predict_proba(X)]


def one_vs_all(classifier, X, labels, X_new):
    best = [(-1, None)] * len(X_new)
    for name in sorted(set(labels), reverse=True):
        chances = classifier(X, np.array([float(label == name) for label in labels]), X_new)
        for i, chance in enumerate(chances):
            if chance >= best[i][0]:
                best[i] = chance, name
    return [name for _, name in best]


def nearest_neighbours(X, labels, X_new, k):
    answers = []
    for point in X_new:
        order = sorted((math.dist(row, point), -i) for i, row in enumerate(X))
        votes = [labels[-i] for _, i in order[:k]]
        answers.append(max(reversed(votes), key=votes.count))
    return answers
