"""A worker's life: take limits, load one submission, answer requests until the judge hangs up."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import NoReturn

import numpy as np

from grader.sandbox import numpy_alone
from grader.sandbox.inside.host import Host, Output, seed_global_generators
from grader.sandbox.inside.loader import Loader
from grader.sandbox.inside.rules import ImportNotices, Rules
from grader.sandbox.messages import Answer, Callback, Channel, Importing, Load, Message, encode
from grader.submission.program import MAIN


class Worker:
    def __init__(self, channel: Channel, load: Load) -> None:
        self.channel = channel
        self.load = load
        self.main = ModuleType(MAIN)
        self.rules = Rules(load.libraries, load.program.modules)
        self.host = Host(vars(self.main), self.ask, load.result_size, load.output_size)
        # Students' threads may call back at the same time, and answers must not be swapped.
        self.asking = threading.RLock()

    def send(self, message: Message) -> None:
        self.channel.send(encode(message))

    def ask(self, callback: Callback) -> Answer:
        with self.asking:
            self.send(callback)
            return self.serve()

    def start(self) -> None:
        program = self.load.program
        for name, data in program.files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)
        sys.stdout = sys.stderr = Output(0)
        sys.argv = ["submission.py"]
        sys.meta_path.insert(0, ImportNotices(lambda name: self.send(Importing(name))))
        for dotted in self.load.forbidden:
            with suppress(ImportError):  # Then the answer cannot import it either.
                self.rules.guard(dotted)
        sources = (step.source for steps in program.modules.values() for step in steps)
        if not numpy_alone(self.load.libraries) or any("rand" in text for text in sources):
            __import__("numpy.random")  # To seed it. Workers that do without are quicker.
        seed_global_generators()
        served = {name: self.host.stand_in(number) for name, number in program.served.items()}
        loaded = Loader(program, self.rules.builtin_names(), self.send).load(self.main, served)
        self.settings = os.getcwd(), np.geterr(), sys.getrecursionlimit()
        self.send(loaded)

    def reset(self) -> None:
        """What one function sets must not fail another's test."""
        folder, errors, depth = self.settings
        with suppress(OSError):
            os.chdir(folder)
        np.seterr(**errors)
        sys.setrecursionlimit(depth)
        self.rules.broken = False

    def serve(self) -> Answer:
        """Answers requests until the answer to a callback arrives."""
        while not isinstance(request := pickle.loads(self.channel.receive()), Answer):
            self.rules.forbidden = request.forbidden
            if request.new_test:
                self.reset()
            reply = self.host.handle(request)
            if self.rules.broken:
                reply.breach = "forbidden"
            self.send(reply)
        return request


def work(channel: Channel, free_memory: int = 0) -> NoReturn:
    leave = os._exit
    try:
        os.environ["HOME"] = os.environ["TMPDIR"] = os.environ["MPLCONFIGDIR"] = os.getcwd()
        load: Load = pickle.loads(channel.receive())
        load.memory += free_memory
        _limit(load)
        worker = Worker(channel, load)
        worker.start()
        worker.serve()
    finally:
        leave(1)


def _limit(load: Load) -> None:
    if sys.platform != "linux":
        return  # The judge's watchdog alone holds the limits there.
    import resource

    for kind, limit in [
        (resource.RLIMIT_AS, load.memory),
        (resource.RLIMIT_FSIZE, load.file_size),
        (resource.RLIMIT_NOFILE, 64),
        (resource.RLIMIT_CORE, 0),
    ]:
        hard = resource.getrlimit(kind)[1]
        limit = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(kind, (limit, limit))
