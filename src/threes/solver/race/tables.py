"""Races of two or three seats, solved into a table of win chances at the start of each turn."""

import math
import time

import numpy as np

from threes.games.matches.race import Race
from threes.games.turns.own import OwnTurn
from threes.solver import compiled
from threes.solver.arrays import Anderson, Arrays, Floats
from threes.solver.budget import BUDGET
from threes.solver.explore import TurnGraph, turn_graph
from threes.solver.race.alone import FewestTurns
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import RaceBatch, blind_race, overshoot, starts, target_of
from threes.solver.race.repertoire import repertoire
from threes.solver.race.sweep import Sweep
from threes.solver.reach import SAMPLE
from threes.solver.steps import Steps
from threes.solver.walk import EDGE

MAX_TARGET_FOR_THREE = 150
# Work is sets of scores times the edges of a turn. Three seats may have more only with a kernel.
AT_ONCE, SWEPT_FOR_THREE = 1.8e7, 1e8
FALLING_SWEEPS = 8  # About how many more it takes if scores can fall.
TIME_LIMIT = 120.0  # Seconds.
SETTLED = {2: 2e-12, 3: 1e-7}  # By seats: small enough that slow convergence cannot hide 1e-9.
SLACK = 0.01  # A sweep need settle only to this share of what the last one changed.
MAX_PLAIN_GAIN = 64
ANDERSON_CELLS = 12_000_000


class RaceTable(RaceSolution):
    """`table[side, *scores]`, the mover's score first, has the chances of all seats but the last.

    There is one side, or under `finish = round` one for each seat that can be to move.
    """

    def __init__(self, match: Race, solved: Arrays) -> None:
        super().__init__(match)
        self.table, self.residual = solved["table"], float(solved["residual"])
        self.turns = solved["turns"]
        if match.seats > 2 or self.residual:
            self.method = "approximate"

    def racing(self, batch: RaceBatch, places: int) -> Floats:
        after = self.table[(batch.seat + 1) % len(self.table), *batch.rivals().T]
        return np.array([1 - after.sum(axis=-1), *np.moveaxis(after, -1, 0)[: places - 1]])


def has_table(match: Race) -> bool:
    seats, target = match.seats, target_of(match)
    if seats not in BUDGET.race_work or match.three_farkles:
        return False
    if _rolling_on_is_best(match):
        return seats == 2
    if seats == 3 and (target > MAX_TARGET_FOR_THREE or match.finish != "first"):
        return False
    is_swept = seats == 3 and _plain_gains(match) is None
    return _work(match) <= (SWEPT_FOR_THREE if is_swept else BUDGET.race_work[seats])


def is_small(match: Race) -> bool:
    """This table is as quickly solved as estimated."""
    return match.seats == 2 and has_table(match) and _work(match) <= AT_ONCE


def solve_race(match: Race) -> Steps[Arrays]:
    table, residual = yield from _solved(match)
    return {
        "table": table,
        "residual": np.array(residual),
        "turns": repertoire(match).turns,
    }


def _solved(match: Race) -> Steps[tuple[Floats, float]]:
    seats, target = match.seats, target_of(match)
    shape = (seats if match.finish == "round" else 1, *[target] * seats, seats - 1)
    if compiled.worth_it(_work(match) * EDGE * 8) and (gains := _plain_gains(match)) is not None:
        from threes.solver.race import kernels

        table = np.full(shape, 1 / seats)
        return table, (yield from kernels.sweep(gains, table[0]))
    table = _first_guess(match, shape)
    if _rolling_on_is_best(match):
        return table, 0.0
    solution = RaceTable(match, {"table": table, "residual": np.array(0), "turns": np.empty(0)})
    sweep, falling = Sweep(solution, table, _edges(match)), _falling(match)
    if not falling.any():
        return table, (yield from sweep.run())
    return table, (yield from _until_settled(sweep, table, int(np.flatnonzero(falling)[-1])))


