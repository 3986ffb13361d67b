"""A score sheet, or one tab of a workbook, and the games on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePath

from threes.errors import RecordError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.record.model import Record
from threes.sheets.card import Card, Given
from threes.sheets.cell import SheetError, blamed
from threes.sheets.columns import Columns
from threes.sheets.dates import ORDERS, is_date, order_of, readings
from threes.sheets.grid import Grid
from threes.sheets.labels import game_in
from threes.sheets.layout import Layout, find_layout
from threes.sheets.play import played
from threes.sheets.rows import cards_in

NO_SCORES = "There are no names here with scores under them or beside them."


@dataclass(frozen=True)
class Sheet:
    grid: Grid
    place: str  # As a fault names it.
    file: str
    tab: str = ""

    @property
    def name(self) -> str:
        """What tells it from the others in its file."""
        return self.tab or PurePath(self.file).name

    @property
    def game(self) -> type[Rules] | None:
        """The game that its tab is named for, or else its title or its file."""
        title, *others = (cell.text for cell in self.grid[0] if cell.text)
        names = (self.tab, "" if others else title, PurePath(self.file).stem)
        return next(filter(None, map(game_in, names)), None)

    def games(self, given: Given) -> Iterator[Record | RecordError]:
        """Each game or its fault, given what holds for the file. A tab's name outweighs that."""
        if given.ask:
            return self.read(answer) if (answer := given.ask(self)) else iter(())
        named, asked = self.game, given.game
        if not named or asked in (None, named):
            return self.read(replace(given, game=asked or named))
        remark = f"{self.place} is named for {named.title}"
        if not game_in(self.tab):
            return self.read(given, f"{remark}, but is read as the game that was given.")
        kept = {key: given.settings.get(key) for key in ("players", "date")}
        own = replace(given, game=named, settings=kept)
        return self.read(own, f"{remark}, so it is read as that, under the usual rules.")

    def read(self, given: Given, *said: str) -> Iterator[Record | RecordError]:
        """Each game or its fault, given what holds for this very sheet."""
        try:
            if not (game := given.game):
                raise SheetError("A score sheet does not say which game it is.", question="game")
            cards, remarks = self._cards(game, given)
        except SheetError as error:
            yield blamed(error, self.place)
            return
        for card, date in cards:
            try:
                record = played(card, game, given, date)
            except SheetError as error:
                yield blamed(error, self.place)
                continue
            warnings = " ".join(dict.fromkeys([*remarks, *card.warnings]))
            placed = [f"{self.place}: {warnings}"] if warnings else []
            record.notes.warning = " ".join([*said, *placed]) or None
            said, remarks = (), []  # They are said once.
            yield record

    def _cards(
        self, game: type[Rules], given: Given
    ) -> tuple[list[tuple[Card, datetime | None]], list[str]]:
        """Its cards with their dates, and what is to be said of them all."""
        if not game.turn.by_totals:
            raise SheetError(f"{game.title} has hands and no scores, so type it in as a record.")
        turn = game.of().turn
        if not (layout := find_layout(self.grid, turn, given.players)):
            raise SheetError(NO_SCORES)
        columns = Columns(layout, turn, given.players)
        if not columns.players or not (cards := cards_in(columns, given)):
            raise SheetError(NO_SCORES)
        remarks = [*_figures_around(layout), *columns.remarks]
        titles = (" ".join(cell.text for cell in line) for line in layout.around)
        cells = (cell.text for line in (layout.heading, *layout.body) for cell in line)
        texts = (*titles, *cells, self.tab, PurePath(self.file).name)
        dated = [text.strip() for text in texts if is_date(text)]
        own = next(filter(readings, dated), next(iter(dated), ""))
        order = str(given.date) if given.date in ORDERS else order_of(dated)
        dates: list[datetime | None] = []
        for card in cards:
            if isinstance(given.date, datetime) and not (cards[1:] and readings(card.date.text)):
                dates.append(given.date)
            else:
                dates.append(_date(card.date.text or own, order, given, remarks))
        return list(zip(cards, dates, strict=True)), remarks


def _date(text: str, order: str | None, given: Given, remarks: list[str]) -> datetime | None:
    if not text or given.date == "none":
        return None
    meanings = readings(text)
    dates = sorted(set(meanings.values()))
    if len(dates) == 1:
        return dates[0]
    if order in meanings:
        return meanings[order]
    if dates:
        either = " or ".join(f"{date.day} {date:%B}" for date in dates)
        fault = f"The date in {quoted(text)} may be {either}."
        if given.needs_date:
            raise SheetError(fault, question="date")
    elif not any("no date" in remark for remark in remarks):
        remarks.append(f"{quoted(text)} is not a whole date that is known, so it gives no date.")
    return None


def _figures_around(layout: Layout) -> Iterator[str]:
    """A title may hold a figure, and a line beside the names may number them. More are scores."""
    for line in layout.around:
        figures = [cell for cell in line if cell.number is not None]
        if figures[1:] and not all(1 <= (cell.number or 0) <= len(figures) for cell in figures):
            fault = (
                "These figures come before the names. Give each game a tab or a file of its own."
            )
            raise SheetError(fault, figures[0])
        if figures and not is_date(" ".join(cell.text for cell in line)):
            places = " to ".join(dict.fromkeys([figures[0].place, figures[-1].place]))
            yield f"{places} is left out: it is not among the scores."
