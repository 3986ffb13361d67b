"""Bots that need no solver."""

from threes.games.base import State
from threes.games.events import BANK, ROLL, Faces, Keep, Move
from threes.games.keep import Keeping, KeepState
from threes.games.race import RaceState

FOLK_HOLD = 10


def hold(state: RaceState, at: int) -> Move:
    """Bank once the turn total reaches `at`, or as soon as that wins."""
    return BANK if state.turn_total >= min(at, state.rules.target - state.score) else ROLL


def folk(state: State) -> Move:
    if isinstance(state, KeepState):
        return Keep(folk_keep(state.rules, state.kept, state.roll))
    assert isinstance(state, RaceState)
    return hold(state, FOLK_HOLD)


def folk_keep(rules: Keeping, kept: Faces, roll: Faces) -> Faces:
    """One of each face that the hand still needs, and every good die; or else the best die."""
    needed = [face for face in rules.missing(kept) if face in roll]
    good = [face for face in roll if face in rules.good_faces]
    return (*needed, *good) or (rules.best(list(roll)),)
