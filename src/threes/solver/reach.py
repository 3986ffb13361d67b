"""How far one turn can go."""

import math
from functools import lru_cache, partial

import numpy as np

from threes.catalogue import Message
from threes.games.turns.base import AnyTurn, Hand
from threes.games.turns.keep_scoring import KeepScoring, Picking
from threes.games.turns.own import OwnTurn
from threes.games.turns.roll_or_bank import RollOrBank
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats
from threes.solver.explore import passing_graph, start_hands, turn_graph
from threes.solver.layout import TooLarge
from threes.solver.walk import start_values

UNLIKELY = 3e-6  # Two such turns in a row are beyond what an exact value can show.
RARE = 0.01  # An estimate does not follow a turn beyond a gain this unlikely.
MAX_FAR = 2_500
SMALL_GRAPH = 50_000  # Edges that are walked at once, for every score, without a wait.
SHORT_GRAPH = 400  # Units. A longer one has so many levels that even few edges are slow.
SAMPLE = 32


def far_gain(turn: AnyTurn) -> int:
    """No policy makes this gain, in the turn's units, with a chance over `UNLIKELY`."""
    gain = _out_of_reach(turn, UNLIKELY, MAX_FAR)
    if turn.open_ended and gain == MAX_FAR:
        raise TooLarge(Message("solver-busts-too-rare"))
    return gain


def likely_gain(turn: AnyTurn, most: int) -> int:
    """No policy makes this gain with a chance over `RARE`, unless it is `most`."""
    return _out_of_reach(turn, RARE, most)


@lru_cache(64)
def _out_of_reach(turn: AnyTurn, unlikely: float, most: int) -> int:
    """No policy makes this gain with a chance over `unlikely`, unless it is `most`."""
    if not turn.open_ended:
        return max(turn.possible) // turn.unit + 1
    if isinstance(turn, RollOrBank) and turn.max_rolls:
        most = min(most, turn.max_rolls * turn.best_gain // turn.unit + 1)

    def search(start: Hand) -> Arrays:
        gain = SAMPLE if unlikely == RARE else likely_gain(turn, most)
        kept = most if unlikely == RARE else gain  # An estimate will want these graphs again.
        while gain < most:
            half, chance = _chances(turn, start, np.array([gain // 2, gain]), gain <= kept)
            if chance <= unlikely:
                break
            if chance > 0.9 * half:
                gain *= 4
            else:  # The chance is taken to go on falling geometrically.
                gain = math.ceil(1.05 * gain * (1 + math.log(unlikely / chance, chance / half) / 2))
        return {"gain": np.array(min(gain, most))}

    starts = start_hands(turn)[0 if isinstance(turn, OwnTurn) else -1 :]
    return max(
        int(cache.kept("far", turn, (start, unlikely, most), partial(search, start))["gain"])
        for start in starts
    )


@lru_cache(32)
def quick_horizon(turn: AnyTurn) -> int:
    """A turn's graph stays small up to this total, in the turn's units."""
    sample = turn_graph(turn, turn.start(turn.unit), SAMPLE * turn.unit)
    return max(SAMPLE, SAMPLE * SMALL_GRAPH // len(sample.child))


def rough_horizon(turn: AnyTurn, most: int) -> int:
    """An estimate follows a turn so far, in its units: as far as is either quick or likely."""
    quick = min(quick_horizon(turn), SHORT_GRAPH)
    return most if quick >= most else max(quick, likely_gain(turn, most))


def least_risk(turn: AnyTurn) -> float:
    """A roll busts with at least this chance. It is 0 unless an opened turn may always bank."""
    if not isinstance(turn, KeepScoring) or turn.must_roll(Picking(turn.unit)):
        return 0.0
    return sum(chance for dice, chance in turn.throws(Picking()) if turn.harms(dice.faces))


@lru_cache(32)
def best_chances(turn: AnyTurn, start: Hand, roughly: bool = False) -> Floats:
    """A turn makes each gain, in units, with at best this chance. The last is 0."""
    gains = np.arange(2 * far_gain(turn))
    if isinstance(start, Picking) and start.least:  # To open is only to aim at least so high.
        least, anyhow = -(-start.least // turn.unit), start._replace(least=0)
        aims = np.arange(len(gains) + 1).clip(least)
        return best_chances(turn, anyhow, roughly).take(aims, mode="clip")
    known = gains[: likely_gain(turn, far_gain(turn)) + 1] if roughly else gains

    def walk() -> Arrays:  # An estimate's hints use the same graph.
        return {"chances": _chances(turn, start, known, kept=roughly)}

    chances = cache.kept("reach", turn, (start, len(known)), walk)["chances"]
    if rest := len(gains) - len(known):
        fall = (chances[-1] / max(chances[len(known) // 2], 1e-300)) ** (2 / len(known))
        chances = np.append(chances, chances[-1] * fall ** np.arange(1, rest + 1))
    return np.append(chances, 0.0)


def _chances(turn: AnyTurn, start: Hand, gains: np.ndarray, kept: bool = False) -> Floats:
    horizon = int(gains[-1]) * turn.unit if turn.open_ended else 0
    graph = (turn_graph if kept else passing_graph)(turn, start, horizon)
    return start_values(graph, (graph.points >= gains[:, None] * turn.unit).astype(float))
