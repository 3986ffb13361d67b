"""Typing in a whole turn of real dice: its result, or a correction."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList

from threes.errors import IllegalMove
from threes.escaping import quoted
from threes.games.events import Faces, Score, box_label, spelled
from threes.games.settings import whole_number
from threes.present.labels import turn_label, turn_line
from threes.table.correct import Correction, correctable, corrected
from threes.table.table import Table
from threes.table.typos import typo_warning
from threes.tui.screens.dialogs import Ask

MOST_TURNS = 1_200  # Twelve players for a hundred rounds.


def result_dialog(table: Table, box: str | None) -> Ask[str]:
    """It answers with the entry's words."""

    def read(typed: str) -> str:
        if (points := whole_number(typed.strip())) is None:
            raise IllegalMove(f"A score is a whole number, not {quoted(typed)}.")
        table.check_entry(words := str(Score(points, box)))
        return words

    def query(words: str) -> list[str]:
        return list(filter(None, [typo_warning(words, table.check_entry(words).steps)]))

    name = table.names[table.state.seat]
    question = f"What did {name} score {f'in {box_label(box)}' if box else 'this turn'}?"
    return Ask("Only the result", question, read, query)


class CorrectDialog(Ask[Correction]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
    ]
    accept_label, longest = "Correct it", 2_000

    def __init__(self, table: Table, half_entered: Faces) -> None:
        self._record = record = table.record
        self._indexes = correctable(record)[-MOST_TURNS:]
        turns = (record.turns[index] for index in self._indexes)
        lines = (Content(turn_line(turn, table.names[turn.seat])) for turn in turns)
        self._list = OptionList(*lines, compact=True)
        self._list.can_focus = False  # Typing always goes to the field.
        turn = table.rules.turn
        example = Score(12 * turn.unit, *turn.rows[2:3])
        how = f"Type its dice, or its result as in '{example}'."
        text = f"Choose the turn with ↑ ↓. {how if turn.by_totals else 'Type its dice and keeps.'}"
        cleared = f"The faces {spelled(half_entered)} would be cleared: enter them again."
        also = [cleared] if half_entered else []
        super().__init__("Correct a turn", text, self._corrected, lambda new: new.queries + also)

    def body(self) -> ComposeResult:
        yield self._list
        yield from super().body()

    def on_mount(self) -> None:
        self._list.action_last()
        self.call_after_refresh(self._list.scroll_to_highlight)

    def action_move(self, step: int) -> None:
        self._list.highlighted = max(0, (self._list.highlighted or 0) + step)

    @on(OptionList.OptionHighlighted)
    def _name_the_turn(self) -> None:
        turn = self._record.turns[self._index]
        label = turn_label(turn, self._record.header.players[turn.seat])
        self.query_one(Input).placeholder = f"What {label} really was"

    @property
    def _index(self) -> int:
        return self._indexes[self._list.highlighted or 0]

    def _corrected(self, typed: str) -> Correction:
        return corrected(self._record, self._index, typed)
