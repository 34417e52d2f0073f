import numpy as np

from reference.classification import LogisticRegression, logistic_gradient


class Uphill(LogisticRegression):
    """Your training makes the loss grow. Step against the gradient."""

    def __init__(self, learning_rate, steps):
        super().__init__(-learning_rate, steps)


class Summed(LogisticRegression):
    """Your steps are N times too long: the gradient is a mean over the examples, not a sum."""

    def fit(self, X, y):
        model = LogisticRegression(self.learning_rate * len(y), self.steps)
        model.fit(X, y)
        self.theta = model.theta


class RawScores(LogisticRegression):
    """`predict_proba` returns the scores Xθ. The sigmoid has to turn them into probabilities."""

    def predict_proba(self, X):
        return X @ self.theta

    def predict(self, X):
        return (X @ self.theta >= 0).astype(int)


class ThresholdOnScores(LogisticRegression):
    """`predict` compares the score Xθ with 0.5. That threshold is for the probability."""

    def predict(self, X):
        return (X @ self.theta >= 0.5).astype(int)


class HalfIsZero(LogisticRegression):
    """A probability of exactly 0.5 should give class 1. Both `>` and rounding give 0."""

    def predict(self, X):
        return (self.predict_proba(X) > 0.5).astype(int)


class CarriesOn(LogisticRegression):
    """A second `fit` goes on from the θ of the first. Each should start from zeros."""

    def fit(self, X, y):
        self.theta = getattr(self, "theta", np.zeros(X.shape[1]))
        for _ in range(self.steps):
            self.theta = self.theta - self.learning_rate * logistic_gradient(X, y, self.theta)
