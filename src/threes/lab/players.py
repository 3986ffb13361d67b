"""The arena draws a bot's turn in many games at once, in the quickest way that suits the bot."""

from random import Random
from typing import Protocol

import numpy as np

from threes.bots.kinds import Bot
from threes.bots.solved import guide_of, noise_of
from threes.games.base import Rules
from threes.lab import turns
from threes.lab.asking import play_turn
from threes.lab.situations import CELLS_AT_ONCE
from threes.solver.arrays import Floats, Ints, chunks, distinct
from threes.solver.batch import AliasTables, Batch
from threes.solver.graph import Style
from threes.solver.sampling import drawn_endings
from threes.solver.streams import draw, mixed

ENDLESS_TURN = -1  # In place of an outcome.
NEGLIGIBLE = 2.0**-40
CELLS_REMEMBERED = 8_000_000


class Contestant(Protocol):
    def outcomes(self, batch: Batch, streams: Ints) -> Ints: ...


class MoveByMove:
    """This asks the bot for every move."""

    def __init__(self, bot: Bot, rules: Rules) -> None:
        self._bot, self._rules = bot, rules

    def outcomes(self, batch: Batch, streams: Ints) -> Ints:
        ends = (
            play_turn(self._rules.at(batch.standing(row)), self._bot, Random(stream))
            for row, stream in enumerate(streams.tolist())
        )
        return np.array(
            [batch.outcome(row, end) if end else ENDLESS_TURN for row, end in enumerate(ends)]
        )


class FromChances:
    """This works out the chance of each outcome, in each situation that it has not met lately."""

    def __init__(self, bot: Bot, rules: Rules) -> None:
        self._bot, self._rules = bot, rules
        self._known: dict[bytes, Floats] = {}

    def outcomes(self, batch: Batch, streams: Ints) -> Ints:
        if turns.ignores_rivals(self._bot, self._rules, batch):
            keys = batch.own()[:, None]
        elif self._bot.solved:
            keys = batch.situation()
        else:
            keys = np.column_stack([batch.own(), *batch.goals()])
        (firsts, kinds), outcomes = distinct(keys), np.empty(len(batch), int)
        for part in chunks(len(firsts), CELLS_AT_ONCE // batch.outcomes):
            cumulative = self._cumulative(batch.take(firsts[part]), keys[firsts[part]])
            games = (kinds >= part.start) & (kinds < part.stop)
            outcomes[games] = draw(cumulative, kinds[games] - part.start, streams[games])
        return outcomes

    def _cumulative(self, batch: Batch, keys: Ints) -> Floats:
        if len(self._known) * batch.outcomes > CELLS_REMEMBERED:
            self._known = {}
        known, names = self._known, [key.tobytes() for key in keys]
        if new := [row for row, name in enumerate(names) if name not in known]:
            chances = turns.outcome_chances(self._bot, self._rules, batch.take(np.array(new)))
            known.update(zip((names[row] for row in new), np.cumsum(chances, axis=1), strict=True))
        return np.array([known[name] for name in names])


class ThroughGraph:
    """This follows the turn's graph, for a solved bot that seldom meets a situation twice."""

    def __init__(self, bot: Bot, rules: Rules) -> None:
        self._guide, self._style = guide_of(bot.kind, rules), Style(noise_of(bot.kind, rules))

    def outcomes(self, batch: Batch, streams: Ints) -> Ints:
        (firsts, kinds), outcomes = distinct(batch.situation()), np.empty(len(batch), int)
        stakes = self._guide.payoffs(batch.take(firsts))[kinds], self._guide.means(batch)
        for group in batch.turns():
            payoffs, means = map(group.by_ending, stakes)
            ends = drawn_endings(group.graph, payoffs, means, self._style, streams[group.rows])
            outcome = np.broadcast_to(group.outcome, payoffs.shape)
            outcomes[group.rows] = outcome[np.arange(len(ends)), ends]
        return outcomes


class FromTable:
    """This draws from a table made beforehand, for a bot that is blind to its rivals."""

    def __init__(self, tables: AliasTables, index: int) -> None:
        self._limit, self._outcome = tables.limit[index], tables.outcome[index]

    def outcomes(self, batch: Batch, streams: Ints) -> Ints:
        bits, half, own = mixed(streams), np.uint64(32), batch.own()
        cell = ((bits >> half) * np.uint64(self._limit.shape[1])) >> half
        aliased = (bits & np.uint64(0xFFFFFFFF)) >= self._limit[own, cell]
        return np.asarray(self._outcome[own, cell, aliased.astype(int)])


def players_of(
    bots: list[Bot], rules: Rules, start: Batch
) -> tuple[list[Contestant], AliasTables | None]:
    """Each bot gets a contestant. If all of them are blind, their tables come too."""
    if start.move_by_move:
        return [MoveByMove(bot, rules) for bot in bots], None
    chances = {bot: turns.blind_chances(bot, rules, start) for bot in dict.fromkeys(bots)}
    blind = [bot for bot in bots if chances[bot] is not None]
    others = {bot: _one_by_one(bot, rules) for bot in chances}
    if not blind:
        return [others[bot] for bot in bots], None
    tables = _alias_tables(np.array([chances[bot] for bot in blind]))
    players: list[Contestant] = [
        FromTable(tables, blind.index(bot)) if bot in blind else others[bot] for bot in bots
    ]
    return players, tables if blind == bots else None


def _one_by_one(bot: Bot, rules: Rules) -> Contestant:
    if bot.solved and not guide_of(bot.kind, rules).repeats:
        return ThroughGraph(bot, rules)
    return MoveByMove(bot, rules) if bot.own else FromChances(bot, rules)


def _alias_tables(chances: Floats) -> AliasTables:
    """Vose's method tops up every light cell of a row from a heavy one."""
    # Only the likeliest outcomes of each row need a cell.
    cells = np.argsort(-chances)[..., : (chances > NEGLIGIBLE).sum(axis=-1).max()]
    weights = np.take_along_axis(chances, cells, -1)
    weights *= cells.shape[-1] / weights.sum(axis=-1, keepdims=True)
    limit, outcome = np.zeros(cells.shape, np.uint32), np.stack([cells, cells], -1).astype(np.int16)
    for row in np.ndindex(cells.shape[:-1]):
        weight = weights[row].tolist()
        limits, donors = [0] * len(weight), list(range(len(weight)))
        light = [cell for cell, each in enumerate(weight) if each < 1]
        heavy = [cell for cell, each in enumerate(weight) if each >= 1]
        while light and heavy:
            cell, donor = light.pop(), heavy[-1]
            limits[cell], donors[cell] = int(max(0.0, weight[cell]) * 2**32), donor
            weight[donor] -= 1 - weight[cell]
            if weight[donor] < 1:
                light.append(heavy.pop())
        limit[row], outcome[*row, :, 1] = limits, cells[row][donors]
    return AliasTables(limit, outcome)
