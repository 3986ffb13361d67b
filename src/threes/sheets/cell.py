"""One cell of a score sheet, and what it says."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from threes.errors import RecordError
from threes.escaping import quoted

Question = Literal["game", "cells", "players", "date"]
HOW_TO_ANSWER = {
    "game": "Name it, as in --game push.",
    "cells": "Say which, with --cells turns, --cells totals or --cells games.",
    "players": "Name the players, as in --players Ann,Bob.",
    "date": "Say which, with --date day-first or --date month-first.",
}

_SIGNS = str.maketrans("−–—‐’", "----'")
_NOTHING = re.compile(r"-+|[x×✗✘✕]|bust(ed)?!?|farkled?!?")
_THOUSANDS = re.compile(r"([+-]?[1-9][0-9]{0,2}([,. '])[0-9]{3}(?:\2[0-9]{3})?)((?!\2)[.,][0-9]+)?")
_DECIMAL = re.compile(r"[+-]?[0-9]{1,12}([.,][0-9]{0,20})?(e[+-]?[0-9]{1,2})?")


class SheetError(RecordError):
    """A sheet that cannot be read. If it has a `question`, the answer may be all that it needs."""

    def __init__(
        self,
        fault: str,
        cell: "Cell | None" = None,
        question: Question | None = None,
        source: str | None = None,
    ) -> None:
        place = ", ".join(filter(None, [source, cell and f"cell {cell.place}"]))
        super().__init__(f"{fault} {HOW_TO_ANSWER[question]}" if question else fault, None, place)
        self.fault, self.cell, self.question, self.place = fault, cell, question, place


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
    def is_figure(self) -> bool:
        return self.number is not None or self.is_nothing

    def points(self, unit: int) -> int:
        """The whole number that it holds, in a game whose scores are multiples of `unit`."""
        if (number := self.number) is None:
            if self.text.startswith("="):
                fault = "This formula has no saved value: save the file from a spreadsheet."
                raise SheetError(fault, self)
            raise SheetError(f"{quoted(self.text)} is not a score.", self)
        if number != int(number):
            raise SheetError(f"A score is a whole number, not {quoted(self.text)}.", self)
        if (either := re.fullmatch(r"([1-9][0-9]*)\.000", self.plain)) and not int(
            either[1]
        ) % unit:
            fault = f"{self.text} may be {either[1]} or {either[1]}000: write it without the point."
            raise SheetError(fault, self)
        return int(number)


@lru_cache(4096)
def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SIGNS).casefold()


@lru_cache(4096)
def _number(text: str) -> Decimal | None:
    """Scores are whole, so a point or comma before three digits parts thousands."""
    if grouped := _THOUSANDS.fullmatch(text):
        text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    return Decimal(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def blamed(error: RecordError, place: str) -> RecordError:
    """The same fault, with the file or tab that it is in."""
    if isinstance(error, SheetError):
        return SheetError(error.fault, error.cell, error.question, place)
    return type(error)(error.cause, error.line, place)
