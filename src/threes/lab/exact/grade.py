"""A strategy's exact grade. Every figure is averaged over the two seats."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from heapq import merge
from typing import Any

from threes.bots.kinds import Bot, built_in
from threes.games.base import Rules, State
from threes.games.events import Move
from threes.games.keep import Keeping
from threes.games.race import Race
from threes.lab import turns
from threes.lab.exact.duel import Duel, OutOfReach
from threes.lab.exact.keep import KeepDuel
from threes.lab.exact.race import RaceDuel
from threes.lab.walk import NotDeterministic, odds_of, walk
from threes.solver import library
from threes.solver.graph import EQUAL

LEAKS = 10
SEATS = (0, 1)


@dataclass(frozen=True)
class Leak:
    position: State
    move: Move
    better: Move
    cost: float  # The win chance given away each time.
    per_game: float  # The same, times how often that happens in a game against `optimal`.


@dataclass(frozen=True)
class Grade:
    against_optimal: float
    against_best_response: float
    against_rival: float | None
    mean_score: float | None  # Of a turn played alone, in a keep game.
    leaks: tuple[Leak, ...]  # Largest `per_game` first.


def grade(rules: Rules, bot: Bot, rival: Bot | None = None) -> Grade:
    duel = _duel(rules)
    plans = [duel.plan(bot, seat) for seat in SEATS]
    optimal = _opposite(duel, built_in("optimal", rules))
    mean = None
    if isinstance(rules, Keeping):
        mean = float(turns.blind_keep_turn(bot, rules) @ rules.possible)
    return Grade(
        _chance(duel, plans, optimal),
        sum(duel.worst_chance(plans[seat], seat) for seat in SEATS) / 2,
        _chance(duel, plans, _opposite(duel, rival)) if rival else None,
        mean,
        _leaks(rules, bot, duel, plans, optimal),
    )


def exact_rates(rules: Rules, bots: Sequence[Bot]) -> tuple[float, float] | None:
    """Each bot's chance, where it can be had. They add up to less than 1 if a game may not end."""
    with suppress(OutOfReach, NotDeterministic):
        duel = _duel(rules)
        first, second = ([duel.plan(bot, seat) for seat in SEATS] for bot in bots)
        return _chance(duel, first, second[::-1]), _chance(duel, second, first[::-1])
    return None


def _duel(rules: Rules) -> Duel[Any]:
    if rules.seats == 2 and isinstance(rules, Race):
        return RaceDuel(rules)
    if rules.seats == 2 and isinstance(rules, Keeping) and rules.rounds == 1 and not rules.chips:
        return KeepDuel(rules)
    raise OutOfReach(
        "Exact grading takes two seats, in a roll-or-bank game or one round of a keep game "
        "without chips. For anything else, use the arena."
    )


def _opposite(duel: Duel[Any], rival: Bot) -> list[Any]:
    """A rival's plans, by the seat that they play against."""
    return [duel.plan(rival, 1 - seat) for seat in SEATS]


def _chance(duel: Duel[Any], plans: list[Any], rivals: list[Any]) -> float:
    return sum(duel.chance(plans[seat], seat, rivals[seat]) for seat in SEATS) / 2


def _leaks(
    rules: Rules, bot: Bot, duel: Duel[Any], plans: list[Any], optimal: list[Any]
) -> tuple[Leak, ...]:
    solution, odds = library.solution(rules), odds_of(bot)
    found: list[Leak] = []
    by_seat = (duel.costly_turns(plans[seat], seat, optimal[seat]) for seat in SEATS)
    for whole_turn, visits, opening in merge(*by_seat, key=lambda turn: -turn[0]):
        # No choice gives away more than its whole turn does.
        if whole_turn / 2 <= (found[-1].per_game if len(found) == LEAKS else EQUAL):
            break
        for state, chance in walk(opening, odds):
            if isinstance(state, State):
                options = solution.options(state)
                merits = {option.move: option.merit for option in options}
                for move, odd in odds(state).items():
                    if odd and (cost := options[0].merit - merits[move]) > EQUAL:
                        per_game = cost * odd * chance * visits / 2
                        found.append(Leak(state, move, options[0].move, cost, per_game))
        found = sorted(found, key=lambda leak: -leak.per_game)[:LEAKS]
    return tuple(found)
