"""Spreadsheets as Excel and the LMSs save them."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.text import decode

MAX_BYTES = 50 * 2**20
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


@dataclass
class Sheet:
    path: Path
    header: list[str]
    rows: list[list[str]]  # Each is at least as long as the header.
    delimiter: str

    def column(self, *titles: str) -> int | None:
        """The first of these columns that it has, in any letter case and spacing."""
        for title in titles:
            for spelling in str.strip, letters:  # Exact first: `1.1` is not `11`.
                own = [spelling(cell) for cell in self.header]
                if spelling(title) and spelling(title) in own:
                    return own.index(spelling(title))
        return None


def read(path: Path) -> Sheet:
    if path.stat().st_size > MAX_BYTES:
        raise GraderError(f"{path} is over the limit of {MAX_BYTES >> 20} MB for a sheet.")
    return parse(decode(path.read_bytes()), path)


def parse(text: str, path: Path) -> Sheet:
    csv.field_size_limit(MAX_BYTES)  # A Moodle worksheet holds each student's online text.
    text = text.lstrip("\ufeff")
    if "\0" in text:
        raise GraderError(f"{path} is not a text file. Save it as CSV.")
    text = re.sub(r'\A\s*("?sep=."?[,;]*\s*)?', lambda m: m[0][len(m[0].rstrip("\t,;")) :], text)
    delimiter = max(
        ",;\t", key=lambda d: len(next(csv.reader(text.splitlines()[:1], delimiter=d), []))
    )
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=False, strict=True
    )
    try:
        rows = [row for row in reader if any(map(str.strip, row))]
    except csv.Error as error:
        raise GraderError(f"{path}:{reader.line_num}: this is not valid CSV ({error}).") from None
    if not rows:
        raise GraderError(f"{path} is empty.")
    header, *body = rows
    for row in body:
        if any(map(str.strip, row[len(header) :])):
            raise GraderError(
                f"{path}: the row of {row[0]} has more cells than the first row, which must be "
                f"the header. Put quotes around a cell that holds “{delimiter}”."
            )
    return Sheet(path, header, [row + [""] * (len(header) - len(row)) for row in body], delimiter)


def as_csv(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    csv.writer(buffer := io.StringIO(), delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def number(cell: str) -> float | None:
    """A number with a decimal point or a decimal comma, else None."""
    try:
        value = float(unicodedata.normalize("NFKC", cell).replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) and "_" not in cell else None


def folded(cell: str) -> str:
    """An id or a name, without what a spreadsheet or a typist changes in it."""
    text = " ".join(unicodedata.normalize("NFKC", cell).casefold().split()).lstrip("'#")
    return re.sub(r"^0*(\d+)([.,]0+)?$", r"\1", text)


def letters(title: str) -> str:
    return re.sub(r"[\W_]", "", folded(title))
