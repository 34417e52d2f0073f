from collections import Counter

import numpy as np

from exercises.evaluation.shared import Pupil
from grader.testing import expect, require
from reference.evaluation import accuracy
from reference.restaurant import random_restaurants, restaurant_learner, will_wait


def test_extremes(student):
    """The largest and the smallest training set, in that order"""
    pupil = Pupil(6, right=lambda size, trial: trial**2)
    expect(pupil.curve(student.learning_curve, [5, 1], 3, 7), [2 / 3, 1 / 3])


def test_seed(student, rng):
    """The seed decides the draws"""
    pupil, draws = Pupil(50, right=lambda size, trial: 3 + 4 * trial), []
    for seed in 0, 0, int(rng.integers(1, 10**6)):
        expect(pupil.curve(student.learning_curve, [25], 2, seed), [0.2])
        draws.append(pupil.draws(25))
    require(len(set(draws[0])) == 2, "Each trial must draw a new training set.")
    require(draws[0] == draws[1], "The same seed must give the same draws.")
    require(draws[0] != draws[2], "Another seed must give other draws.")


def _tally(*lists):
    return Counter(frozenset(example.items()) for examples in lists for example in examples)


def test_restaurants(student, rng):
    """ID3 on 100 random restaurant examples, some of them equal"""
    examples, labels = random_restaurants(90, rng)
    examples, labels = examples + examples[:10], labels + labels[:10]
    sizes, calls, scores = [10, 40, 80], [], {}

    def learner(train, train_labels, test):
        calls.append((train, train_labels, test))
        predictions = restaurant_learner(train, train_labels, test)
        score = accuracy([*map(will_wait, test)], [label == "Yes" for label in predictions])
        scores.setdefault(len(train), []).append(score)
        return predictions

    curve = student.learning_curve(learner, [*examples], labels, [*sizes], 2, 3)
    for train, train_labels, test in calls:
        rule = "Each example must be in either the training set or the test set."
        require(_tally(train, test) == _tally(examples), rule)
        own = [label == "Yes" for label in train_labels] == [*map(will_wait, train)]
        require(own, "Each training example must come with its own label.")
    rule = "Call the learner `trials` times for each size, with that many training examples."
    require(sorted(len(train) for train, _, _ in calls) == sorted(sizes * 2), rule)
    expect(curve, [np.mean(scores[size]) for size in sizes])
