"""The scorecard. It draws only the rows and seats in view, so a long game costs no more."""

from dataclasses import dataclass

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

LEAST_LABEL, LEAST_COLUMN, HAND_COLUMN, MOST_COLUMN = 8, 5, 13, 14


class Card(Widget):
    @dataclass
    class Chosen(Message):
        box: str

    def __init__(self, view: View) -> None:
        super().__init__()
        _, self.border_title = view.scene.titles
        self._view = view
        self._top = self._left = 0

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
        self._left = view.state.seat - self._seats_shown + 1
        self.slide(0, 0)

    def slide(self, across: int, down: int) -> None:
        seats, shown = self._view.table.rules.seats, self._seats_shown
        self._top = window_start(self._top + down, self.size.height - 1, len(self._rows))
        self._left = window_start(self._left + across, shown, seats)
        in_view = say("play-card-seats", first=self._left + 1, last=self._left + shown, seats=seats)
        more = [
            *([in_view] if shown < seats else []),
            *([say("play-card-beaten")] if self._any_beaten else []),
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
            self.post_message(self.Chosen(self._rows[self._top + at.y - 1].box or ""))

    def render(self) -> Content:
        seats = range(self._view.table.rules.seats)[self._left :][: self._seats_shown]
        width = min(MOST_COLUMN, max(2, (self.size.width - self._label_width) // len(seats)))
        short = told_apart(self._view.table.names, width - 1)
        left = self._view.scene.state.standing.left
        names = (
            (
                " " + fitted(short[seat], width - 1, right=True),
                MUTED if seat in left else seat_colour(seat),
            )
            for seat in seats
        )
        rows = self._rows[self._top : self._top + self.size.height - 1]
        head = Content.assemble(" " * self._label_width, *names)
        return stacked([head, *(self._line(row, seats, width) for row in rows)])

    @property
    def _of_hands(self) -> bool:
        """Hands' names need the room that the rows' labels would take."""
        return self._view.scene.card_holds == "hands"

    @property
    def _any_beaten(self) -> bool:
        shown = self._rows[self._top : self._top + self.size.height]
        return any(
            cell and cell.end and cell.end.ending == "beaten" for row in shown for cell in row.cells
        )

    def _label(self, row: Row) -> str:
        return row.short if self._of_hands else row.label

    @property
    def _label_width(self) -> int:
        return 4 if self._of_hands else max([LEAST_LABEL, *(len(r.label) + 1 for r in self._rows)])

    @property
    def _seats_shown(self) -> int:
        bonus = self._view.scene.standings[0].bonus  # Its row reads as in 12/63.
        column = HAND_COLUMN if self._of_hands else LEAST_COLUMN + (1 if bonus else 0)
        room = (self.size.width - self._label_width) // column
        return max(1, min(room, self._view.table.rules.seats))

    def _line(self, row: Row, seats: range, width: int) -> Content:
        view = self._view
        scores, pointed = view.boxes, bool(row.box) and row.box == view.box
        label = fitted(f"{'►' if pointed else ''}{self._label(row)}", self._label_width)
        parts = [(label, "" if row.box in scores else MUTED)]
        for seat in seats:
            text, style = self._entry(row.cells[seat])
            if row.settlement and seat in row.settlement.seats:
                mark = "●" if row.settlement.kind == "pot" else "="
                text, style = mark + text, f"bold {GOLD}"
            if seat == view.state.seat and (points := scores.get(row.box or "")) is not None:
                text, style = f"+{points}", f"bold {GOLD}" if points else MUTED
            parts.append((text.rjust(width), style))
        line = Content.assemble(*parts)
        return line.stylize(f"bold {INK} on {GOLD}") if pointed else line

    def _entry(self, cell: Cell | None) -> tuple[str, str]:
        if cell is None or cell.end is None:
            return cell.text if cell else "·", MUTED
        if cell.end.ending in ("perfect", "outright"):
            return f"★{cell.text}", f"bold {GOLD}"
        if cell.end.ending == "beaten":
            return f"✗{cell.text}", MUTED
        return cell.text, RED if cell.end.lost or cell.end.ending == "bust" else ""
