"""The table of best play lists every position of a game, as columns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from threes.errors import SettingError
from threes.games.base import Rules, State
from threes.games.events import BANK, ROLL, Move
from threes.games.turns.base import Hand, total_of
from threes.lab.asking import Ended, Visit, walk
from threes.lab.move_values import MoveValues, parts_of
from threes.lab.situations import situations, standings_of
from threes.solver import methods
from threes.solver.arrays import Arrays, Bools, Floats, Ints, chunks
from threes.solver.batch import Batch
from threes.solver.columns import with_columns
from threes.solver.features import only_rolls_or_banks
from threes.solver.solution import Solution
from threes.solver.steps import Progress

MAX_ROWS, ROWS_AT_ONCE = 10_000_000, 50_000
# A part of a hand that has the name of another column is told from it by a prefix.
COLUMN_NAMES = {"row", "best", "move", "bank", "value", "reachable", "method"}
COLUMN_NAMES |= {"score", "opponent", "after", "rolloff", "to_beat", "tied"}
TOO_MANY = (
    f"These rules have over {MAX_ROWS:,} positions or moves: too many to list. "
    "Try a smaller game, such as one with a lower target or fewer seats."
)


def positions_of(rules: Rules) -> tuple[Batch, Ints]:
    """This finds the situations to list, or refuses too many before any long solve."""
    start = methods.start_of(rules.match)
    with_columns(start)  # Which refuses the matches that have none.
    graph = next(start.turns()).graph
    # On average a turn is half as long as the first.
    if not (found := situations(start, 2 * MAX_ROWS / graph.is_choice.sum(), by_seat=False)):
        raise SettingError(TOO_MANY)
    return found


def listed(rules: Rules, solution: Solution[Any], positions: tuple[Batch, Ints]) -> Arrays:
    """A row is a position; or, where there are more moves than roll and bank, a move in one."""
    (batch, standing, room), following = with_columns(positions[0]), positions[1]
    found: list[Arrays] = []
    leads_to, size = np.zeros(following.shape, bool), 0
    for part in parts_of(batch):
        if not len(these := part.start + np.flatnonzero(room[part])):
            continue
        turns = _Turns(rules, solution, batch.take(these), room[these])
        leads_to[these] = turns.outcomes
        for rows in turns.rows():
            found.append({**rows, "row": these[rows["row"]]})
            if (size := size + len(rows["row"])) > MAX_ROWS:
                raise SettingError(TOO_MANY)
    names = dict.fromkeys(name for rows in found for name in rows)
    table = {name: np.concatenate([_column(rows, name) for rows in found]) for name in names}
    row = table.pop("row")
    if "warned" in table and not table["warned"].any():  # Few house rules have warnings.
        del table["warned"]
    table["reachable"] &= _reached(following, leads_to)[row]
    rank = np.argsort(np.lexsort(list(standing.values())[::-1]))
    order = np.argsort(rank[row], kind="stable")
    table = {name: column[row] for name, column in standing.items()} | table
    if solution.method != "exact":
        table["method"] = _same(solution.method, size)
    return {name: column[order] for name, column in table.items()}


def as_rows(table: Arrays, progress: Progress) -> Iterator[Iterable[object]]:
    """The first row is the heading. None is what does not apply, and yes and no are 1 and 0."""
    yield list(table)
    for part in chunks(size := len(table["best"]), ROWS_AT_ONCE):
        progress(part.start / size)
        yield from zip(*(_cells(column[part]) for column in table.values()), strict=True)


def _column(rows: Arrays, name: str) -> np.ndarray:
    return rows[name] if name in rows else _same(None, len(rows["row"]))


def _cells(column: np.ndarray) -> list[object]:
    if column.dtype == float:
        column = np.where(np.isnan(column), None, column.astype(object))  # type: ignore[call-overload]
    cells: list[object] = (column.astype(int) if column.dtype == bool else column).tolist()
    return cells


def _reached(following: Ints, leads_to: Bools) -> Bools:
    reached, new = np.zeros(len(following), bool), np.array([0])
    while len(new):
        reached[new] = True
        after = np.unique(following[new][leads_to[new]])
        new = after[(after >= 0) & ~reached[after.clip(0)]]
    return reached


class _Turns:
    """This lists the positions within the turns of some situations."""

    def __init__(self, rules: Rules, solution: Solution[Any], batch: Batch, room: Ints) -> None:
        self._rules, self._standings = rules, standings_of(batch)
        self._solution, self._move_values = solution, MoveValues(solution, batch)
        self._enough, self._room = batch.goals()[0], np.minimum(room, self._move_values.horizon)
        self._met: dict[Hand, Bools] = defaultdict(lambda: np.zeros(len(batch), bool))
        self.outcomes = np.zeros((len(batch), batch.outcomes), bool)  # Under best play.
        for found in walk(rules, self._standings, self._move_values.odds, negligible=0):
            if isinstance(found, Ended):
                for row in found.rows.tolist():
                    self.outcomes[row, batch.outcome(row, found.end)] = True
            else:
                self._met[found.hand][found.rows] = True

    def rows(self) -> Iterator[Arrays]:
        for found in walk(self._rules, self._standings, self._any_move, negligible=0):
            if isinstance(found, Visit):
                rows = found.rows[total_of(found.hand) < self._room[found.rows]]
                if len(rows):
                    yield from self._of_hand(found.hand, found.moves, rows)

    def _any_move(self, hand: Hand, moves: tuple[Move, ...], rows: Ints) -> Floats:
        """Once a total is enough only the best move is followed, or the list would not end."""
        odds = np.ones((len(moves), len(rows)))
        if (past := total_of(hand) >= self._enough[rows]).any():
            odds[:, past] = self._move_values.odds(hand, moves, rows[past])
        odds[:, total_of(hand) >= self._room[rows]] = 0
        return odds

    def _of_hand(self, hand: Hand, moves: tuple[Move, ...], rows: Ints) -> Iterator[Arrays]:
        turn, solution = self._rules.turn, self._solution
        merits, odds = self._move_values.at(hand, moves, rows)
        values = merits.clip(0, 1) if solution.unit == "win" else solution.sign * merits + 0.0
        best, reachable = odds.argmax(axis=0), self._met[hand][rows]
        shown = {name: _same(part, len(rows)) for name, part in self._described(hand).items()}
        shown |= {"row": rows, "best": np.array(list(map(str, moves)), object)[best]}
        if "roll" in shown or not only_rolls_or_banks(turn):
            for move, value in zip(moves, values, strict=True):
                words = _same(str(move), len(rows))
                yield {**shown, "move": words, "value": value, "reachable": reachable}
        else:
            each = dict.fromkeys((ROLL, BANK), np.full(len(rows), np.nan))
            each |= zip(moves, values, strict=True)
            shown |= {str(move): value for move, value in each.items()}
            yield {**shown, "value": values[best, np.arange(len(rows))], "reachable": reachable}

    def _described(self, hand: Hand) -> dict[str, object]:
        described: dict[str, object] = {}
        for name, part in State(self._rules, self._standings[0], hand).turn_parts.items():
            if name in ("kept", "roll") and isinstance(part, tuple):
                part = self._rules.turn.die.spelled(part)
            if part is not None:
                column = f"hand_{name}" if name in COLUMN_NAMES else name
                described[column] = part if isinstance(part, int | float) else str(part)
        return described


def _same(value: object, size: int) -> np.ndarray:
    return np.full(size, value, object if isinstance(value, str) else None)
