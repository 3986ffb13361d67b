"""The scorecard, cell by cell, so that a move sends only what it adds."""

from copy import copy

from pydantic import BaseModel, Field

from threes.record.model import Record
from threes.record.words import write_turn
from threes.table.scorecard import scorecard


class Cell(BaseModel):
    """A finished turn."""

    seat: int
    row: int
    label: str = Field(description="The row's.")
    points: int
    ending: str
    words: str


class Card:
    def __init__(self) -> None:
        self.cells: list[Cell] = []  # By turn.

    def catch_up(self, record: Record) -> None:
        """Add the turns that have ended since the last call, at a cost that stays the same."""
        rules, known = record.header.rules, len(self.cells)
        if known == len(record.turns) or record.turns[known].end is None:
            return
        # Where a turn goes depends only on the row before it, so lay out the card from there.
        top = self.cells[-1].row if self.cells and not rules.rows else 0
        first = known
        while first and not rules.rows and self.cells[first - 1].row == top:
            first -= 1
        tail = copy(record)
        tail.turns = record.turns[first:]
        rows = {i: n for n, row in enumerate(scorecard(tail), top) for i in row.turns}
        for index, turn in enumerate(record.turns[known:], known - first):
            if turn.end:
                cell = Cell(
                    seat=turn.seat,
                    row=rows[index],
                    label=turn.end.row or str(rows[index] + 1),
                    points=turn.end.points,
                    ending=turn.end.ending,
                    words=write_turn(turn.events, rules.dice),
                )
                self.cells.append(cell)
