"""Which of a table's columns are players, and what the others are."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from threes.catalogue import Message
from threes.escaping import quoted
from threes.games.base import MAX_SEATS, Rules
from threes.games.settings import name_key
from threes.sheets import formulas
from threes.sheets.card import Row, Series
from threes.sheets.cell import BLANK, SheetError
from threes.sheets.dates import is_date
from threes.sheets.formulas import REMARKABLE, SURE, SUSPECT, Fit, counts
from threes.sheets.labels import box, is_round, kind, round_number
from threes.sheets.layout import Layout

_MEANT_AS_SCORE = re.compile(r"[=#]|[+-]?\d(?!\d?:\d\d)")  # As `8 pts` is, and `19:30` is not.


class Column(Series):
    @cached_property
    def numbers(self) -> list[int]:
        """Its cells as rounds' numbers."""
        return [n for cell in self.written if (n := round_number(cell)) is not None]

    @property
    def has_scores(self) -> bool:
        meant = sum(bool(_MEANT_AS_SCORE.match(cell.plain)) for cell in self.written)
        return self.has_figures or 2 * meant > len(self.written)

    def unclear(self, but: str) -> SheetError:
        fault = Message("sheet-may-be-player", line=self.called, but=but)
        return SheetError(fault, self.label, "players")


