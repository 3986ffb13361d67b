"""Were the dice kind? A player's rolls beside what fair dice give."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from threes.coach.facts import Tally
from threes.games.base import State
from threes.games.events import Dice, rolls_of
from threes.games.outcome import TurnEnd
from threes.games.turns.base import AnyTurn, Hand
from threes.solver.solution import Solution

TAIL = 0.025
BUSTS = ("bust", "wipeout", "penalty", "safe")  # The endings that an unwanted roll brings.


class Rolled(NamedTuple):
    state: State
    dice: Dice


def tally(solution: Solution[Any], rolls: Sequence[Rolled]) -> Tally | None:
    """It counts the busts or, where no roll could bust, the dice that showed the lucky face."""
    turn = rolls[0].state.rules.turn
    dangers = [busts(turn, state.hand) for state, _ in rolls]
    if any(dangers):
        tries = list(Counter(sum(each.values()) for each in dangers).items())
        count = sum(_is_bust(turn, state.hand, dice) for state, dice in rolls)
        face = only_face({dice for each in dangers for dice in each})
    elif (face := lucky_face(solution, rolls[0].state)) is not None:
        faces = [each for _, dice in rolls for each in dice.faces]
        chance = turn.die.chance(face)
        tries, count = [(chance, len(faces))], faces.count(face)
    else:
        return None
    out_of, usual = sum(n for _, n in tries), round(sum(chance * n for chance, n in tries))
    return Tally(any(dangers), face, count, out_of, usual, fair_range(tries))


def lucky_face(solution: Solution[Any], state: State) -> int | None:
    """The face that adds most to the points of the roll that is due; None if none adds any."""
    gains, chances = defaultdict[int, float](float), defaultdict[int, float](float)
    for dice, chance in rolls_of(state.dice_to_roll, state.rules.turn.die):
        swing = solution.swing(state, dice)[0]
        for face in dice.faces:
            gains[face] += chance * swing
            chances[face] += chance
    gain, face = max((round(gains[face] / chances[face], 6), face) for face in gains)
    return face if gain > 0 else None


def only_face(rolls: Collection[Dice]) -> int | None:
    """The face, if these are just one roll of one die."""
    faces = [face for dice in rolls for face in dice.faces]
    return faces[0] if len(faces) == 1 else None


@lru_cache(1024)
def busts(turn: AnyTurn, hand: Hand) -> dict[Dice, float]:
    """Each roll that busts this hand, with its chance."""
    rolls = rolls_of(turn.to_roll(hand), turn.die)
    return {dice: chance for dice, chance in rolls if _is_bust(turn, hand, dice)}


def _is_bust(turn: AnyTurn, hand: Hand, dice: Dice) -> bool:
    """A roll that only warns counts too: it gains nothing, and would bust if it came again."""
    after = turn.step(hand, dice)
    if not isinstance(after, TurnEnd):
        if turn.to_roll(after) != len(dice.faces) or turn.so_far(after) != turn.so_far(hand):
            return False
        after = turn.step(after, dice)
    return isinstance(after, TurnEnd) and after.ending in BUSTS


def fair_range(tries: list[tuple[float, int]]) -> tuple[int, int]:
    """For so many tries at each chance: the counts left once 2.5% is cut from each end."""
    least, chances = 0, np.ones(1)
    for chance, number in tries:
        if chance >= 1 - 1e-12:
            least += number
        elif chance:
            counts = np.arange(number)
            ratios = np.log((number - counts) / (counts + 1) * chance / (1 - chance))
            binomial = np.exp(number * np.log1p(-chance) + np.cumsum([0, *ratios]))
            first, last = np.flatnonzero(binomial > 1e-15)[[0, -1]]
            least, chances = least + first, np.convolve(chances, binomial[first : last + 1])
    low, high = least + np.searchsorted(np.cumsum(chances), [TAIL, 1 - TAIL])
    return int(low), int(high)
