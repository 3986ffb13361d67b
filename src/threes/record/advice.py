"""The mistakes that people make typing a game in from paper. Each gets advice, never a guess."""

import re

from threes.catalogue import Message
from threes.games.base import State
from threes.games.events import Score

_TOTAL = re.compile(
    r"(?:bank\s+)?(-?[0-9]{1,3}|[0-9]{2,3}[05]0)(?:\s+(?:bank|points?))?", re.IGNORECASE
)


def bare_total(turn: str) -> int | None:
    """The number, where a turn is written as paper scorecards have it: `12` or `12 bank`."""
    written = _TOTAL.fullmatch(turn.strip())
    return int(written[1]) if written else None


def on_totals(total: int) -> Message:
    """A total that was legal as dice is queried with this."""
    return Message("record-total-as-dice", total=str(total), dice=" ".join(str(total)))


def on_words(turn: str, state: State) -> Message | None:
    """A turn that could not be read may have one of the usual mistakes."""
    rules, words = state.rules, turn.casefold()
    if rules.turn.has_points and (total := bare_total(turn)) is not None:
        return Message(
            "record-write-score", words=Score(total, "NAME" if rules.match.boxes else None)
        )
    dice = sum(map(str.isdigit, words))
    rolls = dice // rules.turn.dice if "keep" not in words else words.count("keep")
    if rules.turn.dice > 1 and rolls > 1 and "/" not in turn:
        return Message("record-slashes")
    return None
