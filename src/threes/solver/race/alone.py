"""The race of one player alone: fewest mean turns, by policy iteration."""

from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from threes.catalogue import Message
from threes.errors import SettingError
from threes.games.matches.race import Race
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, Ints, added_up
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import RaceBatch, target_of
from threes.solver.reach import quick_horizon
from threes.solver.solution import played_for
from threes.solver.walk import start_values

MAX_IMPROVEMENTS = 200
FIRST_HORIZON = 48
ROUGH = 0.02  # Each improvement squares the error, so the one that changes this little is close.
MAX_TURNS = 1e7


class FewestTurns(RaceSolution):
    unit, sign = "turns", -1

    def __init__(self, match: Race, horizon: int) -> None:
        """No turn scores more than `horizon`."""
        super().__init__(match)
        self._batch = RaceBatch.solo(match)
        self._next = self._batch.solo_rows(target_of(match))
        found = cache.kept("alone", match, horizon, lambda: self._solve(horizon))
        self.turns, self._horizon = found["turns"], int(found["horizon"])

    @cached_property
    def transitions(self) -> Floats:
        """The transition matrix takes a standing to the next: (rows, rows + 1)."""
        return self._transitions(self.turns, self._horizon)

    def _transitions(self, turns: Floats, horizon: int) -> Floats:
        payoffs = -turns[self._next]
        chances = played_for(replace(self._batch, horizon=horizon), payoffs, payoffs)
        return added_up(chances, self._next, len(turns))

    def _solve(self, most: int) -> Arrays:
        """Short turns are tried first: they are quicker, and usually all that best play needs."""
        target = target_of(self.match)
        guess, horizon = np.linspace(target / 8, 0, target + 1), min(most, FIRST_HORIZON)
        turns = np.append(guess[self._batch.own()], 0)
        for _ in range(MAX_IMPROVEMENTS):
            before, turns = turns, _mean_turns(self._transitions(turns, horizon))
            if most < target and np.allclose(turns, before, rtol=ROUGH, atol=0):
                break
            if np.allclose(turns, before, rtol=1e-5 if horizon < most else 1e-12, atol=0):
                if horizon == most or self._is_best(turns, most):
                    break
                if np.allclose(turns, before, rtol=1e-12, atol=0):
                    horizon = min(most, 4 * horizon)
        return {"turns": turns, "horizon": np.array(horizon)}

    def _is_best(self, turns: Floats, horizon: int) -> bool:
        return all(
            np.allclose(
                1 - start_values(each.graph, each.by_ending(-turns[self._next])),
                turns[each.rows],
                rtol=1e-13,
                atol=0,
            )
            for each in replace(self._batch, horizon=horizon).turns()
        )

    def racing(self, seat: Ints, rivals: Ints, place: int) -> Floats:
        return self.payoffs(self._batch.take(slice(1)))[:, :-1]

    def payoffs(self, batch: RaceBatch, place: int = 0) -> Floats:
        return np.asarray(-1 - batch.played[:, None] - self.turns[batch.solo_rows(batch.target)])


def _mean_turns(transitions: Floats) -> Floats:
    target = len(transitions)
    turns = np.zeros(target + 1)
    with np.errstate(divide="ignore", invalid="ignore"):
        if np.tril(transitions, -1).any():
            turns[:-1] = np.linalg.solve(np.eye(target) - transitions[:, :-1], np.ones(target))
        else:  # No score can fall, so work from the top down.
            for score in reversed(range(target)):
                row = transitions[score]
                turns[score] = (1 + row @ turns) / row[score + 1 :].sum()
    if not (0 < turns[:-1].min() <= turns.max() < MAX_TURNS):
        raise SettingError(Message("solver-hardly-ends"))
    return turns


def alone(match: Race, roughly: bool = False) -> FewestTurns:
    """`roughly` answers at once: where a turn's graph is large, it leaves out the longest turns."""
    target = target_of(match)
    return _alone(
        match.alone(),
        min(target, quick_horizon(match.turn)) if roughly and match.turn.open_ended else target,
    )


def usual_turns(match: Race) -> float:
    return match.seats * max(4.0, float(alone(match, roughly=True).turns[0]))


_alone = lru_cache(8)(FewestTurns)
