from grader.testing import wrong_choices

_MEANINGS = {
    "task": "The task is the job that the program is there to do.",
    "experience": "Experience is the data that the program learns from.",
    "performance": "Performance is a number that says how well the job is done.",
}


def _explain(name, right, fact):
    """Each wrong choice is told what it means, and the fact that does not fit it."""
    return wrong_choices(name, {c: f"{text} {fact}" for c, text in _MEANINGS.items() if c != right})


share = _explain(
    "postcode_share",
    "performance",
    "A share of correct readings is worked out afterwards, from the results.",
)
archive = _explain(
    "postcode_archive", "experience", "The archive is there before the program has read anything."
)
reading = _explain(
    "postcode_reading", "task", "Turning an image into digits is an activity, not data or a score."
)
