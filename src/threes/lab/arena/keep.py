"""Batches of a keep-at-least-one game."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from threes.bots.kinds import Bot
from threes.games.keep import Keeping, KeepState
from threes.lab import turns
from threes.lab.arena import kernels
from threes.lab.arena.kernels import Batch, Rounds
from threes.lab.arena.track import Answer, Track, drawn
from threes.lab.walk import play_turn
from threes.solver import library
from threes.solver.compiled import Floats, Ints
from threes.solver.keep.showdown import round_payoffs
from threes.solver.keep.totals import Totals, seat_of


class KeepTrack(Track):
    rules: Keeping

    def __init__(self, rules: Keeping, bots: Sequence[Bot]) -> None:
        super().__init__(rules, bots)
        self.points = np.array(rules.possible)
        self.tables = self._tables(lambda b: turns.blind_keep_turn(b, rules), self.points, 1)

    def steps(self, batch: Batch) -> tuple[Callable[[], None], Answer]:
        rules, shape = self.rules, batch.scores.shape
        state = Rounds(
            rules.rounds,
            -1 if rules.lowest_wins else 1,
            rules.ties == "carry",
            round=np.zeros_like(batch.seat),
            rolloff=np.zeros(len(batch.seat), bool),
            players=np.zeros_like(batch.seat),
            played=np.zeros_like(batch.seat),
            pot=np.zeros_like(batch.seat),
            order=np.zeros_like(batch.scores),
            results=np.zeros_like(batch.scores),
            chips=np.full(shape if rules.chips else (shape[0], 0), rules.chips or 0, np.int32),
        )

        def answer(bot: Bot, games: Ints) -> Ints | list[int]:
            if bot.own:
                return [self._own_turn(bot, batch, state, game) for game in games]
            endings = drawn(
                self._situations(batch, state, games),
                lambda rows: turns.aimed_keep_turns(bot, rules, self._payoffs(rows)),
                batch.streams[games],
            )
            return self.points[endings]

        return partial(kernels.play_rounds, batch, self.tables, state), answer

    def _situations(self, batch: Batch, state: Rounds, games: Ints) -> Ints:
        """A row for each game with all that a solved bot looks at.

        That is the match's turn and every seat's lead over the first, where totals count;
        otherwise -1, the holders of the score to beat, the players left, and that score.
        """
        rules, played = self.rules, state.played[games]
        rows = np.zeros((len(games), max(4, 1 + rules.seats)), int)
        has_played = np.arange(rules.seats) < played[:, None]
        merits = np.where(has_played, state.sign * state.results[games], -1000)
        holders = (has_played & (merits == merits.max(axis=1, keepdims=True))).sum(axis=1)
        to_beat = np.searchsorted(self.points, state.sign * merits.max(axis=1)) * (played > 0)
        rows[:, 0] = -1
        rows[:, 1:4] = np.column_stack([holders, state.players[games] - played, to_beat])
        if rules.rounds > 1 and not rules.chips:
            totals = ~state.rolloff[games]
            scores = batch.scores[games[totals]]
            rows[totals] = 0
            rows[totals, 0] = ((state.round[games] - 1) * rules.seats + played)[totals]
            rows[totals, 1 : 1 + rules.seats] = scores - scores[:, :1]
        return rows

    def _payoffs(self, rows: Ints) -> Floats:
        rules, payoffs = self.rules, np.empty((len(rows), len(self.points)))
        for index in np.flatnonzero(rows[:, 0] < 0):
            _, holders, to_play, to_beat = rows[index, :4].tolist()
            payoffs[index] = round_payoffs(type(rules), holders, to_play)[to_beat, :, holders]
        for turn in np.unique(rows[rows[:, 0] >= 0, 0]).tolist():
            solution, these = library.solution(rules), rows[:, 0] == turn
            assert isinstance(solution, Totals)
            mover = seat_of(turn, rules.seats)
            payoffs[these] = solution.endings(turn, rows[these, 1 : 1 + rules.seats], mover)
        return payoffs

    def _own_turn(self, bot: Bot, batch: Batch, state: Rounds, game: int) -> int:
        end = play_turn(self._opening(batch, state, game), bot, Random(int(batch.streams[game])))
        assert end  # Each keep leaves fewer dice.
        return end.points

    def _opening(self, batch: Batch, state: Rounds, game: int) -> KeepState:
        return KeepState(
            self.rules,
            tuple(batch.scores[game].tolist()),
            seat=int(batch.seat[game]),
            round=int(state.round[game]),
            order=tuple(state.order[game, : state.players[game]].tolist()),
            results=tuple(state.results[game, : state.played[game]].tolist()),
            rolloff=bool(state.rolloff[game]),
            chips=tuple(state.chips[game].tolist()),
            pot=int(state.pot[game]),
        )
