# assignment: optimization
import math
import random

import numpy as np


def dot(a, b):
    return math.fsum(float(u) * float(v) for u, v in zip(a, b, strict=True))


def mse_gradient(X, y, theta):
    errors = [dot(row, theta) - target for row, target in zip(X, y, strict=True)]
    return [dot(column, errors) / len(y) for column in zip(*X, strict=True)]


def numerical_gradient(loss, theta, h=1e-05):
    point = np.array(theta, dtype=float)
    slopes = []
    for j, value in enumerate(theta):
        point[j] = value + h
        above = loss(point)
        point[j] = value - h
        slopes.append((above - loss(point)) / (2 * h))
        point[j] = value
    return slopes


def step(theta, direction, learning_rate):
    for j, slope in enumerate(list(direction)):
        theta[j] -= learning_rate * slope


def gradient_descent(X, y, theta, learning_rate, steps):
    for _ in range(steps):
        step(theta, mse_gradient(X, y, theta), learning_rate)
    return theta


def descend_until(loss, gradient, theta, learning_rate, target, max_steps):
    for taken in range(max_steps):
        if loss(theta) <= target:
            return theta, taken
        step(theta, gradient(theta), learning_rate)
    return theta, max_steps


def minibatches(X, y, batch_size, seed):
    left = list(range(len(y)))
    random.Random(seed).shuffle(left)
    while len(left) >= batch_size:
        rows = [left.pop() for _ in range(batch_size)]
        yield [X[i] for i in rows], [y[i] for i in rows]


def stochastic_descent(gradient, X, y, theta, learning_rate, batch_size, epochs, seed):
    seeds = random.Random(seed)
    for _ in range(epochs):
        for rows, targets in minibatches(X, y, batch_size, seeds.getrandbits(64)):
            step(theta, gradient(np.array(rows), np.array(targets), theta), learning_rate)
    return theta


def momentum_descent(gradient, theta, learning_rate, beta, steps):
    velocity = [0.0] * len(theta)
    for _ in range(steps):
        for j, slope in enumerate(gradient(theta)):
            velocity[j] = beta * velocity[j] + slope
        step(theta, velocity, learning_rate)
    return theta


def random_restarts(loss, gradient, draw_start, learning_rate, steps, runs):
    starts = [draw_start() for _ in range(runs)]
    for theta in starts:
        momentum_descent(gradient, theta, learning_rate, 0, steps)
    return min(reversed(starts), key=loss)
