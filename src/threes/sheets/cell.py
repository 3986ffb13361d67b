"""One cell of a score sheet, and what it says."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from threes.catalogue import Message, Sentences, Text
from threes.errors import RecordError
from threes.escaping import quoted

Question = Literal["game", "cells", "players", "date"]

_SIGNS = str.maketrans("−–—‐’", "----'")
_NOTHING = re.compile(r"-+|[x×✗✘✕]|bust(ed)?!?|farkled?!?")
_THOUSANDS = re.compile(r"([+-]?[1-9][0-9]{0,2}([,. '])[0-9]{3}(?:\2[0-9]{3})?)((?!\2)[.,][0-9]+)?")
_DECIMAL = re.compile(r"[+-]?[0-9]{1,12}([.,][0-9]{0,20})?(e[+-]?[0-9]{1,2})?")


class SheetError(RecordError):
    """A sheet that cannot be read. If it has a `question`, the answer may be all that it needs."""

    def __init__(
        self,
        fault: Text,
        cell: "Cell | None" = None,
        question: Question | None = None,
        source: Text | None = None,
    ) -> None:
        self.fault, self.cell, self.question, self.place = fault, cell, question, source
        if cell:
            key = "sheet-cell-in-file" if source else "sheet-cell"
            self.place = Message(key, file=source, cell=cell.place)
        how = question and Message(f"sheet-flag-{question}")
        super().__init__(Sentences(fault, how), source=self.place)

    def within(self, source: Text) -> RecordError:
        return SheetError(self.fault, self.cell, self.question, source)


class Cell(NamedTuple):
    text: str
    row: int  # Both count from 1.
    column: int

    @property
    def place(self) -> str:
        """As a spreadsheet has it: B3."""
        letters, column = "", self.column
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"

    @property
    def plain(self) -> str:
        """Without the differences that only a keyboard makes."""
        return _plain(self.text[:100])

    @property
    def number(self) -> Decimal | None:
        return _number(self.plain)

    @property
    def is_nothing(self) -> bool:
        """A mark for a turn that made nothing."""
        return bool(_NOTHING.fullmatch(self.plain))

    @property
    def says_left(self) -> bool:
        return self.plain in ("left", "leaves")

    @property
    def is_turn(self) -> bool:
        """Whether it stands for a turn, however that is written."""
        return bool(self.text) and not self.says_left

    @property
    def is_written(self) -> bool:
        """Whether it holds more than one of those marks."""
        return self.is_turn and not self.is_nothing

    @property
    def is_figure(self) -> bool:
        return self.number is not None or self.is_nothing

    def points(self, unit: int) -> int:
        """The whole number that it holds, in a game whose scores are multiples of `unit`."""
        number, thousands = self.number, re.fullmatch(r"([1-9][0-9]*)\.000", self.plain)
        if number is None:
            key = "sheet-no-saved-value" if self.text.startswith("=") else "sheet-not-a-score"
            raise SheetError(Message(key, given=quoted(self.text)), self)
        if number != int(number):
            raise SheetError(Message("sheet-not-whole", given=quoted(self.text)), self)
        if thousands and not int(thousands[1]) % unit:
            fault = Message("sheet-point-or-thousands", written=self.text, small=thousands[1])
            raise SheetError(fault, self)
        return int(number)


BLANK = Cell("", 0, 0)


@lru_cache(4096)
def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SIGNS).casefold()


@lru_cache(4096)
def _number(text: str) -> Decimal | None:
    """Scores are whole, so a point or comma before three digits parts thousands."""
    if grouped := _THOUSANDS.fullmatch(text):
        text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    return Decimal(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None
