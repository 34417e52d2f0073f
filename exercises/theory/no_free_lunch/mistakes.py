from grader.testing import wrong_choices


def _explain(name, wrong, sentence):
    return wrong_choices(name, {wrong: sentence, str(wrong).lower(): sentence})


best = _explain(
    "lunch_best",
    True,
    "The limit is a theorem, not a gap in research: what an algorithm gains on some problems, "
    "it loses on others.",
)
choice = _explain(
    "lunch_choice",
    True,
    "The theorem is about an average over all problems. Your data comes from one, where "
    "algorithms can differ greatly.",
)
average = _explain(
    "lunch_average",
    False,
    "For each target function on which ID3 gets an unseen input right, others fit the same "
    "training data and make it wrong.",
)
assumptions = _explain(
    "lunch_assumptions",
    False,
    "The training data alone allows any label for an unseen input. Even preferring a small tree "
    "is an assumption.",
)
