"""Random examples from the restaurant domain of Russell and Norvig, for the learning curve."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from reference.trees import classify, id3

_YES_NO = ("Yes", "No")
_VALUES = {
    "Alt": _YES_NO,
    "Bar": _YES_NO,
    "Fri": _YES_NO,
    "Hun": _YES_NO,
    "Patrons": ("None", "Some", "Full"),
    "Price": ("$", "$$", "$$$"),
    "Rain": _YES_NO,
    "Res": _YES_NO,
    "Type": ("French", "Italian", "Thai", "Burger"),
    "Est": ("0-10", "10-30", "30-60", ">60"),
}


def will_wait(example: Mapping[str, str]) -> bool:
    """The textbook's rule: the true function that a learner has to find."""
    yes = {attribute for attribute, value in example.items() if value == "Yes"}
    if example["Patrons"] != "Full":
        return example["Patrons"] == "Some"
    if example["Est"] == "10-30":
        return not ("Hun" in yes and "Alt" in yes and "Rain" not in yes)
    if example["Est"] == "30-60":
        return "Fri" in yes if "Alt" in yes else "Res" in yes or "Bar" in yes
    return example["Est"] == "0-10"


def random_restaurants(n: int, rng: np.random.Generator) -> tuple[list[dict[str, str]], list[str]]:
    """n examples, with every value of an attribute equally likely, and their labels."""
    columns = [rng.choice(values, n).tolist() for values in _VALUES.values()]
    examples = [dict(zip(_VALUES, row, strict=True)) for row in zip(*columns, strict=True)]
    return examples, ["Yes" if will_wait(example) else "No" for example in examples]


def restaurant_learner(
    examples: Sequence[dict[str, str]], labels: Sequence[str], new: Sequence[dict[str, str]]
) -> list[Any]:
    """The labels that ID3, trained on the examples, gives to the new ones."""
    tree = id3(list(examples), list(labels), list(_VALUES))
    return [classify(tree, example) for example in new]
