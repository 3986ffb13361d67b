"""A duel sums every roll of a game between two fixed strategies, or of one alone.

A pair of strategies makes a Markov chain of the situations that the match can come to.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

import numpy as np

from threes.bots.kinds import Bot
from threes.errors import ThreesError
from threes.games.base import Rules
from threes.lab import turns
from threes.lab.asking import check_has_no_memory
from threes.lab.situations import CELLS_AT_ONCE, situations, won_by
from threes.solver import methods
from threes.solver.arrays import Bools, Floats, Ints, chunks
from threes.solver.batch import MAX_DUEL_TARGET, Batch
from threes.solver.solution import played_for

# Situations, times the edges of a turn. A user's function is asked about every position.
MAX_WORK, MAX_WORK_WITH_OWN = 1e11, 4e9
SETTLED = 1e-13  # Values that move by less have converged.
NEGLIGIBLE, UNLISTED_TAIL = 1e-17, 1e-12  # The chance of a transition, and of the longest games.
SEATS = (0, 1)
MAX_SWEEPS, MAX_IMPROVEMENTS = 50_000, 100
TOO_SLOW = "strategies that finish a game sooner than these"


class OutOfReach(ThreesError):
    """These rules are beyond exact sums."""

    def __init__(self, takes: str, what: str = "Exact grading") -> None:
        super().__init__(f"{what} takes {takes}. For anything else, use the arena.")
        self.takes = takes


class Transitions(NamedTuple):
    """A sparse transition matrix: from a situation, a turn has an outcome with some chance."""

    row: Ints
    outcome: Ints
    chance: Floats

    def among(self, rows: Bools) -> "Transitions":
        these = rows[self.row]
        return Transitions(self.row[these], self.outcome[these], self.chance[these])


class Cycles(NamedTuple):
    """These are transitions, with those that only pass the turn set apart.

    Both players staying where they are is solved for exactly, since that may last very long.
    """

    row: Ints
    after: Ints
    chance: Floats
    # By situation.
    stay: Floats
    moves: Floats  # The chance of any other step.
    other: Ints  # Where staying leads.


class Policy(Protocol):
    """A policy tells how one strategy's turns come out, in whichever situations are asked for."""

    def among(self, rows: Bools) -> Transitions: ...


class LazyPolicy:
    """This policy asks its strategy about a situation only when that is first needed."""

    def __init__(self, situations: Batch, chances_of: Callable[[Ints], Floats]) -> None:
        self._chances_of, self._at_once = chances_of, CELLS_AT_ONCE // situations.outcomes
        self._known = np.zeros(len(situations), bool)
        self._steps = Transitions(np.empty(0, np.int32), np.empty(0, np.int16), np.empty(0))

    def among(self, rows: Bools) -> Transitions:
        new, found = np.flatnonzero(rows & ~self._known), [self._steps]
        for part in chunks(len(new), self._at_once):
            chances = self._chances_of(new[part])
            places, outcomes = np.nonzero(chances > NEGLIGIBLE)
            row, outcome = new[part][places].astype(np.int32), outcomes.astype(np.int16)
            found.append(Transitions(row, outcome, chances[places, outcomes]))
        if len(new):
            self._known[new], self._steps = True, _joined(found)
        return self._steps.among(rows)


