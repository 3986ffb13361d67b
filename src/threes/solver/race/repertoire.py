"""A few dozen ways to play a turn, which an estimate picks among.

That is far quicker than walking the turn's graph, and loses next to nothing. Some ways aim at one
total each. Some play for the mean, timidly or boldly, as best play does far from the end. And some
stop short of a brink or else go well past it, as is best where the target gives rivals a last turn.
A steady turn can pick its spot more finely than that, so a small turn's ways can be `improved`.

A player's *standing* is their row of `RaceBatch.solo`: a score, and any farkles in a row.
"""

from copy import copy
from functools import lru_cache, partial
from typing import Self

import numpy as np

from threes.catalogue import Message
from threes.errors import SettingError
from threes.games.matches.race import Race
from threes.games.turns.base import AnyTurn, Hand
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, Ints, added_up, between, groups, single
from threes.solver.explore import TurnGraph, turn_graph
from threes.solver.race.batch import RaceBatch, overshoot, starts, target_of
from threes.solver.reach import likely_gain
from threes.solver.walk import ending_chances

MOST_AIMS, AIMS_EDGES = 96, 3_000_000  # A large graph has fewer aims, to walk so many edges in all.
FEWEST_AIMS = 24
PAST = 48  # Of the gains that pass the target from any score, so many stand for the rest.
BOLDNESS = np.array([-6, -2, 0.01, 1.5, 3, 5])  # The growth of a gain's worth.
BRINKS = np.linspace(0.04, 0.26, 10)  # Gains that just reach the target, as shares of the horizon.
TIE_BREAK = 1e-7  # A gain is worth so much besides, which saves a second walk for the means.
SMALL_TURN, WORTH_ADDING = 20_000, 0.005  # In edges; and as a chance of winning.
MAX_IMPROVEMENTS = 200
MAX_TURNS = 1e7


class Repertoire:
    """Each ending has one of `gains`, and `leads` has the standing after it: (standings, endings).

    Those past the last are the scores from the target on.
    """

    def __init__(self, solo: Race, horizon: int) -> None:
        target, batch = target_of(solo), RaceBatch.solo(solo)
        hands, kinds = starts(solo.turn, target)
        details = [(hand, horizon, bool(solo.three_farkles)) for hand in hands]
        ways = [cache.kept("ways", solo.turn, d, partial(_ways, solo.turn, *d)) for d in details]
        points = np.array(sorted({point for each in ways for point in each["points"]}))
        short, past = np.split(points, [points.searchsorted(target)])
        points = np.union1d(short, [*past[:: 1 + len(past) // PAST], points[-1]])
        self.gains, self._unit, self._kinds = points, solo.turn.unit, kinds[batch.own()]
        self._graphs = [partial(_graph, solo.turn, hand, horizon) for hand in hands]
        self._chances = [single(each["chances"] @ between(points, each["points"])) for each in ways]
        scores = np.maximum(0, batch.own()[:, None] + points)
        self.leads = np.take_along_axis(batch.solo_rows(target), np.minimum(scores, target), 1)
        self.leads += np.maximum(0, scores - target)
        # By standing, the mean turns still needed alone; and where one of those turns leads.
        self.turns = np.append(np.linspace(target / 8, 0, target + 1)[batch.own()], 0)
        ended = np.minimum(self.leads, len(batch))
        for _ in range(MAX_IMPROVEMENTS):
            chances = self.best(slice(None), -self.turns[ended])
            self.transitions = added_up(
                chances / chances.sum(1, float)[:, None], ended, len(batch) + 1
            )
            before, self.turns = self.turns, mean_turns(self.transitions)
            if np.allclose(self.turns, before, rtol=1e-4, atol=0):
                break

    def best(self, standings: Ints | slice, payoffs: Floats) -> Floats:
        """The best way for each row of payoffs gives these chances. Both are (rows, endings)."""
        kinds, found = self._kinds[standings], np.empty_like(payoffs)
        for kind in set(kinds.tolist()):
            rows, chances = kinds == kind, self._chances[kind]
            found[rows] = chances[(payoffs[rows] @ chances.T).argmax(axis=1)]
        return found

    def improved(self, standings: Ints, payoffs: Floats) -> Self:
        """This one also has the very best way for each row of payoffs, where it does better."""
        better, known = copy(self), self.best(standings, payoffs)
        better._chances = self._chances.copy()
        for rows in groups(kinds := self._kinds[standings]):
            if len((graph := self._graphs[kind := kinds[rows[0]]]()).child) <= SMALL_TURN:
                spread = between(self.gains, graph.points // self._unit)
                stakes = payoffs[rows] @ spread.T
                ways = single(ending_chances(graph, stakes, stakes) @ spread)
                gained = np.vecdot(ways - known[rows], payoffs[rows])
                better._chances[kind] = np.vstack(
                    [self._chances[kind], ways[gained > WORTH_ADDING]]
                )
        return better


def repertoire(match: Race) -> Repertoire:
    return _repertoire(match.alone(), likely_gain(match.turn, overshoot(match) or target_of(match)))


_repertoire = lru_cache(2)(Repertoire)


def usual_turns(match: Race) -> float:
    return match.seats * max(4.0, float(repertoire(match).turns[0]))


def _graph(turn: AnyTurn, start: Hand, horizon: int) -> TurnGraph:
    return turn_graph(turn, start, horizon * turn.unit if turn.open_ended else 0)


def _ways(turn: AnyTurn, start: Hand, horizon: int, is_fined: bool) -> Arrays:
    graph = _graph(turn, start, horizon)
    points = graph.points // turn.unit
    aims, gains = points[points > 0], np.maximum(points / horizon, -0.5)
    count = np.clip(AIMS_EDGES // len(graph.child), FEWEST_AIMS, MOST_AIMS)
    if len(aims) > count:  # The low ones are used the most.
        aims = aims[
            np.arange(count) + (np.linspace(0, 1, count) ** 3 * (len(aims) - count)).astype(int)
        ]
    bold = np.exp(BOLDNESS[:, None] * gains) / BOLDNESS[:, None]
    wary = [_wary(gains, BRINKS, short=1 / 3, bust=1 / 3)]
    if is_fined:  # A rival who may be fined is worth waiting for, but not by a farkle of one's own.
        wary.append(_wary(gains, BRINKS / 2, short=0.55, bust=0.2))
    payoffs = np.vstack([bold, *wary, points >= aims[:, None]]) + TIE_BREAK * gains
    chances = ending_chances(graph, payoffs, payoffs)
    return {"points": points, "chances": chances.round(12)}  # The same with and without Numba.


def _wary(gains: Floats, brinks: Floats, short: float, bust: float) -> Floats:
    """These payoffs drop to nothing at a brink, and then recover: (brinks, endings)."""
    past = gains - brinks[:, None]
    return np.where(past < 0, np.where(gains > 0, short + gains, bust), 1 - np.exp(-8 * past))


def mean_turns(transitions: Floats) -> Floats:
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
