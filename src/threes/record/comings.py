"""Comings and goings as lines: `Cy: joins with 20`, `Bob: leaves`, `Ann: leads`, `game over`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from threes.catalogue import Listed, Message
from threes.errors import RecordError
from threes.escaping import quoted
from threes.games.comings import Coming, GameOver, Join, Lead, Leave
from threes.games.settings import name_key, whole_number
from threes.record.header import BOT_KIND
from threes.record.model import Header, Interlude
from threes.record.names import checked_names

_GAME_OVER = re.compile(r"game[ -]*over[ .!]*", re.IGNORECASE)
_VERB = re.compile(
    r" *(?:(?P<joins>joins)\b.*|(?P<leaves>leaves)[ .!]*|leads[ .!]*)", re.IGNORECASE
)
_JOINS = re.compile(
    rf"joins(?: +with +(?P<points>\S+?)(?: +(?:points?|chips?))?)?"
    rf"(?: +as +(?P<bot>{BOT_KIND}))?[.!]*"
)


class Line(NamedTuple):
    """What `Record.with_coming` takes."""

    coming: Coming
    name: str = ""  # Of a joiner, as is the bot's kind.
    bot: str | None = None


def is_coming(words: str) -> bool:
    return bool(_GAME_OVER.fullmatch(words) or _VERB.fullmatch(words.partition(":")[2]))


def read_coming(words: str, players: Sequence[str], saved: bool = False) -> Line:
    """A line for which `is_coming` holds. A name in a `saved` game is checked less."""
    name, _, rest = words.partition(":")
    if not (verb := _VERB.fullmatch(rest)):
        return Line(GameOver())
    if not verb["joins"]:
        seat = seat_named(name, players)
        return Line(Leave(seat) if verb["leaves"] else Lead(seat))
    joins = _JOINS.fullmatch(rest.strip().casefold().replace("\u2212", "-"))
    if not joins or (joins["points"] and whole_number(joins["points"]) is None):
        raise RecordError(Message("coming-unreadable", given=quoted(rest.strip())))
    points = whole_number(joins["points"]) if joins["points"] else None
    return Line(Join(points), checked_names([*players, name], saved)[-1], joins["bot"])


def line_of(interlude: Interlude, header: Header) -> Line:
    """A joiner has the name, and any bot, that the seat has now."""
    if not isinstance(interlude.coming, Join):
        return Line(interlude.coming)
    seat = interlude.before.rules.seats
    return Line(interlude.coming, header.players[seat], header.bots[seat])


def write_coming(line: Line, players: Sequence[str]) -> str:
    match line.coming:
        case Join(points):
            given = "" if points is None else f" with {points}"
            return f"{line.name}: joins{given}" + (f" as {line.bot}" if line.bot else "")
        case Leave(seat):
            return f"{players[seat]}: leaves"
        case Lead(seat):
            return f"{players[seat]}: leads"
        case GameOver():
            return "game over"


def seat_named(name: str, players: Sequence[str]) -> int:
    for seat, player in enumerate(players):
        if name_key(player) == name_key(name):
            return seat
    fault = Message("record-not-seated", given=quoted(name.strip()), players=Listed(players))
    raise RecordError(fault)
