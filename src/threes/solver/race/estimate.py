"""A race among players who each know how many turns they have, but not the others' dice.

For each number of turns, a player is as likely to have finished as if they had played to finish in
just so many. That is near the truth, since whoever is about to lose goes all out, and a leader
takes care. Play for the fewest turns on average would overrate a lead by as much as 40 points.
"""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from threes.games.matches.race import Race
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, Ints, groups
from threes.solver.explore import turn_graph
from threes.solver.race.alone import alone
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import RaceBatch, target_of
from threes.solver.reach import quick_horizon
from threes.solver.walk import start_values

MAX_STEPS = 2_000
MEAN_GAMES = 12  # A game of two hardly ever lasts this many times the mean, and larger ones less.
NEGLIGIBLE = 1e-9
AIMED_TURNS, MAX_AIMING = 12, 1e8  # Aiming from further back gains little; and the edges walked.
# With last turns to come, the race is in effect to a target so many mean turns further on.
FURTHER = {"first": 0.0, "round": 0.0, "last-turn": 2.5}
LATER_WINS = 0.8  # Of two who finish in the last round: the later one knows what to beat.


class RaceEstimate(RaceSolution):
    """This estimate is ready at once, for any number of seats."""

    method, roughly = "approximate", True

    def __init__(self, match: Race) -> None:
        super().__init__(match)
        solo = alone(replace(match, target=match.target + _further(match)), roughly=True)
        self.turns, scores = solo.turns, len(solo.transitions)
        # Very long games are counted several turns to a step.
        stride = math.ceil(MEAN_GAMES * solo.turns[0] / (match.seats - 1) / MAX_STEPS)
        step = np.linalg.matrix_power(solo.transitions[:, :-1], stride)
        aimed = cache.kept("aimed", solo.match, None, lambda: _aimed(solo.match))
        racing = list(aimed["racing"][::stride])
        while racing[-1].max() > NEGLIGIBLE and len(racing) < MAX_STEPS:
            racing.append(np.minimum(racing[-1], step @ racing[-1]))
        # By score and step: the chance of not having finished, and of finishing in the next step.
        self._racing = np.transpose([*racing, np.zeros(scores)])[: target_of(match)]
        self._finishing = -np.diff(self._racing)

    def racing(self, seat: Ints, rivals: Ints, place: int) -> Floats:
        """A player wins by finishing in a step that nobody who plays earlier finishes in."""
        if self.match.finish == "round":
            chances = np.empty((len(rivals), target_of(self.match)))
            for rows in groups(seat):
                chances[rows] = self._by_rounds(int(seat[rows[0]]), rivals[rows])[place]
            return chances
        own = place - 1 if place else rivals.shape[1]  # The mover plays last from now on.
        chance = np.ones((len(rivals), self._finishing.shape[1]))
        for rival, scores in enumerate(rivals.T):
            if rival == own:
                chance *= self._finishing[scores]
            else:
                chance *= self._racing[scores, 1:] if rival < own else self._racing[scores, :-1]
        return np.asarray(chance @ (self._racing[:, :-1] if place else self._finishing).T)

    def _by_rounds(self, seat: int, rivals: Ints) -> Floats:
        """Here a step is a round, in which only later seats can finish: (places, rows, target)."""
        seats = (seat + np.arange(self.match.seats)) % self.match.seats
        racing = [
            np.pad(self._racing[scores], [(0, 0), (1, 0) if whose <= seat else (0, 1)], "edge")
            for whose, scores in zip(seats, [slice(None), *rivals.T], strict=True)
        ]
        chances = []
        for winner in seats:
            factors = []
            for whose, left in zip(seats, racing, strict=True):
                finishing, beaten = -np.diff(left), LATER_WINS if whose < winner else 1 - LATER_WINS
                factors.append(finishing if whose == winner else left[:, 1:] + beaten * finishing)
            chances.append(np.prod(factors[1:], axis=0) @ factors[0].T)
        return np.asarray(chances / np.sum(chances, axis=0))

    def curves(self, count: int) -> Floats:
        """The fit starts from these factors of `racing`, for `count` of the steps.

        Their shape is (roles, whether the player has had their turn in this round, scores, steps).
        """
        lasts = max(2, int((self._racing[0] ** (self.match.seats / 2) > 1e-3).sum()))
        steps = np.geomspace(4, lasts + 4, count, endpoint=False).astype(int) - 4
        _, kind, repeats = np.unique(steps, return_inverse=True, return_counts=True)
        widths = (np.diff(np.unique(steps), append=lasts) / repeats)[kind]
        before = np.array([self._racing[:, steps], self._racing[:, (steps - 1).clip(0)]])
        after = np.array([self._racing[:, steps + 1], self._racing[:, steps]])
        beaten, finishing = LATER_WINS if self.match.finish == "round" else 0, before - after
        return np.array(
            [after + beaten * finishing, widths * finishing, before - beaten * finishing]
        )


def _aimed(solo: Race) -> Arrays:
    """A player has at least this chance of not having finished: (turns, scores)."""
    batch = RaceBatch.facing(solo, np.arange(target_of(solo))[:, None])
    turns = list(
        replace(batch, horizon=quick_horizon(solo.turn) if solo.turn.open_ended else 0).turns()
    )
    edges = sum(len(each.rows) * len(each.graph.child) for each in turns)
    racing = np.ones((1 + int(np.clip(MAX_AIMING // edges, 1, AIMED_TURNS)), len(batch)))
    for before, after in pairwise(racing):
        payoffs = -np.append(before, 0)[None]
        for each in turns:
            after[each.rows] = -start_values(each.graph, each.by_ending(payoffs))
    return {"racing": racing}


def _further(match: Race) -> int:
    turn = match.turn
    if not FURTHER[match.finish]:
        return 0
    horizon = min(200, quick_horizon(turn)) * turn.unit if turn.open_ended else 0
    graph = turn_graph(turn, turn.start(turn.unit), horizon)
    mean = float(start_values(graph, np.maximum(0.0, graph.points)[None])[0])
    return round(FURTHER[match.finish] * mean / turn.unit) * turn.unit
