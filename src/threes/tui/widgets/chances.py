"""The live win-chance bar."""

from itertools import accumulate, pairwise

from textual.content import Content
from textual.widget import Widget

from threes.catalogue import say
from threes.coach.facts import Outlook
from threes.present.values import shown, unit_name
from threes.tui.look import MUTED, seat_colour, told_apart

NAME_WIDTH = 12


class Chances(Widget):
    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__()
        self._names = names
        self._outlook: Outlook | None = None
        self._seat = 0

    def show(self, outlook: Outlook, seat: int) -> None:
        self._outlook, self._seat = outlook, seat
        self.refresh()

    def start_again(self, names: tuple[str, ...]) -> None:
        """The players have changed, so the last outlook no longer fits them."""
        self._names, self._outlook = names, None
        self.refresh()

    def render(self) -> Content:
        if (outlook := self._outlook) is None:
            return Content.styled(say("terminal-working-out-chances"), MUTED)
        values = outlook.values
        # Two players face each other; at a larger table the bar names the player to move.
        first, *others = range(len(values)) if len(values) <= 2 else [self._seat]
        left = Content.assemble(
            (f"{unit_name(outlook.unit)}  ", MUTED), self._label(outlook, first)
        )
        right = Content.assemble(*(self._label(outlook, seat) for seat in others))
        if outlook.unit != "win":
            return left + right.pad_left(3)
        width = max(0, self.size.width - left.cell_length - right.cell_length - 2)
        edges = pairwise(round(width * share) for share in accumulate(values, initial=0.0))
        bar = (
            (("━" if seat == first else "─") * (end - start), seat_colour(seat))
            for seat, (start, end) in enumerate(edges)
        )
        return Content.assemble(left, " ", *bar, " ", right)

    def _label(self, outlook: Outlook, seat: int) -> Content:
        value = shown(outlook.values[seat], outlook.unit, outlook.method)
        name = told_apart(self._names, NAME_WIDTH)[seat]
        return Content.styled(f"{name} {value}", seat_colour(seat))
