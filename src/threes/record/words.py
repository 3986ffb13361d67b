"""A turn in the record's words, as people type it on a line or at a prompt, and back again."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from threes.catalogue import Message, Sentences, did_you_mean
from threes.errors import IllegalMove, UnreadableMove
from threes.escaping import quoted
from threes.games.base import State
from threes.games.events import (
    BANK,
    FACES,
    ROLL,
    Bank,
    Box,
    Dice,
    Event,
    Faces,
    Keep,
    Move,
    Score,
    read_face,
)
from threes.games.outcome import TurnEnd
from threes.games.settings import setting_name, whole_number
from threes.record.model import Step

Written = Event | Literal["keep all", "bust"]  # Those two take their meaning from the position.

_PLAIN = str.maketrans("⚀⚁⚂⚃⚄⚅−–，／０１２３４５６７８９", "123456--,/0123456789", "\ufe0e\ufe0f")
_PHRASE = r"""[\s,]*(?:
        score\s*(?P<points>[+-]?[0-9]+(?:,[0-9]{3})*(?![0-9]))(?:[\s,]*box\s+(?P<in_box>[\w\s-]+))?
      | box\s+(?P<box>[\w\s-]+)
      | keep[\s,]*(?P<keep>all\b|none\b|DICE)
      | (?P<dice>DICE)
      | (?P<bank>bank|stop|hold)\b
      | (?P<stand>stand)\b
      | (?P<bust>bust(?:ed)?|farkled?)\b!?
      | /
      | (?P<other>[^\s,/]+)
      | \Z)"""
_PIPS = re.compile(_PHRASE.replace("DICE", r"[0-9][0-9\s,]*"), re.VERBOSE)
_CARDS = re.compile(_PHRASE.replace("DICE", r"(?:[0-9jqka]++(?![a-z])[\s,]*)+"), re.VERBOSE)
_INCOMPLETE = ("keep", "score", "box", "roll")  # Each needs more words, or other ones.
_PIPS_BY_NAME = {str(face): face for face in FACES}
_ONE_DIE = {face: Dice((face,)) for face in FACES}  # Shared: a long record holds millions.


def read_steps(words: str, state: State) -> Iterator[Step]:
    """What some words of one turn stand for, each event applied in turn from `state`."""
    end: TurnEnd | None = None
    last: Written | None = None
    read = _remembered if len(words) < 100 else _written
    for event in read(words, state.rules.turn.dice, state.rules.turn.faces):
        if end is None:
            event = _spelled_out(event, state)
            if _keeps_whole_hand(event, state) and "box" in words.casefold():
                continue
            yield (step := Step(state, event, *state.step(event)))
            state, end = step.after, step.end
        elif not _repeats(event, last, end):
            over = "beaten" if end.ending == "beaten" else "game" if state.finished else "turn"
            raise IllegalMove(
                Message("record-after-end", over=over, last=last, given=quoted(event))
            )
        last = event


def read_move(words: str, state: State) -> Move:
    """One choice: `roll`, `bank`, `keep 3 1` or `box ones`. The rules have yet to see it."""
    if words.strip().casefold() == "roll":
        return ROLL
    turn = state.rules.turn
    events = [_spelled_out(event, state) for event in _written(words, turn.dice, turn.faces)]
    if any(isinstance(event, Dice | Score) for event in events):
        raise IllegalMove(Message("record-program-rolls", move=state.moves()[0]))
    if len(events) == 1 and isinstance(events[0], Bank | Keep | Box):
        return events[0]
    raise UnreadableMove(Message("record-several-moves" if events else "record-no-move"))


def write_turn(events: Iterable[Event], dice: int) -> str:
    """The words for a turn of a game with so many dice. A slash parts rolls of more than one."""
    words: list[str] = []
    for event in events:
        if words and dice > 1 and isinstance(event, Dice):
            words.append("/")
        words.append(str(event))
    return " ".join(words)


def _written(words: str, dice: int, sides: Faces) -> Iterator[Written]:
    """Events as written, before the rules see them."""
    for phrase in (_PIPS if sides == FACES else _CARDS).finditer(
        words.translate(_PLAIN).casefold()
    ):
        if phrase["dice"] and dice == 1:
            faces = _faces(phrase["dice"], sides)
            yield from (_ONE_DIE.get(face) or Dice((face,)) for face in faces)
        elif phrase["dice"]:
            yield Dice(_faces(phrase["dice"], sides))
        elif phrase["bank"]:
            yield BANK
        elif phrase["bust"]:
            yield "bust"
        elif phrase["stand"]:
            yield "keep all"
        elif phrase["keep"]:
            kept = phrase["keep"].removeprefix("none")
            yield "keep all" if kept == "all" else Keep(_faces(kept, sides))
        elif phrase["box"]:
            yield Box(setting_name(phrase["box"]))
        elif phrase["points"]:
            if (points := whole_number(phrase["points"])) is None:
                raise UnreadableMove(Message("record-not-a-score", given=quoted(phrase["points"])))
            yield Score(points, phrase["in_box"] and setting_name(phrase["in_box"]))
        elif (word := phrase["other"]) in _INCOMPLETE:
            raise UnreadableMove(Message(f"record-bare-{word}"))
        elif word:
            unknown = Message("record-unknown-word", given=quoted(word))
            raise UnreadableMove(Sentences(unknown, did_you_mean(word, ["bank", *_INCOMPLETE])))


@lru_cache(1024)
def _remembered(words: str, dice: int, sides: Faces) -> tuple[Written, ...]:
    return tuple(_written(words, dice, sides))


def _faces(written: str, sides: Faces) -> Faces:
    if sides == FACES:
        return tuple(
            _PIPS_BY_NAME.get(char) or read_face(char, sides) for char in written if char.isdigit()
        )
    return tuple(read_face(name, sides) for name in re.findall(r"10|[^\s,]", written))


def _spelled_out(event: Written, state: State) -> Event:
    turn = state.rules.turn
    if event == "bust":
        return turn.bare_bust(state.hand)
    if not isinstance(event, Event):
        if "roll" not in turn.shown:
            raise IllegalMove(Message("record-nothing-to-keep"))
        return Keep(state.hand.roll)
    if isinstance(event, Box):
        return Box(turn.box_named(event.name))
    if isinstance(event, Score) and event.box:
        return Score(event.points, turn.box_named(event.box))
    return event


def _keeps_whole_hand(event: Event, state: State) -> bool:
    """People write `keep all` before a box; it changes nothing."""
    return bool(state.hand.boxes and state.hand.roll) and event == Keep(state.hand.roll)


def _repeats(event: Written, last: Written | None, end: TurnEnd) -> bool:
    """Whether a word after the turn's end only says what the last roll did by itself."""
    if not isinstance(last, Dice):
        return False
    if event == "bust":
        return end.ending in ("bust", "penalty", "wipeout")
    if end.ending in ("limit", "safe"):
        return event == BANK
    return end.ending in ("score", "perfect", "outright") and event in (
        "keep all",
        Keep(last.faces),
    )
