import numpy as np

from exercises.datasets import powers
from grader.testing import Chart, draw, expect


def test_example(student):
    """The example in the statement"""
    model, X_new = student.LogisticRegression(6, 1), np.array([[1.0, -1], [1, 0]])
    model.fit(np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([0, 1, 1]))
    expect(model.predict_proba(X_new), [0.1192029, 0.7310586])
    expect(model.predict(X_new), [0, 1])


def test_silent_mode(student):
    """Learns when a phone should ring, from the noise around it"""
    noise, rings = np.arange(8.0), np.array([0, 0, 0, 1, 0, 1, 1, 1])
    new, wanted = [0.0, 2, 3.5, 5, 7], [0.07893858, 0.2898378, 0.5681585, 0.8092054, 0.9528238]
    model = student.LogisticRegression(0.3, 100)
    model.fit(powers(noise, 1), rings)
    found = model.predict_proba(powers(new, 1))
    draw(
        lambda: Chart(
            "Your probabilities",
            x="noise",
            y="P(ring)",
            dots={"data": (noise, rings)},
            lines={"yours": (new, found), "expected": (new, wanted)},
        )
    )
    expect(found, wanted)
