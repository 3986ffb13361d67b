"""The review of a game opens on what one player should take from it, and leads to every move."""

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from threes.catalogue import percent, say
from threes.errors import ThreesError
from threes.present.labels import turn_label
from threes.present.review import Review
from threes.present.walkthrough import Note, Walk, walkthrough
from threes.solver import background
from threes.solver.playing import match_in_play
from threes.table.table import Table
from threes.tui.look import GOLD, shortened, stacked
from threes.tui.screens.base import FullScreen
from threes.tui.screens.moves import MoveScreen, RetryScreen
from threes.tui.threads import in_thread
from threes.tui.view import View
from threes.tui.widgets.card import Card
from threes.tui.widgets.footer import Keys
from threes.tui.widgets.report import NAME_WIDTH, Curve, ReportView


class ReviewScreen(FullScreen[None]):
    BINDINGS = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", "walk-key-turn", key_display="←→", priority=True),
        Binding("enter", "open", "walk-key-open"),
        Binding("t,T", "retry", "walk-key-retry"),
        Binding("tab", "player", "walk-key-player", priority=True),
        Binding("f,F", "figures", "walk-key-figures"),
        Binding("escape", "dismiss", "keys-back"),
        Binding("q", "app.quit", show=False),
    ]

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._seat = min(table.people, default=0)  # A person's, first.
        self._turn, self._figures = 0, False
        self._review: Review | None = None
        self._walk: Walk | None = None
        self._view = ReportView(id="review")

    def compose(self) -> ComposeResult:
        yield self._view
        yield Keys()

    @work
    async def on_mount(self) -> None:
        self._view.tell(say("review-going-over"))
        record, wait = self._table.record, self._table.waits_for_solver
        ticker = self.set_interval(0.5, self._show_progress)
        try:
            self._review, self._walk = await in_thread(lambda: walkthrough(record, wait))
        except ThreesError as error:
            self._view.tell(str(error))
        ticker.stop()
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "retry":
            return bool(self._walk and self._walk.takeaways[self._seat].retries)
        if action in ("turn", "open"):
            return bool(self._walk and self._walk.stops) and not self._figures
        return action != "player" or len(self._table.names) > 1

    def action_player(self) -> None:
        self._seat = (self._seat + 1) % len(self._table.names)
        self._draw()

    def action_figures(self) -> None:
        self._figures = not self._figures
        self._draw()

    def action_turn(self, step: int) -> None:
        self._turn = max(0, min(self._turn + step, len(self._table.record.turns) - 1))
        for curve in self.query(Curve):
            self._point(curve)

    def action_open(self) -> None:
        if walk := self._walk:
            event = walk.entrances[self._turn]
            self.app.push_screen(MoveScreen(self._table, self._seat, walk.stops, event))

    def action_retry(self) -> None:
        if walk := self._walk:
            events = walk.takeaways[self._seat].retries
            self.app.push_screen(RetryScreen(self._table, self._seat, events))

    @on(Curve.Clicked)
    @on(Card.TurnClicked)
    def _visit(self, click: Curve.Clicked | Card.TurnClicked) -> None:
        if self.check_action("open", ()):
            self.action_turn(click.turn - self._turn)
            self.action_open()

    def _draw(self) -> None:
        review, walk = self._review, self._walk
        if not (review and walk):
            return
        self.refresh_bindings()
        if self._figures:
            self._view.show(review.report, self._seat)
            return
        own = walk.takeaways[self._seat]
        verdict = say("report-lead", name=shortened(own.name, NAME_WIDTH), lead=own.verdict)
        notes = [note for note in (own.habit, own.turning_point) if note]
        first = notes[0].event if notes else None
        self._turn = next((stop.turn for stop in walk.stops if stop.event == first), 0)
        [(curves, caption)] = ((p.curves, p.caption) for p in review.report.parts if p.curves)
        curve = Curve(curves, caption, self._seat)
        curve.dots = {stop.turn for stop in walk.stops if stop.mistake and stop.seat == self._seat}
        self._point(curve)
        words = [Static(Content.styled(verdict, "bold")), *(Static(_note(n)) for n in notes)]
        self._view.replace([*words, Horizontal(curve, Card(View(self._table)), classes="course")])

    def _point(self, curve: Curve) -> None:
        for turn in self._table.record.turns[self._turn : self._turn + 1]:
            curve.point_at(self._turn, turn_label(turn, self._table.names[turn.seat]))

    def _show_progress(self) -> None:
        if (progress := background.progress(match_in_play(self._table.state))) is not None:
            self._view.tell(say("review-solving", share=percent(progress)))


def _note(note: Note) -> Content:
    return stacked(
        [Content.styled(note.heading, f"bold {GOLD}"), *map(Content, [note.lead, *note.lines])]
    )
