"""From an .xlsx file to a grid for each of its tabs."""

import io
import warnings
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import openpyxl

from threes.catalogue import Message
from threes.record.text import MAX_BYTES
from threes.sheets.archive import Archive, zipped
from threes.sheets.cell import SheetError
from threes.sheets.grid import Grid, grid_of, too_many_cells

MAX_VISITED = 2_000_000  # Cells, counting the empty ones on the way to one that is far out.


def tabs(archive: Archive) -> dict[str, Grid]:
    """Each tab that is not hidden has a grid, under its name."""
    archive.check_size(MAX_BYTES)
    # openpyxl trusts the sizes that a file declares, so it gets a copy that has been held to them.
    data = zipped(((name, archive.read(name)) for name in archive.names), packed=False)
    try:
        with warnings.catch_warnings(action="ignore"):  # Of styles and such that it leaves out.
            return _Workbook(data).grids()
    except (SheetError, MemoryError):
        raise
    except Exception:  # What it raises for a damaged file is not documented, and is of many kinds.
        raise SheetError(Message("sheet-not-a-workbook")) from None


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self._values = openpyxl.load_workbook(_Metered(data), read_only=True, data_only=True)
        has_formulas = b"f>" in data
        self._typed = has_formulas and openpyxl.load_workbook(_Metered(data), read_only=True)
        self._visited = self._characters = 0

    def grids(self) -> dict[str, Grid]:
        shown = (tab.title for tab in self._values.worksheets if tab.sheet_state == "visible")
        return {title: grid_of(self._rows(title)) for title in shown}

    def _rows(self, title: str) -> Iterator[list[str]]:
        typed = _cells(self._typed[title]) if self._typed else repeat(())
        for values, formulas in zip(_cells(self._values[title]), typed, strict=False):
            self._visited += len(values) + 1
            if self._visited > MAX_VISITED:
                raise too_many_cells()
            row = [*map(_text, values, formulas or values)]
            self._characters += sum(map(len, row))  # One long text can be shared by every cell.
            if self._characters > MAX_BYTES:
                raise SheetError(Message("sheet-too-much-text"))
            yield row


class _Metered(io.BytesIO):
    """Many tabs can name one part of the file, which is then read again for each."""

    spent = 0

    def read(self, size: int | None = -1, /) -> bytes:
        self.spent += len(data := super().read(size))
        if self.spent > 3 * MAX_BYTES:
            raise too_many_cells()
        return data


def _cells(tab: Any) -> Iterator[Any]:
    tab.reset_dimensions()  # Some programs write them wrongly.
    yield from tab.iter_rows()


def _text(cell: Any, typed: Any) -> str:
    value = cell.value
    if value is None:  # A formula that no spreadsheet has worked out yet is not an empty cell.
        return str(typed.value) if cell.data_type == "n" and typed.data_type == "f" else ""
    if isinstance(value, float):
        return f"{value:.6f}".removesuffix(".000000")  # Never three places, which are thousands.
    return str(value)
