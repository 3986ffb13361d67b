"""From rows of text to a grid of cells, and from CSV or TSV to those rows."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from threes.catalogue import Message
from threes.sheets.cell import Cell, SheetError

MAX_CELLS = 50_000
SEPARATORS = ",;\t|"
SAMPLE = 5000  # Characters enough to show which of those a file uses.

Line = Sequence[Cell]
Grid = Sequence[Line]  # A rectangle, with no row or column that is all empty.

_ESCAPE = re.compile(r"\A'(?=[=+\-@])")  # What keeps such text from being a formula.


def grid_of(rows: Iterable[Sequence[str]]) -> Grid:
    filled: dict[int, dict[int, str]] = {}
    columns: set[int] = set()
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1) if any(row) and not _is_ruling(row) else ():
            if text and (text := _tidy(text)):
                filled.setdefault(number, {})[column] = text
                columns.add(column)
                if len(filled) * len(columns) > MAX_CELLS:
                    raise too_many_cells()
    ordered = sorted(columns)
    return [[Cell(row.get(c, ""), number, c) for c in ordered] for number, row in filled.items()]


def too_many_cells() -> SheetError:
    return SheetError(Message("sheet-too-many-cells", most=MAX_CELLS))


def text_grid(text: str) -> Grid:
    text = text.rstrip("\x1a")
    separator = max(SEPARATORS, key=lambda each: _fit(text[:SAMPLE], each))
    return grid_of(_rows(text, separator))


def _is_ruling(row: Sequence[str]) -> bool:
    """Whether a row is only a line that is drawn across the table, as in Markdown."""
    return all(re.fullmatch(r" *(:?[-=_]{3,}:? *)?", text) for text in row)


def _tidy(text: str) -> str:
    text = " ".join(text.replace("\ufeff", "").replace("\u200b", "").split())
    return "" if text.startswith("```") else _ESCAPE.sub("", text)


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _fit(sample: str, separator: str) -> int:
    """The right separator parts the most rows, and lays bare the most numbers."""
    parted = [row for row in _reader(sample, separator) if len(row) > 1]
    return len(parted) + sum(Cell(text.strip(), 0, 0).is_figure for row in parted for text in row)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    """A quote that is never closed would swallow the rest, so a last row is added to show it."""
    number, row = 0, [""]
    try:
        for row in _reader(f"{text}\n\n", separator):
            number += 1
            yield row
    except csv.Error:
        raise SheetError(Message("sheet-long-cell", row=str(number + 1))) from None
    if row:
        raise SheetError(Message("sheet-open-quote"), Cell("", number, len(row)))
