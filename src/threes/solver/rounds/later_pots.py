"""The rest of a match for chips, sampled, among players who play for each pot.

Where a tie adds to the pot, those who could not otherwise catch the leader play for a tie,
except in a round with very many players.
Arrays are (seats, matches), and of short integers, which are several times quicker.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Floats, chunks
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.lead import LOSER, WINNER, earner, scheduled_leader
from threes.solver.rounds.outcomes import points_of
from threes.solver.rounds.pots import holder_chances, holder_chances_if_tying

MATCHES, STARTS_AT_ONCE, ROLLOFFS = 4096, 8, 30
TYING_WORK, FEW_TYING = 2000, 4  # The most sets of players times marks; or else, the most players.

Array = NDArray[Any]


class LaterPots:
    """Every start meets the same draws, so that they compare fairly and answers repeat."""

    def __init__(self, match: Rounds) -> None:
        self._match, self._seats = match, np.arange(match.seats, dtype=np.int16)[:, None]
        each, random = np.arange(MATCHES, dtype=np.int16), np.random.default_rng(0)
        self._draws = random.permuted(np.tile(each, (match.rounds + ROLLOFFS + 1, 1)), axis=1)
        is_quick = len(points_of(match)) << match.seats < TYING_WORK
        most = match.seats if is_quick else min(match.seats, FEW_TYING)
        self._sets = 1 << most if match.ties == "ante" else 1
        # By players, set who want a tie, and draw: the holders, and the place that earns the lead.
        self._holders, self._leads = np.zeros((2, match.seats + 1, self._sets, MATCHES), np.int16)
        for players in range(1, match.seats + 1):
            chances = np.tile(holder_chances(match, players), (self._sets, 1))
            if 2 < 1 << players <= self._sets:
                chances[1 : 1 << players] = holder_chances_if_tying(match, players)[1:]
            shares = (each + 0.5) / MATCHES
            self._holders[players] = [np.searchsorted(row, shares) for row in chances.cumsum(1)]
            holds = self._holders[players] >> self._seats[:players, None] & 1
            worst = (1 - holds) * random.random((players, 1, MATCHES))  # Anyone else may have lost.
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
            draw, left = np.tile(self._draws[now], len(starts)), match.rounds - now
            holds, lead = self._round(plays, self._tying(plays, chips, pot, left), leader, draw)
            carries = match.ties == "carry" and now < match.rounds
            tied = np.flatnonzero((_sum(holds) > 1) & (not carries))
            for redraws in self._draws[now + 1 :]:
                if not len(tied):
                    break
                again = holds[:, tied]
                if match.ties == "ante":
                    chips[:, tied] -= (pays := again & (chips[:, tied] > 0))
                    pot[tied] += _sum(pays)
                tying = self._tying(again, chips[:, tied], pot[tied], left)
                again = self._round(again, tying, leader[tied], redraws[draw[tied]])[0]
                holds[:, tied] = again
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

    def _tying(self, plays: Array, chips: Array, pot: Array, left: int) -> Array | None:
        """These would be behind even with this pot and those `left`, and a tie would add to it."""
        if self._sets == 1:
            return None
        is_behind = chips + pot + left * self._match.seats < chips.max(axis=0)
        return np.asarray(plays & is_behind & (plays & (chips > 0)).any(axis=0))

    def _round(
        self, plays: Array, tying: Array | None, leader: Array, draw: Array
    ) -> tuple[Array, Array]:
        """These hold the best mark, and this seat has earned the lead."""
        count, place = np.zeros_like(leader), np.empty(plays.shape, np.int16)
        for seat, is_in in enumerate(plays):
            place[seat] = count
            count += is_in
        place -= _sum(plays & (self._seats < leader))
        place += count * (place < 0)
        places = 0 if tying is None else _sum(tying << place) % self._sets
        cell = (count.astype(np.int32) * self._sets + places) * MATCHES + draw
        lead = _sum(self._seats * (plays & (place == self._leads.take(cell))))
        return plays & (self._holders.take(cell) >> place & 1 > 0), lead


def _sum(by_seat: Array) -> Array:
    return np.asarray(by_seat.sum(axis=0, dtype=np.int16))
