"""The scorecard: the finished turns, laid out in rows with a column for each seat."""

from dataclasses import dataclass
from typing import NamedTuple

from threes.catalogue import say
from threes.games.events import box_label
from threes.games.outcome import Settlement, TurnEnd
from threes.games.turns.base import Turn
from threes.record.model import Record


class Cell(NamedTuple):
    text: str  # As in "12", "bust" or "Full house".
    note: str = ""  # As in "beaten", or a hand's dice.
    end: TurnEnd | None = None  # None where the cell is not a turn.

    def __str__(self) -> str:
        return (
            say("label-cell-with-note", text=self.text, note=self.note) if self.note else self.text
        )


@dataclass(slots=True)
class Row:
    label: str
    cells: list[Cell | None]  # By seat.
    box: str | None = None  # The one that fills it.
    settlement: Settlement | None = None


def worded(turn: Turn, points: int) -> tuple[str, str]:
    """A score and nothing more, or else a hand's name and its dice."""
    name, _, dice = turn.label(points).partition(", ")
    return name.removeprefix("a ").capitalize(), dice


def cell(turn: Turn, end: TurnEnd) -> Cell:
    if end.ending == "bust":
        return Cell(say("label-cell-bust"), end=end)
    text, note = worded(turn, end.points)
    if end.ending in ("beaten", "outright"):
        note = say(f"label-cell-{end.ending}")
    return Cell(text, note, end)


def scorecard(record: Record) -> list[Row]:
    """With a row for head starts, and one for a bonus, where there are such."""
    rules, seats = record.header.rules, record.header.rules.seats
    rows = [Row(box_label(box), [None] * seats, box) for box in rules.turn.rows]
    for turn in record.turns:
        if turn.end:
            if turn.row == len(rows):
                label = turn.end.row or say("label-row-turn", number=turn.row + 1)
                rows.append(Row(label, [None] * seats))
            rows[turn.row].cells[turn.seat] = cell(rules.turn, turn.end)
            rows[turn.row].settlement = turn.end.settlement
    if bonus := rules.turn.bonus:
        made = rules.match.towards_bonus(record.state.standing)
        texts = (str(bonus.points) if n >= bonus.at else f"{n}/{bonus.at}" for n in made)
        rows.insert(len(bonus.boxes), Row(say("label-row-bonus"), [*map(Cell, texts)]))
    if any(starts := rules.start().scores):
        cells = [Cell(str(points)) if points else None for points in starts]
        rows.insert(0, Row(say("label-row-head-start"), cells))
    return rows
