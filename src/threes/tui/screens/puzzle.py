"""A puzzle is played on the same felt, and with the same keys, as a game."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Footer, Static

from threes.catalogue import Message, say
from threes.errors import ThreesError
from threes.games.events import CARDS, Box, Move
from threes.history.history import History
from threes.present.story import Moment
from threes.table.table import Table
from threes.tui.look import GREEN, MUTED, RED, stacked
from threes.tui.remembering import go_over, read_history
from threes.tui.screens.base import FullScreen
from threes.tui.screens.dialogs import Choose, Dialog
from threes.tui.screens.game import LETTERS, PLAY_KEYS
from threes.tui.threads import in_thread
from threes.tui.views import view_of
from threes.tui.views.base import View
from threes.tui.widgets.card import Card
from threes.tui.widgets.felt import Felt
from threes.tui.widgets.standings import Standings
from threes.tui.widgets.tray import Tray

if TYPE_CHECKING:
    from threes.present.puzzles import Feedback, Puzzles, Question

ACE = CARDS[-1]  # Where the dice have one, its key means nothing else.


class PuzzleScreen(FullScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, action, show=False, priority=True) for key, action in PLAY_KEYS.items()),
        *(Binding(keys, f"face({n})", show=False, priority=True) for keys, n in LETTERS.items()),
        Binding("tab", "skip", "keys-skip", priority=True),
        Binding("escape", "dismiss", "keys-back"),
    ]

    def __init__(self, name: str | None = None) -> None:
        """Without a name, it asks whose puzzles to set."""
        super().__init__()
        self._player = name
        self._view: View | None = None  # While a puzzle waits for its answer.
        self._move: asyncio.Future[Move | None] = asyncio.Future()
        self._heading, self._score = Static(id="game-title"), Static(id="solving")
        self._table = Horizontal()

    def compose(self) -> ComposeResult:
        yield Vertical(Horizontal(self._heading, self._score, id="top"), self._table, id="game")
        yield Footer()

    @work
    async def on_mount(self) -> None:
        history = await read_history(self._tell)
        if self._player is None and (names := history.names()):
            title, text = say("puzzle-for-whom"), say("puzzle-for-whom.about")
            choices = [*names, say("puzzle-for-whom.newcomer")]
            dialog = Choose(title, text, choices, say("keys-choose"))
            if (index := await self.app.push_screen_wait(dialog)) is None:
                self.dismiss()
                return
            self._player = [*names, None][index]
        if self._player:
            await go_over(history, self._player, self._tell)
        try:
            await self._set_puzzles(history)
        except ThreesError as error:
            self.app.notify(str(error), markup=False)
        self.dismiss()

    async def _set_puzzles(self, history: History) -> None:
        self._tell(say("puzzle-finding-now"))
        puzzles = await in_thread(lambda: _opened(history, self._player))
        while True:
            puzzle = await in_thread(puzzles.next)
            if (move := await self._ask(puzzle)) is None:
                continue
            answer = await in_thread(partial(puzzles.answer, puzzle.id, move))
            self._score.update(say("puzzle-solved", solved=puzzles.solved, count=puzzles.answered))
            if not await self.app.push_screen_wait(AnswerDialog(answer)):
                return

    async def _ask(self, puzzle: "Question") -> Move | None:
        """The move is None if it is skipped."""
        view, turn = view_of(Table(puzzle.record)), puzzle.position.rules.turn
        self._tell(say("puzzle-question"))
        self.query_one("#game").set_classes("boxes" if turn.rows else "")
        await self._table.remove_children()
        await self._table.mount(
            Vertical(Felt(turn.faces), Static(Content(puzzle.origin), id="origin"), id="left"),
            Vertical(Standings(view), Card(view), id="right"),
        )
        self._view, self._move = view, asyncio.Future()
        self._adjust(lambda view: None)
        return await self._move

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "face":
            return bool(self._view and parameters[0] in self._view.state.rules.turn.faces)
        return (action, parameters) != ("press", ("a",)) or not self.check_action("face", (ACE,))

    async def action_press(self, key: str) -> None:
        offers = self._view.offers() if self._view else []
        if pressed := [index for index, offer in enumerate(offers) if key in offer.keys]:
            await self.action_offer(pressed[0])

    async def action_offer(self, index: int) -> None:
        for offer in self._view.offers()[index : index + 1] if self._view else ():
            if not isinstance(offer.does, Move):
                await self.run_action(offer.does)
            elif self._view and offer.does in self._view.state.moves():
                self._answer(offer.does)

    def action_digit(self, digit: int) -> None:
        self.action_face(digit or 10)

    def action_face(self, face: int) -> None:
        self._adjust(lambda view: view.pick_face(face))

    def action_erase(self) -> None:
        self._adjust(lambda view: view.erase())

    def action_pick_all(self) -> None:
        self._adjust(lambda view: view.point_at(view.state.moves()[-1]))

    def action_point(self, step: int) -> None:
        self._adjust(lambda view: view.next_box(step))

    def action_slide(self, across: int, down: int) -> None:
        for card in self.query(Card):
            card.slide(across, down)

    def action_skip(self) -> None:
        self._answer(None)

    @on(Tray.Picked)
    def _die_clicked(self, click: Tray.Picked) -> None:
        self._adjust(lambda view: view.pick_die(click.index))

    @on(Card.Chosen)
    def _box_clicked(self, click: Card.Chosen) -> None:
        if self._view and click.box in self._view.box_scores():
            self._adjust(lambda view: view.point_at(Box(click.box)))

    def _answer(self, move: Move | None) -> None:
        if self._view:
            self._view = None
            self._move.set_result(move)

    def _adjust(self, change: Callable[[View], None]) -> None:
        if view := self._view:
            change(view)
            self.query_one(Felt).show(view, Moment("plain", view.prompt()), view.offers(), False)
            self.query_one(Card).show(view)

    def _tell(self, text: str) -> None:
        self._heading.update(Content(text))


class AnswerDialog(Dialog[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept")]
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
