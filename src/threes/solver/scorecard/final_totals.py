"""Who ends on the highest total, if the players' totals are independent.

Players go for the win and not for the mean: they *aim* at the total that they need. One who knew
it would make each total as often as if it were the one played for. Real players know less, and so
their totals lie part of the way from those of play for the mean to those of perfect aim.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from threes.solver.arrays import Floats, Ints
from threes.solver.graph import Graph
from threes.solver.walk import start_values


class Distribution(NamedTuple):
    """A distribution gives the chances of a player's final total, for each row."""

    least: Ints
    chances: Floats  # Of each total from the least up. One row may serve for all.

    def against(self, totals: Ints) -> Floats:
        """The player may end below each of `totals`, or on it: (2, rows, totals)."""
        exactly = np.zeros((len(self.chances), self.chances.shape[1] + 2))
        exactly[:, 1:-1] = self.chances
        cells = np.clip(totals - self.least[:, None] + 1, 0, exactly.shape[1] - 1)
        cells += exactly.shape[1] * np.arange(len(exactly))[:, None]
        return np.array([(np.cumsum(exactly, axis=1) - exactly).take(cells), exactly.take(cells)])


def aimed(graph: Graph, later: Floats) -> Floats:
    """The chances after each ending, (needs, endings), give the best chance before: (needs,)."""
    differs = np.append(True, (later[1:] != later[:-1]).any(axis=1))
    return np.asarray(start_values(graph, later[differs])[np.cumsum(differs) - 1])


def win_chances(totals: Ints, rivals: list[Distribution], places: int) -> Floats:
    """Each place gets a share of the win if place 0 ends on `totals`: (places, rows, totals)."""
    least = np.max([rival.least for rival in rivals], axis=0)[:, None] - 1  # Which cannot win.
    marks = least + np.arange(max(rival.chances.shape[1] for rival in rivals) + 2)
    below, level = np.stack([rival.against(marks) for rival in rivals], axis=1)
    found = np.zeros((len(rivals) + 1 if places > 1 else 1, *marks.shape))
    for weight, tie in _ties(len(rivals) + 1):
        beaten = below + tie * level
        found[0] += weight * beaten.prod(axis=0)
        if places > 1:
            best = weight * level  # By rival: the chance of ending there, ahead of the others.
            best[1:] *= np.cumprod(beaten[:-1], axis=0)
            best[-2::-1] *= np.cumprod(beaten[:0:-1], axis=0)
            found[1:] += best.sum(axis=2, keepdims=True) - best.cumsum(axis=2) + tie * best
    cells = np.clip(totals - least, 0, marks.shape[1] - 1)
    return np.take_along_axis(found[:places], cells[None], axis=2)


@cache
def _ties(players: int) -> list[tuple[float, float]]:
    """Each way to settle a tie has a weight, and a chance to beat each other player in it.

    Averaging over every such chance splits a tie evenly, and so few points do that exactly.
    """
    points, weights = np.polynomial.legendre.leggauss((players + 1) // 2)
    return list(zip(weights / 2, (points + 1) / 2, strict=True))
