"""A puzzle is played on the same felt, and with the same keys, as a game."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from threes.catalogue import Message, say
from threes.games.events import Move
from threes.history.history import History
from threes.present.story import Moment
from threes.record.model import Record
from threes.table.table import Table
from threes.tui.look import GREEN, MUTED, RED, stacked
from threes.tui.remembering import go_over, read_history
from threes.tui.screens.felt import FeltScreen
from threes.tui.threads import in_thread
from threes.tui.view import View
from threes.tui.widgets.card import Card
from threes.tui.widgets.dialogs import Choose, Dialog
from threes.tui.widgets.felt import Felt
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.standings import Standings

if TYPE_CHECKING:
    from threes.present.puzzles import Feedback, Puzzles


class QuestionScreen(FeltScreen[None]):
    """It sets positions, and waits for a move in each."""

    BINDINGS = [
        Binding("q,Q", "press('q')", show=False, priority=True),
        Binding("tab", "skip", "keys-skip", priority=True),
        Binding("escape", "dismiss", "keys-back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None  # While a puzzle waits for its answer.
        self._move: asyncio.Future[Move | None] = asyncio.Future()
        self._heading, self._score = Static(id="game-title"), Static(id="solving")
        self._table = Horizontal()

    def compose(self) -> ComposeResult:
        yield Vertical(Horizontal(self._heading, self._score, id="top"), self._table, id="game")
        yield Keys()

    async def _ask(self, record: Record, origin: str) -> Move | None:
        """The move is None if it is skipped."""
        view = View(Table(record))
        self._tell(say("puzzle-question"))
        self.query_one("#game").set_classes(view.scene.card_holds)
        await self._table.remove_children()
        await self._table.mount(
            Vertical(Felt(view.faces), Static(Content(origin), id="origin"), id="left"),
            Vertical(Standings(view), Card(view), id="right"),
        )
        self._view, self._move = view, asyncio.Future()
        self.adjust(lambda view: None)
        return await self._move

    @property
    def view(self) -> View | None:
        return self._view

    def choose(self, move: Move) -> None:
        if self._view and move in self._view.state.moves():
            self._answer(move)

    def action_skip(self) -> None:
        self._answer(None)

    def _answer(self, move: Move | None) -> None:
        if self._view:
            self._view = None
            self._move.set_result(move)

    def adjust(self, change: Callable[[View], None]) -> None:
        if view := self._view:
            change(view)
            prompt = Moment("plain", view.drawing.prompt())
            self.query_one(Felt).show(view, prompt, view.buttons, view)
            self.query_one(Card).show(view)

    def _tell(self, text: str) -> None:
        self._heading.update(Content(text))


class PuzzleScreen(QuestionScreen):
    def __init__(self, name: str | None = None) -> None:
        """Without a name, it asks whose puzzles to set."""
        super().__init__()
        self._player = name

    @work
    async def on_mount(self) -> None:
        history = await read_history(self._tell)
        if self._player is None and (names := history.names()):
            title, text = say("puzzle-for-whom"), say("puzzle-for-whom.about")
            choices = [*names, say("puzzle-for-whom.newcomer")]
            dialog = Choose(title, text, choices)
            if (index := await self.app.push_screen_wait(dialog)) is None:
                self.dismiss()
                return
            self._player = [*names, None][index]
        if self._player:
            await go_over(history, self._player, self._tell)
        with self.telling_errors():
            await self._set_puzzles(history)
        self.dismiss()

    async def _set_puzzles(self, history: History) -> None:
        self._tell(say("puzzle-finding-now"))
        puzzles = await in_thread(lambda: _opened(history, self._player))
        while True:
            puzzle = await in_thread(puzzles.next)
            if (move := await self._ask(puzzle.record, puzzle.origin)) is None:
                continue
            answer = await in_thread(partial(puzzles.answer, puzzle.id, move))
            self._score.update(say("puzzle-solved", solved=puzzles.solved, count=puzzles.answered))
            if not await self.app.push_screen_wait(AnswerDialog(answer)):
                return


class AnswerDialog(Dialog[bool]):
    BINDINGS = [Binding("enter", "accept")]
    accept_label, close_label = Message("puzzle-next"), Message("puzzle-stop")

    def __init__(self, answer: "Feedback") -> None:
        verdict, why, again = answer.lines
        style = f"bold {GREEN if answer.right else RED}"
        lines = [Content.styled(verdict, style), Content(why), Content.styled(again, MUTED)]
        super().__init__(say("puzzle-answer"), stacked(lines))

    def action_accept(self) -> None:
        self.answer(True)


def _opened(history: History, name: str | None) -> "Puzzles":
    """It loads the solver, so it is for a thread."""
    from threes.present.puzzles import Puzzles

    return Puzzles(history, name, wait=False)
