"""A worker in an interpreter of its own, where there is no fork."""

import os
import threading
import time

import psutil

from grader.sandbox.inside.worker import work
from grader.sandbox.messages import Channel


def main(judge: int) -> None:
    channel = Channel(open(os.dup(0), "rb"), open(os.dup(1), "wb"))  # noqa: SIM115
    for standard_stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard_stream)
    threading.Thread(target=_die_with, args=[psutil.Process(judge)], daemon=True).start()
    work(channel)


def _die_with(judge: psutil.Process) -> None:
    while judge.is_running():
        time.sleep(0.5)
    os._exit(1)
