"""The review of a game: how the chances moved, and how much of it was luck."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer

from threes.catalogue import say
from threes.errors import ThreesError
from threes.present.review import Review, review
from threes.solver import background
from threes.solver.playing import match_in_play
from threes.table.table import Table
from threes.tui.screens.base import FullScreen
from threes.tui.threads import in_thread
from threes.tui.widgets.report import ReportView


class ReviewScreen(FullScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "player(-1)", "keys-previous-player", priority=True),
        Binding("right", "player(1)", "keys-next-player", priority=True),
        Binding("down", "more", "keys-more", priority=True),
        Binding("escape", "dismiss", "keys-back"),
        Binding("q", "app.quit", "keys-quit"),
    ]

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._seat = table.bots.index(None) if None in table.bots else 0  # A person's, first.
        self._review: Review | None = None
        self._view = ReportView(id="review")

    def compose(self) -> ComposeResult:
        yield self._view
        yield Footer()

    @work
    async def on_mount(self) -> None:
        self._view.tell(say("review-going-over"))
        table = self._table
        ticker = self.set_interval(0.5, self._show_progress)
        try:
            self._review = await in_thread(lambda: review(table.record, table.waits_for_solver))
        except ThreesError as error:
            self._view.tell(str(error))
        ticker.stop()
        self.action_player(0)

    def action_player(self, step: int) -> None:
        if self._review:
            self._seat = (self._seat + step) % len(self._review.players)
            self._view.show(self._review.report, self._seat)

    def action_more(self) -> None:
        self._view.scroll_down()

    def _show_progress(self) -> None:
        if (progress := background.progress(match_in_play(self._table.state))) is not None:
            self._view.tell(say("review-solving", share=f"{progress:.0%}"))
