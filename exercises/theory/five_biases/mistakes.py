from grader.testing import wrong_choices

_MEANINGS = {
    "dataset": "Dataset bias comes from training data that leaves out some of the people served.",
    "association": "Association bias is a stereotype in the data, which the model strengthens.",
    "automation": "Automation bias is a machine overruling social and cultural concerns.",
    "interaction": "Interaction bias comes from people tampering with a system as it learns.",
    "confirmation": (
        "Confirmation bias is crude personalisation that keeps acting on its own assumption "
        "about someone."
    ),
}


def _explain(name, right, fact):
    """Each wrong choice is told what it means, and the fact that does not fit it."""
    return wrong_choices(name, {c: f"{text} {fact}" for c, text in _MEANINGS.items() if c != right})


chatbot = _explain(
    "bias_chatbot", "interaction", "The chatbot was fine until some users set out to spoil it."
)
news = _explain(
    "bias_news",
    "confirmation",
    "The news app narrows what one reader sees, and so never learns better.",
)
speech = _explain(
    "bias_speech", "dataset", "The recogniser simply never heard most of its users' dialects."
)
shifts = _explain(
    "bias_shifts",
    "automation",
    "With the shift planner, the trouble is that human judgement no longer gets a say.",
)
translator = _explain(
    "bias_translator",
    "association",
    "The translator's data is broad, and it exaggerates a pattern that is really in there.",
)
