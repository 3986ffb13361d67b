"""The scorecard, cell by cell, so that a move sends only what it adds."""

from pydantic import BaseModel, Field

from threes.record.model import Record
from threes.record.words import write_turn


class Cell(BaseModel):
    """A finished turn."""

    seat: int
    row: int
    label: str = Field(description="The row's.")
    points: int
    ending: str
    words: str


def cells_after(record: Record, known: int) -> list[Cell]:
    """The cells of the finished turns after the first `known`."""
    return [
        Cell(
            seat=turn.seat,
            row=turn.row,
            label=turn.end.row or str(turn.row + 1),
            points=turn.end.points,
            ending=turn.end.ending,
            words=write_turn(turn.events, record.header.rules.dice),
        )
        for turn in record.turns[known:]
        if turn.end
    ]
