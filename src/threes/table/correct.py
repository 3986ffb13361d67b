"""Correcting an earlier turn of a game played with real dice."""

from dataclasses import dataclass

from threes.errors import IllegalMove
from threes.games.base import State
from threes.record.model import Record, Turn
from threes.record.words import read_steps


@dataclass(frozen=True)
class Correction:
    record: Record  # With the turn put right, and every later turn that still fits.
    dropped: list[Turn]  # From the first that does not fit, to the last.
    why: str = ""


def corrected(record: Record, index: int, words: str) -> Correction:
    """What the game becomes if a turn, counted from 0, was really `words`. Changes nothing."""
    if not record.header.real_dice:
        raise IllegalMove("Only real dice can be corrected: on the program's, a roll is a roll.")
    if not 0 <= index < len(record.turns):
        raise IllegalMove(f"There is no turn {index + 1} to correct.")
    if record.header.bots[record.turns[index].seat]:
        raise IllegalMove("The program rolls for a bot, so its turns cannot be corrected.")
    earlier = (event for turn in record.turns[:index] for event in turn.events)
    mended = Record(record.header, earlier, record.notes)
    steps = [mended.add(step) for step in read_steps(words, mended.state)]
    if not steps or not steps[-1].end:
        raise IllegalMove("Give the whole turn, to its end, or just its score.")
    for later, turn in enumerate(record.turns[index + 1 :], index + 1):
        if why := _misfit(turn, mended.state, record.header.players):
            return Correction(mended, record.turns[later:], why)
        for event in turn.events:
            mended.append(event)
    return Correction(mended, [])


def _misfit(turn: Turn, state: State, names: tuple[str, ...]) -> str:
    """Why a turn cannot be played from here, if it cannot."""
    name = names[turn.seat]
    if state.finished:
        return f"The game would be over before {name}'s turn."
    if state.seat != turn.seat:
        return f"It would be {names[state.seat]}'s turn where {name} played."
    try:
        for event in turn.events:
            state = state.apply(event)
    except IllegalMove as error:
        return f"{name}'s later turn would be impossible. {error}"
    return ""
