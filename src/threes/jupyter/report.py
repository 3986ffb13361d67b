"""A notebook draws a `Report` as HTML."""

from collections.abc import Iterator, Sequence

from threes.catalogue import say
from threes.jupyter.markup import COLOURS, Markup, line, page, table, tag
from threes.present.report import Curves, Part, Point, Report, spaced_labels

WIDTH, HEIGHT = 520, 170  # Of the part of a chart that is within the axes.
MARGIN = 60
DASHES = ("none", "6 3")  # The second is for when the colours have run out.


def drawn(report: Report) -> Markup:
    blocks = (block for part in report.parts for block in _blocks(part))
    return page(report.title, *blocks, *report.notes)


def _blocks(part: Part) -> Iterator[object]:
    if part.title:
        title = say("report-lead", name=part.title, lead=part.lead) if part.lead else part.title
        yield line(tag("b", title))
    if part.rows:
        yield table(part.rows, part.shades)
    if part.chart:
        yield _bars(part.chart, part.caption)
    if part.curves:
        yield from (part.caption, _curves(part.curves, part.caption))
    yield from part.lines
    if part.entries:
        entries = (tag("li", entry.heading, " ", entry.text) for entry in part.entries)
        yield tag("ul", *entries, style="margin:0")


def _bars(points: Sequence[Point], caption: str) -> Markup:
    tallest, room = max(points, key=lambda point: point.value), WIDTH / len(points)
    bars = (
        tag(
            "rect",
            tag("title", f"{point.label}: {point.shown}"),
            x=f"{room * at:.1f}",
            y=f"{HEIGHT * (1 - point.value / tallest.value):.1f}",
            width=f"{0.85 * room:.2f}",
            height=f"{HEIGHT * point.value / tallest.value:.1f}",
            fill=COLOURS[0],
        )
        for at, point in enumerate(points)
        if point.value
    )
    labels = spaced_labels([point.label for point in points], 10)
    across = {room * (at + 0.425): label for at, label in labels.items()}
    return _with_axes(*bars, across=across, up={0: tallest.shown, HEIGHT: ""}, caption=caption)


def _curves(curves: Curves, caption: str) -> Markup:
    (low, _), _, (high, _) = curves.ticks
    room = WIDTH / max(1, len(curves.values) - 1)

    def y(value: float) -> float:
        return HEIGHT * (high - value) / (high - low)

    lines, legend = [], []
    for seat, name in enumerate(curves.names):
        dashes, colour = DASHES[seat // len(COLOURS)], COLOURS[seat % len(COLOURS)]
        own = enumerate(row[seat] for row in curves.values)
        points = (f"{room * at:.1f},{y(value):.1f}" for at, value in own if value is not None)
        pen = {"fill": "none", "stroke": colour, "stroke_width": 2, "stroke_dasharray": dashes}
        lines.append(tag("polyline", points=" ".join(points), **pen))
        legend += [tag("b", "━ " if dashes == "none" else "╍ ", style=f"color:{colour}"), name, " "]
    across = {room * at: label for at, label in spaced_labels(curves.labels).items()}
    up = {y(value): label for value, label in curves.ticks}
    return line(_with_axes(*lines, across=across, up=up, caption=caption), line(*legend))


def _with_axes(
    *shapes: Markup, across: dict[float, str], up: dict[float, str], caption: str
) -> Markup:
    """The labels are keyed by where they stand."""
    return tag(
        "svg",
        *(tag("line", x2=WIDTH, y1=y, y2=y, stroke="#8884") for y in up),
        *(tag("text", text, x=-6, y=y + 4, text_anchor="end") for y, text in up.items()),
        *(
            tag("text", text, x=x, y=HEIGHT + 16, text_anchor="middle")
            for x, text in across.items()
        ),
        *shapes,
        viewBox=f"{-MARGIN} -10 {WIDTH + 2 * MARGIN} {HEIGHT + 32}",
        role="img",
        aria_label=caption,
        style=f"width:{WIDTH + 2 * MARGIN}px;max-width:100%;font-size:11px;fill:currentColor",
    )
