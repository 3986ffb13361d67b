"""The value of any position and any move, given what each way of ending the turn is worth."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Generic, Literal, TypeVar

import numpy as np

from threes.games.base import Rules, State
from threes.games.events import ROLL, Dice, Move
from threes.games.matches.base import AnyMatch
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Hand, total_of
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, added_up
from threes.solver.batch import Batch
from threes.solver.drift import turn_error
from threes.solver.graph import EQUAL, PERFECT, Style, choose
from threes.solver.playing import among_players
from threes.solver.recent import Recent
from threes.solver.walk import best_values, ending_chances, follow, policy_for

C = TypeVar("C", bound=Batch)

ERRORS_IN_A_MARGIN = 3  # Standard deviations.
TRIAL_ROUNDS = 12  # Errors gather towards a game's end, so a long one is tried only there.


@dataclass(frozen=True)
class Option:
    move: Move
    values: tuple[float, ...]  # By seat, in the solution's unit.
    merit: float  # The mover's value, signed so that more is better.
    mean: float


class Solution(ABC, Generic[C]):
    """A solution serves a match whatever its head starts, since scores include them."""

    batch_type: type[C]
    unit: Literal["win", "turns", "score"] = "win"
    method: Literal["exact", "approximate"] = "exact"
    residual = 0.0  # How much values were still moving, if they did not settle.
    best_mean: float | None = None  # Of a whole game played for points, where that is solved too.
    repeats = True  # Whether many games keep coming to the same `Batch.situation`.
    sign = 1  # -1 where less of the unit is better.

    def __init__(self, match: AnyMatch) -> None:
        self.match = match
        self._turns = Recent[_SolvedTurn](4)
        self._odds = Recent[dict[Move, float]](4096)

    @abstractmethod
    def payoffs(self, batch: C, place: int = 0) -> Floats:
        """Each outcome has a value for the player `place` after the mover: (rows, outcomes).

        More is better throughout.
        """

    def by_place(self, batch: C, places: int) -> Floats:
        """Some solutions find several places' `payoffs` at once: (places, rows, outcomes)."""
        return np.array([self.payoffs(batch, place) for place in range(places)])

    @abstractmethod
    def means(self, batch: C) -> Floats:
        """The mover has this mean result in points, blind to rivals: (rows or 1, outcomes)."""

    def method_at(self, state: State) -> Literal["exact", "approximate"]:
        """`method` is that of the whole game, whose end may be known better."""
        return self.method

    def margin(self, state: State) -> float:
        """The difference between two moves' values may be off by this much; 0 if it is exact."""
        if self.method_at(state) == "exact":
            return 0.0
        error, usual = self._turn_error
        at_stake = self._solved(state)[0].spread(self) / max(usual, EQUAL)
        return ERRORS_IN_A_MARGIN * error * max(1, at_stake)

    def trial_start(self) -> Batch:
        """An estimate's error is measured from this standing, in a batch of one."""
        return self.batch_type.of(self.match, self.match.start())

    @cached_property
    def _turn_error(self) -> list[float]:
        def play(batch: Any) -> tuple[Floats, Floats]:
            payoffs = self.by_place(batch, self.match.seats)
            return payoffs, played_for(batch, payoffs[0], self.means(batch))

        def measure() -> Arrays:
            noise = max(self.match.noise) * self.match.noise_scale
            weakly = partial(self.outcome_chances, noise=noise)
            return {"error": np.array(turn_error(play, weakly, start))}

        start: Any = self.trial_start()
        which = float(self.payoffs(start).sum())  # This tells a stand-in from what replaces it.
        return list(map(float, cache.kept("drift", self.match, which, measure)["error"]))

    def horizon(self, state: State) -> int | None:
        """An estimate may draw this turn only so far, in the turn's units."""
        return None

    def values(self, state: State) -> tuple[float, ...]:
        """Each seat has this value under best play. Those who share a win have equal parts."""
        if not state.finished:
            return self.options(state)[0].values
        if self.unit == "turns":
            return (-self.match.solo_result(state.standing),)
        if self.unit == "score":
            return tuple(map(float, state.scores))
        return tuple(
            (seat in state.winners) / len(state.winners) for seat in range(state.rules.seats)
        )

    def first_chances(self, rules: Rules) -> tuple[float, ...]:
        """Each seat has this chance before anyone has rolled."""
        return self.values(rules.start())

    def options(self, state: State) -> list[Option]:
        """Every legal move is valued. The best comes first, and then the others by value."""
        turn, leads = self._solved(state)
        nodes = list(leads.values())
        own, by_seat = turn.own[nodes].tolist(), turn.by_seat(self, nodes)
        values = by_seat.clip(0, 1) if self.unit == "win" else self.sign * by_seat + 0.0
        odds = turn.odds(nodes, PERFECT)
        if ROLL in leads and nodes[1:] and (idle := self.match.turn.idle_chance(state.hand)):
            # The graph rolls until something changes, but the player may choose again before that.
            roll, best = list(leads).index(ROLL), odds.index(max(odds))
            values[roll] += idle * (values[best] - values[roll])
            own[roll] = [x + idle * (y - x) for x, y in zip(own[roll], own[best], strict=True)]
        options = [
            Option(move, tuple(each), *mine)
            for move, each, mine in zip(leads, values.tolist(), own, strict=True)
        ]
        ranked = sorted(  # Rounded, so that equal moves come in one order on every machine.
            zip(odds, options, strict=True), key=lambda pair: (-pair[0], -round(pair[1].merit, 10))
        )
        return [option for _, option in ranked]

    def odds(self, state: State, noise: float = 0.0) -> dict[Move, float]:
        """A player with so much noise picks each move with this chance."""

        def weigh() -> dict[Move, float]:
            turn, leads = self._solved(state)
            moves: dict[int, Move] = {}
            for move, node in leads.items():
                moves.setdefault(node, move)
            odds = turn.odds(list(moves), Style(noise, self.unit == "win"))
            return dict(zip(moves.values(), odds, strict=True))

        return self._odds.get((state.standing, state.hand, noise), weigh)

    def swing(self, state: State, dice: Dice) -> tuple[float, float]:
        """These dice were worth so many points beyond the mean roll, which has this variance."""
        solved, leads = self._solved(state)
        graph, turn, means = solved.graph, self.match.turn, solved.own[:, 1]
        edges = slice(*graph.first_edge[leads[ROLL] : leads[ROLL] + 2])
        swings = means[graph.child[edges]] - means[leads[ROLL]]
        after = turn.step(state.hand, dice)
        if isinstance(after, TurnEnd):
            nodes = [graph.ending(turn, after)]
        else:
            nodes = list(graph.leads(turn, after).values())
        # Only the best of rolls can lead off the graph.
        swing = means[nodes].max() - means[leads[ROLL]] if nodes else swings.max()
        return float(swing), float(graph.chance[edges] @ swings**2)

    def outcome_chances(self, batch: C, noise: float = 0.0) -> Floats:
        """A turn that this solution plays has these chances: (rows, outcomes)."""
        style = Style(noise, self.unit == "win")
        return played_for(batch, self.payoffs(batch), self.means(batch), style)

    def _solved(self, state: State) -> tuple["_SolvedTurn", dict[Move, int]]:
        """This solves the turn, and finds the node that each move leads to."""
        hand, enough = state.hand, self.match.goal(state.standing).enough
        # The usual graph stops soon after the target, and no graph has every hand to be described.
        ways = [(False, None)] if enough is None or total_of(hand) <= enough else []
        for way in (*ways, (True, None), (True, hand)):
            key = (state.standing, way, self.horizon(state))
            turn = self._turns.get(key, partial(_SolvedTurn, self, state, *way))
            leads = turn.graph.leads(self.match.turn, hand)
            if leads and total_of(hand) < turn.graph.horizon:
                break
        return turn, leads


