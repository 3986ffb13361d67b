"""A roll-or-bank turn as a graph, read off the rules engine."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from threes.games.events import BANK, ROLL, Event, Move, outcomes
from threes.games.race import Race, RaceState
from threes.solver.compiled import Floats, Ints
from threes.solver.graph import GraphBuilder
from threes.solver.solution import Edges

# The graph is drawn for a player so far from both 0 and the target that neither cuts a turn
# short. Endings are changes of score, and `finals` then applies both bounds.
ROOMY_SCORE = 5_000


class RaceTurn:
    def __init__(self, rules: Race, horizon: int) -> None:
        """`rules` are roomy ones. A turn total that reaches `horizon` is banked."""
        self.rules, self._horizon = rules, horizon
        self._least = -rules.penalty if rules.bust == "penalty" else 0
        self.points = np.array([-ROOMY_SCORE, *range(self._least, horizon + 1)])
        self.rolls: dict[tuple[int, bool, int | None], int] = {}
        self.choices: dict[tuple[int, bool, int | None], int] = {}
        builder = GraphBuilder(len(self.points))
        for spot in self._spots():
            state = self._state(*spot)
            self.rolls[spot] = roll = builder.roll(self._edges(state, ROLL))
            if state.turn_begun:
                self.choices[spot] = builder.choice([self._next(state, BANK), roll])
        self.graph = builder.graph()
        self._leads_to = lru_cache(1024)(lambda spot, move: self._edges(self._state(*spot), move))
        # For every choice: its turn total, and its edge that banks. The next edge rolls.
        self.totals = np.array([total for total, _, _ in self.choices], int)
        self.bank_edges = self.graph.first_edge[list(self.choices.values())].astype(int)

    def leads_to(self, state: RaceState, move: Move) -> Edges:
        return self._leads_to((state.turn_total, state.warned, state.rolls_left), move)

    def _spots(self) -> Iterator[tuple[int, bool, int | None]]:
        """Turn total, warning and rolls left: each after all that it can lead to."""
        if limit := self.rules.max_rolls:
            for used in reversed(range(limit)):
                totals = range(used, min(6 * used + 1, self._horizon))
                yield from ((total, False, limit - used) for total in totals)
            return
        warnings = (True, False) if self.rules.bust == "double" else (False,)
        for total in reversed(range(self._horizon)):
            yield from ((total, warned, None) for warned in warnings)

    def _state(self, total: int, warned: bool, rolls_left: int | None) -> RaceState:
        return RaceState(self.rules, (ROOMY_SCORE,), 0, (), total, warned, rolls_left)

    def _edges(self, state: RaceState, move: Move) -> Edges:
        if move == BANK:
            return ((self._next(state, BANK), 1.0),)
        return tuple(
            (self._next(state, dice), chance) for dice, chance in outcomes(self.rules.dice)
        )

    def _next(self, state: RaceState, event: Event) -> int:
        after, end = state.step(event)
        if end and end.ending == "wipeout":
            return 0
        if end or after.turn_total >= self._horizon:
            return 1 + min(end.points if end else after.turn_total, self._horizon) - self._least
        return self.choices[after.turn_total, after.warned, after.rolls_left]


def race_turn(rules: Race, score: int, beyond: int = 0) -> RaceTurn:
    """The turn of a player on this score, who banks once `beyond` past any need to roll on."""
    return _turn_under(rules, rules.safety_on == "score" and not rules.is_safe(score, 0), beyond)


@lru_cache(32)
def _turn_under(rules: Race, unsafe: bool, beyond: int) -> RaceTurn:
    roomy = replace(rules, seats=1, target=10**9, safety=None if unsafe else rules.safety)
    return RaceTurn(roomy, rules.target + beyond)


def by_turn(rules: Race, scores: Ints, beyond: int = 0) -> Iterator[tuple[RaceTurn, Ints]]:
    """The one or two graphs that these scores call for, each with the indices that use it."""
    safe = scores >= (rules.safety if rules.safety and rules.safety_on == "score" else 0)
    for rows in (np.flatnonzero(safe), np.flatnonzero(~safe)):
        if len(rows):
            yield race_turn(rules, int(scores[rows[0]]), beyond), rows


def finals(turn: RaceTurn, scores: Ints, target: int) -> Ints:
    """For each score, where each ending leaves it. Every win counts as `target`."""
    return np.asarray(np.clip(scores[:, None] + turn.points, 0, target))


def by_final(chances: Floats, final: Ints, target: int) -> Floats:
    """Chances of each ending, added up by the score that it leaves."""
    cells = final + (target + 1) * np.arange(len(final))[:, None]
    summed = np.bincount(cells.ravel(), chances.ravel(), len(final) * (target + 1))
    return np.asarray(summed, float).reshape(len(final), target + 1)
