"""Every CSV that the product writes."""

import csv
import io
import re
import shutil
from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import BinaryIO

from threes.escaping import printable
from threes.files import failing_as, replacing

Rows = Iterable[Iterable[object]]

# Where a spreadsheet would see a formula begin. In many countries it also parts cells at a ';'.
_FORMULA = re.compile(r"(?:\A(?=\s*[=+\-@＝＋－＠])|(?<=;)(?=[=+\-@]))")
_IN_MEMORY = 8 * 1024 * 1024


def write_csv(file: BinaryIO, rows: Rows) -> None:
    """Numbers stay numbers, text stays text, and None is an empty cell.

    Excel takes a file for UTF-8 only if it starts with a byte-order mark, which trips a script
    that does not expect one. So the mark is there only if the text needs it.
    """
    plain = True
    with SpooledTemporaryFile(_IN_MEMORY, "w+b") as draft:
        text = io.TextIOWrapper(draft, "utf-8", newline="")
        writer = csv.writer(text)
        for row in rows:
            cells = [_as_text(cell) if isinstance(cell, str) else cell for cell in row]
            plain = plain and all(cell.isascii() for cell in cells if isinstance(cell, str))
            writer.writerow(cells)
        text.seek(0)
        file.write(b"" if plain else BOM_UTF8)
        shutil.copyfileobj(draft, file)


def csv_bytes(rows: Rows) -> bytes:
    write_csv(file := io.BytesIO(), rows)
    return file.getvalue()


def save_csv(path: Path, rows: Rows) -> None:
    """The file is whole, or left as it was."""
    with failing_as("sheet-cannot-write", file=printable(path)), replacing(path) as file:
        write_csv(file, rows)


def _as_text(cell: str) -> str:
    return _FORMULA.sub("'", cell if cell.isprintable() else printable(cell))
