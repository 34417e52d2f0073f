"""A script or a notebook as parts of code, whatever it was saved as."""

import re
from dataclasses import dataclass
from html import unescape

import msgspec

from grader.errors import SubmissionError
from grader.text import decode

MAX_CODE = 1_000_000  # Characters. Outputs and prose do not count.
_EXPORTED_CELL = re.compile(r'<div class="\s*highlight hl-i?python\d?"><pre>([^\0]*?)(?:</pre>|\Z)')


class BlankError(SubmissionError):
    """A file that is sure to hold no answer."""


@dataclass(frozen=True)
class Part:
    """A whole script, or one code cell."""

    file: str
    cell: int | None
    text: str


@dataclass(frozen=True)
class Document:
    name: str
    parts: list[Part]
    language: str = "python"


class _Cell(msgspec.Struct):
    cell_type: str = "code"
    source: str | list[str] | None = None


class _Notebook(msgspec.Struct):
    """Only what grading needs, so that outputs are skipped and a failed validation is harmless."""

    cells: list[_Cell] | None = None
    worksheets: msgspec.Raw = msgspec.Raw()
    metadata: msgspec.Raw = msgspec.Raw()


def read_document(name: str, data: bytes) -> Document:
    text = decode(data)
    start = text[:2000].lstrip()
    if not start and not text.strip():
        raise BlankError(f"{name} is empty.")
    if "\0" in text or start.startswith(("%PDF", "{\\rtf")):
        raise SubmissionError(f"{name} is not a Python script or a notebook, but a binary file.")
    has_cells = name.lower().endswith(".ipynb") and '"cell_type":' in text  # However it starts.
    if has_cells or re.match(r'\{\s*["}]', start):
        document = _notebook(name, text)
    elif re.match(r"<(!doctype|html)", start, re.IGNORECASE):
        document = _exported(name, text)
    else:
        document = Document(name, [Part(name, None, _lines(text))])
    if not any(part.text.strip() for part in document.parts):
        raise BlankError(f"{name} has no code in it.")
    if sum(len(part.text) for part in document.parts) > MAX_CODE:
        raise SubmissionError(f"{name} is over the limit of {MAX_CODE:,} characters of code.")
    return document


def _notebook(name: str, text: str) -> Document:
    try:
        notebook = msgspec.json.decode(_acceptable_json(text), type=_Notebook)
        cells = _upgraded_cells(text) if notebook.worksheets else notebook.cells
    except Exception as error:  # nbformat's converters fail in many ways.
        reason = str(error).partition("\n")[0][:100]
        raise SubmissionError(f"{name} is a damaged notebook ({reason}). Save it again.") from None
    if cells is None:
        raise SubmissionError(f"{name} is JSON, but not a notebook.")
    sources = ["".join(cell.source or "") for cell in cells if cell.cell_type == "code"]
    language = re.search(rb'"language":\s*"([\w+#]+)"', bytes(notebook.metadata))
    return Document(name, _cells(name, sources), language[1].decode() if language else "python")


def _acceptable_json(text: str) -> str:
    """Jupyter writes NaN in outputs and half an emoji in strings. Strict JSON has neither."""
    try:
        msgspec.json.decode(text, type=msgspec.Raw)
    except msgspec.DecodeError:
        import json

        loose = json.loads(text, strict=False, parse_constant=str)
        return json.dumps(loose, ensure_ascii=False).encode(errors="replace").decode()
    return text


def _upgraded_cells(text: str) -> list[_Cell]:
    import nbformat

    old = nbformat.reader.reads(text)  # type: ignore[no-untyped-call]
    cells = [cell for sheet in old.worksheets for cell in sheet.cells]
    return [_Cell(cell.cell_type, cell.get("input")) for cell in cells]


def _exported(name: str, page: str) -> Document:
    sources = [unescape(re.sub(r"<[^<>]*>", "", cell)) for cell in _EXPORTED_CELL.findall(page)]
    if not sources:
        raise SubmissionError(f"{name} is a web page with no code cells. Hand in the .ipynb file.")
    return Document(name, _cells(name, sources))


def _cells(name: str, sources: list[str]) -> list[Part]:
    return [Part(name, number, _lines(source)) for number, source in enumerate(sources, 1)]


def _lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")
