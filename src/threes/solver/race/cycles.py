"""The fast path: races in which a bust leaves the score where it was.

A bust passes the turn with every score unchanged, so the rotations of one set of scores form a
cycle whose values depend on each other, and otherwise only on scores with a larger sum. Under
fixed strategies a cycle is linear, so Newton's method settles it in two or three passes. Cycles
with the same sum are independent: they go side by side in *lanes*, which the compiler turns into
vector instructions, and batches of lanes go to different cores.

For each row of scores, the mover's first, the table holds the chances of all seats but the last.
"""

from typing import NamedTuple

import numpy as np

from threes.games.events import outcomes
from threes.games.race import Race
from threes.solver.compiled import Floats, Ints, compiled, in_parallel
from threes.solver.solution import Progress

LANES = 64
RING = 16  # A roll adds less than this, so only so many turn totals are needed at a time.
SETTLED = 1e-12
MAX_PASSES = 30  # With three seats, a few cycles never settle on pure strategies.


class Die(NamedTuple):
    target: int
    bust: float
    wipeout: float
    lives: int  # How many busts in a row end the turn.
    safe_total: int
    safe_score: int


def sweep(rules: Race, table: Floats, progress: Progress, first: bool = True) -> float:
    """Solve every cycle in place, from the highest scores down. Returns the largest swing left."""
    worths = [(rules.worth(dice.faces), chance) for dice, chance in outcomes(rules.dice)]

    def chance_of(worth: int | str) -> float:
        return float(sum(chance for other, chance in worths if other == worth))

    never = rules.target + 1
    safety = rules.safety or never
    die = Die(
        rules.target,
        chance_of("bust"),
        chance_of("wipeout"),
        2 if rules.bust == "double" else 1,
        *((never, safety) if rules.safety_on == "score" else (safety, never)),
    )
    gains = tuple(map(chance_of, range(1, 6 * rules.dice + 1)))  # A tuple, so that loops unroll.
    flat, top, swings = table.reshape(-1, rules.seats - 1), rules.seats * (rules.target - 1), [0.0]

    def work(share: int, shares: int) -> None:
        swings.append(_settle(flat, cycles, die, gains, first, share, shares))

    for total in range(top, -1, -1):
        cycles = _cycles(rules, total)
        in_parallel(work, len(cycles) * rules.target // 10_000)
        progress(1 - total / (top + 1))
    return max(swings)


def _cycles(rules: Race, total: int) -> Ints:
    """One rotation of every set of scores with this sum, ordered so that lanes are alike."""
    if rules.seats == 2:
        low = np.arange(max(0, total - rules.target + 1), total // 2 + 1)
        return np.stack([low, total - low], axis=1)
    low, second = np.triu_indices(rules.target)
    third = total - low - second
    wanted = (third < rules.target) & ((low < third) | ((low == third) & (low == second)))
    return np.stack([low[wanted], second[wanted], third[wanted]], axis=1)


@compiled
def _settle(
    table: Floats,
    cycles: Ints,
    die: Die,
    gains: tuple[float, ...],
    first: bool,
    share: int,
    shares: int,
) -> float:
    # A turn tracks as many figures as there are seats: the chances of all but the last seat,
    # counting from the mover, and then the chance that the turn leaves the score unchanged.
    seats, worst = cycles.shape[1], 0.0
    banks = np.empty((seats, die.target, seats - 1, LANES))
    wiped, turns = np.zeros((seats, seats, LANES)), np.empty((seats, seats, LANES))
    values = np.zeros((seats, seats, LANES))  # By who is to move, and then whose chance it is.
    scores, stay = np.empty((seats, LANES), np.int64), np.ones((seats, LANES))
    for start in range(share * LANES, len(cycles), shares * LANES):
        for lane in range(LANES):  # Spare lanes repeat the last cycle.
            for seat in range(seats):
                scores[seat, lane] = cycles[min(start + lane, len(cycles) - 1), seat]
        for mover in range(seats):
            _gather(table, scores, mover, die, banks[mover], wiped[mover])
            _guess(table, scores, mover, die.target, first, values[mover])
        for _ in range(MAX_PASSES):
            for mover in range(seats):
                for seat in range(seats - 1):
                    for lane in range(LANES):
                        stay[seat, lane] = values[(mover + 1) % seats, (mover + seat) % seats, lane]
                _best_turn(
                    banks[mover], stay, wiped[mover], scores[mover], die, gains, turns[mover]
                )
            swing = _newton_step(turns, values)
            if swing < SETTLED:
                break
        worst = max(worst, swing if swing >= SETTLED else 0.0)
        for mover in range(seats):
            for lane in range(LANES):
                row = _row(scores, lane, mover, 0, die.target)
                for seat in range(seats - 1):
                    table[row, seat] = values[mover, (mover + seat) % seats, lane]
    return worst


@compiled
def _row(scores: Ints, lane: int, mover: int, ahead: int, target: int) -> int:
    """The table's row for a lane's scores, each `ahead` points further on."""
    row = 0
    for seat in range(mover, mover + len(scores)):
        row = row * target + min(scores[seat % len(scores), lane] + ahead, target - 1)
    return row


@compiled
def _guess(table: Floats, scores: Ints, mover: int, target: int, first: bool, out: Floats) -> None:
    """Extend the line through the two nearest solved cycles, or reuse the sweep before."""
    seats = len(scores)
    for lane in range(LANES):
        near = _row(scores, lane, mover, 1 * first, target)
        far = _row(scores, lane, mover, 2 * first, target)
        rest = 1.0
        for seat in range(seats - 1):
            out[(mover + seat) % seats, lane] = guess = 2 * table[near, seat] - table[far, seat]
            rest -= guess
        out[mover - 1, lane] = rest


@compiled
def _gather(
    table: Floats, scores: Ints, mover: int, die: Die, banks: Floats, wiped: Floats
) -> None:
    """Copy what banking each turn total is worth, and a wipeout, out of the table."""
    seats, horizon = len(scores), die.target - scores[mover].min()
    for lane in range(LANES):
        score = scores[mover, lane]
        row, need = _row(scores, lane, mover + 1, 0, die.target), die.target - score
        if seats == 2:
            for total in range(1, need):
                banks[total, 0, lane] = 1 - table[row + total, 0]
            wiped[0, lane] = die.wipeout * (1 - table[row - score, 0])
        else:
            for total in range(1, need):
                banks[total, 0, lane] = 1 - table[row + total, 0] - table[row + total, 1]
                banks[total, 1, lane] = table[row + total, 0]
        for total in range(need, horizon):
            for seat in range(seats - 1):
                banks[total, seat, lane] = seat == 0


@compiled
def _best_turn(
    banks: Floats,
    stay: Floats,
    wiped: Floats,
    scores: Ints,
    die: Die,
    gains: tuple[float, ...],
    out: Floats,
) -> None:
    """Work back from the highest turn total. `stay` is what an unchanged score is worth."""
    figures, bust = len(stay), die.bust
    ring = np.zeros((RING, figures, LANES))
    ring[:, 0] = 1.0
    gained, dead, nothing = np.empty_like(stay), np.empty_like(stay), np.zeros(LANES)
    safe_from = np.where(scores >= die.safe_score, 0, die.safe_total)
    for total in range(die.target - scores.min() - 1, -1, -1):
        for figure in range(figures):
            bank = (
                stay[figure]
                if not total
                else banks[total, figure]
                if figure < figures - 1
                else nothing
            )
            for lane in range(LANES):
                value = wiped[figure, lane]
                for gain in range(len(gains)):
                    value += gains[gain] * ring[(total + gain + 1) % RING, figure, lane]
                gained[figure, lane] = value
            for lane in range(LANES):
                dead[figure, lane] = bank[lane] if total >= safe_from[lane] else stay[figure, lane]
        own = banks[total, 0] if total else stay[0]
        for life in range(die.lives):
            forced = total == 0 and life == die.lives - 1  # A turn starts with a roll.
            into = dead if life < die.lives - 1 else out if forced else ring[total % RING]
            for figure in range(figures - 1, -1, -1):  # The mover's own last, since it decides.
                bank = (
                    stay[figure]
                    if not total
                    else banks[total, figure]
                    if figure < figures - 1
                    else nothing
                )
                for lane in range(LANES):
                    banking = (own[lane] >= gained[0, lane] + bust * dead[0, lane]) & (not forced)
                    rolling = gained[figure, lane] + bust * dead[figure, lane]
                    into[figure, lane] = bank[lane] if banking else rolling


@compiled
def _newton_step(turns: Floats, values: Floats) -> float:
    """Solve each cycle as if its strategies were fixed. Returns the largest change."""
    seats, swing = len(values), 0.0
    changes = np.empty((seats, seats))
    for lane in range(LANES):
        around = 1.0
        for mover in range(seats):
            around *= turns[mover, seats - 1, lane]
            rest = 0.0
            for seat in range(seats - 1):
                whose = (mover + seat) % seats
                changes[mover, whose] = turns[mover, seat, lane] - values[mover, whose, lane]
                rest -= changes[mover, whose]
            changes[mover, mover - 1] = rest
        for mover in range(seats):
            for whose in range(seats):
                change, passed = 0.0, 1.0
                for later in range(mover, mover + seats):
                    change += passed * changes[later % seats, whose]
                    passed *= turns[later % seats, seats - 1, lane]
                values[mover, whose, lane] += change / (1 - around)
                swing = max(swing, abs(change / (1 - around)))
    return swing
