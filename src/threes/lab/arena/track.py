"""Playing a batch: blind bots draw from tables, and the others are asked."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import numpy as np

from threes.bots.kinds import Bot
from threes.games.base import Rules
from threes.lab import turns
from threes.lab.arena import kernels
from threes.lab.arena.kernels import Batch, Tables
from threes.solver.compiled import Floats, Ints

Answer = Callable[[Bot, Ints], Ints | list[int]]  # The outcome of a bot's turn in some games.

NEGLIGIBLE = 2.0**-40
ROWS_AT_ONCE = 1024  # Bounds the memory that asking a bot takes.


class Track(ABC):
    max_turns = 100_000

    def __init__(self, rules: Rules, bots: Sequence[Bot]) -> None:
        self.rules, self.bots = rules, bots

    @abstractmethod
    def steps(self, batch: Batch) -> tuple[Callable[[], None], Answer]:
        """How to play a batch until its games wait or end, and how a bot answers those waiting."""

    def play(self, batch: Batch, stopped: Callable[[], bool]) -> None:
        """Play every game of the batch to its end, unless told to stop."""
        advance, answer = self.steps(batch)
        while not stopped():
            advance()
            waiting = np.flatnonzero(batch.status == kernels.WAITING)
            if not len(waiting):
                return
            whose = (batch.seat[waiting] + batch.first + waiting) % len(self.bots)
            for index in np.unique(whose):
                games = waiting[whose == index]
                batch.answers[games] = answer(self.bots[index], games)

    def _tables(self, chances_of: Callable[[Bot], Floats], outcomes: Ints, rows: int) -> Tables:
        blind = [turns.is_blind(bot, self.rules) for bot in self.bots]
        unused = np.broadcast_to(np.arange(len(outcomes)) == 0, (rows, len(outcomes)))
        known = {bot: chances_of(bot) for bot in self.bots if turns.is_blind(bot, self.rules)}
        chances = np.vstack([known.get(bot, unused) for bot in self.bots]).astype(float)
        # Only the likeliest outcomes of each row need a cell.
        cells = np.argsort(-chances, axis=1)[:, : (chances > NEGLIGIBLE).sum(axis=1).max()]
        limit, outcome = np.empty(cells.shape, np.uint32), np.empty((*cells.shape, 2), np.int16)
        likeliest = np.ascontiguousarray(np.take_along_axis(chances, cells, axis=1))
        kernels.fill_aliases(likeliest, np.ascontiguousarray(outcomes[cells]), limit, outcome)
        return Tables(np.array(blind), rows, limit, outcome)


def drawn(situations: Ints, chances_of: Callable[[Ints], Floats], streams: Ints) -> Ints:
    """An outcome for each row, working out the distribution of each distinct row only once."""
    order = np.lexsort(situations.T)
    ranked = situations[order]
    is_new = np.append(True, (ranked[1:] != ranked[:-1]).any(axis=1))
    distinct, row = ranked[is_new], np.cumsum(is_new) - 1
    outcomes = np.empty(len(order), int)
    for first in range(0, len(distinct), ROWS_AT_ONCE):
        at_most = np.cumsum(chances_of(distinct[first : first + ROWS_AT_ONCE]), axis=1)
        these = slice(*np.searchsorted(row, [first, first + ROWS_AT_ONCE]))
        games = order[these]
        outcomes[games] = kernels.draw_from(at_most, row[these] - first, streams[games])
    return outcomes
