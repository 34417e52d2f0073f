"""What the judge and a worker say to each other.

Requests are pickled, since the worker may trust the judge. Messages back are typed msgpack.
"""

import struct
from typing import IO, Any, Literal

import msgspec

from grader.sandbox.wire import Oversized, Tree
from grader.submission.program import Program

Operation = Literal["name", "call", "getattr", "setattr", "getitem", "len", "iter", "next", "str"]


class Load(msgspec.Struct):
    """The first request: apply these limits, then run this program."""

    program: Program
    libraries: list[str] | None
    forbidden: list[str]
    memory: int
    file_size: int
    result_size: int
    output_size: int


class Request(msgspec.Struct):
    """One operation on a top-level name of the submission, or on a handle's number."""

    operation: Operation
    target: str | int
    arguments: bytes  # Pickled apart, as they may need a library that fails to import.
    new_test: bool = False
    forbidden: tuple[str, ...] = ()
    seed: int = 0  # For the global generators, at a new test.


class Answer(msgspec.Struct):
    """What a callback returned or, if `raised`, the exception that it raised."""

    value: bytes
    raised: bool = False
    is_lasting: bool = False  # The same call need not be made again during this test.


class Message(msgspec.Struct, tag=True, array_like=True):
    pass


class Error(msgspec.Struct, array_like=True):
    builtin: str
    type_name: str
    text: str
    subject: str  # The name, module or file that was not found.
    frames: list[tuple[int, int, str]]  # Part, line and function, in the student's code only.


class Started(Message):
    """A top-level statement begins, so that a hang or a crash can be pinned on it."""

    step: int


class Importing(Message):
    """A library is being imported, which is not the student's time."""

    module: str


class Loaded(Message):
    callables: list[str]
    failures: dict[int, Error]
    retried: list[int]
    restored: list[str]


class Callback(Message):
    function: int
    arguments: Tree


class Reply(Message):
    value: Tree = None
    error: Error | None = None
    changed: list[tuple[int, Tree]] = []  # Arguments that the call changed, by position.
    returned: int | None = None  # The argument that the value is, if it is one.
    output: str = ""
    errors: str = ""
    breach: Literal["", "size", "depth", "forbidden", "signature"] = ""


WorkerMessage = Started | Importing | Loaded | Callback | Reply
encode = msgspec.msgpack.Encoder().encode
_decoder = msgspec.msgpack.Decoder(WorkerMessage)
_HEADER = struct.Struct("!4sI")
_MAGIC = b"\x93GRD"


def decode(data: bytes) -> WorkerMessage:
    """Raises ValueError unless `data` is a message."""
    try:
        message: Any = _decoder.decode(data)
    except (msgspec.MsgspecError, RecursionError, OverflowError, TypeError) as error:
        raise ValueError("malformed message") from error
    return message  # type: ignore[no-any-return]


class Channel:
    """Whole messages over a pair of byte streams."""

    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self.reader = reader
        self.writer = writer

    def send(self, data: bytes) -> None:
        self.writer.write(_HEADER.pack(_MAGIC, len(data)) + data)
        self.writer.flush()

    def receive(self, limit: int = 2**32) -> bytes:
        magic, size = _HEADER.unpack(self._read(_HEADER.size))
        if magic != _MAGIC:
            raise ValueError("not a message")
        if size > limit:
            raise Oversized("size")
        return self._read(size)

    def _read(self, size: int) -> bytes:
        if len(data := self.reader.read(size)) < size:
            raise EOFError
        return data
