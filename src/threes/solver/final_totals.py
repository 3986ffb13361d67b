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


def win_chances(
    totals: Ints,
    rivals: list[Distribution],
    places: int,
    unaware: list[Distribution] | None = None,
    earlier: int = 0,
    edge: float = 0.0,
) -> Floats:
    """Each place gets a share of the win if place 0 ends on `totals`: (places, rows, totals).

    Where the order of the last turns matters, the last `earlier` rivals play before place 0. Each
    ends as in `unaware` if the winner plays after them, and with the chance `edge` a tie is not
    shared, but goes to the last of those in it.
    """
    least = np.max([rival.least for rival in rivals], axis=0)[:, None] - 1  # Which cannot win.
    marks = least + np.arange(max(rival.chances.shape[1] for rival in rivals) + 2)
    order = np.roll(np.arange(len(rivals)), earlier)
    after = np.stack([rivals[rival].against(marks) for rival in order], axis=1)
    before = np.stack([unaware[r].against(marks) for r in order], axis=1) if unaware else after
    found = np.zeros((len(rivals) + 1 if places > 1 else 1, *marks.shape))
    for weight, over_earlier, over_later in _ties(len(rivals) + 1, edge):
        early, late = before[0] + over_earlier * before[1], after[0] + over_later * after[1]
        found[0] += weight * early[:earlier].prod(axis=0) * late[earlier:].prod(axis=0)
        if places > 1:
            best = weight * after[1]  # By rival: the chance of ending there, ahead of the others.
            best[1:] *= np.cumprod(early[:-1], axis=0)
            best[-2::-1] *= np.cumprod(late[:0:-1], axis=0)
            ties = np.where(np.arange(len(rivals)) < earlier, over_later, over_earlier)
            above = best.sum(axis=2, keepdims=True) - best.cumsum(axis=2)
            found[1 + order] += above + ties[:, None, None] * best
    cells = np.clip(totals - least, 0, marks.shape[1] - 1)
    return np.take_along_axis(found[:places], cells[None], axis=2)


@cache
def _ties(players: int, edge: float) -> list[tuple[float, float, float]]:
    """Each way to settle a tie has a weight, and chances to beat an earlier and a later player.

    Averaging over every such chance splits a tie evenly, and so few points do that exactly.
    """
    points, weights = np.polynomial.legendre.leggauss((players + 1) // 2)
    shares = (points + 1) / 2
    even = list(zip((1 - edge) * weights / 2, shares, shares, strict=True))
    return [*even, (edge, 1.0, 0.0)] if edge else even
