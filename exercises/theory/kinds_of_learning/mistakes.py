from grader.testing import wrong_choices

_MEANINGS = {
    "classification": "Classification learns to name a category, from labelled examples.",
    "regression": "Regression learns to predict a quantity, from examples where it is known.",
    "clustering": "Clustering sorts examples into groups, with no right answers given.",
    "dimensionality reduction": (
        "Dimensionality reduction describes each example by fewer numbers, with no right "
        "answers given."
    ),
    "reinforcement": "Reinforcement learning chooses actions and learns from rewards.",
}


def _explain(name, right, fact):
    """Each wrong choice is told what it means, and the fact that does not fit it."""
    return wrong_choices(name, {c: f"{text} {fact}" for c, text in _MEANINGS.items() if c != right})


listeners = _explain(
    "kind_listeners",
    "clustering",
    "The music service has no labels or rewards, and wants each user to belong to a type.",
)
bus_routes = _explain(
    "kind_bus_routes",
    "classification",
    "The routes are given, and their numbers are only names: 12 is not more than 3.",
)
robot = _explain(
    "kind_robot",
    "reinforcement",
    "The robot makes its own data by trying things, and gets a score but no right answer.",
)
delivery = _explain(
    "kind_delivery",
    "regression",
    "The past times are known, and an estimate can be a little or a lot off.",
)
sensors = _explain(
    "kind_sensors",
    "dimensionality reduction",
    "The readings have no labels, and each set keeps a position of its own in the plot.",
)
