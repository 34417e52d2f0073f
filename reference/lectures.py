"""The lectures' numbers beside those computed from the data: `python -m reference.lectures`."""

import csv
import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from reference.evaluation import learning_curve
from reference.features import polynomial_features
from reference.regression import normal_equation
from reference.restaurant import random_restaurants, restaurant_learner
from reference.trees import entropy, information_gain

_DATA = Path(__file__).parents[1] / "exercises" / "data"
_SLIDE_GAINS = {
    "Patrons": "0.16",
    "Alt": "0",
    "Bar": "0",
    "Fri": "0.01",
    "Hun": "0.06",
    "Price": "0.07",
    "Rain": "0",
    "Res": "0.01",
    "Type": "0",
    "Est": "0.06",
}
_FITS = [
    ("Stopping distance, line", "stopping_distance", ["-20.1", "3.1"]),
    ("Stopping distance, parabola", "stopping_distance", ["1.58", "0.42", "0.066"]),
    ("Ring volume, line", "ring_volume", ["", ""]),
]
_SIZES = [1, 5, 10, 20, 40, 60, 80, 90]


class _Row(NamedTuple):
    what: str
    computed: float
    lecture: str = ""  # As the slide prints it, if it gives a number.

    @property
    def differs(self) -> bool:
        """Whether the slide's number is not the computed one, rounded."""
        decimals = len(self.lecture.partition(".")[2]) or 2
        return bool(self.lecture) and round(self.computed, decimals) != float(self.lecture)


def _table(name: str) -> dict[str, list[str]]:
    with (_DATA / f"{name}.csv").open(encoding="utf-8") as file:
        return {column: values for column, *values in zip(*csv.reader(file), strict=True)}


def _rows() -> Iterator[_Row]:
    data = _table("restaurant")
    labels = data["WillWait"]
    yield _Row("Restaurant entropy, base 10", entropy(labels, 10), "0.30")
    yield _Row("Restaurant entropy, bits", entropy(labels))
    yield _Row("Restaurant entropy, nats", entropy(labels, math.e))
    for name, slide in _SLIDE_GAINS.items():
        yield _Row(f"Gain of {name}, base 10", information_gain(data[name], labels, 10), slide)
    yield _Row("Gain of Patrons, bits", information_gain(data["Patrons"], labels))

    for what, name, slides in _FITS:
        x, y = (np.array(column, float) for column in _table(name).values())
        theta = normal_equation(polynomial_features(x, len(slides) - 1), y)
        for power, slide in enumerate(slides):
            yield _Row(f"{what}, theta {power}", float(theta[power]), slide)

    data = _table("play_tennis")
    labels = data.pop("Play")
    yield _Row("PlayTennis entropy, bits", entropy(labels))
    for name, values in data.items():
        yield _Row(f"Gain of {name}, bits", information_gain(values, labels))


def _curve() -> dict[int, float]:
    examples, labels = random_restaurants(100, np.random.default_rng(0))
    curve = learning_curve(restaurant_learner, examples, labels, _SIZES, trials=20, seed=0)
    return dict(zip(_SIZES, curve, strict=True))


def _main() -> None:
    print(f"{'What':<38}{'Lecture':>8}{'Computed':>11}")
    for row in _rows():
        note = "  differs from the slide" if row.differs else ""
        print(f"{row.what:<38}{row.lecture or '-':>8}{row.computed:>z11.5f}{note}")
    print("\nLearning curve of ID3: 100 random restaurant examples, mean of 20 trials")
    print("Training examples  Accuracy on the rest")
    for size, share in _curve().items():
        print(f"{size:>17}{share:>22.3f}")


if __name__ == "__main__":
    _main()
