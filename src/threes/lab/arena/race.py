"""Batches of a roll-or-bank game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from threes.bots.kinds import Bot
from threes.bots.solved import slips_of
from threes.games.race import Race
from threes.lab import turns
from threes.lab.arena import kernels
from threes.lab.arena.kernels import Batch
from threes.lab.arena.track import Answer, Track, drawn
from threes.lab.walk import play_turn
from threes.solver.compiled import Ints
from threes.solver.race.base import alone

# A race is cut off after so many times its usual length; sooner where Python must play each roll.
PATIENCE, PATIENCE_WITH_OWN = 5_000, 50


class RaceTrack(Track):
    rules: Race

    def __init__(self, rules: Race, bots: Sequence[Bot]) -> None:
        super().__init__(rules, bots)
        patience = PATIENCE_WITH_OWN if any(bot.own for bot in bots) else PATIENCE
        self.max_turns = int(patience * rules.seats * max(4, alone(rules).turns[0]))
        scores = np.arange(rules.target + 1)
        self.tables = self._tables(lambda b: turns.blind_race_turns(b, rules), scores, rules.target)

    def steps(self, batch: Batch) -> tuple[Callable[[], None], Answer]:
        def answer(bot: Bot, games: Ints) -> Ints | list[int]:
            if bot.own:
                return [self._own_turn(bot, batch, game) for game in games]
            around = (batch.seat[games, None] + np.arange(self.rules.seats)) % self.rules.seats
            solution, slips = turns.race_solution(self.rules), slips_of(bot.kind, self.rules)
            return drawn(
                batch.scores[games[:, None], around],
                lambda scores: solution.final_chances(scores, slips, threads=False),
                batch.streams[games],
            )

        return partial(kernels.play_races, batch, self.tables, self.rules.target), answer

    def _own_turn(self, bot: Bot, batch: Batch, game: int) -> int:
        start, seat = self.rules.start(), int(batch.seat[game])
        played = None if start.turns is None else int(batch.turns[game])
        state = replace(start, scores=tuple(batch.scores[game].tolist()), seat=seat, turns=played)
        end = play_turn(state, bot, Random(int(batch.streams[game])))
        return min(self.rules.target, state.score + end.points) if end else kernels.ENDLESS_TURN
