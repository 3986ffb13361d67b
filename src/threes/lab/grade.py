"""A grade is a strategy's exact chances, each averaged over the two seats."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from threes.bots.kinds import Bot, built_in
from threes.display import Displayed
from threes.games.base import Rules
from threes.lab import turns
from threes.lab.asking import NotDeterministic
from threes.lab.duel import MAX_WORK, MAX_WORK_WITH_OWN, SEATS, Duel, OutOfReach, Policy
from threes.lab.mistakes import Habit, Leak, leaks_of
from threes.solver import library, methods

ARENA_DISCOUNT = 20  # The arena gives exact rates only for this many times less work than a grade.

ESTIMATED = (
    "Under these rules optimal plays by an estimate, so the leaks and habits are approximate."
)

Rates = tuple[tuple[float, float], tuple[float, float]]  # By bot, and then by its seat.


@dataclass(frozen=True)
class Grade(Displayed):
    kind: str
    against_optimal: float
    against_best_response: float
    against_rival: float | None
    mean_score: float | None  # Of a turn played alone, in a game of one round.
    leaks: tuple[Leak, ...] = field(repr=False)  # Largest `per_game` first, as are the habits.
    habits: tuple[Habit, ...] = field(repr=False)
    note: str | None = field(default=None, repr=False)


def grade(rules: Rules, bot: Bot, rival: Bot | None = None) -> Grade:
    duel = Duel(rules, most_work([bot, rival or bot]))
    return grade_in(duel, bot, duel.policy(rival) if rival else None)


def grade_in(duel: Duel, bot: Bot, rival: Policy | None) -> Grade:
    policy, optimal = duel.policy(bot), duel.policy(built_in("optimal", duel.rules))
    worst = sum(duel.worst_chance(policy, seat, optimal) for seat in SEATS) / 2
    against_optimal = _chance(duel, policy, optimal)
    return Grade(
        bot.kind,
        against_optimal,
        worst,
        _chance(duel, policy, rival) if rival else None,
        _mean_score(duel.rules, bot),
        *leaks_of(duel, bot, 0.5 - against_optimal),
        None if library.solution(duel.rules.match).method == "exact" else ESTIMATED,
    )


def exact_rates(rules: Rules, bots: Sequence[Bot]) -> Rates | None:
    """The rates are None where out of reach, and add up to less than 1 if a game may not end."""
    if rules.seats != 2:
        return None
    if rates := blind_rates(rules, bots):
        return rates
    with suppress(OutOfReach, NotDeterministic):
        duel = Duel(rules, most_work(bots) / ARENA_DISCOUNT)
        return rates_in(duel, *map(duel.policy, bots))
    return None


def blind_rates(rules: Rules, bots: Sequence[Bot]) -> Rates | None:
    """Two bots that ignore each other have exact rates at any target."""
    start = methods.start_of(rules.match)
    first, second = (turns.blind_chances(bot, rules, start) for bot in bots)
    if first is not None and second is not None:
        one_way, other_way = start.blind_duel(first, second), start.blind_duel(second, first)
        if one_way and other_way:
            return (one_way[0], other_way[1]), (other_way[0], one_way[1])
    return None


def rates_in(duel: Duel, one: Policy, other: Policy) -> Rates:
    return (
        (duel.chance(one, 0, other), duel.chance(one, 1, other)),
        (duel.chance(other, 0, one), duel.chance(other, 1, one)),
    )


def most_work(bots: Sequence[Bot]) -> float:
    return MAX_WORK_WITH_OWN if any(bot.own for bot in bots) else MAX_WORK


def _chance(duel: Duel, policy: Policy, rival: Policy) -> float:
    return sum(duel.chance(policy, seat, rival) for seat in SEATS) / 2


def _mean_score(rules: Rules, bot: Bot) -> float | None:
    solo = rules.alone()
    if not solo.match.on_totals or rules.values.get("rounds") != 1:
        return None
    start = methods.start_of(solo.match)
    chances = turns.outcome_chances(bot, solo, start)[0]
    after = start.take(np.zeros(len(chances), int)).after(np.arange(len(chances)))[0]
    return float(chances @ after.scores[:, 0])
