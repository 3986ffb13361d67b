"""Keeping a table's seats in step with its game, as people join, leave or are renamed.

The seats follow from each stored change, so none needs a second row, and nor does its undo.
"""

from typing import NamedTuple

from threes.hosted.arrangement import Seat
from threes.hosted.rows import Row
from threes.record.model import Record


class Lineup(NamedTuple):
    seats: tuple[Seat, ...]
    lost: tuple[Seat, ...]  # Those whose joining a correction dropped, for its undo. Latest first.

    def after(self, change: Row, record: Record) -> "Lineup":
        """The seats once this change has left this record."""
        header, seats, lost = record.header, self.seats, self.lost
        count = len(header.players)
        if change.kind == "correction":
            lost = seats[count:] + lost
        elif change.kind == "undo":
            regained = max(0, count - len(seats))
            seats, lost = seats + lost[:regained], lost[regained:]
        elif count > len(seats):
            seats += (Seat(name=header.players[-1], owner=change.owner, bot=header.bots[-1]),)
        left = record.state.standing.left
        named = (seats[n].but(name=name, left=n in left) for n, name in enumerate(header.players))
        return Lineup(tuple(named), lost)
