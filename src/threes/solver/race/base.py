"""What all solutions of a race share: how the finish is valued."""

import math
from abc import abstractmethod
from dataclasses import replace

import numpy as np

from threes.games.base import State
from threes.games.matches.race import Race
from threes.games.turns.base import total_of
from threes.solver.arrays import Floats
from threes.solver.race.batch import RaceBatch, overshoot, runs_of, target_of
from threes.solver.race.last_turns import last_turns
from threes.solver.reach import likely_gain, rough_horizon
from threes.solver.solution import TRIAL_ROUNDS, Solution


class RaceSolution(Solution[RaceBatch]):
    match: Race
    batch_type = RaceBatch
    turns: Floats  # By row of `RaceBatch.solo`, the mean turns still needed alone.
    roughly = False  # Whether it leaves out the rarest turns, which take the most time and memory.

    @abstractmethod
    def racing(self, batch: RaceBatch, places: int) -> Floats:
        """This is `by_place` short of a target that nobody has banked: (places, rows, target)."""

    def trial_start(self) -> RaceBatch:
        score = np.argmax(self.turns[: target_of(self.match)] <= TRIAL_ROUNDS)
        start = RaceBatch.facing(self.match, np.full((1, self.match.seats), score))
        horizon = likely_gain(self.match.turn, start.top) if self.roughly else None
        return replace(start, horizon=horizon)

    def horizon(self, state: State) -> int | None:
        turn = self.match.turn
        if not (self.roughly and turn.open_ended):
            return None
        most = target_of(self.match) + overshoot(self.match)
        if (rough := rough_horizon(turn, most)) == most:
            return None
        # It moves out in a few steps, and stays well beyond both the total and what is needed.
        step = math.ceil(rough / 2)
        furthest = max(total_of(state.hand), state.rules.match.goal(state.standing).needed)
        return rough + furthest // turn.unit // step * step

    def payoffs(self, batch: RaceBatch, place: int = 0) -> Floats:
        return np.asarray(self.by_place(batch, place + 1)[place])

    def by_place(self, batch: RaceBatch, places: int) -> Floats:
        finals = last_turns(batch, batch.match.seats if places > 1 else 1, self.roughly)[:places]
        payoffs = finals.take(np.arange(batch.outcomes) - batch.target + 1, axis=2, mode="clip")
        if (is_open := batch.rivals().max(axis=1) < batch.target).any():
            payoffs[:, is_open, : batch.target] = self.racing(batch.take(is_open), places)
        return payoffs

    def means(self, batch: RaceBatch) -> Floats:
        """The turns that a player would still need alone are counted as points behind."""
        target = (len(self.turns) - 1) // runs_of(self.match)
        behind = self.turns * target / self.turns[0]
        return np.asarray(-behind[batch.solo_rows(target)])
