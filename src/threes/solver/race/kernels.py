"""Kernels for the largest jobs of the plainest races. Importing this loads Numba.

`sweep` supports only a race that is won at once, with a turn in which each roll adds points or
busts, and any total may be banked. It solves the same cycles as `threes.solver.race.sweep`, one at
a time, and most of a turn need not be searched: a player with one more point banked risks less at
the same score plus turn total, so wherever that player banks, this one does too.

For each row of scores, the mover's first, the table holds the chances of all seats but the last.
"""

from typing import NamedTuple

import numpy as np

from threes.solver.arrays import Floats, Ints
from threes.solver.compiled import compiled, in_parallel
from threes.solver.race.sweep import FULL_STEPS, MAX_PASSES
from threes.solver.steps import Steps

SETTLED = 1e-12
ROUNDING = 1e-15  # Rolling on for no more gain than this is not worth searching.
WORTH_A_THREAD = 150  # Cycles.


class Die(NamedTuple):
    target: int
    # A tuple's length is known when compiling, so the loops over these two unroll.
    seats: tuple[int, ...]
    gains: tuple[float, ...]  # The chance of adding 1, 2, ...
    bust: float


def sweep(gains: Floats, table: Floats) -> Steps[float]:
    """Every cycle is solved in place, from the top down. The largest swing left is returned."""
    seats, target = table.ndim - 1, len(table)
    die = Die(target, tuple(range(seats)), tuple(gains[1:].tolist()), float(gains[0]))
    flat = table.reshape(-1, seats - 1)
    horizons = np.zeros(len(flat), np.int16)  # The turn total from which the mover always banks.
    top, swings, pairs = seats * (target - 1), [0.0], np.triu_indices(target if seats > 2 else 0)

    def work(share: int, shares: int) -> None:
        swings.append(_settle(flat, horizons, cycles, die, share, shares))

    for total in range(top, -1, -1):
        cycles = _pairs(target, total) if seats == 2 else _triples(target, total, *pairs)
        in_parallel(work, len(cycles) // WORTH_A_THREAD)
        yield 1 - total / (top + 1)
    return max(swings)


def _pairs(target: int, total: int) -> Ints:
    """The result has one rotation of every pair of scores with this sum: (cycles, 2)."""
    low = np.arange(max(0, total - target + 1), total // 2 + 1)
    return np.column_stack([low, total - low])


def _triples(target: int, total: int, low: Ints, second: Ints) -> Ints:
    third = total - low - second
    wanted = (third < target) & ((low < third) | ((low == third) & (low == second)))
    return np.column_stack([low[wanted], second[wanted], third[wanted]])


@compiled
def _settle(
    table: Floats, horizons: Ints, cycles: Ints, die: Die, share: int, shares: int
) -> float:
    # A turn tracks as many *figures* as there are seats: the chances of all but the last seat,
    # counting from the mover, and then the chance that the turn leaves the score unchanged.
    seats, target, unsettled = len(die.seats), die.target, 0.0
    ahead = np.empty((target + len(die.gains), seats))  # By turn total.
    turns, values = np.empty((seats, seats)), np.empty((seats, seats))  # By mover.
    rows, changes = np.empty(seats, np.int64), np.empty((seats, seats))
    for scores in cycles[len(cycles) * share // shares : len(cycles) * (share + 1) // shares]:
        for mover in range(seats):
            rows[mover] = _row(scores, mover, 0, target)
            # A first guess extends the line through the two nearest cycles already solved.
            near, far = _row(scores, mover, 1, target), _row(scores, mover, 2, target)
            for seat in range(seats - 1):
                values[mover, seat] = 2 * table[near, seat] - table[far, seat]
        for passes in range(MAX_PASSES):
            for mover in range(seats):
                for seat in range(seats - 1):
                    table[rows[mover], seat] = values[mover, seat]
            for mover in range(seats):
                row, passed = rows[mover], rows[(mover + 1) % seats]
                _best_turn(table, horizons, row, passed, scores[mover], die, ahead)
                for figure in range(seats):
                    turns[mover, figure] = ahead[0, figure]
            swing = _newton_step(turns, values, changes, max(1, passes - FULL_STEPS))
            if swing < SETTLED:
                break
        else:
            unsettled = max(unsettled, swing)
        for mover in range(seats):
            for seat in range(seats - 1):
                table[rows[mover], seat] = values[mover, seat]
    return unsettled


@compiled
def _row(scores: Ints, mover: int, further: int, target: int) -> int:
    """The table has this row for these scores, each moved so much further on."""
    row = 0
    for seat in range(mover, mover + len(scores)):
        row = row * target + min(scores[seat % len(scores)] + further, target - 1)
    return row


@compiled
def _banking(table: Floats, row: int, figure: int) -> float:
    """This is a figure for the player who has just left this row for the others to play from."""
    if figure == 0:
        return float(1 - table[row, 0] - (table[row, 1] if table.shape[1] > 1 else 0.0))
    return float(table[row, 0]) if figure < table.shape[1] else 0.0


@compiled
def _best_turn(
    table: Floats, horizons: Ints, row: int, passed: int, score: int, die: Die, ahead: Floats
) -> None:
    """This works back from the horizon to the first roll. A bust leads to the row `passed`."""
    figures, need = len(die.seats), die.target - score
    horizon = 1 + horizons[row + len(table) // die.target] if need > 1 else 1
    for total in range(horizon, horizon + len(die.gains)):
        for figure in range(figures):
            ahead[total, figure] = (
                _banking(table, passed + total, figure) if total < need else figure == 0
            )
    horizons[row] = 1
    for total in range(horizon - 1, -1, -1):
        banks = False
        for figure in range(figures):
            bank = _banking(table, passed + total, figure)
            roll = die.bust * (_banking(table, passed, figure) + (figure == figures - 1))
            for gain in range(len(die.gains) - 1, -1, -1):
                roll += die.gains[gain] * ahead[total + gain + 1, figure]
            if figure == 0:
                banks = total > 0 and bank >= roll
                if roll > bank + ROUNDING and total >= horizons[row]:
                    horizons[row] = total + 1
            ahead[total, figure] = bank if banks else roll


@compiled
def _newton_step(turns: Floats, values: Floats, changes: Floats, damping: int) -> float:
    """The cycle is solved as if its policies were fixed. The largest change is returned."""
    seats, around, swing = len(values), 1.0, 0.0
    for mover in range(seats):
        around *= turns[mover, -1]
        changes[mover, -1] = 0.0
        for seat in range(seats - 1):
            changes[mover, seat] = turns[mover, seat] - values[mover, seat]
            changes[mover, -1] -= changes[mover, seat]
    for mover in range(seats):
        for seat in range(seats - 1):
            change, passes_on = 0.0, 1 / ((1 - around) * damping)
            for step in range(seats):
                later = (mover + step) % seats
                change += passes_on * changes[later, seat - step]
                passes_on *= turns[later, -1]
            values[mover, seat] += change
            swing = max(swing, abs(change))
    return swing
