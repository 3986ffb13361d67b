"""Correcting an earlier turn of real dice: it is chosen, entered again, and then asked about."""

from collections.abc import Callable

from rich.cells import cell_len
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from threes.catalogue import Message, say
from threes.errors import ThreesError
from threes.games.events import Move, Roll
from threes.present.corrections import question
from threes.present.labels import box_label, turn_label
from threes.present.scorecard import turn_line
from threes.present.story import Moment
from threes.record.model import Record
from threes.saved import SavedTable, last_turn_words, scratch_table, words_in_box
from threes.table.correct import Correction, correctable
from threes.tui.look import GOLD, MUTED, fitted, stacked
from threes.tui.screens.entries import result_dialog
from threes.tui.screens.felt import FeltScreen
from threes.tui.view import View
from threes.tui.widgets.card import Card
from threes.tui.widgets.dialogs import Dialog, Menu
from threes.tui.widgets.felt import Felt
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.keycap import Keycap
from threes.tui.widgets.standings import Standings

MOST_TURNS = 1_200  # Twelve players for a hundred rounds.
WIDEST_COLUMN = 22


class CorrectDialog(Dialog[Correction]):
    """The list of turns. It stays open beneath what follows, so no key strays into the game."""

    BINDINGS = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("enter", "accept", priority=True),
        Binding("b,B", "other_box", priority=True),
    ]
    accept_label, close_label = Message("play-correct.accept"), Message("keys-cancel")

    def __init__(self, table: SavedTable, half_entered: str) -> None:
        super().__init__(say("play-correct"), say("play-correct.choose"))
        self._table = table
        self._also = [say("play-correct.cleared", faces=half_entered)] if half_entered else []
        self._indexes = correctable(table.record)[-MOST_TURNS:]
        turns = (table.record.turns[index] for index in self._indexes)
        lines = (Content(turn_line(turn, table.names[turn.seat])) for turn in turns)
        self._list = OptionList(*lines, compact=True)

    def body(self) -> ComposeResult:
        yield self._list
        if self._table.rules.match.boxes:
            yield Keycap(say("play-correct.other-box"), "other_box", "b")
        yield Static(id="fault")

    def on_mount(self) -> None:
        self._list.action_last()
        self.call_after_refresh(self._list.scroll_to_highlight)

    @property
    def _index(self) -> int:
        return self._indexes[self._list.highlighted or 0]

    def action_move(self, step: int) -> None:
        self._list.highlighted = max(0, (self._list.highlighted or 0) + step)

    @on(OptionList.OptionSelected)
    async def _clicked(self) -> None:
        """Where there are boxes, the player has yet to say what to do with the turn."""
        if not self._table.rules.match.boxes:
            await self.action_accept()

    async def action_accept(self) -> None:
        if self.is_active:
            screen = TurnScreen(self._table, self._index, self._also)
            await self.app.push_screen(screen, self._save)

    async def action_other_box(self) -> None:
        """The dice stay as they were. A box that is already filled is swapped with this one."""
        table, turn = self._table, self._table.record.turns[self._index]
        if not (turn.end and turn.end.box):
            return
        ends = (each.end for each in table.record.turns if each.seat == turn.seat)
        filled = {end.box for end in ends if end}
        boxes = [box for box in table.rules.match.boxes if box != turn.end.box]
        entries = [
            say("play-correct.swap", box=box_label(box)) if box in filled else box_label(box)
            for box in boxes
        ]

        async def chosen(place: int | None) -> None:
            if place is None:
                return
            try:
                correction = table.corrected(self._index, words_in_box(turn, boxes[place]))
            except ThreesError as error:
                self.query_one("#fault", Static).update(Content(str(error)))
                return
            await self.app.push_screen(QuestionDialog(correction, self._also), self._save)

        heading, line = say("play-correct.other-box"), turn_line(turn, table.names[turn.seat])
        await self.app.push_screen(Menu(heading, line, entries), chosen)

    def _save(self, correction: Correction | None) -> None:
        if correction:
            self.answer(correction)


