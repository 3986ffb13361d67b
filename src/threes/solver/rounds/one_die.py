"""One die's best turn from every pair of two scores, or against every bar, with little search.

A table has the mover's chance by the lower score and their lead: (lower scores, leads). Its last
lower score stands for any higher one, and its middle lead is 0. More points never hurt.
"""

from functools import lru_cache

import numpy as np

from threes.games.events import rolls_of
from threes.games.turns.roll_or_bank import RollOrBank, Run
from threes.solver.arrays import Floats, Ints, chunks, groups
from threes.solver.reach import far_gain

ROUNDING = 1e-13
ROWS_AT_ONCE = 20_000


def looked_up(table: Floats, own: Ints, other: Ints) -> Floats:
    """No score falls below 0, unless the table is of leads alone."""
    high, width = len(table) - 1, table.shape[1]
    own = np.maximum(own, 0) if high else own
    cells = (own - other + width // 2).clip(0, width - 1)
    if high:
        cells += width * np.minimum(own, other).clip(max=high)
    return np.asarray(table.take(cells))


class OneDie:
    def __init__(self, turn: RollOrBank) -> None:
        self._turn, self._horizon = turn, 2 * far_gain(turn)
        self._gains = np.zeros(turn.best_gain)  # The chance of adding 1, 2, ...
        for dice, chance in rolls_of(turn.dice, turn.die):
            if isinstance(worth := turn.worth_of(dice.faces), int):
                self._gains[worth - 1] += chance
        self._dead, self._warns = 1 - self._gains.sum(), turn.bust == "double"
        self._penalty, self._steps = -turn.limits[0], np.arange(turn.best_gain)[:, None]
        self._rolling_on = self._gains * (1 + self._dead * self._warns)  # Past a warning too.
        # By total: the chance that one who rolls on first gets there, or to each of the next.
        passes = [np.eye(turn.best_gain)[0]]
        for _ in range(self._horizon):
            passes.append(np.append(passes[-1][1:], 0) + passes[-1][0] * self._rolling_on)
        self._passes = np.array(passes)

    def before(self, after: Floats, safe_from: int) -> Floats:
        """The table after a turn gives the one before it. A turn is safe from this score up."""
        turn, rows = self._turn, len(after)
        # A penalty can take a score back below the last of the lower scores.
        after = np.pad(after, ((0, self._penalty * (rows > 1)), (0, 0)), "edge")
        own, other = _scores(after)
        if turn.max_rolls:  # Nothing busts, so every roll is taken.
            for _ in range(turn.max_rolls):
                after = self._rolled(after)
            return after
        before = self._swept(after, after, self._rolling_on) if turn.safety else after.copy()
        risky, on_turn = own < safe_from, turn.safety_on == "turn" and turn.safety
        if self._penalty and not on_turn:
            busts = looked_up(after, own - self._penalty, other)
            return np.where(risky, self._swept(after, busts, self._gains), before)[:rows]
        own, other = own[risky], other[risky]
        if on_turn:
            beyond, first, last = before, np.ones_like(own), np.full_like(own, on_turn)
        else:
            beyond = self._swept(after, after, self._gains) if self._warns else after
            first, last = _in_doubt((after - self._rolled(beyond)) / self._dead, after, own, other)
        last = last.clip(1, self._horizon)
        scores, values = np.array([own, other, first.clip(1, last), last]), np.empty(len(own))
        widest = np.argsort(scores[2] - last, kind="stable")
        for part in chunks(len(own), ROWS_AT_ONCE):
            values[widest[part]] = self._searched(after, beyond, *scores[:, widest[part]])
        before[risky] = values
        return before[:rows]

    def against(
        self, hand: Run, bars: Ints, ahead: Floats, tied: Floats, behind: Floats, own: int
    ) -> Floats:
        """A turn with no penalty, against each of these totals over 0, is worth: (bars, players).

        `ahead` is by total, and the other two by bar. The mover's column is `own`.
        """

        def best(adds: Floats, stop: Floats, bust: Floats) -> Floats:
            roll = adds + self._dead * bust
            chosen = np.where(roll[..., own, None] > stop[..., own, None], roll, stop)
            return adds + self._dead * chosen if self._warns else chosen

        # Past any bar the play is the same. A last column has the chance of falling behind again.
        most, ahead = len(self._gains), np.pad(ahead, ((0, 0), (0, 1)))
        past, lost = np.pad(ahead, ((0, most), (0, 0)), "edge"), np.eye(ahead.shape[1])[-1]
        safe = np.array([self._turn.is_safe(hand._replace(total=t)) for t in range(len(ahead))])
        for total in reversed(range(len(ahead))):
            adds = self._gains @ past[total + 1 : total + 1 + most]
            past[total] = best(adds, ahead[total], ahead[total] if safe[total] else lost)
        bars = bars.clip(max=self._horizon)
        over = past[bars + 1 + self._steps]
        over = over[..., :-1] + over[..., -1:] * behind
        level = best(
            np.tensordot(self._gains, over, 1), tied, np.where(safe[bars, None], tied, behind)
        )
        gained = np.concatenate([level[None], over[:-1]]) - behind
        return np.asarray(behind + np.einsum("bs,sbp->bp", self._passes[bars], gained))

    def _rolled(self, table: Floats) -> Floats:
        """The rolls that add points are worth this much."""
        own, other = _scores(table)
        rolls = enumerate(self._gains, 1)
        return np.asarray(sum(p * looked_up(table, own + gain, other) for gain, p in rolls))

    def _swept(self, after: Floats, busts: Floats, gains: Floats) -> Floats:
        """Where a bust pays by the score so far, and not the turn's first, one sweep serves all."""
        (rows, width), most = after.shape, len(gains)
        rolls = (1 - gains.sum()) * busts.T.copy()
        best = np.pad(after.T, ((0, most), (0, 0)), "edge").copy()
        for lead, roll, stop in zip(
            range(width)[::-1], rolls[::-1], best[:width][::-1], strict=True
        ):
            roll += gains.dot(best[lead + 1 : lead + 1 + most])
            np.maximum(stop, roll, out=stop)
        rolls, best, behind = rolls.T.copy(), best[:width].T.copy(), slice(width // 2)
        for own in reversed(range(rows - 1)):  # For one who is behind, a roll changes the row.
            ahead = looked_up(best, own + 1 + self._steps, own + np.arange(width // 2, 0, -1))
            rolls[own, behind] = gains @ ahead + (1 - gains.sum()) * busts[own, behind]
            best[own, behind] = np.maximum(after[own, behind], rolls[own, behind])
        return np.asarray(rolls)

    def _searched(
        self, after: Floats, beyond: Floats, own: Ints, other: Ints, first: Ints, last: Ints
    ) -> Floats:
        """Each rolls on up to its `first` total, and has `beyond` from its `last`.

        Those with the most totals between the two come first.
        """
        ahead = looked_up(beyond, own + last + self._steps, other)
        busts = looked_up(after, own - self._penalty, other)
        for back in range(1, last[0] - first[0] + 1):
            these = slice(np.count_nonzero(last - first >= back))
            score, rival = own[these] + last[these] - back, other[these]
            bust = looked_up(after, score - self._penalty, rival) if self._penalty else busts[these]
            adds = self._gains @ ahead[:, these]
            best = np.maximum(looked_up(after, score, rival), adds + self._dead * bust)
            ahead[1:, these] = ahead[:-1, these]
            ahead[0, these] = adds + self._dead * best if self._warns else best
        return np.asarray(busts + np.vecdot(self._passes[first], (ahead - busts).T))


one_die = lru_cache(2)(OneDie)


def _scores(table: Floats) -> tuple[Ints, Ints]:
    lower, lead = np.indices(table.shape, np.int32)
    lead -= table.shape[1] // 2
    return lower + lead.clip(0), lower - lead.clip(max=0)


def _in_doubt(limits: Floats, after: Floats, own: Ints, other: Ints) -> tuple[Ints, Ints]:
    """Below the first of two turn totals it is best to roll, and from the second on, to bank.

    One more roll pays if a bust leaves more than the `limits`. Where it does, rolling is best; and
    banking is best where it pays neither there nor at any higher total.
    """
    high, busts = len(after) - 1, looked_up(after, own, other)
    row, (first, last) = other.clip(max=high), np.empty((2, len(own)), int)
    for these in groups(row):
        line = limits[row[these[0]]]
        most, least = np.maximum.accumulate(line), np.minimum.accumulate(line[::-1])[::-1]
        first[these] = np.searchsorted(most, busts[these] + ROUNDING)
        last[these] = np.searchsorted(least, busts[these] - ROUNDING)
    # That line starts only at the score `row`.
    below = looked_up(limits, np.arange(high)[:, None], np.arange(high + after.shape[1]))
    rolls_below = below.max(axis=0, initial=0)[other] <= busts + ROUNDING
    start = own - other + after.shape[1] // 2
    return (first - start) * rolls_below, np.maximum(last - start, row - own)
