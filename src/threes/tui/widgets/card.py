"""The scorecard. It draws only the rows and seats in view, so a long game costs no more."""

from dataclasses import dataclass
from itertools import accumulate

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from threes.catalogue import say
from threes.present.scorecard import Cell, Row
from threes.tui.look import (
    GOLD,
    INK,
    MUTED,
    RED,
    fitted,
    seat_colour,
    stacked,
    told_apart,
    window_start,
)
from threes.tui.view import View

USUAL_LABEL, LEAST_COLUMN, LONGEST_NAME, MOST_SPARE = 7, 3, 12, 6


class Card(Widget):
    @dataclass
    class Chosen(Message):
        box: str

    @dataclass
    class TurnClicked(Message):
        turn: int

    def __init__(self, view: View) -> None:
        super().__init__()
        _, self.border_title = view.scene.titles
        self._view = view
        self._top = self._left = 0
        self._measure()

    def show(self, view: View) -> None:
        self._view = view
        self.on_resize()

    @property
    def _rows(self) -> list[Row]:
        return self._view.scene.card

    def on_resize(self) -> None:
        """Bring the turn in play into view."""
        view, labels = self._view, [row.box for row in self._rows]
        self._top = labels.index(view.box) if view.box else len(labels)
        self._left = 0
        self.slide(0, 0)
        self.slide(self._first_with(view.state.seat), 0)

    def slide(self, across: int, down: int) -> None:
        self._top = window_start(self._top + down, self.size.height - 1, len(self._rows))
        self._measure()
        seats = len(self._columns)
        self._left = max(0, min(self._left + across, self._first_with(seats - 1)))
        shown = self._seats_shown
        in_view = say("play-card-seats", first=shown[0] + 1, last=shown[-1] + 1, seats=seats)
        cells = [cell for row in self._rows_shown for cell in row.cells if cell]
        beaten = any(cell.end and cell.end.ending == "beaten" for cell in cells)
        paid = any(row.settlement and row.settlement.paying for row in self._rows_shown)
        more = [
            *([in_view] if len(shown) < seats else []),
            *([say("play-card-uncounted")] if not all(cell.counts for cell in cells) else []),
            *([say("play-card-beaten")] if beaten else []),
            *([say("play-card-paid")] if paid else []),
            *([say("play-card-more")] if len(self._rows) >= self.size.height > 0 else []),
        ]
        self.border_subtitle = " · ".join(more)
        self.refresh()

    def on_mouse_scroll_up(self) -> None:
        self.slide(0, -1)

    def on_mouse_scroll_down(self) -> None:
        self.slide(0, 1)

    def on_click(self, click: events.Click) -> None:
        at = click.get_content_offset(self)
        if at and 0 < at.y <= len(self._rows) - self._top:
            row, widths = self._rows[self._top + at.y - 1], self._widths
            self.post_message(self.Chosen(row.box or ""))
            passed = sum(self._label_width + edge <= at.x for edge in accumulate(widths.values()))
            cell = row.cells[min(self._left + passed, max(widths))]
            for index, turn in enumerate(self._view.table.record.turns):
                if cell and cell.end and cell.end is turn.end:
                    self.post_message(self.TurnClicked(index))

    @property
    def _widths(self) -> dict[int, int]:
        """Of the columns in view, by seat."""
        seats = self._seats_shown
        spare = (self._room - sum(self._columns[seat] for seat in seats)) // len(seats)
        return {seat: self._columns[seat] + max(0, min(spare, MOST_SPARE)) for seat in seats}

    def render(self) -> Content:
        self._measure()  # The first frame is drawn before the card is told its size.
        widths, left = self._widths, self._view.scene.state.standing.left
        names = (
            (
                fitted(self._names[seat], width, right=True),
                MUTED if seat in left else seat_colour(seat),
            )
            for seat, width in widths.items()
        )
        head = Content.assemble(" " * self._label_width, *names)
        return stacked([head, *(self._line(row, widths) for row in self._rows_shown)])

    @property
    def _rows_shown(self) -> list[Row]:
        return self._rows[self._top : self._top + self.size.height - 1]

    def _measure(self) -> None:
        """Labels give way first, and then seats slide out of view, so that names stay whole."""
        for brief in (False, True):
            self._brief = brief
            labels = [cell_len(self._label(row)) for row in self._rows_shown]
            self._label_width = max([0 if brief else USUAL_LABEL, *labels]) + 1
            self._room = self.size.width - self._label_width
            names = self._view.table.names
            abreast = 2 if len(names) == 2 else 1  # Two rivals are always seen together.
            longest = min(LONGEST_NAME, self._room // abreast - 1)
            self._names = told_apart(names, max(LEAST_COLUMN, longest))
            self._columns = [self._column(seat) for seat in range(len(names))]
            if sum(self._columns) <= self._room and self._names == names:
                return

    def _column(self, seat: int) -> int:
        """The width of a seat's column, with the gap before it."""
        entries = (self._marked(row, seat)[0] for row in self._rows_shown)
        return 1 + max(LEAST_COLUMN, *map(cell_len, [self._names[seat], *entries]))

    def _label(self, row: Row) -> str:
        return row.short if self._brief else row.label

    def _fitting(self, seats: range) -> range:
        """As many of these seats as there is room for, and at least one."""
        edges = accumulate(self._columns[seat] for seat in seats)
        return seats[: max(1, sum(edge <= self._room for edge in edges))]

    @property
    def _seats_shown(self) -> range:
        return self._fitting(range(self._left, len(self._columns)))

    def _first_with(self, seat: int) -> int:
        """The earliest seat that can be in view together with this one."""
        return self._fitting(range(seat, -1, -1))[-1]

    def _line(self, row: Row, widths: dict[int, int]) -> Content:
        view = self._view
        pointed = bool(row.box) and row.box == view.box
        label = fitted(f"{'►' if pointed else ''}{self._label(row)}", self._label_width)
        parts = [(label, "" if row.box in view.boxes else MUTED)]
        for seat, width in widths.items():
            text, style = self._marked(row, seat)
            parts.append((fitted(text, width, right=True), style))
        line = Content.assemble(*parts)
        return line.stylize(f"bold {INK} on {GOLD}") if pointed else line

    def _marked(self, row: Row, seat: int) -> tuple[str, str]:
        """A cell's text and style, with its pot or with what an open box would score."""
        view = self._view
        if seat == view.state.seat and (points := view.boxes.get(row.box or "")) is not None:
            return f"+{points}", f"bold {GOLD}" if points else MUTED
        text, style = self._entry(row.cells[seat])
        if row.settlement and seat in row.settlement.seats:
            tied = "○" if seat in row.settlement.paying else "="
            mark = "●" if row.settlement.kind == "pot" else tied
            return mark + text, f"bold {GOLD}"
        return text, style

    def _entry(self, cell: Cell | None) -> tuple[str, str]:
        if cell and not cell.counts:
            return f"({cell.text})", MUTED
        if cell is None or cell.end is None:
            return cell.text if cell else "·", MUTED
        if cell.end.ending in ("perfect", "outright"):
            return f"★{cell.text}", f"bold {GOLD}"
        if cell.end.ending == "beaten":
            return f"✗{cell.text}", MUTED
        return cell.text, RED if cell.end.lost or cell.end.ending == "bust" else ""
