"""Which of a table's columns are players, and what the others are."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from threes.escaping import quoted
from threes.games.base import MAX_SEATS
from threes.games.settings import name_key
from threes.games.turns.base import Turn
from threes.sheets.card import BLANK, Row
from threes.sheets.cell import Cell, SheetError
from threes.sheets.dates import is_date
from threes.sheets.formulas import (
    DIFFERENCE,
    REMARKABLE,
    SUM,
    SURE,
    SUSPECT,
    Fit,
    best_fit,
    counts,
    counts_again,
    nearly_counts,
)
from threes.sheets.grid import Line
from threes.sheets.labels import is_round, kind, round_number
from threes.sheets.layout import Layout

_MEANT_AS_SCORE = re.compile(r"[=#]|[+-]?\d(?!\d?:\d\d)")  # As `8 pts` is, and `19:30` is not.


@dataclass(eq=False)
class Column:
    heading: Cell
    cells: Line

    @cached_property
    def written(self) -> Line:
        return [cell for cell in self.cells if cell.text]

    @cached_property
    def numbers(self) -> list[int]:
        """Its cells as rounds' numbers."""
        return [n for cell in self.written if (n := round_number(cell)) is not None]

    @property
    def has_scores(self) -> bool:
        meant = sum(bool(_MEANT_AS_SCORE.match(cell.plain)) for cell in self.written)
        return any(cell.is_figure for cell in self.written) or 2 * meant > len(self.written)

    @property
    def called(self) -> str:
        """How a sentence that is about it starts."""
        if self.heading.text:
            return quoted(self.heading.text)
        return f"The line from {self.cells[0].place} to {self.cells[-1].place}"

    def unclear(self, why: str) -> SheetError:
        return SheetError(f"{self.called} may be a player, but {why}.", self.heading, "players")