class Columns:
    """A table's columns, sorted out. Each that is left out gets a remark, which says why."""

    def __init__(self, layout: Layout, rules: Rules, players: dict[str, str]) -> None:
        self.rules, self.remarks = rules, list[Message]()
        every = list(map(Column, layout.heading, zip(*layout.body, strict=True)))
        self._headed = Counter(name_key(column.label.text) for column in every)
        if unknown := [name for key, name in players.items() if not self._headed[key]]:
            fault = Message("sheet-no-such-player", given=quoted(unknown[0]))
            raise SheetError(fault, question="players")
        self.players = [column for column in every if name_key(column.label.text) in players]
        self._rest = [
            column
            for column in every
            if column not in self.players and (column.label.text or column.written)
        ]
        self.dates = self._take(self._find_dates())
        self.winner = self._take(self._find_winner())
        self.labels = self._take(self._find_label())
        self.games: Column | None = None
        if self.labels and kind(self.labels.label) == "games":
            numbered = (column for column in self._rest if kind(column.label) == "rounds")
            if rounds := self._take(next(numbered, None)):
                self.games, self.labels = self.labels, rounds
        self._rounds = self._find_rounds(len(layout.body))
        if players:
            self.remarks += [column.left_out("not-named") for column in self._rest]
        else:
            self._find_players()
            self._check_together()

    def rows(self) -> list[Row]:
        """The table's lines. Where there are no labels, an empty one marks each line's place."""
        rows = []
        for index, cells in enumerate(zip(*(each.cells for each in self.players), strict=True)):
            label = self.labels.cells[index] if self.labels else cells[0]._replace(text="")
            others = (self.dates, self.games, self.winner)
            date, game, winner = (each.cells[index] if each else BLANK for each in others)
            rows.append(Row(label, cells, date, game, winner, self.rules))
        return rows

    def _take(self, column: Column | None) -> Column | None:
        self._rest = [other for other in self._rest if other is not column]
        return column

    def _is_no_name(self, column: Column) -> bool:
        """Whether its heading is missing, or is hardly a person's."""
        heading = column.label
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
            if kind(column.label) in ("rounds", "games"):
                return column
        for column in filled:
            worded = [c for c in column.written if c.number is None and is_round(c, self.rules)]
            if 2 * len(worded) > len(column.written) and (
                1 in column.numbers or any(box(c, self.rules) for c in worded)
            ):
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
        in_order = counts(numbers) or (bool(self.dates) and formulas.counts_again(numbers))
        may_count = in_order or formulas.nearly_counts(numbers)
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
            raise column.unclear("numbers")
        self.remarks.append(Message("sheet-numbers-rows", line=column.called))
        return True

    def _find_winner(self) -> Column | None:
        """A column that holds the names that head others."""
        for column in self._rest:
            named = [cell for cell in column.written if self._headed[name_key(cell.text)]]
            if 2 * len(named) >= max(1, len(column.written)) and not column.has_scores:
                self.remarks.append(column.left_out("names"))
                return column
        return None

    def _find_rounds(self, lines: int) -> list[int]:
        """The lines that formulas are tried on, since a total may follow another rule."""
        labels = self.labels.cells if self.labels else [BLANK] * lines
        rounds = [index for index, label in enumerate(labels) if is_round(label, self.rules)]
        return rounds or [index for index, label in enumerate(labels) if not kind(label)]

    def _find_players(self) -> None:
        scored = [column for column in self._rest if column.has_scores]
        if len(scored) > 4 * MAX_SEATS:
            raise SheetError(Message("sheet-too-many-players", most=MAX_SEATS, count=len(scored)))
        names = [column for column in scored if not self._is_no_name(column)]
        played = sum(any(column.cells[n].text for column in names) for n in self._rounds)
        for column in self._rest:
            if column in names:
                if not self._is_worked_out(column, names):
                    self.players.append(column)
            elif column in scored:
                self._explain(column, names)
            elif self._is_no_name(column) or played > 1:
                self.remarks.append(column.left_out("no-scores"))
            else:
                self.players.append(column)  # Their first turn is still to come, or is mistyped.

    def _is_worked_out(self, column: Column, names: list[Column]) -> bool:
        """A formula follows the columns that it draws on. Elsewhere, it is only suspected."""
        fit = self._fit(column, self.players)
        repeated = self._headed[name_key(column.label.text)] > 1
        if fit.exact and fit.weight >= (REMARKABLE if repeated else SURE):
            self.remarks.append(Message("sheet-worked-out", line=column.called, formula=fit.called))
            return True
        later = names[names.index(column) + 1 :]
        suspected = [fit]
        if later:
            # A sum may come first, and a difference between its players. Where a sum comes last,
            # each player is its difference from another, which shows nothing.
            wider = self._fit(column, [*self.players, *later])
            between = self.players and self._fit(names[-1], names[:-1]).weight < SUSPECT
            if wider.formula == "sum" or (between and wider.formula == "difference"):
                suspected.append(wider)
        if (likeliest := max(suspected)).weight >= SUSPECT:
            fault = Message("sheet-may-be-worked-out", line=column.called, formula=likeliest.called)
            raise SheetError(fault, column.label, "players")
        if not later and not self.labels and column.numbers[1:] and counts(column.numbers):
            raise column.unclear("numbers")
        if fit.weight >= REMARKABLE:
            remark = Message("sheet-player-not-formula", line=column.called, formula=fit.called)
            self.remarks.append(remark)
        elif not self.labels and column.numbers[2:] and counts(column.numbers):
            self.remarks.append(Message("sheet-player-not-rounds", line=column.called))
        return False

    def _check_together(self) -> None:
        """Players in groups that stand apart may be in different games."""
        places = [column.label.row + column.label.column for column in self.players]
        starts = [n for n in range(1, len(places)) if places[n] != places[n - 1] + 1]
        if starts and all(b - a > 1 for a, b in pairwise([0, *starts, len(places)])):
            raise self.players[starts[0]].unclear("apart")

    def _explain(self, column: Column, names: list[Column]) -> None:
        """Figures under no name are left out only if it is plain what they are."""
        fits = (self._fit(column, others) for others in (self.players, names))
        least = 0 if column.label.text else REMARKABLE
        if fit := next((fit for fit in fits if fit.exact and fit.weight >= least), None):
            self.remarks.append(Message("sheet-worked-out", line=column.called, formula=fit.called))
        elif counts(column.numbers) and column.numbers[1:]:
            self.remarks.append(column.left_out("numbers"))
        elif column.label.text:
            raise column.unclear("no-name")
        else:
            raise SheetError(Message("sheet-nobodys-score"), column.written[0])

    def _fit(self, column: Column, others: list[Column]) -> Fit:
        def figures(each: Column) -> list[float | None]:
            numbers = (each.cells[index].number for index in self._rounds)
            return [None if number is None else float(number) for number in numbers]

        return formulas.best_fit(
            figures(column), [[n or 0 for n in figures(each)] for each in others]
        )
