"""The players: whose turn it is, each score, and how far each has come."""

from math import ceil

from rich.cells import cell_len
from textual.content import Content
from textual.widget import Widget

from threes.catalogue import say
from threes.present.ending import Place, ending
from threes.tui.look import GOLD, MUTED, fitted, seat_colour, stacked, told_apart, window_start
from threes.tui.view import View

ROOMY_SEATS = 4  # With no more than these, each player has a second line.
SCORE_WIDTH, LEAST_DETAIL = 4, 4
FINISH_LINE = "⚑"


class Standings(Widget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.show(view)

    def show(self, view: View) -> None:
        self._view = view
        seats, standings = view.table.rules.seats, view.scene.standings
        self._places = ending(view.table.record).places if view.state.finished else []
        self._detailed = any(self._detail(seat, LEAST_DETAIL) for seat in range(seats))
        drawn = any(each.finish or each.chips is not None for each in standings)
        self._roomy = drawn and seats <= ROOMY_SEATS
        self.styles.height = (2 * seats if self._roomy else seats) + 2  # With the border.
        self.border_title, _ = view.scene.titles
        if finish := standings[0].finish:
            self.border_title = say("play-race", target=finish.needed)
        self.refresh()

    def render(self) -> Content:
        """The players are in the order of play or, once the game is over, of their places."""
        if self._places:
            return stacked([self._player(place.seat, self._rank(place)) for place in self._places])
        state, height = self._view.state, self.size.height
        seats = self._view.table.rules.seats
        shown = range(window_start(state.seat - height // 2, height, seats), seats)
        return stacked([self._player(seat, "►" if seat == state.seat else "") for seat in shown])

    def _rank(self, place: Place) -> str:
        return "★" if place.seat in self._view.state.winners else str(place.rank or "")

    def _player(self, seat: int, mark: str) -> Content:
        view, standings = self._view, self._view.scene.standings
        indent = 3 if len(self._places) > 9 else 2
        width = self.size.width - indent
        score_width = max(SCORE_WIDTH, *(cell_len(each.text) + 1 for each in standings))
        room, beside = width - score_width, Content()
        if self._detailed and not self._roomy:  # It has all the room that the names leave.
            spare = max(LEAST_DETAIL, room - 1 - max(map(cell_len, view.table.names)))
            beside = self._detail(seat, spare).truncate(spare, pad=True).pad_left(1)
            room -= beside.cell_length
        name = fitted(told_apart(view.table.names, room)[seat], room)
        weight = "bold" if mark in ("►", "★") else ""
        line = Content.assemble(
            (f"{mark:{indent}}{name}", f"{weight} {seat_colour(seat)}"),
            beside,
            (fitted(standings[seat].text, score_width, right=True), "bold"),
        )
        return stacked([line, self._detail(seat, width).pad_left(indent)]) if self._roomy else line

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
        track = width - len(FINISH_LINE)
        banked, hoped = (_along(track, n / target) for n in (score, score + max(0, at_risk)))
        return Content.assemble(
            ("█" * banked, seat_colour(seat)),
            ("▒" * (hoped - banked), GOLD),
            ("·" * (track - hoped), MUTED),
            (FINISH_LINE, GOLD if score >= target else MUTED),
        )


def _along(track: int, share: float) -> int:
    """Any start shows, and only a player who has finished is at the flag."""
    return track if share >= 1 else min(track - 1, ceil(track * max(0, share)))
