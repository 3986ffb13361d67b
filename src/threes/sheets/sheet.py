"""A score sheet, or one tab of a workbook, and the games on it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import PurePath

from threes.catalogue import Listed, Message, Sentences, Text
from threes.errors import RecordError, SettingError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.games.settings import name_key, setting_name, whole_number
from threes.record.header import read_date
from threes.record.model import Record
from threes.sheets.card import Card
from threes.sheets.cell import SheetError
from threes.sheets.columns import Columns
from threes.sheets.dates import ORDERS, is_date, order_of, readings
from threes.sheets.grid import Grid
from threes.sheets.labels import game_in
from threes.sheets.layout import Layout, find_layout
from threes.sheets.play import played
from threes.sheets.rows import cards_in

NO_SCORES = Message("sheet-no-scores")


@dataclass(frozen=True)
class Given:
    """The reader is given what a sheet does not say for itself."""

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


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    place: Text  # As a fault names it.
    file: str
    tab: str = ""

    @property
    def name(self) -> str:
        """A sheet's name tells it from the others in its file."""
        return self.tab or PurePath(self.file).name

    @property
    def game(self) -> type[Rules] | None:
        """The game that its tab is named for, or else its title or its file."""
        title, *others = (cell.text for cell in self.grid[0] if cell.text)
        names = (self.tab, "" if others else title, PurePath(self.file).stem)
        return next(filter(None, map(game_in, names)), None)

    def games(self, given: Given) -> Iterator[Record | RecordError]:
        """Each game or its fault, named by its place. `given` holds for the whole file."""
        own, remark = (given.ask(self), None) if given.ask else self._as_named(given)
        for found in self.read(own) if own else ():
            if isinstance(found, RecordError):
                yield found.within(self.place)
                continue
            if warning := found.notes.warning:
                warning = Message("common-fault-in-file", file=self.place, fault=warning)
            found.notes.warning = Sentences(remark, warning) if remark else warning
            remark = None  # It is said once.
            yield found

    def _as_named(self, given: Given) -> tuple[Given, Message | None]:
        """A tab's name outweighs the game that was given, and a file's name does not."""
        named, asked = self.game, given.game
        if not named or asked in (None, named):
            return replace(given, game=asked or named), None
        if not game_in(self.tab):
            return given, Message("sheet-file-named-for", file=self.place, game=named.title)
        kept = {key: given.settings.get(key) for key in ("players", "date")}
        own = replace(given, game=named, settings=kept)
        return own, Message("sheet-tab-named-for", file=self.place, game=named.title)

    def read(self, given: Given) -> Iterator[Record | SheetError]:
        """Each game or its fault, given what holds for this very sheet."""
        try:
            if not (game := given.game):
                raise SheetError(Message("sheet-which-game"), question="game")
            cards, remarks = self._cards(game, given)
        except SheetError as error:
            yield error
            return
        for card in cards:
            try:
                record = played(card, game, given.house_rules, given.cells)
            except SheetError as error:
                yield error
                continue
            if warnings := {str(each): each for each in (*remarks, *card.warnings)}:
                record.notes.warning = Sentences(*warnings.values())
            remarks = []  # They are said once.
            yield record

    def _cards(self, game: type[Rules], given: Given) -> tuple[list[Card], list[Message]]:
        """A sheet has its cards, and remarks that bear on them all."""
        rules = game.of()
        if not rules.turn.has_points:
            raise SheetError(Message("sheet-no-points", game=game.title))
        if not (layout := find_layout(self.grid, rules, given.players)):
            raise SheetError(NO_SCORES)
        columns = Columns(layout, rules, given.players)
        rounds = whole_number(given.house_rules.get("rounds"))
        if not columns.players or not (cards := cards_in(columns, given.cells, rounds)):
            raise SheetError(NO_SCORES)
        remarks = [*_figures_around(layout), *columns.remarks]
        titles = (" ".join(cell.text for cell in line) for line in layout.around)
        cells = (cell.text for line in (layout.heading, *layout.body) for cell in line)
        texts = (*titles, *cells, self.tab, PurePath(self.file).name)
        dated = [text.strip() for text in texts if is_date(text)]
        own = next(filter(readings, dated), next(iter(dated), ""))
        order = str(given.date) if given.date in ORDERS else order_of(dated)
        for card in cards:
            written = card.date.text or own
            if isinstance(given.date, datetime) and not (cards[1:] and readings(card.date.text)):
                card.began = given.date
            elif written and given.date != "none":
                card.began = _date(written, order, given, remarks)
        return cards, remarks


def _date(text: str, order: str | None, given: Given, remarks: list[Message]) -> datetime | None:
    meanings = readings(text)
    dates = sorted(set(meanings.values()))
    if len(dates) == 1 or order in meanings:
        return meanings.get(order or "", dates[0])
    if dates and given.needs_date:
        days = Listed((Message("sheet-day", day=d.day, month=d.month) for d in dates), "or")
        fault = Message("sheet-which-date", given=quoted(text), dates=days)
        raise SheetError(fault, question="date")
    if not dates and not any(each.key == "sheet-part-date" for each in remarks):
        remarks.append(Message("sheet-part-date", given=quoted(text)))
    return None


def _figures_around(layout: Layout) -> Iterator[Message]:
    """A title may hold a figure, and a line beside the names may number them. More are scores."""
    for line in layout.around:
        figures = [cell for cell in line if cell.number is not None]
        if figures[1:] and not all(1 <= (cell.number or 0) <= len(figures) for cell in figures):
            raise SheetError(Message("sheet-before-names"), figures[0])
        if figures and not is_date(" ".join(cell.text for cell in line)):
            first, last = figures[0].place, figures[-1].place
            key = "sheet-stray-figures" if figures[1:] else "sheet-stray-figure"
            yield Message(key, first=first, last=last)
