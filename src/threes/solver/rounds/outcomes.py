"""What a turn in rounds can score, and how that depends on a score that is banked."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.games.turns.base import AnyTurn, Hand
from threes.games.turns.keep_one import Kept
from threes.games.turns.roll_or_bank import RollOrBank
from threes.solver.arrays import Floats, Ints
from threes.solver.explore import TurnGraph, turn_graph
from threes.solver.reach import far_gain
from threes.solver.walk import start_values

NEGLIGIBLE = 1e-12


def graph_of(turn: AnyTurn, hand: Hand | None = None, folk: bool = False) -> TurnGraph:
    horizon = 2 * far_gain(turn) * turn.unit if turn.open_ended else 0
    return turn_graph(turn, turn.start(0) if hand is None else hand, horizon, folk)


@lru_cache(32)
def points_of(match: Rounds) -> Ints:
    """Each outcome has a score, and they ascend: (outcomes,)."""
    turn = match.turn
    graphs = (graph_of(turn, hand) for hand in start_hands(match))
    points = set(turn.possible or np.concatenate([graph.points for graph in graphs]).tolist())
    if match.banks:  # A penalty takes only what there is.
        points.update(range(min(points), 0))
    for size in range(turn.dice if match.beaten == "stop" else 0):  # A beaten turn stops part-way.
        hands = combinations_with_replacement(turn.die.faces, size)
        points |= {turn.so_far(Kept(kept)) or 0 for kept in hands}
    return np.array(sorted(points))


def gains(match: Rounds, scores: Ints, points: Ints) -> Ints:
    """These points change these scores by so much."""
    return np.maximum(points, -scores) if match.banks else points


def high_score(match: Rounds, turns: int | None = None) -> int:
    """From this score up, a player's turns go the same way: so many of them, or else all."""
    if not match.banks or not isinstance(turn := match.turn, RollOrBank):
        return 0
    if turn.safety and turn.safety_on == "score":
        return turn.safety
    return -turn.limits[0] * (turns or match.rounds)


def start_hands(match: Rounds) -> list[Hand]:
    """A turn starts with the first of these or, from the high score up, with the last."""
    return list(dict.fromkeys(match.turn.start(score) for score in (0, high_score(match))))


def start_of_each(match: Rounds, scores: Ints) -> Ints:
    """Each score has an index into `start_hands`."""
    return np.asarray((scores >= high_score(match)) * (len(start_hands(match)) - 1))


def by_start(match: Rounds, scores: Ints) -> Iterator[tuple[Hand, Ints]]:
    """Each hand comes with the indices of the scores that start with it."""
    kinds = start_of_each(match, scores)
    for kind, hand in enumerate(start_hands(match)):
        if len(rows := np.flatnonzero(kinds == kind)):
            yield hand, rows


@lru_cache(8)
def means_to_come(match: Rounds) -> Floats:
    """Play for the best mean total gains this: (turns to come, scores up to the high score)."""
    scores, means = (
        np.arange((high := high_score(match)) + 1),
        np.zeros((match.rounds + 1, high + 1)),
    )
    for turns in range(match.rounds):
        for hand, rows in by_start(match, scores):
            graph = graph_of(match.turn, hand)
            gained = gains(match, rows[:, None], graph.points)
            later = means[turns].take(rows[:, None] + gained, mode="clip")
            means[turns + 1, rows] = start_values(graph, gained + later)
    return means


def safe_lead(match: Rounds, turns: int) -> int:
    """No play undoes so large a lead in so many turns each, by Chernoff's bound."""
    rates, growth = _growth(match)
    gain = ((turns * growth - math.log(NEGLIGIBLE)) / rates).min()
    points = points_of(match)
    return min(math.ceil(gain), turns * int(points[-1])) - turns * min(0, int(points[0])) + 1


@lru_cache(8)
def _growth(match: Rounds) -> tuple[Floats, Floats]:
    """For some rates, this has the most that a turn can make log E[exp(rate * gain)]."""
    rates = np.geomspace(1, 600, 96) / points_of(match)[-1]
    safest = graph_of(match.turn, start_hands(match)[-1])
    return rates, np.log(start_values(safest, np.exp(np.outer(rates, safest.points.clip(0)))))
