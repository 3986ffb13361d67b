"""One turn of any game, as a graph of choices and rolls.

The first nodes are the ways the turn can end. Every later node is a choice or a roll whose edges
lead to earlier nodes, and the last is the start of the turn. A *payoff* says what each ending is
worth to the player, more being better. *Weights* put a chance on every edge, and so are a policy.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, starmap
from typing import Any, NamedTuple

import numpy as np

from threes.solver.arrays import Bools, Floats, Ints

EQUAL = 1e-9  # Values this close are the same, as far as the solver can tell.
SAME_MEAN = 1e-12
POINT = 0.4  # To a noisy bot, giving up a point on average looks as bad as this in log-odds.


class Style(NamedTuple):
    """A style says how a player picks among moves."""

    noise: float = 0.0  # How large an error passes for the best move; 0 is perfect play.
    for_the_win: bool = True  # Whether values are chances, not points.


PERFECT = Style()


class Level(NamedTuple):
    """A level's nodes are of one kind and lead only to earlier levels, so are walked at once."""

    nodes: slice
    edges: slice
    children: Ints  # A row for each node, padded with its first child; or one row for them all.
    chances: Floats | None  # Of a level of rolls: a row for each node, beside `children`.


@dataclass(frozen=True, eq=False)
class Graph:
    is_choice: Bools
    first_edge: Ints  # A node's edges run up to the next node's first.
    child: Ints  # Among children that are equal in every way, the first is chosen.
    chance: Floats  # Of a roll's edges; for a choice's, the share of the legal moves.
    dice: Ints  # How many each node throws: none, for a choice or an ending.
    level_starts: Ints  # The first node of each level, and then the number of nodes.

    @property
    def endings(self) -> int:
        return int(self.level_starts[0])

    @cached_property
    def owner(self) -> Ints:
        """Each edge leaves from this node: (edges,)."""
        return np.repeat(np.arange(len(self.is_choice)), np.diff(self.first_edge))

    @cached_property
    def levels(self) -> list[Level]:
        # An open-ended turn repeats itself at each total, so its levels share a few matrices.
        levels, matrices = [], dict[Hashable, Floats]()
        starts = self.level_starts.tolist(), self.first_edge[self.level_starts].tolist()
        for nodes, edges in zip(*(starmap(slice, pairwise(each)) for each in starts), strict=True):
            children, chances = self._level(nodes, edges)
            if chances is not None:
                chances = matrices.setdefault((chances.shape, chances.tobytes()), chances)
            levels.append(Level(nodes, edges, children, chances))
        return levels

    def _level(self, nodes: slice, edges: slice) -> tuple[Ints, Floats | None]:
        first, last = nodes.start, nodes.stop
        if last - first == 1:  # A turn of one die has thousands of these.
            children = self.child[edges].astype(int)
            if self.is_choice[first]:
                return children[None], None
            return children, self.chance[None, edges]
        starts = self.first_edge[first : last + 1].astype(int)
        counts = np.diff(starts)
        slots = np.arange(counts.max())
        real = slots < counts[:, None]
        padded = starts[:-1, None] + slots * real
        children = self.child[padded].astype(int)
        if self.is_choice[first]:
            return children, None
        shared, column = np.unique(self.child[edges], return_inverse=True)
        if len(shared) > 4 * len(slots):
            return children, self.chance[padded] * real
        chances = np.zeros((last - first, len(shared)))  # Dense enough for one matrix product.
        np.add.at(chances, (np.repeat(np.arange(last - first), counts), column), self.chance[edges])
        return shared, chances

    @cached_property
    def inflows(self) -> list[tuple[Ints, Ints, Ints]]:
        """Each level has its edges sorted by child, each child's first edge, and the children."""
        found: list[tuple[Ints, Ints, Ints]] = []
        for level in self.levels:
            edges = level.edges.start + np.argsort(self.child[level.edges])
            children = self.child[edges].astype(int)
            firsts = np.flatnonzero(np.append(True, children[1:] != children[:-1]))
            found.append((edges, firsts, children[firsts]))
        return found

    @cached_property
    def choices(self) -> list[Ints]:
        """Choices with as many options have their edges together: (options, choices)."""
        sizes, firsts = np.diff(self.first_edge) * self.is_choice, self.first_edge[:-1]
        return [
            firsts[sizes == size] + np.arange(size)[:, None] for size in {*sizes.tolist()} - {0}
        ]


def choose(
    options: Any,
    values: Any,
    means: Any,
    dice: Any,
    top: float,
    noise: float,
    for_the_win: bool,
    odds: Any,
) -> None:
    """This fills in the odds of picking each of some nodes, the best of which is worth `top`.

    The best move is the one with the best mean among those of equal value. A noisy player may
    mistake another for it: often if it gives up little, and hardly ever if it gives up much.
    But they err only in how much to risk, as people do. Of the moves that commit them to throwing
    as many `dice`, they see the best, and they never pass up a certain win.

    It takes lists from Python, and arrays once compiled.
    """
    best_mean, chosen, total = -math.inf, False, 0.0
    may_err = noise > 0 and not (for_the_win and top >= 1 - EQUAL)
    for option in options:
        if values[option] >= top - EQUAL:
            best_mean = max(best_mean, means[option])
    for index, option in enumerate(options):
        value, odds[index] = values[option], 0.0
        if value >= top - EQUAL:
            if not chosen and means[option] >= best_mean - SAME_MEAN:
                odds[index], chosen = 1.0, True
        elif may_err:
            error = POINT * max(0.0, best_mean - means[option])
            if for_the_win:
                error += math.log(
                    (top + EQUAL) / (1 - top + EQUAL) * (1 - value + EQUAL) / (value + EQUAL)
                )
            odds[index] = math.exp(-((error / noise) ** 6))
            for other in options:
                if dice[other] == dice[option] and values[other] >= value - EQUAL:
                    better_mean = means[other] > means[option] + SAME_MEAN
                    if values[other] > value + EQUAL or better_mean:
                        odds[index] = 0.0
                        break
        total += odds[index]
    for index in range(len(odds)):
        odds[index] /= total
