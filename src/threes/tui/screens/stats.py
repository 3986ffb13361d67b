"""This screen shows everyone's record, or one player's."""

from collections.abc import Callable, Sequence

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from threes.catalogue import say
from threes.history.history import History
from threes.present.history import merge, unmerge
from threes.present.report import Report
from threes.present.stats import everyone, player
from threes.tui.remembering import go_over, read_history
from threes.tui.screens.base import FullScreen
from threes.tui.screens.puzzle import PuzzleScreen
from threes.tui.threads import in_thread
from threes.tui.widgets.dialogs import Choose
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.report import ReportView


class StatsScreen(FullScreen[None]):
    BINDINGS = [
        Binding("enter", "choose", "keys-a-player", key_display="enter"),
        Binding("p", "puzzle", "keys-puzzle"),
        Binding("m", "merge", "keys-merge-names"),
        Binding("u", "unmerge", "keys-undo-a-merge"),
        Binding("escape", "back", "keys-back"),
        Binding("q", "app.quit", "keys-quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._history: History | None = None
        self._player: str | None = None
        self._frame = ReportView(id="stats")

    def compose(self) -> ComposeResult:
        yield self._frame
        yield Keys()

    def on_mount(self) -> None:
        self._show(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "unmerge":
            return bool(self._history and self._history.merges)
        return action != "puzzle" or self._player is not None

    @work(exclusive=True, group="act")
    async def action_choose(self) -> None:
        if name := await self._pick(say("stats-whose"), "", self._names()):
            self._show(name)

    def action_puzzle(self) -> None:
        self.app.push_screen(PuzzleScreen(self._player))

    @work(exclusive=True, group="act")
    async def action_merge(self) -> None:
        why = say("stats-merge.about")
        if not (name := await self._pick(say("stats-merge"), why, self._names())):
            return
        others = [other for other in self._names() if other != name]
        text = say("stats-merge-into.about", name=name)
        if into := await self._pick(say("stats-merge-into"), text, others):
            self._change(lambda history: merge(history, name, into))

    @work(exclusive=True, group="act")
    async def action_unmerge(self) -> None:
        assert self._history
        merges = self._history.merges.items()
        names = {say("stats-unmerge.choice", name=name, into=into): name for name, into in merges}
        if chosen := await self._pick(say("stats-unmerge"), "", list(names)):
            self._change(lambda history: unmerge(history, names[chosen]))

    def action_back(self) -> None:
        if self._player:
            self._show(None)
        else:
            self.dismiss()

    @work(exclusive=True, group="show")
    async def _show(self, name: str | None) -> None:
        history = self._history = self._history or await read_history(self._tell)
        self._player = name
        self.refresh_bindings()
        self._frame.scroll_home(animate=False)
        if name is None:
            self._draw(await in_thread(lambda: everyone(history)))
            return
        self._draw(await in_thread(lambda: player(history, name)))
        await go_over(history, name, self._tell)
        self._draw(await in_thread(lambda: player(history, name)))

    def _draw(self, report: Report) -> None:
        self._frame.border_title = Content(report.title)
        self._frame.show(report)
        self._tell("")

    def _tell(self, text: str) -> None:
        self._frame.border_subtitle = Content(text)

    def _names(self) -> list[str]:
        return self._history.names() if self._history else []

    async def _pick(self, heading: str, text: str, names: Sequence[str]) -> str | None:
        if not names:
            self.notify(say("stats-nobody"))
            return None
        index = await self.app.push_screen_wait(Choose(heading, text, names))
        return None if index is None else names[index]

    def _change(self, change: Callable[[History], str]) -> None:
        assert self._history
        with self.telling_errors():
            self.notify(change(self._history), markup=False)
        self._show(None)
