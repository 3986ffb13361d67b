"""Batches of Yacht."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from threes.bots.kinds import Bot
from threes.games.base import Rules
from threes.games.yacht import BOXES, YachtState
from threes.lab import turns
from threes.lab.arena import kernels
from threes.lab.arena.kernels import Batch
from threes.lab.arena.track import Answer, Track
from threes.lab.walk import play_turn
from threes.solver.yacht import best_means, bits


class BoxesTrack(Track):
    def __init__(self, rules: Rules, bots: Sequence[Bot]) -> None:
        super().__init__(rules, bots)
        self.turn, sets = best_means()
        endings = np.arange(self.turn.graph.endings)
        self.tables = self._tables(lambda bot: turns.boxes_turns(bot, rules), endings, len(sets))

    def steps(self, batch: Batch) -> tuple[Callable[[], None], Answer]:
        turn, open_sets = self.turn, np.full(batch.scores.shape, bits(BOXES))

        def own_turn(bot: Bot, game: int) -> int:
            boxes = tuple(
                tuple(box for box in BOXES if open_set & bits([box]))
                for open_set in open_sets[game].tolist()
            )
            scores, seat = tuple(batch.scores[game].tolist()), int(batch.seat[game])
            opening = YachtState(self.rules, scores, seat, open_boxes=boxes)
            end = play_turn(opening, bot, Random(int(batch.streams[game])))
            assert end  # The third roll must be scored.
            return turn.endings[end.row, end.points]

        advance = partial(kernels.play_boxes, batch, self.tables, open_sets, turn.bits, turn.points)
        return advance, lambda bot, games: [own_turn(bot, game) for game in games]
