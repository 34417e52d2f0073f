"""Runs a student's code in another process, and lets only data come back.

    judge ── launch ──> fork server ── fork ──> worker (confined, one submission)
      └───────────── link: requests out, messages back ─────────────┘

`inside/` is what runs in the fork server and the worker. `messages` and `wire` are the language
that both sides speak. The rest runs in the judge and trusts nothing that it receives.
"""


def numpy_alone(libraries: list[str] | None) -> bool:
    """Whether answers may use no other library. It is quick to import, and needs no other."""
    return libraries is not None and set(libraries) <= {"numpy"}
