"""What one device has done to the others' seats or rules, so that they can be told."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from threes.catalogue import Text
from threes.hosted.arrangement import Arrangement

Kind = Literal["game", "rules", "removed", "taken-out", "moved", "bot"]


class Notice(NamedTuple):
    kind: Kind
    by: Text
    name: str = ""  # On the seat that it is about, if any.


def notices_of(
    before: Arrangement, now: Arrangement, by: Text, onlookers: Iterable[str | None]
) -> Iterator[tuple[str | None, Notice]]:
    """Each device that a change concerns, with what it is to be told."""
    if kind := _change_of_rules(before, now):
        for device in {*now.members, *onlookers}:
            yield device, Notice(kind, by)
    seats = {seat.name: seat for seat in now.seats}
    for was in before.seats:
        if (seat := seats.get(was.name)) is None:
            if len(now.seats) < len(before.seats):  # Otherwise only its name has changed.
                yield was.owner, Notice("removed", by, was.name)
        elif seat.left and not was.left:
            yield was.owner, Notice("taken-out", by, was.name)
        elif seat.owner != was.owner:
            yield was.owner, Notice("moved", by, was.name)
        elif seat.bot and not was.bot:
            yield was.owner, Notice("bot", by, was.name)


def _change_of_rules(before: Arrangement, now: Arrangement) -> Kind | None:
    if now.options.game != before.options.game:
        return "game"
    starts = {seat.name: seat.head_start for seat in before.seats}
    new_start = any(starts.get(seat.name) not in (None, seat.head_start) for seat in now.seats)
    return "rules" if new_start or now.options != before.options else None
