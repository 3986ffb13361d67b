"""The scorecard: the finished turns, laid out in rows with a column for each seat."""

from dataclasses import dataclass
from typing import NamedTuple

from threes.games.events import box_label
from threes.games.outcome import Settlement, TurnEnd
from threes.games.turns.base import Turn
from threes.record.model import Record

NOTES = {"beaten": "beaten", "outright": "wins"}


class Cell(NamedTuple):
    text: str  # As in "12", "bust" or "Full house".
    note: str = ""  # As in "beaten", or a hand's dice.
    end: TurnEnd | None = None  # None where the cell is not a turn.

    def __str__(self) -> str:
        return f"{self.text} ({self.note})" if self.note else self.text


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
    text, dice = ("bust", "") if end.ending == "bust" else worded(turn, end.points)
    return Cell(text, NOTES.get(end.ending, dice), end)


def scorecard(record: Record) -> list[Row]:
    """With a row for head starts, and one for a bonus, where there are such."""
    rules, seats = record.header.rules, record.header.rules.seats
    rows = [Row(box_label(box), [None] * seats, box) for box in rules.turn.rows]
    for turn in record.turns:
        if turn.end:
            if turn.row == len(rows):
                rows.append(Row(turn.end.row or f"Turn {turn.row + 1}", [None] * seats))
            rows[turn.row].cells[turn.seat] = cell(rules.turn, turn.end)
            rows[turn.row].settlement = turn.end.settlement
    if bonus := rules.turn.bonus:
        made = rules.match.towards_bonus(record.state.standing)
        texts = (str(bonus.points) if n >= bonus.at else f"{n}/{bonus.at}" for n in made)
        rows.insert(len(bonus.boxes), Row("Bonus", [*map(Cell, texts)]))
    if any(starts := rules.start().scores):
        rows.insert(0, Row("Head start", [Cell(str(n)) if n else None for n in starts]))
    return rows
