"""`hint`, `tutor` and `stand-in`: the words in a turn that say whose work a choice was."""

import re

from threes.catalogue import Message
from threes.errors import IllegalMove, RecordError
from threes.games.base import State
from threes.games.events import Move, move_of
from threes.record.model import Help, Record
from threes.record.words import needs_slash, read_move, read_steps, write_turn

HINT, TUTOR, STAND_IN = "hint", "tutor", "stand-in"

_MARK = re.compile(
    r"\b(hint|tutor(?=\s*\()|stand[-_ ]in)\b(?:\s*\(([^()]*)\))?",  # A word, and perhaps a move.
    re.IGNORECASE,
)


def read_marked(words: str, record: Record, most_events: int | None = None) -> None:
    """Add one turn's words to a record, which may grow to so many events."""
    turn = record.place[0]
    first, *rest = _MARK.split(words)
    _add_steps(first, record, most_events)
    for mark, move, events in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if record.place[0] != turn:
            raise IllegalMove(Message("record-mark-too-late", mark=mark))
        state = record.state
        if mark.casefold() == HINT:
            advised = None if move is None else _marked_move(move, state)
            record.marks.add_help(turn, state.hand, Help(advised))
        elif mark.casefold() == TUTOR:
            record.marks.add_help(turn, state.hand, Help(stopped=(_marked_move(move, state),)))
        else:
            record.marks.stand_in.setdefault(*record.place)
        _add_steps(events, record, most_events)


def write_marked(record: Record, index: int) -> str:
    turn, marks, dice = record.turns[index], record.marks, record.header.rules.turn.dice
    if index not in marks.helped and index not in marks.stand_in:
        return write_turn(turn.events, dice)
    words = []
    for number, step in enumerate(turn.steps()):
        if number and needs_slash(turn.events[number - 1], step.event, dice):
            words.append("/")
        if marks.stand_in.get(index) == number:
            words.append(STAND_IN)
        if help := marks.help_with(index, step.before.hand):
            words.append(write_help(help.once(move_of(step.event))))
        words.append(str(step.event))
    if not turn.end and (help := marks.help_with(index, record.state.hand)):
        words.append(write_help(help))
    return " ".join(words)


def write_help(help: Help) -> str:
    """As in `hint`, `hint (roll)` or `tutor (bank)`."""
    words = [f"{TUTOR} ({move})" for move in help.stopped]
    if help.advised:
        words.append(f"{HINT} ({help.advised})")
    return " ".join(words) or HINT


def _add_steps(words: str, record: Record, most_events: int | None) -> None:
    for step in read_steps(words, record.state):
        if record.length == most_events:
            raise RecordError(Message("record-too-long", most=most_events))
        record.add(step)


def _marked_move(words: str, state: State) -> Move:
    move = read_move(words, state)
    if move not in state.moves():
        raise IllegalMove(Message("record-mark-illegal", move=move))
    return move
