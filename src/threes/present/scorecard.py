"""The scorecard: the finished turns, laid out in rows with a column for each seat."""

from dataclasses import dataclass
from typing import NamedTuple

from threes.catalogue import say, written
from threes.games.comings import Join
from threes.games.events import Box, Score
from threes.games.outcome import Settlement, Stage, TurnEnd
from threes.games.turns.base import AnyTurn
from threes.games.turns.reroll import Bonus
from threes.present.labels import box_label, stage_label, turn_label
from threes.present.turns import turn_words
from threes.record.model import Interlude, PlayedTurn, Record
from threes.record.words import write_turn


class Cell(NamedTuple):
    text: str  # As in "12", "bust" or "Full house".
    note: str = ""  # As in "beaten", or a hand's dice.
    end: TurnEnd | None = None  # None where the cell is not a turn.
    counts: bool = True  # Not in a round that an early end cut short.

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
    turn: int | None = None  # Its number, in a match that has no rounds.

    @property
    def is_round(self) -> bool:
        return self.stage is not None or any(cell and cell.end for cell in self.cells)

    @property
    def short(self) -> str:
        """The label in three letters or so."""
        if self.stage is None:
            return written(self.turn) if self.turn else self.label
        return say("label-row-tie") if self.stage.rolloff else written(self.stage.round)


def cell(turn: AnyTurn, end: TurnEnd) -> Cell:
    if end.ending == "bust" and end.points:
        return Cell(written(end.points), say("label-cell-third-farkle"), end)
    if end.ending == "bust":
        return Cell(say("label-cell-bust", word=turn_words(turn).bust_word), end=end)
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
    """With rows for head starts, joiners' first scores and a bonus, where there are such."""
    rules, seats, uncounted = record.state.rules, record.state.rules.seats, record.uncounted
    rows = [Row(box_label(box), [None] * seats, box) for box in rules.match.boxes]
    for index, turn in enumerate(record.turns):
        if turn.end:
            if turn.row == len(rows):
                stage, number = turn.end.stage, turn.row + 1
                label = stage_label(stage, number)
                rows.append(Row(label, [None] * seats, stage=stage, turn=number))
            made = cell(rules.turn, turn.end)
            rows[turn.row].cells[turn.seat] = _uncounted(made) if index in uncounted else made
            rows[turn.row].settlement = turn.end.settlement
    if bonus := rules.match.bonus:
        rows.insert(len(bonus.boxes), _bonus_row(record, bonus))
    for interlude in reversed(record.interludes):  # A new row then moves none that is still sought.
        if interlude.settlement:
            _add_settlement(rows, interlude, record)
    for interlude in record.interludes:
        if isinstance(interlude.coming, Join):
            _add_joiner(rows, interlude.before.rules.seats, interlude.coming, record)
    for seat in () if rules.match.boxes else record.state.standing.left:
        _mark_leaver(rows, seat)
    if any(starts := rules.start().scores):
        cells = [Cell(written(points)) if points else None for points in starts]
        rows.insert(0, Row(say("label-row-head-start"), cells))
    return rows


def _uncounted(made: Cell) -> Cell:
    return made._replace(note=say("label-cell-uncounted"), counts=False)


def _bonus_row(record: Record, bonus: Bonus) -> Row:
    made = record.state.rules.match.towards_bonus(record.state.standing)
    earned = Cell(written(bonus.points))
    cells = [
        earned if points >= bonus.at else Cell(say("label-cell-towards", made=points, at=bonus.at))
        for points in made
    ]
    for turn in record.turns[record.uncounted.start :]:
        if turn.end and turn.end.bonus:
            cells[turn.seat] = _uncounted(cells[turn.seat])
    return Row(say("label-row-bonus"), [*cells])


def _add_settlement(rows: list[Row], leaving: Interlude, record: Record) -> None:
    """A leaving may settle a round, even one that nobody has played and so has no row yet."""
    stage = leaving.before.rules.match.stage(leaving.before.standing)
    place = record.turns[leaving.turn - 1].row if leaving.turn else -1
    if place < 0 or rows[place].stage != stage or rows[place].settlement:
        place += 1
        rows.insert(place, Row(stage_label(stage), [None] * record.state.rules.seats, stage=stage))
    rows[place].settlement = leaving.settlement


def joiners_cell(seat: int, join: Join, record: Record) -> Cell | None:
    """Their first score or stack, in a game that has either."""
    rules = record.state.rules
    if rules.match.chips_of(record.state.standing):
        stack = join.points or rules.values["chips"]
        return Cell(written(stack), say("label-cell-chips", count=stack))
    return Cell(written(record.joined_with(seat))) if rules.turn.has_points else None


def _add_joiner(rows: list[Row], seat: int, join: Join, record: Record) -> None:
    """Their first score or stack stands above their first turn, so that the column adds up."""
    cells = list[Cell | None]([None] * record.state.rules.seats)
    cells[seat] = joiners_cell(seat, join, record)
    if cells[seat] is None:
        return
    first = next((place for place, row in enumerate(rows) if row.cells[seat] or row.box), len(rows))
    rows.insert(first, Row(say("label-row-joined"), cells))


def _mark_leaver(rows: list[Row], seat: int) -> None:
    """The mark goes where their next turn would have been, once there is such a row."""
    last = max((place for place, row in enumerate(rows) if row.cells[seat]), default=-1)
    if following := next((row for row in rows[last + 1 :] if row.is_round), None):
        following.cells[seat] = Cell(say("label-cell-left"))
