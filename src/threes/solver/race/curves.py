"""Where a fit starts: a race among players who know how many turns they have, but no rival's dice.

For each number of turns, a player is as likely to have finished as if they had played to finish in
just so many. That is near the truth, since whoever is about to lose goes all out, and a leader
takes care. Play for the fewest turns on average would overrate a lead by as much as 40 points.
"""

import math
from dataclasses import replace

import numpy as np

from threes.games.matches.race import Race
from threes.solver.arrays import Floats, Ints
from threes.solver.race.batch import runs_of, target_of
from threes.solver.race.repertoire import Repertoire, repertoire

MAX_STEPS = 2_000
MEAN_GAMES = 12  # A game of two hardly ever lasts this many times the mean, and larger ones less.
AIMED_TURNS = 12  # Aiming from further back gains little.
# By `finish`, a race goes on so many mean turns past the target.
FURTHER = {"first": 0, "round": 1.3, "last-turn": 2.5}


def first_curves(match: Race, count: int) -> Floats:
    """These are each player's factors, for `count` of the steps.

    Their shape is (roles, whether the player has had their turn in this round, standings, steps).
    """
    target = target_of(match)
    further = round(FURTHER[match.finish] * target / repertoire(match).turns[0])
    longer = replace(match, target=match.target + further * match.turn.unit)
    racing = _racing(match.seats, repertoire(longer)).reshape(runs_of(match), target + further, -1)
    lasts = racing.shape[2] - 1
    steps = np.geomspace(4, lasts + 4, count, endpoint=False).astype(int) - 4
    firsts, kind, repeats = np.unique(steps, return_inverse=True, return_counts=True)
    widths = np.diff(firsts, append=lasts)[kind]

    def short_of(past: Ints | int, later: int) -> Floats:
        """So many turns `later` than a step starts, a player is not so far `past` the target."""
        scores = np.arange(target)[:, None] + further - past
        turns = (steps + later, (steps + later - 1).clip(0))
        return np.array([racing[:, scores, each].reshape(-1, count) for each in turns])

    if match.finish != "round":
        before, after = short_of(further, 0), short_of(further, 1)
        return np.array([after, widths * (before - after) / repeats[kind], before])
    # Of those who finish in one round, the highest wins: so its steps are bands of final scores.
    band, before = np.arange(count) - steps.searchsorted(steps), short_of(0, 0)
    edges = [(band + edge) / repeats[kind] for edge in (0, 1)]
    pasts = [np.round(further * (1 - np.sqrt(1 - edge))).astype(int) for edge in edges]
    low, high = (np.minimum(before, short_of(past, 1)) for past in pasts)
    high = np.where(edges[1] == 1, before, high)
    return np.array([(low + high) / 2, widths * (high - low), (low + high) / 2])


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