def _until_settled(sweep: Sweep, table: Floats, falls_from: int) -> Steps[float]:
    """The result is 0 once a sweep changes nothing, or the last change when time is up."""
    started, settled, lowest = time.monotonic(), SETTLED[table.ndim - 2], len(table[0])
    anderson = Anderson(min(40, max(3, ANDERSON_CELLS // table.size)))
    done, change = 0.0, 1e-3
    while True:
        before = table.copy()
        yield from (
            done for _ in sweep.run(lowest, change * (SLACK if lowest == falls_from else 0))
        )
        if (change := float(abs(table - before).max())) <= settled:
            return 0.0
        if (spent := (time.monotonic() - started) / TIME_LIMIT) >= 1:
            return change
        done = max(spent, math.log(change) / math.log(settled))
        if lowest == falls_from:
            table[:] = np.clip(anderson.guess(table, table - before), 0, 1)
        lowest = falls_from  # Where every score is above it, one sweep has settled the values.


def _first_guess(match: Race, shape: tuple[int, ...]) -> Floats:
    """All are taken to play blind, and three to have the odds that each has against the mover."""
    if _rolling_on_is_best(match) or _falling(match).any():  # Then the guess may be exact.
        alone = FewestTurns(match.alone())
        transitions = alone.transitions(alone.turns)
    else:
        transitions = repertoire(match).transitions
    first = blind_race(transitions, transitions)
    if match.seats == 2:
        return np.broadcast_to(first[..., None], shape).copy()
    odds = 1 / first.clip(1e-9) - 1
    mover = 1 / (1 + odds[:, :, None] + odds[:, None, :])
    return np.stack([mover, mover * odds[:, :, None]], axis=-1)[None]


def _samples(match: Race, units: int = SAMPLE) -> list[TurnGraph]:
    """Each hand that a turn can start with has a short graph."""
    turn = match.turn
    horizon = units * turn.unit if turn.open_ended else 0
    return [turn_graph(turn, hand, horizon) for hand in starts(turn, target_of(match))[0]]


def _edges(match: Race) -> float:
    rungs = (overshoot(match) or target_of(match)) / SAMPLE if match.turn.open_ended else 1
    return rungs * max(len(graph.child) for graph in _samples(match))


def _work(match: Race) -> float:
    sweeps = FALLING_SWEEPS if _falling(match).any() else 1
    return float(target_of(match) ** match.seats * _edges(match) * sweeps)


def _falling(match: Race) -> np.ndarray:
    """From these scores a turn can end with less: (target,)."""
    # A turn of one's own may lose points only when it has gone far.
    units = target_of(match) + overshoot(match) if isinstance(match.turn, OwnTurn) else SAMPLE
    can_fall = np.array([graph.points[0] < 0 for graph in _samples(match, units)])
    return np.asarray(can_fall[starts(match.turn, target_of(match))[1]])


def _whole_graphs(match: Race) -> list[TurnGraph]:
    scores = np.unique(starts(match.turn, target_of(match))[1], return_index=True)[1]
    batch = RaceBatch.facing(match, np.repeat(scores[:, None], match.seats, axis=1))
    return [turns.graph for turns in batch.turns()]


def _rolling_on_is_best(match: Race) -> bool:
    """Where no roll can take anything away, banking only hands the opponents a turn."""
    if match.finish != "first" or not match.turn.open_ended:
        return False
    return not any(graph.risky for graph in _samples(match)) and not any(
        graph.risky for graph in _whole_graphs(match)
    )


def _plain_gains(match: Race) -> Floats | None:
    """`kernels` needs these chances, which exist if each roll just adds points or busts."""
    if match.finish != "first" or len(_samples(match)) > 1 or match.turn.unit > 1:
        return None
    gains = _whole_graphs(match)[0].gains
    return gains if 0 < len(gains) <= MAX_PLAIN_GAIN and gains[0] else None
