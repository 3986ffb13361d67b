"""A card is one game as a sheet has it."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from threes.catalogue import Message, Text
from threes.escaping import quoted
from threes.games.base import Rules
from threes.sheets import labels
from threes.sheets.cell import BLANK, Cell
from threes.sheets.grid import Line


@dataclass(frozen=True, eq=False)
class Series:
    """A row or a column: some cells, and the one that heads them, which may be empty."""

    label: Cell
    cells: Line

    @property
    def called(self) -> Text:
        if self.label.text:
            return quoted(self.label.text)
        return Message("sheet-line", first=self.cells[0].place, last=self.cells[-1].place)

    @cached_property
    def written(self) -> Line:
        return [cell for cell in self.cells if cell.text]

    @property
    def has_figures(self) -> bool:
        return any(cell.is_figure for cell in self.cells)

    def left_out(self, why: str) -> Message:
        return Message("sheet-left-out", line=self.called, why=why)


@dataclass(frozen=True, eq=False)
class Row(Series):
    """A round or a box, with a cell for each seat. On the sheet it may run downwards."""

    date: Cell
    game: Cell  # The game's number, where the rounds have their own.
    winner: Cell
    rules: Rules
    is_dated: bool = False  # Whether the date stands on this very row.

    @cached_property
    def box(self) -> str | None:
        return labels.box(self.label, self.rules)

    @cached_property
    def is_round(self) -> bool:
        return labels.is_round(self.label, self.rules)

    @property
    def is_rolloff(self) -> bool:
        return labels.kind(self.label) == "roll-off"

    @property
    def figures(self) -> list[float]:
        return [float(cell.number or 0) for cell in self.cells]


@dataclass
class Card:
    names: Line
    rows: list[Row] = field(default_factory=list)
    total: Row | None = None
    head_start: Row | None = None
    joinings: list[Row] = field(default_factory=list)  # Each has joiners' first scores.
    bonus: Row | None = None
    date: Cell = BLANK
    began: datetime | None = None  # What that cell, or the rest of the sheet, says.
    is_result: bool = False  # Whether its one row is a whole game.
    warnings: list[Message] = field(default_factory=list)

    @property
    def has_boxes(self) -> bool:
        return any(row.box for row in self.rows)