class _SolvedTurn:
    def __init__(
        self, solution: Solution[Any], state: State, far: bool, start: Hand | None
    ) -> None:
        batch = solution.batch_type.of(solution.match, state.standing, far)
        self._batch = batch = replace(batch, horizon=solution.horizon(state))
        (self._turns,) = batch.turns(start, overshoots=far)
        self.graph = self._turns.graph
        stakes = np.vstack([solution.payoffs(batch), solution.means(batch)])
        # For every node: the mover's value, and their mean result.
        self.own = best_values(self.graph, stakes[:, self._turns.outcome[0]].T)
        self._known: Floats | None = None

    def odds(self, nodes: list[int], style: Style) -> list[float]:
        """In a choice among these nodes, each is picked with this chance."""
        values, means = self.own[nodes].T.tolist()
        dice, odds = self.graph.dice[nodes].tolist(), [0.0] * len(nodes)
        choose(range(len(nodes)), values, means, dice, max(values), *style, odds)
        return odds

    def by_seat(self, solution: Solution[Any], nodes: list[int]) -> Floats:
        """Each of these nodes has a value for each seat: (nodes, seats)."""
        own, seats = self.own[nodes, :1], solution.match.seats
        has_rest = seats == 1 or (seats == 2 and solution.unit == "win")
        rivals = 1 - own if has_rest else self._followed(solution)[nodes, 1:]
        return np.roll(np.hstack([own, rivals])[:, :seats], self._batch.seat[0], axis=1)

    def spread(self, solution: Solution[Any]) -> float:
        """The mover's value after the turn has this standard deviation."""
        return float(np.sqrt(max(0, self._followed(solution)[-1, 0] - self.own[-1, 0] ** 2)))

    def _followed(self, solution: Solution[Any]) -> Floats:
        """Best play gives the mean square of the mover's value, and then each rival's value."""
        if self._known is None:
            by_place = solution.by_place(self._batch, solution.match.seats)
            payoffs = by_place[:, 0, self._turns.outcome[0]]
            payoffs[0] **= 2
            policy = policy_for(self.graph, self.own[:, :1], self.own[:, 1:])
            self._known = follow(self.graph, policy, payoffs.T)
        return self._known


