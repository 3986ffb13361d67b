"""One round or roll-off, exactly, for any number of players.

All that matters during a round is the score to beat, how many hold it, and how many are still to
play. Ties lead to a roll-off, which is a smaller round; or, if everyone ties, the same one again.
"""

from functools import cache

import numpy as np

from threes.games.keep import Keeping, KeepState
from threes.solver.compiled import Floats
from threes.solver.graph import ending_chances
from threes.solver.keep.base import KeepSolution
from threes.solver.keep.turn import keep_turn

SETTLED = 1e-14
MAX_PASSES = 100


class Showdown(KeepSolution):
    def payoffs(self, opening: KeepState) -> Floats:
        seats, played = opening.order, len(opening.results)
        best = opening.to_beat
        holders = [seat for seat, mark in zip(seats, opening.results, strict=False) if mark == best]
        to_beat = 0 if best is None else self.rules.possible.index(best)
        after = round_payoffs(type(self.rules), len(holders), len(seats) - played)[to_beat]
        payoffs = np.zeros((self.rules.seats, len(after)))
        payoffs[[*holders, *seats[played:]]] = after.T
        return payoffs


@cache
def round_payoffs(game: type[Keeping], holders: int, to_play: int) -> Floats:
    """By score to beat and the mover's score: the chances of the holders, then of those to play."""
    return _payoffs(game, holders, to_play, _standings(game, holders + to_play)[holders + 1])


def seat_chances(game: type[Keeping], players: int) -> Floats:
    """Each player's chance before a round, in order of play."""
    return np.asarray(_standings(game, players)[0][0])


@cache
def _standings(game: type[Keeping], players: int) -> dict[int, Floats]:
    """The chances of those still in it, by how many hold the score to beat, then by that score."""
    turn = keep_turn(game)
    scores = len(turn.points)
    rolloff = np.full(players, 1 / players)
    for _ in range(MAX_PASSES):
        standings = {players: np.broadcast_to(rolloff, (scores, players))}
        for holders in reversed(range(players)):
            payoffs = _payoffs(game, holders, players - holders, standings[holders + 1])
            chances = ending_chances(turn.graph, payoffs[:, :, holders], turn.merits)
            standings[holders] = np.einsum("bs,bsp->bp", chances, payoffs)
        before, rolloff = rolloff, standings[0][0]
        if abs(rolloff - before).max() < SETTLED:
            break
    return standings


def _payoffs(game: type[Keeping], holders: int, to_play: int, tied: Floats) -> Floats:
    """`tied` is the standing if the mover joins the holders."""
    if not holders:
        return tied[None]
    merits = keep_turn(game).merits
    ahead = np.pad(_standings(game, to_play)[1], ((0, 0), (holders, 0)))
    behind = np.insert(_standings(game, holders + to_play - 1)[holders], holders, 0, axis=1)
    lead = (merits - merits[:, None])[:, :, None]
    return np.where(lead > 0, ahead[None], np.where(lead < 0, behind[:, None], tied[:, None]))
