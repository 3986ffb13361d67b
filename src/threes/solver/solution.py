"""The value of any position and any move, given what each way of ending the turn is worth."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Generic, Literal, Protocol, TypeVar

import numpy as np

from threes.games.base import Rules, State
from threes.games.events import Move
from threes.solver.compiled import Floats
from threes.solver.graph import PERFECT, Graph, GraphBuilder, Style, best_values, follow, strategy

S = TypeVar("S", bound=State)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)

Edges = tuple[tuple[int, float], ...]  # Nodes of a turn's graph, each with its chance.
Progress = Callable[[float], None]  # Is told the share of the work that is done.


@dataclass(frozen=True)
class Solved:
    """What a slow solve makes, and the cache keeps."""

    table: Floats
    residual: float = 0.0  # How much values were still moving, if they did not settle.


class Turn(Protocol[S_contra]):
    graph: Graph

    def leads_to(self, state: S_contra, move: Move) -> Edges: ...


@dataclass(frozen=True)
class Stakes(Generic[S]):
    """A turn, with what each of its endings is worth. More is better throughout."""

    turn: Turn[S]
    payoffs: Floats  # A row for each seat.
    means: Floats  # The mean result for the player to move, in points, blind to opponents.


@dataclass(frozen=True)
class Option:
    move: Move
    values: tuple[float, ...]  # By seat, in the solution's unit.
    merit: float  # The mover's value, signed so that more is better.
    mean: float


class Solution(ABC, Generic[S]):
    unit: Literal["win", "turns", "score"] = "win"
    method: Literal["exact", "approximate"] = "exact"
    residual = 0.0
    sign = 1  # -1 where less of the unit is better.

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._solved_turn = lru_cache(4)(self._solve_turn)
        self.odds = lru_cache(4096)(self._odds)

    @abstractmethod
    def opening(self, state: S) -> S:
        """The position at the start of this turn."""

    @abstractmethod
    def stakes(self, opening: S) -> Stakes[S]: ...

    def result(self, state: S) -> tuple[float, ...]:
        """The values of a finished game. Players who share a win have equal parts of it."""
        if self.unit == "score":
            return tuple(map(float, state.scores))
        return tuple(
            (seat in state.winners) / len(state.winners) for seat in range(self.rules.seats)
        )

    @property
    def guide(self) -> "Solution[S]":
        """What a bot consults: this solution, or a cheaper one that leads to the same moves."""
        return self

    def values(self, state: S) -> tuple[float, ...]:
        """By seat, with best play from here on."""
        return self.result(state) if state.finished else self.options(state)[0].values

    def options(self, state: S) -> list[Option]:
        """Every legal move: the best first, then the others by value."""
        options = list(self._options(state).values())
        odds = _weighed(options, PERFECT)
        ranked = sorted(
            zip(odds, options, strict=True), key=lambda pair: (-pair[0], -pair[1].merit)
        )
        return [option for _, option in ranked]

    def _odds(self, state: S, slips: float) -> dict[Move, float]:
        """The chance that a player who slips by so much picks each move."""
        turn = self._solved_turn(self.opening(state))[0]
        distinct: dict[Edges, Option] = {}
        for move, option in self._options(state).items():
            distinct.setdefault(turn.leads_to(state, move), option)
        odds = _weighed(list(distinct.values()), Style(slips, self.unit == "win"))
        return {option.move: odd for option, odd in zip(distinct.values(), odds, strict=True)}

    def _options(self, state: S) -> dict[Move, Option]:
        turn, nodes = self._solved_turn(self.opening(state))
        options = {}
        for move in reversed(state.moves()):  # Of moves equal in every way, end the turn soonest.
            children, chances = zip(*turn.leads_to(state, move), strict=True)
            *merits, mean = (nodes[:, children] @ chances).tolist()
            values = tuple(self._in_unit(merit) for merit in merits)
            options[move] = Option(move, values, merits[state.seat], mean)
        return options

    def _solve_turn(self, opening: S) -> tuple[Turn[S], Floats]:
        """Every node's value: a row for each seat, then one for the mover's mean result."""
        stakes = self.stakes(opening)
        graph, payoffs = stakes.turn.graph, np.ascontiguousarray(stakes.payoffs, float)
        own, means = best_values(graph, payoffs[opening.seat]), best_values(graph, stakes.means)
        values = follow(graph, strategy(graph, own, means, PERFECT), payoffs)
        values[opening.seat] = own
        return stakes.turn, np.vstack([values, means])

    def _in_unit(self, merit: float) -> float:
        return min(1.0, max(0.0, merit)) if self.unit == "win" else self.sign * merit + 0.0


def _weighed(options: list[Option], style: Style) -> list[float]:
    """The chance of picking each option: the strategy for a graph that is just this choice."""
    graph = _one_choice(len(options))
    merits, means = np.array([(option.merit, option.mean) for option in options]).T.copy()
    return list(strategy(graph, best_values(graph, merits), means, style).tolist())


@cache
def _one_choice(options: int) -> Graph:
    builder = GraphBuilder(options)
    builder.choice(range(options))
    return builder.graph()
