"""The last round on a total, for a turn that has few scores, worked back from the last player.

Each player picks from the `Menu` against the *bar*, which is the best total so far. That is far
quicker than `Showdown`, and no fit follows the steps that ties and a highest score make.
"""

import numpy as np

from threes.solver.arrays import Floats, Ints
from threes.solver.batch import NEVER
from threes.solver.rounds.menu import Menu

MOST_HOLDERS = 4  # More who tie count as so many.


def final_chances(menu: Menu, ended: Ints, waiting: Ints) -> Floats:
    """Each player has this chance, in the order of play: (players, rows, outcomes).

    Some have `ended` on totals, (players, rows, outcomes); the rest are `waiting`, (players, rows).
    """
    lowest = menu.totals(waiting).min(axis=2).max(axis=0, initial=-NEVER) - 1  # Sure to be beaten.
    bars = lowest[:, None] + np.arange(np.ptp(menu.gains) + 3)
    values = np.ones((MOST_HOLDERS, *bars.shape, 1))
    for scores in waiting[::-1]:
        values = _before(menu, scores, bars, values)
    holds = ended == (bar := ended.max(axis=0))
    holders = holds.sum(axis=0).clip(max=MOST_HOLDERS)
    values = np.moveaxis(values[holders - 1, *_cells(bar, bars)], 2, 0)
    return np.concatenate([values[0] * menu.rolloff_shares(holds, bar), values[1:]])


def _before(menu: Menu, scores: Ints, bars: Ints, values: Floats) -> Floats:
    """These are the values one turn earlier: (holders, rows, bars, players).

    The first player stands for all who hold the bar. The others are those still to play.
    """
    totals, ways = menu.totals(scores), menu.ways(scores)
    beats, ties = totals[:, None] > bars[..., None], totals[:, None] == bars[..., None]
    more = np.arange(2, MOST_HOLDERS + 2).clip(max=MOST_HOLDERS)
    alone, joined = values[0, *_cells(totals, bars)], values[more - 1]
    share = np.array([menu.rolloff_shares(np.ones((n, 1, 1), bool), bars)[-1] for n in more])
    of_a_tie = share[..., None] * joined[..., :1]
    payoffs = beats * alone[:, None, :, 0] + ties * of_a_tie[0]
    # Rounded, so that equal ways give one choice on every machine.
    best = (payoffs @ ways.swapaxes(1, 2)).round(9).argmax(axis=2)
    chances = ways[np.arange(len(ways))[:, None], best]
    tie, higher = np.vecdot(chances, ties)[..., None], chances * beats
    stands = (1 - tie - higher.sum(axis=2, keepdims=True)) * values + tie * joined
    taken, shared = higher @ alone, tie * of_a_tie
    players = stands[..., :1] - shared, taken[..., :1] + shared, stands[..., 1:] + taken[..., 1:]
    return np.concatenate(players, axis=3)


def _cells(totals: Ints, bars: Ints) -> tuple[Ints, Ints]:
    """Each total has a row, and a column among that row's bars."""
    return np.arange(len(bars))[:, None], (totals - bars[:, :1]).clip(0, bars.shape[1] - 1)
