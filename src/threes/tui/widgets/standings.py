"""The players: whose turn it is, each score, and how far each has come."""

from textual.content import Content
from textual.widget import Widget

from threes.catalogue import say
from threes.tui.look import GOLD, MUTED, fitted, seat_colour, stacked, told_apart, window_start
from threes.tui.view import View

ROOMY_SEATS = 4  # With no more than these, each player has a second line.
SCORE_WIDTH, DETAIL_WIDTH = 5, 6


class Standings(Widget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.border_title, _ = view.scene.titles
        self.show(view)

    def show(self, view: View) -> None:
        self._view = view
        seats = view.table.rules.seats
        self._detailed = any(self._detail(seat, DETAIL_WIDTH) for seat in range(seats))
        drawn = any(each.finish or each.chips is not None for each in view.scene.standings)
        self._roomy = drawn and seats <= ROOMY_SEATS
        self.styles.height = (2 * seats if self._roomy else seats) + 2  # With the border.
        self.refresh()

    def render(self) -> Content:
        seats, height = self._view.table.rules.seats, self.size.height
        first = window_start(self._view.state.seat - height // 2, height, seats)
        return stacked([self._player(seat) for seat in range(first, seats)])

    def _player(self, seat: int) -> Content:
        view, width = self._view, self.size.width - 2
        state, standings = view.state, view.scene.standings
        to_move = seat == state.seat and not state.finished
        mark = "★" if seat in state.winners else "►" if to_move else " "
        beside = Content()
        if self._detailed and not self._roomy:
            beside = self._detail(seat, DETAIL_WIDTH).truncate(DETAIL_WIDTH, pad=True).pad_left(1)
        score_width = max(SCORE_WIDTH, *(len(each.text) + 1 for each in standings))
        room = width - score_width - beside.cell_length
        name = fitted(told_apart(view.table.names, room)[seat], room)
        line = Content.assemble(
            (f"{mark} {name}", f"{'bold' if mark.strip() else ''} {seat_colour(seat)}"),
            beside,
            (standings[seat].text.rjust(score_width), "bold"),
        )
        return stacked([line, self._detail(seat, width).pad_left(2)]) if self._roomy else line

    def _detail(self, seat: int, width: int) -> Content:
        """A pile of chips, or the way to the finish."""
        view, standing = self._view, self._view.scene.standings[seat]
        if standing.left:
            return Content.styled(say("label-cell-left"), MUTED)
        if standing.out:
            return Content.styled(say("label-out"), MUTED)
        if standing.chips is not None:
            return Content.styled("●" * min(standing.chips, width) or say("play-all-in"), GOLD)
        if not standing.finish:
            return Content()
        score, target = standing.finish
        at_risk = view.state.turn_total if seat == view.state.seat and not view.ended else 0
        banked, hoped = (width * min(n, target) // target for n in (score, score + max(0, at_risk)))
        return Content.assemble(
            ("█" * banked, seat_colour(seat)),
            ("▒" * (hoped - banked), GOLD),
            ("·" * (width - hoped), MUTED),
        )
