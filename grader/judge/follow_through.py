"""Follow-through marking: an error in an earlier answer is charged only once."""

import pickle
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from typing import Any

from grader.course.reference import Reference, module_name
from grader.judge.attempt import Attempt, borrowed
from grader.judge.candidate import Candidate, Sandbox
from grader.judge.key import Key
from grader.judge.student import Conversation, Handle, Repeatable
from grader.judge.suite import Test
from grader.judge.trial import Outcome
from grader.submission.files import Submission
from grader.submission.plan import Plan
from grader.submission.work import Work
from grader.text import quoted

MAX_REMEMBERED, MAX_BYTES = 4096, 4096  # Calls that are kept for the whole class, and their size.
_CHANCE = re.compile(r"rand|\.(sample|rvs)\(|sklearn|secrets|uuid|\btime\b|datetime")


@dataclass(eq=False)
class FollowThrough:
    sandbox: Sandbox
    keys: list[Key]

    def __post_init__(self) -> None:
        self._remembered: dict[tuple[str, bytes], bytes] = {}

    def mark(
        self, first: Attempt, keys: list[Key], outcomes: dict[Test, Outcome]
    ) -> dict[Key, list[str]]:
        """Retries failing exercises with right versions of the answers that they call.

        Updates `outcomes`, and returns what to tell the student.
        """
        plan = first.candidate.plan
        wrong = _unsound(self.sandbox.assignment.names, keys, outcomes)
        groups: dict[tuple[str, ...], list[Key]] = {}
        notes, mended = {}, {}
        for key in keys:
            names = borrowed(key, plan, wrong) if set(key.exercise.names) & set(wrong) else []
            if names and all(name in key.reference for name in names):
                groups.setdefault(tuple(names), []).append(key)
            elif names := [n for n in names if any(n in k.exercise.names for k in self.keys)]:
                # A student's release has no reference to serve.
                notes[key] = [f"This relies on your {quoted(names)}. Get that right first."]
        for group, members in groups.items():
            served = {name: self._served(members[0], name) for name in group}
            second = Candidate(self.sandbox, plan, served, dict(first.candidate.stopped_at_first))
            is_repeatable = all(isinstance(function, Repeatable) for function in served.values())
            again = Attempt(second, first.replays if is_repeatable else None).run(members)
            for key in members:
                before, after = key.score(outcomes), key.score(again)
                if after >= before:
                    outcomes.update({test: again[test] for test in key.tests})
                if after > before:
                    mended[key] = group
        for key, group in mended.items():
            culprits = quoted(_unsound(list(group), keys, outcomes) or group)
            notes[key] = [
                f"This relies on your {culprits}, where there is still an error. It was graded "
                "with a correct version in place, so that the error costs you only once."
            ]
        return notes

    def close(self) -> None:
        if "_reference" in vars(self):
            self._reference.close()

    def _served(self, key: Key, name: str) -> Callable[..., Any]:
        if not any(_CHANCE.search(s.code) for s in self._reference.plan.reached([name])):
            return Repeatable(self._recall, key, name)
        seeds = count()
        return lambda *args, **kwargs: _returned(*self._call(key, name, args, kwargs, next(seeds)))

    def _recall(self, key: Key, name: str, /, *args: Any, **kwargs: Any) -> Any:
        question = _small((args, kwargs))
        if question and (known := self._remembered.get((name, question))):
            return _returned(*pickle.loads(known))
        answer = self._call(key, name, args, kwargs)
        if question and len(self._remembered) < MAX_REMEMBERED:
            self._remembered[name, question] = _small(answer)
        return _returned(*answer)

    def _call(self, key: Key, name: str, args: Any, kwargs: Any, seed: int = 0) -> tuple[Any, bool]:
        conversation = Conversation(self._reference.worker(key.exercise.limits), key.exercise)
        conversation.seed = seed
        result = conversation.ask("call", name, name, args, kwargs)
        # Its items are taken now, since the next call makes that worker forget it.
        is_generator = isinstance(result, Handle) and result._type_name == "generator"
        return list(islice(result, None)) if is_generator else result, is_generator

    @cached_property
    def _reference(self) -> Candidate:
        """The reference, in a worker of its own, since the student chooses its arguments."""
        used = {n: k.reference for k in self.keys for n in k.exercise.keys.uses if n in k.reference}
        work = reference_work(used)
        plan = Plan(work, used, self.sandbox.assignment.keys.libraries or [], work.modules[0])
        return Candidate(self.sandbox, plan)


def reference_work(answers: Mapping[str, Reference]) -> Work:
    """A submission that takes each of these names from the reference."""
    lines = []
    files: dict[str, str] = {}
    for name, found in answers.items():
        root = found.exercise.course
        lines.append(f"from {module_name(root, found.homes[name])} import {name}")
        files |= {p.relative_to(root).as_posix(): text for p, text in found.sources.items()}
    work = Work(Submission("reference", {"model.py": "\n".join(lines).encode()}))
    for path, text in files.items():
        work.add_helper(path, text.encode())
    return work


def _unsound(names: list[str], keys: list[Key], outcomes: Mapping[Test, Outcome]) -> list[str]:
    right = (key for key in keys if all(outcomes[test].passed for test in key.tests))
    sound = {name for key in right for name in key.exercise.names}
    return [name for name in names if name not in sound]


def _returned(result: Any, is_generator: bool) -> Any:
    return iter(result) if is_generator else result


def _small(value: Any) -> bytes:
    """The value packed, or nothing if it is large or holds a handle."""
    try:
        packed = pickle.dumps(value)
    except TypeError:
        return b""
    return packed if len(packed) <= MAX_BYTES else b""
