"""Bars, lines and a heat map."""

import math
from collections.abc import Callable, Mapping

from threes.coach.report import Review, stage_marks
from threes.jupyter.markup import COLOURS, Markup, line, tag

WIDTH, HEIGHT = 520, 170  # Of the part within the axes.
MARGIN = 48
UNSEEN = 1e-3  # So much of a distribution's tail is left off its chart.
DASHES = ("none", "6 3")  # Once the colours have run out.


def lines(review: Review) -> Markup:
    names, values, chances = review.players, review.chart, review.unit == "win"
    heights = (0, 1) if chances else (min(map(min, values)), max(map(max, values)))
    axes, drawn, legend = _Axes((0, len(values) - 1), heights), [], []
    for place, name in enumerate(names):
        dashes, colour = DASHES[place // len(COLOURS)], COLOURS[place % len(COLOURS)]
        points = " ".join(f"{axes.x(n):.1f},{axes.y(by[place]):.1f}" for n, by in enumerate(values))
        pen = {"fill": "none", "stroke": colour, "stroke_width": 2, "stroke_dasharray": dashes}
        drawn.append(tag("polyline", points=points, **pen))
        legend += [tag("b", "━ " if dashes == "none" else "╍ ", style=f"color:{colour}"), name, " "]
    label = _percent if chances else "{:g}".format
    marks = {float(row): stage for row, stage in stage_marks(review).items()}
    return line(axes.around(*drawn, marks=marks, label=label, about="Turn by turn"), line(*legend))


class _Axes:
    def __init__(self, across: tuple[float, float], up: tuple[float, float]) -> None:
        self._across, self._up = (
            (low, high if high > low else low + 1) for low, high in (across, up)
        )

    def x(self, value: float) -> float:
        return WIDTH * (value - self._across[0]) / (self._across[1] - self._across[0])

    def y(self, value: float) -> float:
        return HEIGHT * (self._up[1] - value) / (self._up[1] - self._up[0])

    def around(
        self, *drawn: Markup, marks: Mapping[float, str], label: Callable[[float], str], about: str
    ) -> Markup:
        ticks = []
        for value in _round_numbers(*self._up, 5):
            y = round(self.y(value), 1)
            ticks.append(tag("line", x2=WIDTH, y1=y, y2=y, stroke="#8884"))
            ticks.append(tag("text", label(value), x=-6, y=y + 4, text_anchor="end"))
        for value, text in marks.items():
            x = round(self.x(value), 1)
            ticks.append(tag("text", text, x=x, y=HEIGHT + 16, text_anchor="middle"))
        return tag(
            "svg",
            *ticks,
            *drawn,
            viewBox=f"{-MARGIN} -10 {WIDTH + 2 * MARGIN} {HEIGHT + 32}",
            role="img",
            aria_label=about,
            style=f"width:{WIDTH + 2 * MARGIN}px;max-width:100%;font-size:11px;fill:currentColor",
        )


def _round_numbers(low: float, high: float, most: int) -> list[float]:
    scale = 10 ** math.floor(math.log10((high - low) / most))
    step = next(scale * n for n in (1, 2, 5, 10) if (high - low) / (scale * n) <= most + 1e-9)
    return [step * n for n in range(math.ceil(low / step), math.floor(high / step + 1e-9) + 1)]


def _percent(share: float) -> str:
    return f"{100 * share:.3g}%"
