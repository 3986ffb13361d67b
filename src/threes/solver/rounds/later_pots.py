"""The rest of a match for chips, sampled, among players who play for each pot.

Arrays are (seats, matches), and of short integers, which are several times quicker.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Floats, chunks
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.lead import LOSER, WINNER, earner, scheduled_leader
from threes.solver.rounds.pots import holder_chances

MATCHES, STARTS_AT_ONCE, ROLLOFFS = 4096, 8, 30

Array = NDArray[Any]


class LaterPots:
    """Every start meets the same draws, so that they compare fairly and answers repeat."""

    def __init__(self, match: Rounds) -> None:
        self._match, self._seats = match, np.arange(match.seats, dtype=np.int16)[:, None]
        each, random = np.arange(MATCHES, dtype=np.int16), np.random.default_rng(0)
        self._draws = random.permuted(np.tile(each, (match.rounds + ROLLOFFS + 1, 1)), axis=1)
        # By players and draw: the set of holders, and the place that earns the lead.
        self._holders, self._leads = np.zeros((2, match.seats + 1, MATCHES), np.int16)
        for players in range(1, match.seats + 1):
            at_most = holder_chances(match, players).cumsum()
            self._holders[players] = np.searchsorted(at_most, (each + 0.5) / MATCHES)
            holds = self._holders[players] >> self._seats[:players] & 1
            worst = (1 - holds) * random.random(holds.shape)  # Anyone else may have lost.
            self._leads[players] = (worst if earner(match) == LOSER else holds).argmax(axis=0)

    def shares(self, starts: RoundsBatch) -> Floats:
        """Each seat has this share of the win: (rows, seats). The starts are all in one round."""
        parts = chunks(len(starts), STARTS_AT_ONCE)
        return np.concatenate([self._played_out(starts.take(part)) for part in parts])

    def _played_out(self, starts: RoundsBatch) -> Floats:
        match = self._match
        plays: Array = starts.by_seat(starts.players[:, None] > self._seats.T).T.repeat(MATCHES, 1)
        parts = starts.chips.T, starts.pot, starts.order[:, 0], starts.next_leader
        arrays: list[Array] = [part.astype(np.int16).repeat(MATCHES, axis=-1) for part in parts]
        chips, pot, leader, earned = arrays
        for now in range(int(starts.round[0]), match.rounds + 1):
            holds, lead = self._round(plays, leader, draw := np.tile(self._draws[now], len(starts)))
            carries = match.ties == "carry" and now < match.rounds
            tied = np.flatnonzero((_sum(holds) > 1) & (not carries))
            for redraws in self._draws[now + 1 :]:
                if not len(tied):
                    break
                again = holds[:, tied]
                if match.ties == "ante":
                    chips[:, tied] -= (pays := again & (chips[:, tied] > 0))
                    pot[tied] += _sum(pays)
                holds[:, tied] = again = self._round(again, leader[tied], redraws[draw[tied]])[0]
                tied = tied[_sum(again) > 1]
            taken = _sum(holds) == 1
            chips += holds * (pot * taken)
            if now == match.rounds:
                break
            if earner(match) == WINNER:
                leader = np.where(taken, _sum(self._seats * holds), lead)
            elif earner(match) == LOSER:
                leader, earned = np.where(earned < 0, lead, earned), np.full_like(earned, -1)
            else:
                leader = np.full_like(leader, scheduled_leader(match, now))
            pays = chips > 0
            plays, chips, pot = pays | (plays & ~taken), chips - pays, pot * ~taken + _sum(pays)
        most = chips == chips.max(axis=0)
        return np.asarray((most / _sum(most)).reshape(match.seats, -1, MATCHES).mean(axis=2).T)

    def _round(self, plays: Array, leader: Array, draw: Array) -> tuple[Array, Array]:
        """These hold the best mark, and this seat has earned the lead."""
        count, place = np.zeros_like(leader), np.empty(plays.shape, np.int16)
        for seat, is_in in enumerate(plays):
            place[seat] = count
            count += is_in
        place -= _sum(plays & (self._seats < leader))
        place += count * (place < 0)
        cell = count.astype(np.int32) * MATCHES + draw
        lead = _sum(self._seats * (plays & (place == self._leads.take(cell))))
        return plays & (self._holders.take(cell) >> place & 1 > 0), lead


def _sum(by_seat: Array) -> Array:
    return np.asarray(by_seat.sum(axis=0, dtype=np.int16))
