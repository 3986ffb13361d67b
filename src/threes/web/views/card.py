"""The scorecard, cell by cell, so that a move sends only what it changes."""

from bisect import bisect_left

from pydantic import BaseModel, Field

from threes.games.comings import Join
from threes.games.outcome import Settlement, TurnEnd
from threes.present.labels import turn_label
from threes.present.scorecard import cell, joiners_cell, row_label
from threes.record.model import Header, PlayedTurn, Record
from threes.record.words import write_turn


class Cell(BaseModel):
    """A finished turn."""

    seat: int
    row: int
    label: str = Field(description="The row's or, on a card of boxes, the name that a move uses.")
    points: int
    ending: str
    words: str
    title: str = Field(description="Whose turn it was, and which.")
    settlement: Settlement | None = Field(description="How the round that it ended came out.")
    chips: tuple[int, ...] = Field(description="By seat, once that round was paid.")
    text: str = Field(description="As the card shows it: the points, `bust`, or a hand's name.")
    note: str = Field(description="Goes under that: `beaten`, `wins`, or a hand's dice.")


class CardNotes(BaseModel):
    """What comings and goings add to the cells."""

    joined: dict[int, str] = Field(description="By seat: a latecomer's first score or stack.")
    uncounted: list[int] = Field(description="The cells of a round that an early end cut short.")
    settled: dict[int, Settlement] = Field(description="By row: a round that a leaving ended.")


def card_notes(record: Record) -> CardNotes:
    notes = CardNotes(joined={}, uncounted=list(record.uncounted), settled={})
    for interlude in record.interludes:
        before, seat = interlude.before, interlude.before.rules.seats
        if isinstance(join := interlude.coming, Join):
            if first := joiners_cell(seat, join, record):
                notes.joined[seat] = str(first)
        elif interlude.settlement and interlude.turn:
            last = record.turns[interlude.turn - 1]
            stage = before.rules.match.stage(before.standing)
            if last.end and last.end.stage == stage and not last.end.settlement:
                notes.settled[last.row] = interlude.settlement
    return notes


def cells_after(record: Record, known: int) -> list[Cell]:
    """The finished turns after the first `known`."""
    return [_cell(turn, turn.end, record.header) for turn in record.turns[known:] if turn.end]


def turns_in_common(old: Record, new: Record) -> int:
    """Two histories of one game share the turns before they part."""
    if any(was != now for was, now in zip(old.header.players, new.header.players, strict=False)):
        return 0  # A cell has its player's name.
    both = range(min(len(old.turns), len(new.turns)))
    return bisect_left(both, True, key=lambda index: old.turns[index] is not new.turns[index])


def _cell(turn: PlayedTurn, end: TurnEnd, header: Header) -> Cell:
    shown = cell(header.rules.turn, end)
    return Cell(
        seat=turn.seat,
        row=turn.row,
        label=end.box or row_label(end, turn.row),
        points=end.points,
        ending=end.ending,
        words=write_turn(turn.events, header.rules.turn.dice),
        title=turn_label(turn, header.players[turn.seat]),
        settlement=end.settlement,
        chips=end.settlement.chips if end.settlement else (),
        text=shown.text,
        note=shown.note,
    )
