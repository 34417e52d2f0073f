from grader.testing import wrong_choices

_MEANINGS = {
    "prediction": "Prediction needs only accurate outputs for new inputs.",
    "inference": "Inference is about understanding how the inputs affect the output.",
}


def _explain(name, right, fact):
    """Each wrong choice is told what it means, and the fact that does not fit it."""
    return wrong_choices(name, {c: f"{text} {fact}" for c, text in _MEANINGS.items() if c != right})


school = _explain(
    "aim_school", "inference", "The school wants no pupil's result: it wants to compare two inputs."
)
bakery = _explain(
    "aim_bakery",
    "prediction",
    "The bakery needs tomorrow's number, however the model arrives at it.",
)
pumps = _explain(
    "aim_pumps", "prediction", "The waterworks wants a verdict on each pump, not the reason for it."
)
farm = _explain("aim_farm", "inference", "The farm asks about the shape of a relationship.")