class Blind(Solution[C]):
    """This solution plays for the best mean result, as if alone."""

    unit = "score"

    def __init__(self, match: AnyMatch, alone: Solution[C]) -> None:
        super().__init__(match)
        self._alone, self.batch_type = alone, alone.batch_type

    def payoffs(self, batch: C, place: int = 0) -> Floats:
        return self.means(batch)

    def means(self, batch: C) -> Floats:
        return self._alone.means(batch)


class WithLeavers(Solution[C]):
    """This asks a solution for those who are playing, and gives each leaver's seat no chance."""

    def __init__(self, smaller: Solution[C]) -> None:
        super().__init__(smaller.match)
        self._smaller, self.batch_type, self.method = smaller, smaller.batch_type, smaller.method

    def payoffs(self, batch: C, place: int = 0) -> Floats:
        return self._smaller.payoffs(batch, place)

    def means(self, batch: C) -> Floats:
        return self._smaller.means(batch)

    def method_at(self, state: State) -> Literal["exact", "approximate"]:
        return self._smaller.method_at(among_players(state))

    def margin(self, state: State) -> float:
        return self._smaller.margin(among_players(state))

    def options(self, state: State) -> list[Option]:
        playing = state.rules.match.playing(state.standing)

        def by_seat(values: tuple[float, ...]) -> tuple[float, ...]:
            found = dict(zip(playing, values, strict=True))
            return tuple(found.get(seat, 0.0) for seat in range(state.rules.seats))

        options = self._smaller.options(among_players(state))
        return [replace(option, values=by_seat(option.values)) for option in options]

    def odds(self, state: State, noise: float = 0.0) -> dict[Move, float]:
        return self._smaller.odds(among_players(state), noise)

    def swing(self, state: State, dice: Dice) -> tuple[float, float]:
        return self._smaller.swing(among_players(state), dice)


def played_for(batch: Batch, payoffs: Floats, means: Floats, style: Style = PERFECT) -> Floats:
    """A turn that is played for these payoffs has these chances: (rows, outcomes)."""
    chances = np.empty((len(batch), batch.outcomes))
    # With no win at stake, a noisy player may roll on past the target.
    for turns in batch.turns(overshoots=bool(style.noise) and not style.for_the_win):
        own = turns.by_ending(payoffs)
        ended = ending_chances(
            turns.graph, own, own if means is payoffs else turns.by_ending(means), style
        )
        chances[turns.rows] = added_up(ended, turns.outcome, batch.outcomes)
    return chances