class Duel:
    def __init__(self, rules: Rules, most_work: float) -> None:
        """`most_work` bounds the situations, times the edges of a turn."""
        start = methods.start_of(rules.match)
        if rules.seats > 2:
            raise OutOfReach("two seats at most")
        if not start.has_few_situations:
            most = MAX_DUEL_TARGET * rules.turn.unit
            raise OutOfReach(
                f"a race to a target of at most {most:,}, one round without chips, "
                "or a few rounds of one die"
            )
        edges = len(next(start.turns()).graph.child)
        if not (found := situations(start, most_work / edges)):
            raise OutOfReach("a smaller game than this, such as one with a lower target")
        self.rules, (self.batch, self.next) = rules, found
        self.work = len(self.batch) * edges
        self._policies: dict[Bot, LazyPolicy] = {}

    def __reduce__(self) -> tuple[type["Duel"], tuple[Rules, float]]:
        """It is as quickly listed again as sent to another process."""
        return Duel, (self.rules, MAX_WORK)

    def policy(self, bot: Bot) -> LazyPolicy:
        if bot not in self._policies:
            if bot.own:
                check_has_no_memory(bot, self.rules)
            blind = turns.blind_chances(bot, self.rules, self.batch.take(slice(1)))

            def chances_of(rows: Ints) -> Floats:
                if blind is None:
                    return turns.outcome_chances(bot, self.rules, self.batch.take(rows))
                return blind[self.batch.take(rows).own()]

            self._policies[bot] = LazyPolicy(self.batch, chances_of)
        return self._policies[bot]

    def whole(self, policy: Policy) -> Transitions:
        """This asks a policy about every situation that it can meet, in either seat."""
        as_first, as_second = (self._reachable(policy, seat, None) for seat in SEATS)
        return policy.among(np.where(self.batch.seat == 0, as_first, as_second))

    def chance(self, policy: Policy, seat: int, rival: Policy) -> float:
        """This is the chance that the policy wins from this seat."""
        return float(self._values(self._chain(policy, seat, rival), seat)[0])

    def worst_chance(self, policy: Policy, seat: int, rival: Policy) -> float:
        """This is its chance against its best response, found by policy iteration from `rival`."""
        batch, met = self.batch, self._reachable(policy, seat, None)
        own, theirs = policy.among(met & (batch.seat == seat)), met & (batch.seat != seat)
        values = self._values(_joined([own, rival.among(theirs)]), seat)

        def best_reply(rows: Ints) -> Floats:
            payoffs = -values[self.next[rows]]
            # Even where it cannot lose, the rival prefers to end the game.
            payoffs[self.next[rows] == won_by(1 - seat)] = 1e-11
            return played_for(batch.take(rows), payoffs, payoffs)

        for _ in range(MAX_IMPROVEMENTS):
            reply = LazyPolicy(batch, best_reply).among(theirs)
            before, values = values, self._values(_joined([own, reply]), seat)
            if abs(values - before).max() < 1e-10:
                break
        return float(values[0])

    def visits(self, policy: Policy, seat: int, rival: Policy) -> Floats:
        """This counts how often, on average, a game comes to each situation."""
        visits = np.zeros(len(self.batch))
        for here, _ in self._turn_by_turn(self._chain(policy, seat, rival)):
            visits += here
        return visits

    def lengths(self, first: Policy, second: Policy) -> list[float]:
        """This lists the chance that a game takes one turn, two turns, and so on."""
        chain, lengths = self._chain(first, 0, second), list[float]()
        left = sum(self._values(chain, seat)[0] for seat in SEATS)  # Some games may never end.
        for _, ended in self._turn_by_turn(chain):
            lengths.append(ended)
            if (left := left - ended) < UNLISTED_TAIL:
                break
        return lengths

    def _reachable(self, policy: Policy, seat: int, rival: Policy | None) -> Bools:
        """This marks the situations that can come up; with no rival, against any play."""
        met, own = np.zeros(len(self.batch) + 2, bool), self.batch.seat == seat
        fresh = met.copy()
        fresh[0] = True
        while (new := fresh[:-2] & ~met[:-2]).any():
            met |= fresh
            if rival is None:
                fresh[self.next[new & ~own]] = True
            for player, rows in ((policy, new & own), (rival, new & ~own)):
                if player and rows.any():
                    row, outcome, _ = player.among(rows)
                    fresh[self.next[row, outcome]] = True
        return met[:-2]

    def _chain(self, policy: Policy, seat: int, rival: Policy) -> Transitions:
        met, own = self._reachable(policy, seat, rival), self.batch.seat == seat
        return _joined([policy.among(met & own), rival.among(met & ~own)])

    def cycles(self, steps: Transitions) -> Cycles:
        size, (row, outcome, chance) = len(self.batch), steps
        after, unchanged = self.next[row, outcome], self.batch.unchanged()
        stays, other = np.zeros(len(row), bool), np.arange(size)
        if unchanged is not None:
            stays = (outcome == unchanged[row]) & (after >= 0)
            passed = self.next[other, unchanged]
            other = np.where(passed >= 0, passed, other)
        stay = np.bincount(row[stays], chance[stays], size)
        row, after, chance = row[~stays], after[~stays], chance[~stays]
        moves = np.bincount(row, chance, size)
        return Cycles(row, after, chance, stay.astype(float), moves.astype(float), other)

    def _values(self, chain: Transitions, seat: int) -> Floats:
        """This gives the seat's chance in each situation, and then after each seat's win."""
        row, after, chance, stay, moves, other = self.cycles(chain)
        values, leaves = np.zeros(len(stay) + 2), leaving(stay, moves, other)
        values[won_by(seat)] = 1
        for _ in range(MAX_SWEEPS):
            moving = np.bincount(row, chance * values[after], len(stay))
            before, values[:-2] = values[:-2].copy(), (moving + stay * moving[other]) / leaves
            if abs(values[:-2] - before).max() < SETTLED:
                return values
        raise OutOfReach(TOO_SLOW)

    def _turn_by_turn(self, chain: Transitions) -> Iterator[tuple[Floats, float]]:
        """Each turn yields the chance of each situation, and the chance that it ends the game."""
        size = len(self.batch)
        after, here = self.next[chain.row, chain.outcome] % (size + 2), np.zeros(size)
        here[0] = 1
        for _ in range(MAX_SWEEPS):
            following = np.bincount(after, here[chain.row] * chain.chance, size + 2).astype(float)
            yield here, float(following[size:].sum())
            if (here := following[:size]).sum() < SETTLED:
                return
        raise OutOfReach(TOO_SLOW)


def leaving(stay: Floats, moves: Floats, other: Ints) -> Floats:
    """This is the chance that one of two turns in a row changes something."""
    # Adding up the ways out keeps its precision where a player hardly ever moves on.
    leaves = np.maximum(moves + stay * moves[other], 1 - stay * stay[other] - 1e-14)
    return np.maximum(leaves, 1e-300)


def _joined(parts: list[Transitions]) -> Transitions:
    return Transitions(*map(np.concatenate, zip(*parts, strict=True)))
