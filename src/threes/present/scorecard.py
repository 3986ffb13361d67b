"""The scorecard: the finished turns, laid out in rows with a column for each seat."""

from dataclasses import dataclass
from typing import NamedTuple

from threes.catalogue import say, written
from threes.games.events import Box, Score
from threes.games.outcome import Settlement, Stage, TurnEnd
from threes.games.turns.base import AnyTurn
from threes.present.labels import box_label, stage_label, turn_label
from threes.present.turns import turn_words
from threes.record.model import PlayedTurn, Record
from threes.record.words import write_turn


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
    stage: Stage | None = None
    settlement: Settlement | None = None

    @property
    def short(self) -> str:
        """The label in three letters or so."""
        if self.stage is None:
            return self.label
        return say("label-row-tie") if self.stage.rolloff else written(self.stage.round)


def cell(turn: AnyTurn, end: TurnEnd) -> Cell:
    if end.ending == "bust":
        return Cell(say("label-cell-bust"), end=end)
    text, note = turn_words(turn).on_card(end.points)
    if end.ending in ("beaten", "outright"):
        note = say(f"label-cell-{end.ending}")
    return Cell(text, note, end)


def row_label(end: TurnEnd, row: int) -> str:
    """The round that a turn belongs to, or else just its number."""
    return stage_label(end.stage) if end.stage else written(row + 1)


def turn_line(turn: PlayedTurn, name: str) -> str:
    """A finished turn, as the card has it and as it was entered: "Ann's turn 2: 7 (6 1 bank)"."""
    assert turn.end
    made = cell(turn.opening.rules.turn, turn.end).text
    dice = [event for event in turn.events if not isinstance(event, Score | Box)]
    words = write_turn(dice, turn.opening.rules.turn.dice)
    key = "label-turn-made-with" if dice else "label-turn-made"
    return say(key, turn=turn_label(turn, name), made=made, dice=words)


def scorecard(record: Record) -> list[Row]:
    """With a row for head starts, and one for a bonus, where there are such."""
    rules, seats = record.state.rules, record.state.rules.seats
    rows = [Row(box_label(box), [None] * seats, box) for box in rules.match.boxes]
    for turn in record.turns:
        if turn.end:
            if turn.row == len(rows):
                stage = turn.end.stage
                rows.append(Row(stage_label(stage, turn.row + 1), [None] * seats, stage=stage))
            rows[turn.row].cells[turn.seat] = cell(rules.turn, turn.end)
            rows[turn.row].settlement = turn.end.settlement
    if bonus := rules.match.bonus:
        made = rules.match.towards_bonus(record.state.standing)
        texts = (str(bonus.points) if n >= bonus.at else f"{n}/{bonus.at}" for n in made)
        rows.insert(len(bonus.boxes), Row(say("label-row-bonus"), [*map(Cell, texts)]))
    if any(starts := rules.start().scores):
        cells = [Cell(str(points)) if points else None for points in starts]
        rows.insert(0, Row(say("label-row-head-start"), cells))
    return rows
