"""Names a mistake: an answer has made it when it gives the same outputs as its known example."""

import re
from collections.abc import Mapping, Sequence

import msgspec

from grader.judge.compare import difference
from grader.judge.suite import Test
from grader.judge.trial import Outcome
from grader.sandbox import wire


class Symptom(msgspec.Struct):
    """How an answer failed one test."""

    transcript: list[wire.Tree]
    broken_rule: str | None
    kind: str
    error: str = ""  # What it raised, if that ended the test.


class Profile(msgspec.Struct):
    sentence: str
    symptoms: dict[str, Symptom]  # For each test that the mistake fails.


def diagnose(
    profiles: Sequence[Profile], outcomes: Mapping[Test, Outcome], independent: bool
) -> dict[str, str]:
    """The sentence for each failed test that a mistake explains, the widest mistake first."""
    shown = symptoms(outcomes)
    passed = {test.id for test, outcome in outcomes.items() if outcome.passed}
    matches = [
        (profile.sentence, *_explained(profile, shown))
        for profile in profiles
        if passed.isdisjoint(profile.symptoms) and not _another_error(profile, shown, passed)
    ]
    named: dict[str, str] = {}
    for sentence, tests, _ in sorted(matches, key=lambda m: (-len(m[1]), -m[2])):
        named.update({test: sentence for test in tests if test not in named})
    # An answer that is wrong all over may meet a narrow mistake by chance.
    return named if independent or 2 * len(named) >= len(shown) else {}


def symptoms(outcomes: Mapping[Test, Outcome]) -> dict[str, Symptom]:
    return {
        test.id: Symptom(
            outcome.transcript,
            failure.message if failure.public else None,
            failure.kind,
            f"{outcome.error.type_name} {outcome.error.text}"[:200] if outcome.error else "",
        )
        for test, outcome in outcomes.items()
        if (failure := outcome.failure) and outcome.transcript
    }


def _another_error(profile: Profile, shown: dict[str, Symptom], passed: set[str]) -> bool:
    """Any slip can raise a ValueError. So its words must agree, or else just where it is raised."""
    if not all(known.error for known in profile.symptoms.values()):
        return False
    raised = {test: symptom.error for test, symptom in shown.items() if symptom.error}
    if passed and raised.keys() == profile.symptoms.keys():
        return False
    return not any(_alike(raised.get(t, ""), known.error) for t, known in profile.symptoms.items())


def _alike(message: str, known: str) -> bool:
    theirs, ours = (set(re.findall(r"(?<!['\w])[A-Za-z]+\b", m)) for m in (message, known))
    return 2 * len(theirs & ours) > len(ours)


def _explained(profile: Profile, shown: dict[str, Symptom]) -> tuple[list[str], int]:
    """The tests that a mistake explains, and for how many of them the outputs are the same."""
    both = [test for test in profile.symptoms if test in shown]
    same = [test for test in both if _same_outputs(shown[test], profile.symptoms[test])]
    explained = same
    # Where any shuffle or tie-break is right, outputs differ. Then the same broken rules tell.
    if shown.keys() == profile.symptoms.keys():
        rules = {t for t in both if shown[t].broken_rule == (profile.symptoms[t].broken_rule or "")}
        explained = [test for test in both if test in same or test in rules]
    # A second mistake may end a test in another way. Another wrong value speaks against this one.
    against = any(shown[t].kind == profile.symptoms[t].kind for t in both if t not in explained)
    return (explained, len(same)) if 2 * len(explained) > len(both) and not against else ([], 0)


def _same_outputs(theirs: Symptom, known: Symptom) -> bool:
    if (theirs.broken_rule, theirs.kind) != (known.broken_rule, known.kind):
        return False
    if theirs.transcript == known.transcript:
        return True
    # On the way to the last output, it makes no difference whether `fit` returns None or `self`.
    outputs = [[*filter(_is_data, s.transcript[:-1]), s.transcript[-1]] for s in (theirs, known)]
    return len(outputs[0]) == len(outputs[1]) and all(map(_same, *outputs))


def _is_data(tree: wire.Tree) -> bool:
    return tree is not None and not (isinstance(tree, list) and tree[:1] == ["handle"])


def _same(theirs: wire.Tree, known: wire.Tree) -> bool:
    if isinstance(theirs, str) and isinstance(known, str):
        return theirs.strip().casefold() == known.strip().casefold()
    try:
        values = [wire.rebuild(tree, lambda *_: "object", 2**24) for tree in (theirs, known)]
        return difference(*values) is None
    except (ValueError, TypeError):
        return False
