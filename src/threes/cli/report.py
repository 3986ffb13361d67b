"""A report as plain text."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from threes.catalogue import say
from threes.cli.output import show_table, show_text
from threes.escaping import printable
from threes.present.report import Curves, Part, Point, Report

BAR_WIDTH, CURVE_WIDTH = 30, 60
HEIGHTS = "▁▂▃▄▅▆▇█"


def show_report(report: Report, subject: str = "") -> None:
    """`subject` goes before the title, where that does not say which game it is about."""
    title = say("report-titled", subject=subject, title=report.title) if subject else report.title
    show_text(printable(title), "bold")
    show_body(report)


def show_body(report: Report) -> None:
    """The table of a hint stays close under its sentence."""
    parts = [*report.parts, *(Part(lines=[note]) for note in report.notes)]
    if parts and parts[0].rows and not parts[0].title:
        _show_part(parts.pop(0))
    show_parts(parts)


def show_parts(parts: Sequence[Part]) -> None:
    for part in parts:
        show_text()
        _show_part(part)


def _show_part(part: Part) -> None:
    if part.lead:
        show_text(say("report-lead", name=part.title, lead=part.lead), "bold")
    elif part.title:
        show_text(part.title, "bold underline")
    if part.rows:
        show_table([[printable(cell) for cell in row] for row in part.rows])
    if part.chart:
        _show_bars(part.chart)
    if part.curves:
        _show_curves(part.curves, part.caption)
    indent = "  " if part.lead else ""
    for line in part.lines:
        show_text(indent + printable(line))
    for entry in part.entries:
        show_text(f"{indent}- {entry.heading}")
        show_text(f"{indent}  {entry.text}")


def _show_bars(points: Sequence[Point]) -> None:
    most = max(point.value for point in points) or 1
    width = max(10, *(cell_len(point.label) for point in points))
    for point in points:
        bar = "█" * round(BAR_WIDTH * point.value / most) or "▏"
        print(f"{set_cell_size(point.label, width)}  {bar} {point.shown}")


def _show_curves(curves: Curves, caption: str) -> None:
    steps = len(curves.values)
    width = min(CURVE_WIDTH, steps)
    sampled = [curves.values[round(x * (steps - 1) / max(1, width - 1))] for x in range(width)]
    (low, _), _, (high, _) = curves.ticks
    scale = (len(HEIGHTS) - 1) / (high - low)

    def bar(value: float | None) -> str:
        return "·" if value is None else HEIGHTS[round((value - low) * scale)]

    rows = [
        [name, "".join(bar(values[seat]) for values in sampled)]
        for seat, name in enumerate(curves.names)
    ]
    show_table([["", caption], *rows], numbers=False)
