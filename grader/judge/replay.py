"""Spares a class the work of judging the same replies twice.

A test that keeps to itself is a function of the replies that it gets. So each test has a tree of
the dialogues that it has had. Every student's code is still asked every question, but while its
replies are byte for byte a classmate's, the next question and at last the outcome come from the
tree. At the first new reply, the test itself runs and catches up.
"""

import hashlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from grader.judge.failure import Abort
from grader.judge.purity import Variables
from grader.judge.suite import Test
from grader.judge.trial import Outcome
from grader.sandbox.link import Link, Remote, Stopped, WorkerLink
from grader.sandbox.messages import Answer, Callback, Reply, Request

MAX_BYTES, MAX_DIALOGUE = 32 * 2**20, 4 * 2**20  # Remembered in all, and of one test's run.
MAX_VARIABLES = 2**20  # Bytes. More would take longer to watch than the tests take to run.
TURN_BYTES, OUTCOME_BYTES = 500, 5000  # Beside the messages themselves.
Branches = dict[Hashable, "Question | Outcome"]


class Strayed(Exception):
    """A test asked something else when it ran again, so what the worker has been asked is void."""


@dataclass(slots=True)
class Question:
    said: Request | Answer
    branches: Branches = field(default_factory=dict)  # By the digest of the reply.


@dataclass(slots=True)
class Turn:
    said: Request | Answer
    heard: Reply | Callback | Stopped
    digest: bytes


class Dialogue(Remote):
    """A link that keeps its turns, and can go over them again without the worker."""

    def __init__(self, link: WorkerLink) -> None:
        self.link = link
        self.limits = link.limits
        self.turns: list[Turn] = []
        self.position = 0
        self.size = OUTCOME_BYTES
        self.strayed = False

    def is_callable(self, name: str) -> bool:
        return self.link.is_callable(name)

    def take_turn(self, said: Request | Answer) -> Turn:
        try:
            turn = Turn(said, self.link.say(said), hashlib.sha256(self.link.last_heard).digest())
        except Stopped as stop:
            turn = Turn(said, stop, b"")
        sent = said.value if isinstance(said, Answer) else said.arguments
        self.size += TURN_BYTES + len(sent) + 4 * len(self.link.last_heard)
        return turn

    def say(self, said: Request | Answer) -> Reply | Callback:
        is_past = self.position < len(self.turns)
        if self.strayed or (is_past and said != self.turns[self.position].said):
            self.strayed = True
            raise Abort
        turn = self.turns[self.position] if is_past else self.take_turn(said)
        if not is_past and self.size <= MAX_DIALOGUE:
            self.turns.append(turn)
        self.position += 1
        if isinstance(turn.heard, Stopped):
            raise turn.heard
        return turn.heard


class Replays:
    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        self.roots: Branches = {}
        self.room = MAX_BYTES
        self.is_sound = variables.size <= MAX_VARIABLES

    def outcome(
        self, test: Test, setting: Hashable, link: WorkerLink, run: Callable[[Link], Outcome]
    ) -> Outcome:
        """What `run(link)` would give."""
        if not self.is_sound or test.parameters is None:  # Other fixtures may bring in anything.
            return self._watched(test, run, link)
        names = (*test.exercise.names, *test.exercise.keys.uses)
        root = test, setting, *map(link.is_callable, names)
        dialogue, known = Dialogue(link), self.roots.get(root)
        while isinstance(known, Question):
            dialogue.turns.append(turn := dialogue.take_turn(known.said))
            known = known.branches.get(turn.digest)
        if known:
            return known
        outcome = self._watched(test, run, dialogue)
        if dialogue.strayed or dialogue.position < len(dialogue.turns):
            self.is_sound = False
            raise Strayed
        # What was cut short, as by a limit, may owe more to the machine than to the replies.
        ran_its_course = outcome.conversation and not outcome.conversation.aborted_by
        if ran_its_course and dialogue.size <= min(self.room, MAX_DIALOGUE):
            self._remember(root, dialogue, outcome)
        return outcome

    def _watched(self, test: Test, run: Callable[[Link], Outcome], link: Link) -> Outcome:
        outcome = run(link)
        self.is_sound = self.is_sound and not self.variables.have_changed(by=test.item.module)
        return outcome

    def _remember(self, key: Hashable, dialogue: Dialogue, outcome: Outcome) -> None:
        branches = self.roots
        for turn in dialogue.turns:
            question = branches.setdefault(key, Question(turn.said))
            assert isinstance(question, Question)
            branches, key = question.branches, turn.digest
        branches[key] = outcome
        self.room -= dialogue.size
        dialogue.turns.clear()
