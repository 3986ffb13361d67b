"""The review of a game: how the chances moved, and how much of it was luck."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Static

from threes.coach.report import Account, Review, ledger
from threes.errors import ThreesError
from threes.table.table import Table
from threes.tui.coaching import Coach
from threes.tui.look import GOLD, MUTED, fitted, seat_colour, shortened, stacked, told_apart
from threes.tui.screens.base import FullScreen
from threes.tui.widgets.chances import HEADINGS
from threes.tui.widgets.chart import Chart

COLUMNS = ("Start", "Luck", "Own play", "By others", "End")
NAME_WIDTH, COLUMN_WIDTH = 19, 11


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
        self._coach = Coach(table)
        self._seat = table.bots.index(None) if None in table.bots else 0  # A person's, first.
        self._review: Review | None = None
        self._chart, self._verdict = Chart(), Static("Going over the game…")
        self._accounts, self._details = Static(id="accounts"), Static()

    def compose(self) -> ComposeResult:
        yield VerticalScroll(self._verdict, self._chart, self._accounts, self._details, id="review")
        yield Footer()

    @work
    async def on_mount(self) -> None:
        ticker = self.set_interval(0.5, self._show_progress)
        try:
            self._review = await self._coach.review()
        except ThreesError as error:
            self._verdict.update(Content(str(error)))
        ticker.stop()
        self.action_player(0)

    def action_player(self, step: int) -> None:
        if (review := self._review) is None:
            return
        self._seat = (self._seat + step) % len(review.players)
        name, account = list(review.players.items())[self._seat]
        estimate = " (an estimate)" if review.method == "approximate" else ""
        title = f"{HEADINGS[review.unit]}{estimate}: {shortened(name, 40)}"
        self._chart.border_title = Content(title)
        self._chart.show(review, self._seat)
        self._verdict.update(_words(name, account))
        self._accounts.update(_accounts(review, self._seat))
        self._details.update(_details(review, account))

    def action_more(self) -> None:
        self.query_one(VerticalScroll).scroll_down()

    def _show_progress(self) -> None:
        if (progress := self._coach.progress) is not None:
            self._verdict.update(f"Solving these rules first: {progress:.0%}")


def _accounts(review: Review, chosen: int) -> Content:
    def line(name: str, cells: tuple[str, ...], style: str) -> Content:
        figures = "".join(cell.rjust(COLUMN_WIDTH) for cell in cells)
        return Content.styled(fitted(name, NAME_WIDTH) + figures, style)

    lines = [line("", COLUMNS, MUTED)]
    names = told_apart(tuple(review.players), NAME_WIDTH - 2)
    for seat, (name, account) in enumerate(zip(names, review.players.values(), strict=True)):
        mark, weight = ("►", "bold") if seat == chosen else (" ", "")
        lines.append(
            line(f"{mark} {name}", ledger(account, review), f"{weight} {seat_colour(seat)}")
        )
    return stacked(lines)


def _words(name: str, account: Account) -> Content:
    first = Content.styled(f"{shortened(name, 40)}: {account.sentence}", "bold")
    return stacked([first, *map(Content, account.remarks)])


def _details(review: Review, account: Account) -> Content:
    lines = [Content.styled("Mistakes", f"bold {GOLD}")] if account.notable else []
    for mistake in account.notable:
        lines += [
            Content.styled(f"{mistake.position} ({mistake.grade})", MUTED),
            Content(f"  {mistake.sentence}"),
        ]
    return stacked([*lines, *(Content.styled(f"\n{note}", MUTED) for note in review.notes)])
