"""A review's moves come one at a time: to look at, to try again, or to play on from."""

from collections.abc import Sequence
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from threes.catalogue import Sentences, say
from threes.games.events import Move
from threes.present.story import Moment
from threes.present.walkthrough import Stop, Study, study
from threes.saved import SavedTable
from threes.table.practice import practice
from threes.table.table import Table
from threes.tui.look import GOLD, GREEN, MUTED
from threes.tui.screens.base import FullScreen
from threes.tui.screens.puzzle import QuestionScreen
from threes.tui.threads import in_thread
from threes.tui.view import View
from threes.tui.widgets.felt import Felt
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.standings import Standings


class MoveScreen(FullScreen[bool]):
    """It answers True if the player goes on from a move that they have `tried`."""

    BINDINGS = [
        Binding("left", "step(-1)", "walk-key-previous", priority=True),
        Binding("right", "step(1)", "walk-key-next", priority=True),
        Binding("enter", "go_on", "walk-key-next"),
        Binding("p,P", "play_on", "walk-key-play-on"),
        Binding("escape", "dismiss(False)", "keys-back"),
        Binding("q", "app.quit", "keys-quit"),
    ]

    def __init__(
        self, table: Table, seat: int, stops: Sequence[Stop], event: int, tried: Move | None = None
    ) -> None:
        super().__init__()
        self._table, self._seat, self._event, self._tried = table, seat, event, tried
        self._events = [stop.event for stop in stops]
        self._is_choice = False
        self._heading, self._body = Static(id="game-title"), Vertical()

    def compose(self) -> ComposeResult:
        yield Vertical(Horizontal(self._heading, id="top"), self._body, id="game")
        yield Keys()

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        tried = self._tried is not None
        return {"go_on": tried, "step": not tried, "play_on": self._is_choice}.get(action, True)

    def action_go_on(self) -> None:
        self.dismiss(True)

    def action_step(self, step: int) -> None:
        if 0 <= (at := self._events.index(self._event) + step) < len(self._events):
            self._event = self._events[at]
            self._show()

    def action_play_on(self) -> None:
        with self.telling_errors():
            self.routes.play(SavedTable(practice(self._table.record, self._event, self._seat)))

    @work(exclusive=True)
    async def _show(self) -> None:
        table = self._table
        with self.telling_errors():
            record, said = await in_thread(
                partial(study, table.record, self._event, self._tried, table.waits_for_solver)
            )
            view = View(Table(record), ended=not said.alternatives)
            felt, moves = Felt(view.faces), VerticalScroll(*_rows(said), id="alternatives")
            moves.border_title, moves.display = said.heading, bool(said.alternatives)
            words = Static(Content(str(Sentences(*said.lines))), id="origin")
            async with self._body.batch():
                await self._body.remove_children()
                right = Vertical(Standings(view), moves, id="right")
                await self._body.mount(Horizontal(Vertical(felt, id="left"), right), words)
            self._is_choice = bool(said.alternatives)
            self.refresh_bindings()
            self._heading.update(Content(said.title))
            felt.show(
                view, Moment("warning" if said.good is False else "plain", said.lead), [], None
            )
            felt.styles.min_height = 0  # It has no buttons here, so the words may have their room.
            moves.focus()


class RetryScreen(QuestionScreen):
    def __init__(self, table: Table, seat: int, events: Sequence[int]) -> None:
        super().__init__()
        self._game, self._seat, self._events = table, seat, events

    @work
    async def on_mount(self) -> None:
        game = self._game
        with self.telling_errors():
            for number, event in enumerate(self._events, 1):
                record, said = await in_thread(
                    partial(study, game.record, event, wait=game.waits_for_solver)
                )
                self._score.update(say("pagecoach-try-of", number=number, count=len(self._events)))
                if (move := await self._ask(record, said.title)) is None:
                    continue
                answer = MoveScreen(game, self._seat, (), event, move)
                if not await self.app.push_screen_wait(answer):
                    break
        self.dismiss()


def _rows(said: Study) -> list[Horizontal]:
    rows = []
    for move in said.alternatives:
        style = f"bold {GREEN}" if move.best else f"bold {GOLD}" if move.remark else ""
        label = Content.assemble((move.label, style), (move.remark and f" {move.remark}", MUTED))
        rows.append(
            Horizontal(Static(label, classes="label"), Static(Content.styled(move.value, style)))
        )
    return rows