class TurnScreen(FeltScreen[Correction | None]):
    """The table as it stood, where the turn is entered again, and then any that is missing."""

    BINDINGS = [
        Binding("q,Q", "press('q')", show=False, priority=True),
        Binding("u,U", "undo", "keys-undo", priority=True),
        Binding("escape", "cancel", "keys-cancel", priority=True),
    ]

    def __init__(self, game: SavedTable, index: int, also: list[str]) -> None:
        """`also` has what the question must say besides."""
        super().__init__()
        self._game, self._index, self._also = game, index, also
        self._entered: list[str] = []  # The corrected turn, and then each that was missing.
        turn = game.record.turns[index]
        name = game.names[turn.seat]
        self._heading = say("play-correct.heading", turn=turn_label(turn, name))
        self._begin(
            game.record.before_turn(index), say("play-correct.was", turn=turn_line(turn, name))
        )

    def _begin(self, record: Record, request: str) -> None:
        self._table, self._request = scratch_table(record), request
        self._view = View(self._table)

    def compose(self) -> ComposeResult:
        view = self._view
        with Vertical(id="game", classes=view.scene.card_holds):
            yield Horizontal(Static(Content(self._heading), id="game-title"), id="top")
            with Horizontal():
                yield Vertical(Felt(view.faces), Static(id="request"), id="left")
                yield Vertical(Standings(view), Card(view), id="right")
        yield Keys()

    def on_mount(self) -> None:
        self._show()

    @property
    def view(self) -> View:
        return self._view

    def adjust(self, change: Callable[[View], None]) -> None:
        change(self._view)
        self._show()

    def choose(self, move: Move) -> None:
        if not isinstance(move, Roll):
            self._enter(str(move))

    def action_face(self, face: int) -> None:
        try:
            self._enter(self._view.type_face(face))
        except ThreesError as error:
            self._show(str(error))

    async def action_ask_result(self) -> None:
        if self._view.boxes and not self._view.box:
            self._show(say("play-box-first"))
        else:
            await self.app.push_screen(result_dialog(self._table, self._view.box), self._enter)

    def action_undo(self) -> None:
        """Nothing before this turn can be taken back here."""
        if self._view.half_made():
            self._view.take_back()
        elif self._table.state.turn_begun:
            self._table.undo()
            self._view = View(self._table)
        self._show()

    def action_cancel(self) -> None:
        self._close(None)

    def _enter(self, words: str | None) -> None:
        try:
            if words:
                checked = self._table.check_entry(words)
                if checked.steps[-1].end:
                    self._finish_turn(last_turn_words(self._table.record, checked.steps))
                else:
                    self._table.apply(checked)
                    self._view = View(self._table)
        except ThreesError as error:
            self._show(str(error))
        else:
            self._show()

    def _finish_turn(self, words: str) -> None:
        first, *supplied = [*self._entered, words]
        correction = self._game.corrected(self._index, first, supplied)
        if request := question(correction).request:
            self._entered = [first, *correction.supplied]
            self._begin(correction.record, request)
        else:
            self.app.push_screen(QuestionDialog(correction, self._also), self._close)

    def _close(self, correction: Correction | None) -> None:
        if self.is_active:
            self.dismiss(correction)

    def _show(self, refusal: str = "") -> None:
        view = self._view
        saying = Moment("warning", refusal) if refusal else Moment("plain", view.drawing.prompt())
        self.query_one(Felt).show(view, saying, view.buttons, view)
        self.query_one(Standings).show(view)
        self.query_one(Card).show(view)
        self.query_one("#request", Static).update(Content(self._request))


class QuestionDialog(Dialog[Correction]):
    """Before and after. Enter ends many a turn, so it takes another key to save."""

    BINDINGS = [Binding("y,Y", "accept", priority=True)]
    accept_label, accept_key = Message("terminal-save-it"), "y"
    close_label = Message("keys-cancel")
    scrolls = True

    def __init__(self, correction: Correction, also: list[str]) -> None:
        asked = question(correction)
        what, was, _ = (
            min(WIDEST_COLUMN, max(map(cell_len, cells))) for cells in zip(*asked.rows, strict=True)
        )
        table = [
            Content.assemble(
                fitted(label, what),
                "  ",
                (fitted(before, was), MUTED),
                "  ",
                (after, f"bold {GOLD}"),
            )
            for label, before, after in asked.rows
        ]
        lines = [*asked.lines, *also]
        super().__init__(
            asked.title, stacked([*table, *map(Content, ["", *lines] if lines else [])])
        )
        self._correction = correction

    def action_accept(self) -> None:
        self.answer(self._correction)
