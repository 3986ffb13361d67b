"""What all solutions of a keep game share, and the game of one player alone."""

from abc import abstractmethod
from dataclasses import replace

import numpy as np

from threes.games.keep import Keeping, KeepState
from threes.solver.compiled import Floats
from threes.solver.keep.turn import keep_turn
from threes.solver.solution import Solution, Stakes


class KeepSolution(Solution[KeepState]):
    rules: Keeping

    def __init__(self, rules: Keeping) -> None:
        super().__init__(rules)
        self.turn = keep_turn(type(rules))

    @abstractmethod
    def payoffs(self, opening: KeepState) -> Floats:
        """For each seat, its value after each score that this turn can make."""

    def opening(self, state: KeepState) -> KeepState:
        return replace(state, kept=(), roll=())

    def stakes(self, opening: KeepState) -> Stakes[KeepState]:
        return Stakes(self.turn, self.payoffs(opening), self.turn.merits)


class Alone(KeepSolution):
    """The best mean total."""

    unit = "score"

    def __init__(self, rules: Keeping) -> None:
        super().__init__(rules)
        self.sign = self.turn.sign

    def payoffs(self, opening: KeepState) -> Floats:
        besides = opening.scores[0] + (self.rules.rounds - opening.round) * self.turn.mean
        return np.array([self.sign * besides + self.turn.merits])
