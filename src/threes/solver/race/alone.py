"""The race of one player alone: fewest mean turns, by policy iteration."""

import numpy as np

from threes.games.matches.race import Race
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, added_up
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import RaceBatch, target_of
from threes.solver.race.repertoire import MAX_IMPROVEMENTS, mean_turns, repertoire
from threes.solver.solution import played_for


class FewestTurns(RaceSolution):
    unit, sign = "turns", -1

    def __init__(self, match: Race) -> None:
        super().__init__(match)
        self._batch = RaceBatch.solo(match)
        self._next = self._batch.solo_rows(target_of(match))
        self.turns = cache.kept("alone", match, None, self._solve)["turns"]

    def transitions(self, turns: Floats) -> Floats:
        """Play for so few turns takes each standing to the next: (rows, rows + 1)."""
        payoffs = -turns[self._next]
        return added_up(played_for(self._batch, payoffs, payoffs), self._next, len(turns))

    def _solve(self) -> Arrays:
        turns = repertoire(self.match).turns
        for _ in range(MAX_IMPROVEMENTS):
            before, turns = turns, mean_turns(self.transitions(turns))
            if np.allclose(turns, before, rtol=1e-12, atol=0):
                break
        return {"turns": turns}

    def racing(self, batch: RaceBatch, places: int) -> Floats:
        return self.by_place(batch, places)[..., :-1]

    def by_place(self, batch: RaceBatch, places: int) -> Floats:
        return np.asarray(-1 - batch.played[:, None] - self.turns[batch.solo_rows(batch.target)])[
            None
        ]
