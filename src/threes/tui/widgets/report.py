"""A report, to be scrolled through."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual import events
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from threes.catalogue import say
from threes.present.columns import GAP, column_widths, in_columns
from threes.present.report import Curves, Part, Point, Report, Rows
from threes.tui.look import GOLD, MUTED, RED, fitted, seat_colour, shortened, stacked, told_apart

WIDTH, BAR_HEIGHT, NAME_WIDTH = 72, 5, 40
EIGHTHS = " ▁▂▃▄▅▆▇█"


class ReportView(VerticalScroll):
    def show(self, report: Report, seat: int | None = None) -> None:
        """With a seat, it shows only that player's part and curve, and marks their row."""
        parts = [part for part in report.parts if part.seat in (None, seat)]
        widgets: list[Widget] = []
        for part in parts:
            if part.curves:
                widgets.append(Curve(part.curves, part.caption, seat or 0))
            elif lines := list(_lines(part, seat)):
                widgets.append(Static(stacked(lines)))
        # Entries can be many, so they come last and leave the charts in view.
        widgets += [Static(stacked(list(_entries(part)))) for part in parts if part.entries]
        widgets += [Static(Content.styled(note, MUTED)) for note in report.notes]
        self.replace(widgets)

    def tell(self, text: str) -> None:
        self.replace([Static(Content(text))])

    def replace(self, widgets: list[Widget]) -> None:
        with self.app.batch_update():
            self.remove_children()
            self.mount_all(widgets)


class Curve(Widget):
    """One player's curve, filled in below. It may point at a turn, and put dots under others."""

    @dataclass
    class Clicked(Message):
        turn: int

    def __init__(self, curves: Curves, caption: str, seat: int) -> None:
        super().__init__()
        self._curves, self._seat = curves, seat
        name = shortened(curves.names[seat], NAME_WIDTH)
        self.border_title = Content(say("report-titled", subject=caption, title=name))
        self.dots: Collection[int] = ()
        self._pointed: int | None = None
        self._indent = 1 + max(cell_len(text) for _, text in curves.ticks)

    def point_at(self, turn: int, label: str) -> None:
        self._pointed, self.border_subtitle = turn, Content(say("walk-pointer", turn=label))
        self.refresh()

    def on_click(self, click: events.Click) -> None:
        if at := click.get_content_offset(self):
            share = (at.x - self._indent) / (self._width - 1)
            self.post_message(self.Clicked(int(share * (len(self._curves.values) - 1))))

    @property
    def _width(self) -> int:
        return max(2, self.size.width - self._indent)

    def _marks(self) -> Content:
        marks, room = [(" ", "")] * self._width, (self._width - 1) / (len(self._curves.values) - 1)
        for turn in self.dots:
            marks[round(room * (turn + 0.5))] = "•", RED
        marks[round(room * ((self._pointed or 0) + 0.5))] = "▲", f"bold {GOLD}"
        return Content.assemble(" " * self._indent, *marks)

    def render(self) -> Content:
        curves, height = self._curves, self.size.height - 1
        values = [step[self._seat] for step in curves.values]
        (low, bottom), (_, middle), (high, top) = curves.ticks
        labels = {0: top, height // 2: middle, height - 1: bottom}
        indent, width = self._indent - 1, self._width
        along = (_between(values, x / (width - 1)) for x in range(width))
        shares = [0 if value is None else (value - low) / (high - low) for value in along]
        lines = []
        for y, bars in enumerate(_filled(shares, height)):
            axis = fitted(labels.get(y, ""), indent, right=True) + ("┤" if y in labels else "│")
            drawn = bars.replace(" ", "┈") if y == height // 2 else bars
            lines.append(Content.assemble((axis, MUTED), (drawn, seat_colour(self._seat))))
        ends = _ends(curves.labels, indent + 1, width)
        return stacked([*lines, ends if self._pointed is None else self._marks()])


def _lines(part: Part, seat: int | None) -> Iterator[Content]:
    if part.lead:
        name = shortened(part.title, NAME_WIDTH)
        yield Content.styled(say("report-lead", name=name, lead=part.lead), "bold")
    elif part.title:
        yield Content.styled(part.title, f"bold {GOLD}")
    if part.rows:
        yield from _table(part.rows, seat)
    if part.chart:
        yield from _bars(part.chart)
    yield from map(Content, part.lines)


def _entries(part: Part) -> Iterator[Content]:
    yield Content.styled(part.summary, f"bold {GOLD}")
    for entry in part.entries:
        yield Content.styled(entry.heading, MUTED)
        yield Content(f"  {entry.text}")


def _table(rows: Rows, seat: int | None) -> Iterator[Content]:
    """The first column gives way, if the others leave it too little."""
    others = column_widths(rows)[1:]
    room = max(12, WIDTH - sum(others) - GAP * len(others))
    labels = [shortened(rows[0][0], room), *told_apart(tuple(row[0] for row in rows[1:]), room)]
    shorter = [[label, *row[1:]] for label, row in zip(labels, rows, strict=True)]
    for place, text in enumerate(in_columns(shorter)):
        style = ""
        if seat is not None:
            mark, weight = ("►", "bold") if place - 1 == seat else (" ", "")
            text, style = f"{mark} {text}", f"{weight} {seat_colour(place - 1)}"
        yield Content.styled(text, style if place else MUTED)


def _bars(points: Sequence[Point]) -> Iterator[Content]:
    tallest, each = max(points, key=lambda point: point.value), 60 // len(points)
    least = 1 / (8 * BAR_HEIGHT)  # So that every bar can be seen.
    shares = [max(least, point.value / (tallest.value or 1)) for point in points]
    indent = max(6, cell_len(tallest.shown) + 1)
    for y, row in enumerate(_filled(shares, BAR_HEIGHT)):
        axis, bars = "│" if y else f"{tallest.shown}┤", " ".join(bar * (each - 1) for bar in row)
        yield Content.assemble((fitted(axis, indent, right=True), MUTED), (bars, seat_colour(0)))
    yield _ends([point.label for point in points], indent, each * len(points) - 1)


def _filled(shares: list[float], height: int) -> Iterator[str]:
    """Rows of text, from the top, in which each column is filled to its share of the height."""
    for row in reversed(range(height)):
        eighths = (round(8 * (height * share - row)) for share in shares)
        yield "".join(EIGHTHS[max(0, min(8, each))] for each in eighths)


def _ends(labels: Sequence[str], indent: int, width: int) -> Content:
    last = fitted(labels[-1], width - cell_len(labels[0]), right=True)
    return Content.styled(" " * indent + labels[0] + last, MUTED)


def _between(values: list[float | None], share: float) -> float | None:
    """The value so far along the game, on the straight line between two turns."""
    index, part = divmod(share * (len(values) - 1), 1)
    before, after = values[int(index)], values[min(int(index) + 1, len(values) - 1)]
    if before is None or after is None:  # The player had yet to join, or had left.
        return None
    return before + (after - before) * part
