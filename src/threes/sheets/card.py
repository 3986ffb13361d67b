"""One game as a sheet has it, and what the reader is told besides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from threes.catalogue import Message, Text
from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.games.settings import name_key, setting_name
from threes.record.header import read_date
from threes.sheets import labels
from threes.sheets.cell import BLANK, Cell
from threes.sheets.dates import ORDERS
from threes.sheets.grid import Line

if TYPE_CHECKING:
    from threes.sheets.sheet import Sheet


@dataclass(frozen=True)
class Given:
    """What a sheet does not say for itself."""

    game: type[Rules] | None = None
    # As in a record's header: house rules, and perhaps `players` and `date`.
    settings: Mapping[str, object] = field(default_factory=dict)
    cells: str | None = None
    needs_date: bool = True  # Whether a date that can be read two ways is a fault.
    most_events: int | None = None  # In a record. A sheet is bounded by its cells.
    # Answers for each sheet in turn, in place of all the above. None leaves that sheet out.
    ask: "Callable[[Sheet], Given | None] | None" = None

    def __post_init__(self) -> None:
        if self.cells not in (None, "turns", "totals", "games"):
            raise SettingError(Message("sheet-given-cells", given=quoted(self.cells)), "cells")
        self.date  # noqa: B018  # A wrong one is refused before any file is read.

    @property
    def house_rules(self) -> dict[str, object]:
        named = {setting_name(name): value for name, value in self.settings.items()}
        return {name: value for name, value in named.items() if name not in ("players", "date")}

    @property
    def players(self) -> dict[str, str]:
        """The names that were given, each by the form in which names are compared."""
        given = self.settings.get("players") or ""
        names = given if isinstance(given, list | tuple) else str(given).split(",")
        return {name_key(name): name for each in names if (name := str(each).strip())}

    @property
    def date(self) -> datetime | str | None:
        """A date; or the order of day and month in the sheet's own; or `none`, to leave it out."""
        written = str(self.settings.get("date") or "").strip()
        if written in ("", "none", *ORDERS):
            return written or None
        if date := read_date(written):
            return date
        raise SettingError(Message("sheet-given-date", given=quoted(written)), "date")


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
    bonus: Row | None = None
    date: Cell = BLANK
    began: datetime | None = None  # What that cell, or the rest of the sheet, says.
    is_result: bool = False  # Whether its one row is a whole game.
    warnings: list[Message] = field(default_factory=list)

    @property
    def has_boxes(self) -> bool:
        return any(row.box for row in self.rows)
