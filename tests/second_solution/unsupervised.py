# assignment: unsupervised
import math
from statistics import fmean

import numpy as np


def dot(a, b):
    return math.fsum(float(u) * float(v) for u, v in zip(a, b, strict=True))


def centre(points):
    return [fmean(column) for column in zip(*points, strict=True)]


def kmeans(X, centroids):
    centres = [[float(v) for v in row] for row in centroids][::-1]
    labels = None
    while True:
        nearest = [-min((math.dist(x, c), -j) for j, c in enumerate(centres))[1] for x in X]
        if nearest == labels:
            return centres, labels
        labels = nearest
        for j in set(labels):
            centres[j] = centre([x for i, x in enumerate(X) if labels[i] == j])


def distortion(X, centroids):
    return fmean(min(math.dist(x, c) for c in centroids) ** 2 for x in X)


def pca(X, k):
    mean = centre(X)
    columns = [[row[j] - m for row in X] for j, m in enumerate(mean)]
    _, vectors = np.linalg.eigh([[dot(a, b) for b in columns] for a in columns])
    return [[-row[-j] for row in vectors] for j in range(1, k + 1)]


def compress(X, mean, components):
    return [[dot(x, w) - dot(mean, w) for w in components] for x in X]


def reconstruct(codes, mean, components):
    columns = list(zip(*components, strict=True))
    return [[m + dot(code, columns[j]) for j, m in enumerate(mean)] for code in codes]


def reconstruction_error(X, k):
    mean, components = centre(X), pca(X, k)
    back = reconstruct(compress(X, mean, components), mean, components)
    return fmean(math.dist(a, b) ** 2 for a, b in zip(X, back, strict=True))
