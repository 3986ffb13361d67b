"""A race among players who each go at their own best pace, whatever the others do."""

import math

import numpy as np

from threes.games.race import Race
from threes.solver.compiled import Floats, Ints
from threes.solver.race.base import RaceSolution, alone

MAX_STEPS = 2_000
MEAN_GAMES = 12  # A game of two hardly ever lasts this many times the mean, and larger ones less.
NEGLIGIBLE = 1e-9


class Pace(RaceSolution):
    """The approximation for any number of seats.

    This turn is played for the win; all later ones are assumed to be played for fewest turns.
    """

    method = "approximate"

    def __init__(self, rules: Race) -> None:
        super().__init__(rules)
        solo = alone(rules)
        # Very long games are counted several turns to a step.
        stride = math.ceil(MEAN_GAMES * solo.turns[0] / (rules.seats - 1) / MAX_STEPS)
        step = np.linalg.matrix_power(solo.moves[:, :-1], stride)
        racing = [np.ones(rules.target)]
        while racing[-1].max() > NEGLIGIBLE and len(racing) < MAX_STEPS:
            racing.append(step @ racing[-1])
        # By score and step: the chance of not having finished, and of finishing in the next step.
        self._racing = np.zeros((rules.target + 1, len(racing) + 1))
        self._racing[:-1, :-1] = np.transpose(racing)
        self._finishing = -np.diff(self._racing)

    def endings(self, rivals: Ints, seat: int = 0) -> Floats:
        """A player wins by finishing in a step that nobody who plays earlier finishes in."""
        place = seat - 1 if seat else rivals.shape[1]  # The mover plays last from now on.
        chance = np.ones((len(rivals), self._finishing.shape[1]))
        for rival, scores in enumerate(rivals.T):
            if rival == place:
                chance *= self._finishing[scores]
            else:
                chance *= self._racing[scores, 1:] if rival < place else self._racing[scores, :-1]
        endings = chance @ (self._racing[:, :-1] if seat else self._finishing).T
        endings[:, -1] = seat == 0
        return endings


def blind_race(first: Floats, second: Floats) -> Floats:
    """Exactly: the chance that the player to move finishes first, by both players' scores.

    Each player is given as the chance of going from score to score in a turn, the last column
    being a win. Every pass doubles the number of turns that are accounted for.
    """
    mine, theirs = first[:, :-1], second[:, :-1]
    wins = np.outer(first[:, -1], np.ones(len(second)))
    for _ in range(64):
        if mine.sum(axis=1).max() * theirs.sum(axis=1).max() < 1e-15:
            break
        wins += mine @ wins @ theirs.T
        mine, theirs = _without_dust(mine @ mine), _without_dust(theirs @ theirs)
    return wins


def _without_dust(chances: Floats) -> Floats:
    return np.where(chances < 1e-40, 0, chances)  # Denormal numbers are very slow to multiply.
