"""Where a fit starts: a race among players who know how many turns they have, but no rival's dice.

For each number of turns, a player is as likely to have finished as if they had played to finish in
just so many. That is near the truth, since whoever is about to lose goes all out, and a leader
takes care. Play for the fewest turns on average would overrate a lead by as much as 40 points.
"""

import math
from dataclasses import replace

import numpy as np

from threes.games.matches.race import Race
from threes.solver.arrays import Floats
from threes.solver.race.batch import runs_of, target_of
from threes.solver.race.repertoire import Repertoire, repertoire

MAX_STEPS = 2_000
MEAN_GAMES = 12  # A game of two hardly ever lasts this many times the mean, and larger ones less.
AIMED_TURNS = 12  # Aiming from further back gains little.
FURTHER = 2.5  # With a last turn each, the race is in effect so many mean turns longer.


def first_curves(match: Race, count: int) -> Floats:
    """These are each player's factors, for `count` of the steps.

    Their shape is (roles, whether the player has had their turn in this round, standings, steps).
    """
    target, ways = target_of(match), repertoire(match)
    if match.finish == "last-turn":
        further = round(FURTHER * target / ways.turns[0]) * match.turn.unit
        ways = repertoire(replace(match, target=match.target + further))
    racing = _racing(match.seats, ways)
    lasts = racing.shape[1] - 1
    racing = racing.reshape(runs_of(match), -1, lasts + 1)[:, :target].reshape(-1, lasts + 1)
    steps = np.geomspace(4, lasts + 4, count, endpoint=False).astype(int) - 4
    firsts, kind, repeats = np.unique(steps, return_inverse=True, return_counts=True)
    widths = (np.diff(firsts, append=lasts) / repeats)[kind]
    before = np.array([racing[:, steps], racing[:, (steps - 1).clip(0)]])
    after = np.array([racing[:, steps + 1], racing[:, steps]])
    # Of two who finish in the last round, either may win.
    beaten, finishing = 0.5 if match.finish == "round" else 0, before - after
    return np.array([after + beaten * finishing, widths * finishing, before - beaten * finishing])


def _racing(seats: int, ways: Repertoire) -> Floats:
    """While a game may last, a player has this chance of not being done: (standings, steps)."""
    racing = [np.ones(len(ways.leads))]
    for _ in range(AIMED_TURNS):
        left = np.append(racing[-1], 0).take(ways.leads, mode="clip")
        racing.append(np.vecdot(ways.best(slice(None), -left), left))
    # Very long games are counted several turns to a step.
    stride = math.ceil(MEAN_GAMES * ways.turns[0] / (seats - 1) / MAX_STEPS)
    step, racing = np.linalg.matrix_power(ways.transitions[:, :-1], stride), racing[::stride]
    while racing[-1][0] ** (seats / 2) > 1e-3 and len(racing) < MAX_STEPS:
        racing.append(np.minimum(racing[-1], step @ racing[-1]))
    lasts = max(2, sum(each[0] ** (seats / 2) > 1e-3 for each in racing))
    return np.transpose([*racing, 0 * racing[0]][: lasts + 1])
