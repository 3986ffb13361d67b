"""An estimate for any number of seats on a total.

It starts from who would end highest if each player knew what total they needed. Real players know
less, and the later they play the more they know: `fit` finds the weights that correct for that.
"""

from typing import Literal, cast

import numpy as np

from threes.games.base import State
from threes.games.events import Move
from threes.games.matches.rounds import Rounds, RoundStanding
from threes.solver.arrays import Arrays, Floats, Ints, chunks, groups
from threes.solver.batch import NEVER
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.last_round import final_chances
from threes.solver.rounds.lead import earner
from threes.solver.rounds.menu import Menu
from threes.solver.rounds.outcomes import gains, graph_of, high_score, start_hands, start_of_each
from threes.solver.rounds.totals import Totals
from threes.solver.solution import Option

MARKS = 26  # How many final totals stand for the rest.
FLOOR = 0.02  # Added to a chance, so that its logarithm is bounded.
ENDINGS = 48  # Of a round that a joiner waits for.
POINTS_AT_ONCE = 10_000
MAX_EXACT = 5e7  # The cube of those who can still tie, times a turn's outcomes and edges.


class TotalsEstimate(Totals):
    """`weights` are (rounds to come, turns played in this one, holders, seats, features).

    Where the lead is earned, seats are counted from this round's leader, and the *holder* is
    whoever has the best claim to lead the next.
    """

    method = "approximate"

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self.menu, self._earner, self._seats = Menu(match), earner(match), np.arange(match.seats)
        self.weights, self._blends = solved["weights"], int(solved["blends"])

    def method_at(self, state: State) -> Literal["exact", "approximate"]:
        """The last round is one round with head starts: quick for one standing, if few are left."""
        now, graph = cast(RoundStanding, state.standing), graph_of(self.match.turn)
        if now.rolloff or now.round < self.match.rounds:
            return "exact" if now.rolloff else self.method
        left = int(RoundsBatch.of(self.match, now).bar()[1].sum()) + now.after + 1
        work = left**3 * graph.endings * len(graph.child)
        return "exact" if work < MAX_EXACT else self.method

    def options(self, state: State) -> list[Option]:
        is_exact = self.method_at(state) == "exact"
        return self._round.options(state) if is_exact else super().options(state)

    def odds(self, state: State, noise: float = 0.0) -> dict[Move, float]:
        is_exact = not noise and self.method_at(state) == "exact"  # A weak bot need not wait.
        return self._round.odds(state, noise) if is_exact else super().odds(state, noise)

    def _by_place(self, batch: RoundsBatch, places: int) -> Floats:
        parts = map(batch.take, chunks(len(batch), POINTS_AT_ONCE // batch.outcomes))
        return np.hstack([self._after(p, np.arange(batch.outcomes)[None])[:places] for p in parts])

    def _after(self, batch: RoundsBatch, outcomes: Ints) -> Floats:
        """After these outcomes, each place has this chance: (places, rows, outcomes)."""
        later, fitted = self.match.rounds - int(batch.round[0]), len(self.weights)
        if self.menu.is_short and not later:
            scores, after = self._totals(batch, outcomes)
            waiting, done = np.split(scores[1:], [len(scores) - 1 - int(batch.played[0])])
            ended = np.array(np.broadcast_arrays(*done, after))
            return np.roll(final_chances(self.menu, ended, waiting[..., 0]), -len(done), axis=0)
        chances, features, holder = self.features(batch, outcomes)
        if later < fitted:
            weights = self.weights[later, batch.played[0]]
        else:  # Further back, what is gained by playing late fades into the luck of many turns.
            weights = self.weights[-1, -1].mean(axis=0, keepdims=True) * np.sqrt(fitted / later)
        shifts = np.tensordot(weights, features, 1)
        if len(weights) > 1:
            shifts = np.take_along_axis(shifts, holder[None, None], 0)
        return np.roll(shifted(chances, shifts[0]), -self._mover(batch), axis=0)

    def _totals(self, batch: RoundsBatch, outcomes: Ints) -> tuple[Ints, Ints]:
        """Each place has a score, (places, rows, 1); and the mover has one after each outcome."""
        by_place = np.roll(batch.scores, -batch.seat[0], axis=1)
        scores = self.match.sign * by_place.T[..., None] // self.match.turn.unit
        return scores, scores[0] + gains(self.match, scores[0], self.menu.gains[outcomes])

    def _mover(self, batch: RoundsBatch) -> int:
        return int(batch.played[0] if self._earner else batch.seat[0])

    def _aimed(self, scores: Ints, after: Ints, later: int, waiting: int) -> Floats:
        """If all aim, each place has this chance once the mover is on `after`: (places, *after).

        `scores` are the rivals', (rivals, rows, 1), of whom so many are `waiting` for a turn.
        """
        menu = self.menu
        rivals = [(own, *menu.short(later + (at < waiting))) for at, own in enumerate(scores)]
        short, levels = rivals[0][2].mean(axis=0), 1 / (1 + np.exp(np.linspace(6, -6, MARKS // 2)))
        likely = np.interp(levels, short, np.arange(len(short)))
        most = max(table.shape[1] for *_, table in rivals)
        steps = np.hstack([likely, np.linspace(0, likely[-1], MARKS), 1, 2, most]).round()
        marks = np.max([own + least for own, least, _ in rivals], 0) + np.unique(steps).astype(int)
        below = [menu.looked_up(table, own, marks - own - least) for own, least, table in rivals]
        # The best rival ends between two marks, and each is the one as fast as their chance grows.
        logs = np.log(np.maximum(below, 1e-12))
        growth = np.diff(logs).clip(1e-15)
        best = growth * (np.diff(np.exp(logs.sum(axis=0))) / growth.sum(axis=0) / np.diff(marks))
        # The mover's chance of ending lower, with half of a tie, is summed between the marks.
        least, table = menu.short(later)
        needs = marks[:, None] - (after + least)[..., None]
        lower = menu.looked_up(table.cumsum(axis=1) - table / 2, after[..., None], needs)
        lower += (needs - table.shape[1] + 1).clip(0)
        wins = (np.diff(lower) @ best.transpose(1, 2, 0)).transpose(2, 0, 1)
        return np.concatenate([1 - wins.sum(axis=0, keepdims=True), wins]).clip(1e-12, 1)

    def features(self, batch: RoundsBatch, outcomes: Ints) -> tuple[Floats, Floats, Ints]:
        """After these outcomes come each seat's chance if all aim, the features, and the holder.

        Each ends in the axes (rows, outcomes).
        """
        match, menu, played = self.match, self.menu, int(batch.played[0])
        later, mover = match.rounds - int(batch.round[0]), self._mover(batch)
        scores, after = self._totals(batch, outcomes)
        chances = np.roll(self._aimed(scores[1:], after, later, len(scores) - 1 - played), mover, 0)
        totals = np.roll(np.broadcast_arrays(after, *scores[1:]), mover, 0)
        top = totals.max(axis=0)
        if not later:  # Those who have ended level at the top will roll off.
            tied = totals[done := (mover - played + self._seats[: played + 1]) % match.seats] == top
            shares = (chances[done] * tied).sum(axis=0) * menu.rolloff_shares(tied, top)
            chances[done] = np.where(tied, shares, chances[done])
        behind = (top - totals) / menu.scale / np.sqrt(1 + later)
        near = (np.exp(-rate * behind) for rate in (1, 4, 16))
        logs = np.log(FLOOR + np.concatenate([chances, 1 - chances])) / -np.log(FLOOR)
        parts, holder = [np.ones((1, *top.shape)), chances, logs, *near], np.zeros_like(top)
        if high := high_score(match):
            parts.append((totals / high).clip(0, 1))
        if len(start_hands(match)) > 1:
            parts += [safe := start_of_each(match, totals), safe * chances]
        if self._earner:
            claims = self._earner * match.sign * batch.results[:, :played] // match.turn.unit
            claim = claims.max(axis=1, keepdims=True, initial=-NEVER)
            own = self._earner * menu.gains[outcomes] + holder
            if played:
                holder = np.where(own > claim, played, claims.argmax(axis=1)[:, None])
            least, short = menu.short(1)
            need = self._earner * np.maximum(own, claim) + (self._earner > 0)
            below = short[0].take(need - least, mode="clip") * bool(later)
            parts += [below ** np.c_[[0.5, 1, 2, 4, 8]][..., None], below * chances]
        features = np.concatenate(parts)
        mix = np.random.default_rng(0).normal(size=(self._blends, len(features)))
        blends = np.tanh(np.tensordot(mix, features - 0.5, 1))
        return chances, np.concatenate([features, blends]), holder

    def _knots(self, batch: RoundsBatch) -> Ints:
        """Between these outcomes the chances are smooth: (rows, knots)."""
        match, played, own = self.match, int(batch.played[0]), batch.of_mover(batch.scores)
        knots = np.tile(self.menu.knots, (len(batch), 1))
        if knots.shape[1] == batch.outcomes:
            return knots
        rivals = match.sign * np.delete(batch.scores, batch.seat[0], axis=1)
        steps = [match.sign * rivals.max(axis=1) - own]
        if played and batch.round[0] == match.rounds:
            steps.append(match.sign * batch.bar()[0] - own)
        elif played and (sign := self._earner * match.sign):
            steps.append(sign * (sign * batch.results[:, :played]).max(axis=1))
        if len(start_hands(match)) > 1:
            steps.append(high_score(match) - own)
        around = [np.searchsorted(self.points, step)[:, None] + [-1, 0, 1] for step in steps]
        return np.sort(np.hstack([knots, *around]).clip(0, knots[0, -1]))

    def before(self, batch: RoundsBatch) -> Floats:
        """Before these turns, each seat has this chance: (seats, rows)."""
        chances = np.empty((self.match.seats, len(batch)))
        parts = np.arange(len(batch)) * len(self.menu.knots) // POINTS_AT_ONCE
        for rows in groups(batch.seat, parts):
            these = batch.take(rows)
            knots, scores = self._knots(these), these.of_mover(these.scores)
            best = self.menu.best(scores, knots, self._after(these, knots))
            chances[:, rows] = np.roll(best, these.seat[0], axis=0)
        return chances

    def _before_joiner(self, batch: RoundsBatch, places: int) -> Floats:
        """The rest of the round is sampled, and the next one, with everyone in it, is estimated."""
        tried, to_come = self.menu.knots, int(batch.players[0] - batch.played[0]) - 1
        endings = ENDINGS if to_come else 1
        evenly = np.searchsorted(np.cumsum(self.usual), (np.arange(endings) + 0.5) / endings)
        random = np.random.default_rng(0)  # The same draws every time, so that answers repeat.
        own = np.repeat(tried, endings)
        after = batch.take(np.zeros_like(own)).after(own)[0]
        for _ in range(to_come):
            after = after.after(np.tile(random.permutation(evenly), len(tried)))[0]
        others = self.match.sign * np.delete(after.scores, batch.levelled, axis=1)
        after.scores[:, batch.levelled] = self.match.sign * others.min(axis=1, keepdims=True)
        means = self.before(after).reshape(-1, len(tried), endings).mean(axis=2)
        means = np.roll(means, -batch.seat[0], axis=0)[:places]
        return np.array([[np.interp(self.points, self.points[tried], each)] for each in means])


def shifted(chances: Floats, shifts: Floats) -> Floats:
    odds = chances * np.exp(shifts)
    return np.asarray(odds / odds.sum(axis=0))
