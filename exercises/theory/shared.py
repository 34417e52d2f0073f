"""Reading the answer to a multiple-choice question."""

from grader.testing import require


def choice(answer):
    """The answer as the question spells it: `True`, " Dataset bias" and the like are understood."""
    if not isinstance(answer, str | bool):
        return answer
    return str(answer).strip().lower().removesuffix(" bias").removesuffix(" learning")


def require_choices(options, **answers):
    for name, answer in answers.items():
        chosen = isinstance(answer, str | bool) and choice(answer) in options
        require(chosen, f"Set `{name}` to one of {', '.join(map(repr, options))}.", answer)
