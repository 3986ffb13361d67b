"""The mistakes that people make typing a game in from paper. Each gets advice, never a guess."""

import re

from threes.catalogue import Message
from threes.games.base import State
from threes.games.turns.base import AnyTurn
from threes.record.words import faces_in

_TOTAL = re.compile(
    r"(?:bank\s+)?(-?[0-9]{1,3}|[0-9]{2,3}[05]0)(?:\s+(?:bank|points?))?", re.IGNORECASE
)


def bare_total(turn: str) -> int | None:
    """The number, where a turn is written as paper scorecards have it: `12` or `12 bank`."""
    written = _TOTAL.fullmatch(turn.strip())
    return int(written[1]) if written else None


def on_totals(total: int, turn: AnyTurn) -> Message | None:
    """A total that was legal as dice is queried, unless it is just one face."""
    if len(faces := faces_in(str(total), turn)) < 2:
        return None
    return Message("record-total-as-dice", total=str(total), dice=" ".join(faces))


def on_words(words: str, state: State) -> Message | None:
    """A turn that could not be read may have one of the usual mistakes."""
    turn, has_boxes = state.rules.turn, bool(state.rules.match.boxes)
    if turn.has_points and (total := bare_total(words)) is not None:
        return Message("record-write-score", total=str(total), box=has_boxes)
    rolls = words.casefold().count("keep") or len(faces_in(words, turn)) // turn.dice
    if turn.dice > 1 and rolls > 1 and "/" not in words:
        return Message("record-slashes")
    return None
