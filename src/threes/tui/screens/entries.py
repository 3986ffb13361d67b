"""Typing in a whole turn of real dice: its result, or a correction."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList

from threes.catalogue import Message, Sentences, say
from threes.errors import IllegalMove
from threes.escaping import quoted
from threes.games.events import Score
from threes.games.settings import whole_number
from threes.present.corrections import queries
from threes.present.keyboard import how_to_correct
from threes.present.labels import box_label, turn_label
from threes.present.scene import Scene
from threes.present.scorecard import turn_line
from threes.table.correct import Correction, correctable, corrected
from threes.table.table import Table
from threes.table.typos import typo_warning
from threes.tui.screens.dialogs import Ask

MOST_TURNS = 1_200  # Twelve players for a hundred rounds.


def result_dialog(table: Table, box: str | None) -> Ask[str]:
    """It answers with the entry's words."""

    def read(typed: str) -> str:
        if (points := whole_number(typed.strip())) is None:
            raise IllegalMove(Message("play-not-a-score", given=quoted(typed)))
        table.check_entry(words := str(Score(points, box)))
        return words

    def query(words: str) -> list[str]:
        return list(filter(None, [typo_warning(words, table.check_entry(words).steps)]))

    name = table.names[table.state.seat]
    question = say("play-ask-score", name=name)
    if box:
        question = say("play-ask-box-score", name=name, box=box_label(box))
    return Ask(say("play-only-result"), question, read, query)


class CorrectDialog(Ask[Correction]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
    ]
    longest = 2_000

    def __init__(self, table: Table, half_entered: str) -> None:
        self._record = record = table.record
        self._indexes = correctable(record)[-MOST_TURNS:]
        turns = (record.turns[index] for index in self._indexes)
        lines = (Content(turn_line(turn, table.names[turn.seat])) for turn in turns)
        self._list = OptionList(*lines, compact=True)
        self._list.can_focus = False  # Typing always goes to the field.
        text = str(Sentences(say("play-correct.choose"), how_to_correct(Scene(record).in_play)))
        also = [say("play-correct.cleared", faces=half_entered)] if half_entered else []
        self.accept_label = say("play-correct.accept")
        super().__init__(
            say("play-correct"), text, self._corrected, lambda new: queries(new) + also
        )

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
        self.query_one(Input).placeholder = say("play-correct.field", turn=label)

    @property
    def _index(self) -> int:
        return self._indexes[self._list.highlighted or 0]

    def _corrected(self, typed: str) -> Correction:
        return corrected(self._record, self._index, typed)