class Columns:
    """A table's columns, sorted out. Each that is left out gets a remark, which says why."""

    def __init__(self, layout: Layout, turn: Turn, players: dict[str, str]) -> None:
        self.turn, self.remarks = turn, list[str]()
        every = list(map(Column, layout.heading, zip(*layout.body, strict=True)))
        self._headed = Counter(name_key(column.heading.text) for column in every)
        if unknown := [name for key, name in players.items() if not self._headed[key]]:
            raise SheetError(f"There are no scores under {quoted(unknown[0])}.", None, "players")
        self.players = [column for column in every if name_key(column.heading.text) in players]
        self._rest = [
            column
            for column in every
            if column not in self.players and (column.heading.text or column.written)
        ]
        self.dates = self._take(self._find_dates())
        self.winner = self._take(self._find_winner())
        self.label = self._take(self._find_label())
        self.games: Column | None = None
        if self.label and kind(self.label.heading) == "games":
            numbered = (column for column in self._rest if kind(column.heading) == "rounds")
            if rounds := self._take(next(numbered, None)):
                self.games, self.label = self.label, rounds
        self._rounds = self._find_rounds(len(layout.body))
        if players:
            for column in self._rest:
                self._leave_out(column, "it is not among the players named")
        else:
            self._find_players()
            self._check_together()

    def rows(self) -> list[Row]:
        """The table's lines. Where there are no labels, an empty one marks each line's place."""
        rows = []
        for index, cells in enumerate(zip(*(each.cells for each in self.players), strict=True)):
            label = self.label.cells[index] if self.label else cells[0]._replace(text="")
            others = (self.dates, self.games, self.winner)
            rows.append(Row(label, cells, *(c.cells[index] if c else BLANK for c in others)))
        return rows

    def _take(self, column: Column | None) -> Column | None:
        self._rest = [other for other in self._rest if other is not column]
        return column

    def _leave_out(self, column: Column, why: str) -> None:
        self.remarks.append(f"{column.called} is left out: {why}.")

    def _is_no_name(self, column: Column) -> bool:
        """Whether its heading is missing, or is hardly a person's."""
        heading = column.heading
        return not heading.text or bool(kind(heading)) or is_date(heading.text)

    def _find_dates(self) -> Column | None:
        for column in self._rest:
            dates = [cell for cell in column.written if is_date(cell.text)]
            scores = [cell for cell in column.written if cell.is_figure and cell not in dates]
            if dates and 2 * len(dates) >= len(column.written) and not scores:
                return column
        return None

    def _find_label(self) -> Column | None:
        """The column that names the rounds: by its heading, or else the first, by its cells."""
        filled = [column for column in self._rest if column.written]
        for column in filled:
            if kind(column.heading) in ("rounds", "games"):
                return column
        for column in filled:
            worded = [c for c in column.written if c.number is None and is_round(c, self.turn)]
            if 2 * len(worded) > len(column.written) and (self.turn.rows or 1 in column.numbers):
                return column
            if column.has_scores:
                if self._numbers_the_rounds(column):
                    return column
                break
        words = filled and not filled[0].has_scores and filled[0] is self._rest[0]
        return filled[0] if words and (filled[0].cells[1:] or self._rest[2:]) else None

    def _numbers_the_rounds(self, column: Column) -> bool:
        """Whether the first column of figures does. A player's scores seldom go 1, 2, 3."""
        numbers = column.numbers
        in_order = counts(numbers) or (bool(self.dates) and counts_again(numbers))
        may_count = in_order or nearly_counts(numbers)
        if self.players or self._is_no_name(column):
            return may_count or numbers[:1] == [1]
        if not may_count:
            return False
        others = sum(each.has_scores for each in self._rest) - 1
        has_words = any(not cell.is_figure for cell in column.written)
        if not others or (not has_words and (numbers == [0] or len(numbers) == others == 1)):
            return False
        plain = in_order and others > 1 and numbers[:2] == [1, 2]
        if not plain and not (has_words and in_order):
            raise column.unclear("its figures may be the rounds' numbers")
        self.remarks.append(f"{column.called} numbers the rows, so it is not taken for a player.")
        return True

    def _find_winner(self) -> Column | None:
        """A column that holds the names that head others."""
        for column in self._rest:
            named = [cell for cell in column.written if self._headed[name_key(cell.text)]]
            if 2 * len(named) >= max(1, len(column.written)) and not column.has_scores:
                self._leave_out(column, "it holds names, and no scores")
                return column
        return None

    def _find_rounds(self, lines: int) -> list[int]:
        """The lines that formulas are tried on, since a total may follow another rule."""
        labels = self.label.cells if self.label else [BLANK] * lines
        rounds = [index for index, label in enumerate(labels) if is_round(label, self.turn)]
        return rounds or [index for index, label in enumerate(labels) if not kind(label)]

    def _find_players(self) -> None:
        scored = [column for column in self._rest if column.has_scores]
        if len(scored) > 4 * MAX_SEATS:
            raise SheetError(f"A game seats 1 to {MAX_SEATS} players, not {len(scored)}.")
        names = [column for column in scored if not self._is_no_name(column)]
        played = sum(any(column.cells[n].text for column in names) for n in self._rounds)
        for column in self._rest:
            if column in names:
                if not self._is_worked_out(column, names):
                    self.players.append(column)
            elif column in scored:
                self._explain(column, names)
            elif self._is_no_name(column) or played > 1:
                self._leave_out(column, "it has no scores")
            else:
                self.players.append(column)  # Their first turn is still to come, or is mistyped.

    def _is_worked_out(self, column: Column, names: list[Column]) -> bool:
        """A formula follows the columns that it draws on. Elsewhere, it is only suspected."""
        fit = self._fit(column, self.players)
        repeated = self._headed[name_key(column.heading.text)] > 1
        if fit.exact and fit.weight >= (REMARKABLE if repeated else SURE):
            self._leave_out(column, f"it is {fit.formula}")
            return True
        later = names[names.index(column) + 1 :]
        suspected = [fit]
        if later:
            # A sum may come first, and a difference between its players. Where a sum comes last,
            # each player is its difference from another, which shows nothing.
            wider = self._fit(column, [*self.players, *later])
            between = self.players and self._fit(names[-1], names[:-1]).weight < SUSPECT
            if wider.formula == SUM or (between and wider.formula == DIFFERENCE):
                suspected.append(wider)
        if (likeliest := max(suspected)).weight >= SUSPECT:
            raise column.unclear(f"its figures look like {likeliest.formula}")
        if not later and not self.label and column.numbers[1:] and counts(column.numbers):
            raise column.unclear("its figures may be the rounds' numbers")
        if fit.weight >= REMARKABLE:
            self.remarks.append(f"{column.called} is taken for a player, not for {fit.formula}.")
        elif not self.label and column.numbers[2:] and counts(column.numbers):
            self.remarks.append(f"{column.called} is taken for a player, not for the rounds.")
        return False

    def _check_together(self) -> None:
        """Players in groups that stand apart may be in different games."""
        places = [column.heading.row + column.heading.column for column in self.players]
        starts = [n for n in range(1, len(places)) if places[n] != places[n - 1] + 1]
        if starts and all(b - a > 1 for a, b in pairwise([0, *starts, len(places)])):
            raise self.players[starts[0]].unclear("stands apart, as if in another game")

    def _explain(self, column: Column, names: list[Column]) -> None:
        """Figures under no name are left out only if it is plain what they are."""
        fits = (self._fit(column, others) for others in (self.players, names))
        least = 0 if column.heading.text else REMARKABLE
        if fit := next((fit for fit in fits if fit.exact and fit.weight >= least), None):
            self._leave_out(column, f"it is {fit.formula}")
        elif counts(column.numbers) and column.numbers[1:]:
            self._leave_out(column, "it numbers the rows")
        elif column.heading.text:
            raise column.unclear("that is hardly a name")
        else:
            raise SheetError("This score is under nobody's name.", column.written[0])

    def _fit(self, column: Column, others: list[Column]) -> Fit:
        def figures(each: Column) -> list[float | None]:
            numbers = (each.cells[index].number for index in self._rounds)
            return [None if number is None else float(number) for number in numbers]

        return best_fit(figures(column), [[n or 0 for n in figures(each)] for each in others])
