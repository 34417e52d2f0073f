import numpy as np

from reference.evaluation import accuracy, learning_curve


def error_rate(learner, examples, labels, sizes, trials, seed):
    """You return the share of wrong predictions. This curve shows the accuracy."""
    return 1 - np.array(learning_curve(learner, examples, labels, sizes, trials, seed))


def total(learner, examples, labels, sizes, trials, seed):
    """You add up the trials' accuracies, but never divide by the number of trials."""
    return trials * np.array(learning_curve(learner, examples, labels, sizes, trials, seed))


def over_all_examples(learner, examples, labels, sizes, trials, seed):
    """You divide by the number of all examples. Only the test examples were predicted."""
    curve = learning_curve(learner, examples, labels, sizes, trials, seed)
    return [share * (1 - size / len(examples)) for share, size in zip(curve, sizes)]


def same_draw(learner, examples, labels, sizes, trials, seed):
    """Every trial trains on the same examples. Shuffle in each trial, but seed only once."""
    curves = [learning_curve(learner, examples, labels, sizes, 1, seed) for _ in range(trials)]
    return np.mean(curves, axis=0)


def tests_on_everything(learner, examples, labels, sizes, trials, seed):
    """You test on all the examples, also those that were trained on. That flatters the learner."""
    rng = np.random.default_rng(seed)

    def trial(size):
        train = rng.permutation(len(examples))[:size]
        predictions = learner([examples[i] for i in train], [labels[i] for i in train], examples)
        return accuracy(labels, predictions)

    return [np.mean([trial(size) for _ in range(trials)]) for size in sizes]


def running_mean(learner, examples, labels, sizes, trials, seed):
    """Each mean includes the trials of the earlier sizes. Start afresh for each size."""
    curve = learning_curve(learner, examples, labels, sizes, trials, seed)
    return np.cumsum(curve) / np.arange(1, len(sizes) + 1)
