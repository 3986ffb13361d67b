"""One game as a sheet has it, and what the reader is told besides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.games.settings import name_key, setting_name
from threes.sheets.cell import Cell
from threes.sheets.dates import ORDERS
from threes.sheets.grid import Line
from threes.sheets.labels import kind

if TYPE_CHECKING:
    from threes.sheets.sheet import Sheet

BLANK = Cell("", 0, 0)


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
            fault = f"cells must be turns, totals or games, not {quoted(self.cells)}."
            raise SettingError(fault, "cells")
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
        try:
            return datetime.fromisoformat(written).replace(microsecond=0, tzinfo=None)
        except ValueError:
            forms = "2026-05-03, day-first, month-first or none"
            raise SettingError(f"date must be {forms}, not {quoted(written)}.", "date") from None


class Row(NamedTuple):
    """A round or a box. Where the names run down the side, it is one of the sheet's columns."""

    label: Cell  # Empty if the sheet has none.
    cells: Line  # By seat.
    date: Cell = BLANK
    game: Cell = BLANK  # The game's number, where the rounds have their own.
    winner: Cell = BLANK

    @property
    def has_figures(self) -> bool:
        return any(cell.is_figure for cell in self.cells)

    @property
    def is_rolloff(self) -> bool:
        return kind(self.label) == "roll-off"

    @property
    def figures(self) -> list[float]:
        return [float(cell.number or 0) for cell in self.cells]

    @property
    def called(self) -> str:
        """How a sentence that is about it starts."""
        if self.label.text:
            return quoted(self.label.text)
        return f"The line from {self.cells[0].place} to {self.cells[-1].place}"


@dataclass
class Card:
    names: Line
    rows: list[Row] = field(default_factory=list)
    total: Row | None = None
    head_start: Row | None = None
    bonus: Row | None = None
    date: Cell = BLANK
    is_result: bool = False  # Whether its one row is a whole game.
    warnings: list[str] = field(default_factory=list)
