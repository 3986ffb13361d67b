"""A strategy's mistakes against perfect play are listed by position, and summed by habit.

What a choice gives away a game is its cost, times how often it comes up. Over all choices that
adds up to 50% less the strategy's win rate.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from threes.bots.kinds import Bot, built_in
from threes.bots.solved import guide_of, noise_of
from threes.catalogue import say
from threes.coach.advice import judge
from threes.coach.habits import habit
from threes.games.base import Rules, State
from threes.games.events import Move, move_of
from threes.lab.asking import Visit, asking, walk
from threes.lab.duel import SEATS, SETTLED, Duel, Policy
from threes.lab.move_values import MoveValues, nodes_of, parts_of
from threes.lab.situations import CELLS_AT_ONCE, standings_of
from threes.solver import library
from threes.solver.arrays import Floats, Ints, chunks, groups
from threes.solver.batch import Batch
from threes.solver.graph import EQUAL
from threes.solver.solution import Solution
from threes.solver.walk import start_values
from threes.table.seating import Player
from threes.table.table import Table

LEAKS = 10
STANDINGS, STANDING_AT = ("behind", "level", "ahead"), (0.4, 0.6)  # By the chance as a turn opens.
MAX_NODES = 2e8  # Of the turns whose every choice is gone through.
WORTH_A_LINE = 1e-6
LONGEST_GAME = 2000  # Events. Some strategies never end a turn.


class Leak(NamedTuple):  # Not a dataclass, whose position pandas would take apart.
    position: State
    move: Move
    better: Move
    cost: float  # The win chance given away each time.
    per_game: float  # The same, times how often that happens in a game against `optimal`.


class Habit(NamedTuple):
    """A habit is one kind of mistake, made while behind, level or ahead."""

    name: str
    standing: str | None
    sentence: str
    per_game: float
    share: float  # Of all that the strategy gives away.
    times: float | None = None  # A game.
    # The leak that gives away most.
    position: State | None = None
    move: Move | None = None
    better: Move | None = None


@dataclass
class _Sum:
    per_game: float = 0.0
    times: float = 0.0
    worst: Leak | None = None


def leaks_of(duel: Duel, bot: Bot, lost: float) -> tuple[tuple[Leak, ...], tuple[Habit, ...]]:
    """This finds the largest leaks and all the habits of a bot that gives away `lost` in all."""
    policy, optimal = duel.policy(bot), duel.policy(built_in("optimal", duel.rules))
    ledger = _Ledger(duel.rules, bot)
    visits = np.choose(duel.batch.seat, [duel.visits(policy, seat, optimal) for seat in SEATS]) / 2
    rows = np.flatnonzero(visits > SETTLED)
    chances, costs = _turn_costs(duel, ledger.solution, policy, rows)
    order = np.argsort(-costs * visits[rows])
    order = order[costs[order] > SETTLED]
    rows, outlooks, costs = rows[order], np.digitize(chances[order], STANDING_AT), costs[order]
    for part in parts_of(duel.batch.take(rows)) if len(rows) else ():
        # Once there is no time for every choice, only the costliest are looked for.
        least = ledger.least if part.start * nodes_of(duel.batch) > MAX_NODES else 0.0
        if costs[part][0] * visits[rows[part][0]] <= least:
            break
        ledger.add(duel.batch.take(rows[part]), visits[rows[part]], outlooks[part], least)
    return tuple(ledger.leaks), ledger.habits(lost)


def sampled_habits(rules: Rules, bot: Bot, games: int) -> tuple[Habit, ...]:
    """A bot with no exact grade shows these habits in so many games against `optimal`."""
    ledger, lost = _Ledger(rules, bot), 0.0
    for game in range(games):
        seat, bots = game % 2, [bot, built_in("optimal", rules)][:: -1 if game % 2 else 1]
        table = Table.new(type(rules), list(map(Player, "AB", bots)), rules.values, seed=game)
        for state, event, _, _ in islice(table.play_on(), LONGEST_GAME):
            if state.seat == seat and (made := judge(state, move_of(event))) and made.cost:
                outlook = np.digitize(
                    ledger.solution.values(rules.at(state.standing))[seat], STANDING_AT
                )
                leak = Leak(state, made.move, made.better, made.cost, made.cost / games)
                ledger.enter([leak], STANDINGS[outlook], leak.per_game, 1 / games)
                lost += leak.per_game
    return ledger.habits(lost)


def _turn_costs(
    duel: Duel, solution: Solution[Any], policy: Policy, rows: Ints
) -> tuple[Floats, Floats]:
    """This gives each turn's chance with perfect play, and how much less the policy gets."""
    best, made = np.zeros((2, len(rows)))
    for part in chunks(len(rows), CELLS_AT_ONCE // duel.batch.outcomes):
        these = duel.batch.take(rows[part])
        payoffs = solution.payoffs(these)
        for each in these.turns():
            best[part][each.rows] = start_values(each.graph, each.by_ending(payoffs))
        row, outcome, chance = policy.among(np.isin(np.arange(len(duel.batch)), rows[part]))
        place = np.searchsorted(rows[part], row)
        made[part] = np.bincount(place, chance * payoffs[place, outcome], len(these))
    return best, best - made


class _Ledger:
    def __init__(self, rules: Rules, bot: Bot) -> None:
        self._rules, self._bot = rules, bot
        self.solution = library.solution(rules.match)
        self.leaks: list[Leak] = []  # The largest so far.
        self._sums: dict[tuple[str, str], _Sum] = defaultdict(_Sum)

    @property
    def least(self) -> float:
        """A leak must give away more than this to be among the largest."""
        return self.leaks[-1].per_game if len(self.leaks) == LEAKS else 0.0

    def add(self, batch: Batch, visits: Floats, outlooks: Ints, least: float) -> None:
        """This goes through some turns, but for choices that come too seldom to cost `least`."""
        rules, bot, standings = self._rules, self._bot, standings_of(batch)
        move_values, choose = MoveValues(self.solution, batch), asking(bot, rules, standings)
        if bot.solved:
            choose = MoveValues(guide_of(bot.kind, rules), batch, noise_of(bot.kind, rules)).odds
        for visit in walk(rules, standings, choose, in_full=bot.own):
            if not isinstance(visit, Visit) or len(visit.moves) == 1:
                continue
            hand, moves, rows, chances, odds = visit
            if (often := odds * chances * visits[rows]).max() <= least:
                continue
            values, best = move_values.at(hand, moves, rows)
            better = best.argmax(axis=0)
            costs = values[better, np.arange(len(rows))] - values
            move, place = np.nonzero((costs > EQUAL) & (often > 0))
            row, cost, times = rows[place], costs[move, place], often[move, place]
            for alike in groups(move, better[place], outlooks[row]) if len(row) else ():
                given = cost[alike] * times[alike]
                made, missed = moves[move[alike[0]]], moves[better[place[alike[0]]]]
                top = np.argsort(-given)[: LEAKS if given.max() > self.least else 1]
                worst = []
                for at, per_game in zip(alike[top].tolist(), given[top].tolist(), strict=True):
                    position = State(rules, standings[row[at]], hand)
                    worst.append(Leak(position, made, missed, cost.item(at), per_game))
                standing = STANDINGS[outlooks[row[alike[0]]]]
                self.enter(worst, standing, float(given.sum()), float(times[alike].sum()))

    def enter(self, worst: list[Leak], standing: str, per_game: float, times: float) -> None:
        """This counts some mistakes that are all alike, of which these are the worst."""
        kind = habit(worst[0].position.rules.turn, worst[0].move, worst[0].better)
        each = self._sums[kind, standing]
        each.per_game, each.times = each.per_game + per_game, each.times + times
        if not each.worst or worst[0].per_game > each.worst.per_game:
            each.worst = worst[0]
        if worst[0].per_game > self.least:
            self.leaks = sorted([*self.leaks, *worst], key=lambda leak: -leak.per_game)[:LEAKS]

    def habits(self, lost: float) -> tuple[Habit, ...]:
        found = []
        for (key, standing), each in sorted(self._sums.items(), key=lambda it: -it[1].per_game):
            assert each.worst
            sentence = f"{say(f'habit-{key}.title')}, while {standing}"
            share = each.per_game / max(lost, each.per_game)
            worst = each.worst.position, each.worst.move, each.worst.better
            found.append(Habit(key, standing, sentence, each.per_game, share, each.times, *worst))
        if (rest := lost - sum(each.per_game for each in found)) > WORTH_A_LINE:
            sentence = "Other choices, too many to go through"
            found.append(Habit("other", None, sentence, rest, rest / lost))
        return tuple(found)
