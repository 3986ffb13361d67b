"""Matches for chips, approximately: play each round exactly to win it, and sample the rest."""

from functools import lru_cache

import numpy as np

from threes.games.keep import Keeping, KeepState
from threes.solver.compiled import Floats, Ints, compiled
from threes.solver.keep.base import KeepSolution
from threes.solver.keep.showdown import Showdown, seat_chances

SAMPLED_TURNS = 400_000  # For each estimate; the matches sampled are fewer as they get longer.
MIN_MATCHES, MAX_MATCHES = 500, 20_000


class Chips(KeepSolution):
    method = "approximate"

    def __init__(self, rules: Keeping) -> None:
        super().__init__(rules)
        self._round = Showdown(rules)
        self._pot_odds = np.zeros((rules.seats + 1, rules.seats))
        for players in range(1, rules.seats + 1):
            self._pot_odds[players, :players] = seat_chances(type(rules), players)
        self._after_pot = lru_cache(64)(self._sample)

    @property
    def guide(self) -> Showdown:
        return self._round

    def payoffs(self, opening: KeepState) -> Floats:
        """A mix of the match if the mover takes this pot, and if one of the others does."""
        takes_pot, mover = self._round.payoffs(opening), opening.seat
        after_pot = self._after_pot(opening.chips, opening.pot, opening.round)
        others = takes_pot @ self.turn.chances
        others[mover] = 0
        won, lost = after_pot[mover], others @ after_pot / others.sum()
        return np.asarray(lost[:, None] + np.outer(won - lost, takes_pot[mover]))

    def _sample(self, chips: tuple[int, ...], pot: int, played: int) -> Floats:
        """By who takes this pot: every seat's share of the match."""
        seats, left = self.rules.seats, self.rules.rounds - played
        matches = np.clip(SAMPLED_TURNS // (seats * left), MIN_MATCHES, MAX_MATCHES) if left else 1
        # The same draws every time, so that positions compare fairly and answers repeat.
        draws = np.random.default_rng(0).random((matches, left))
        stacks = np.array(chips) + pot * np.eye(seats, dtype=int)
        return np.array([_play_out(row, played, self._pot_odds, draws) for row in stacks])


@compiled
def _play_out(stacks: Ints, played: int, pot_odds: Floats, draws: Floats) -> Floats:
    seats = len(stacks)
    shares = np.zeros(seats)
    for match in draws:
        chips = stacks.copy()
        for later, draw in enumerate(match):
            players, place, taker = 0, 0, 0
            for stack in chips:
                players += stack > 0
            for step in range(seats):
                seat = (played + later + step) % seats
                if chips[seat] > 0:
                    chips[seat] -= 1
                    taker = seat if draw >= 0 else taker
                    draw -= pot_odds[players, place]
                    place += 1
            chips[taker] += players
        most, leaders = chips.max(), 0
        for stack in chips:
            leaders += stack == most
        for seat in range(seats):
            shares[seat] += (chips[seat] == most) / leaders / len(draws)
    return shares
