"""Two seats in banked rounds, exactly. Near the floor or the safety, the lead is not all."""

from typing import cast

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.games.turns.roll_or_bank import RollOrBank
from threes.solver.arrays import Arrays, Floats
from threes.solver.batch import NEVER
from threes.solver.reach import far_gain
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.one_die import looked_up, one_die
from threes.solver.rounds.outcomes import high_score, safe_lead, start_hands
from threes.solver.rounds.showdown import rolloffs_at
from threes.solver.rounds.totals import Totals
from threes.solver.steps import Steps

MAX_CELLS, MAX_WORK = 14_000_000, 3.5e8  # Of the table; and those times the totals searched.
SWEEP = 250  # The work of one lead in a sweep.


class BankedTable(Totals):
    """`table[turns played]` is the next mover's chance, laid out as in `one_die`."""

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self._table = solved["table"]

    def _by_place(self, batch: RoundsBatch, places: int) -> Floats:
        """A mover who is alone in the round, since a joiner waits, ends it."""
        mover, done = int(batch.seat[0]), int(batch.round[0])
        played = 2 * done - int(batch.players[0] - batch.played[0] - 1)
        own = np.maximum(batch.scores[:, [mover]] + self.points, 0)
        other = own if batch.levelled else batch.scores[:, [1 - mover]]
        table, goes_again = self._table[played], played % 2 == mover
        chances = looked_up(table, own, other) if goes_again else 1 - looked_up(table, other, own)
        return np.array([chances, 1 - chances][:places])

    _before_joiner = _by_place


def _shape(match: Rounds) -> tuple[int, int, int]:
    return 2 * match.rounds + 1, high_score(match) + 1, 2 * safe_lead(match, match.rounds) + 1


def has_table(match: Rounds) -> bool:
    if match.seats != 2 or match.rounds == 1:
        return False
    (turns, lower, leads), turn = _shape(match), cast(RollOrBank, match.turn)
    searched = min(turn.safety or 0, far_gain(turn))
    if turn.safety_on == "score":  # Only those below it are searched, and only so far.
        searched //= {"void": 4, "penalty": NEVER}.get(turn.bust, 1)
    work = turns * leads * (SWEEP + lower * searched)
    return turns * lower * leads < MAX_CELLS and work < MAX_WORK


def solve_table(match: Rounds) -> Steps[Arrays]:
    table, die = np.zeros(_shape(match)), one_die(match.turn)
    middle, has_safety = table.shape[2] // 2, len(start_hands(match)) > 1
    table[..., middle + 1 :] = 1
    table[-1, :, middle] = rolloffs_at(match, np.arange(table.shape[1]), 2)[:, 0]
    for played in reversed(range(2 * match.rounds)):
        to_come = match.rounds - played // 2
        high, reach = high_score(match, to_come), safe_lead(match, to_come)
        leads = slice(middle - reach, middle + reach + 1)
        after = 1 - table[played + 1, : high + 1, leads][:, ::-1]
        table[played, : high + 1, leads] = die.before(after, high if has_safety else NEVER)
        table[played, high + 1 :] = table[played, high]
        yield 1 - played / (2 * match.rounds)
    return {"table": table}
