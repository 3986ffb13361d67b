"""Everyone's record, and one player's."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Static

from threes.errors import ThreesError
from threes.history import pages
from threes.history.history import History
from threes.history.pages import Page, Part
from threes.history.progress import Point
from threes.tui.look import GOLD, MUTED, fitted, seat_colour, stacked
from threes.tui.remembering import go_over, read_history
from threes.tui.screens.base import FullScreen
from threes.tui.screens.dialogs import Choose
from threes.tui.screens.puzzle import PuzzleScreen
from threes.tui.threads import in_thread
from threes.tui.widgets.chart import EIGHTHS

WIDTH, CHART_HEIGHT = 72, 5


class StatsScreen(FullScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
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
        self._page = Static()
        self._frame = VerticalScroll(self._page, id="stats")

    def compose(self) -> ComposeResult:
        yield self._frame
        yield Footer()

    def on_mount(self) -> None:
        self._show(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "unmerge":
            return bool(self._history and self._history.merges)
        return action != "puzzle" or self._player is not None

    @work(exclusive=True, group="act")
    async def action_choose(self) -> None:
        if name := await self._pick("Whose record?", "", self._names()):
            self._show(name)

    def action_puzzle(self) -> None:
        self.app.push_screen(PuzzleScreen(self._player))

    @work(exclusive=True, group="act")
    async def action_merge(self) -> None:
        why = "For one person who has played under two names. It can be undone."
        if not (name := await self._pick("Merge which name?", why, self._names())):
            return
        others = [other for other in self._names() if other != name]
        if into := await self._pick("Into which?", f"{name}'s games will count as…", others):
            self._change(lambda history: history.merge(name, into))

    @work(exclusive=True, group="act")
    async def action_unmerge(self) -> None:
        assert self._history
        merges = {f"{name}, counted as {into}": name for name, into in self._history.merges.items()}
        if merge := await self._pick("Undo which merge?", "", list(merges)):
            self._change(lambda history: history.unmerge(merges[merge]))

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
            self._draw(await in_thread(lambda: pages.everyone(history)))
            return
        self._draw(await in_thread(lambda: pages.player(history, name)))
        await go_over(history, name, self._tell)
        self._draw(await in_thread(lambda: pages.player(history, name)))

    def _draw(self, page: Page) -> None:
        self._frame.border_title = Content(page.title)
        self._page.update(Content("\n\n").join(stacked(list(_drawn(p))) for p in page.parts))
        self._tell("")

    def _tell(self, text: str) -> None:
        self._frame.border_subtitle = Content(text)

    def _names(self) -> list[str]:
        return self._history.names() if self._history else []

    async def _pick(self, heading: str, text: str, names: Sequence[str]) -> str | None:
        if not names:
            self.notify("There is nobody to choose yet.")
            return None
        index = await self.app.push_screen_wait(Choose(heading, text, names, "Choose"))
        return None if index is None else names[index]

    def _change(self, change: Callable[[History], str]) -> None:
        assert self._history
        try:
            self.notify(change(self._history), markup=False)
        except ThreesError as error:
            self.notify(str(error), severity="error", markup=False)
        self._show(None)


def _drawn(part: Part) -> Iterator[Content]:
    if part.title:
        yield Content.styled(part.title, f"bold {GOLD}")
    if part.rows:
        yield from _table(part.rows)
    if part.chart:
        yield from _chart(part.chart)
    yield from map(Content, part.lines)


def _table(rows: Sequence[Sequence[str]]) -> Iterator[Content]:
    """The first column gives way, if the others leave it too little."""
    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    first = min(first, max(12, WIDTH - sum(widths) - 2 * len(widths)))
    for place, (label, *cells) in enumerate(rows):
        figures = (fitted(cell, width, True) for cell, width in zip(cells, widths, strict=True))
        yield Content.styled("  ".join([fitted(label, first), *figures]), "" if place else MUTED)


def _chart(points: Sequence[Point]) -> Iterator[Content]:
    most, each = max(0.05, *(point.value for point in points)), 60 // len(points)
    levels = [max(1, round(8 * CHART_HEIGHT * point.value / most)) for point in points]
    for row in reversed(range(CHART_HEIGHT)):
        label = {0: "0%┤", CHART_HEIGHT - 1: f"{most:.0%}┤"}.get(row, "│")
        bars = (EIGHTHS[max(0, min(8, level - 8 * row))] * (each - 1) for level in levels)
        yield Content.assemble((label.rjust(6), MUTED), (" ".join(bars), seat_colour(0)))
    first, last = points[0].label, points[-1].label
    yield Content.styled(" " * 6 + first + last.rjust(each * len(points) - 1 - len(first)), MUTED)
