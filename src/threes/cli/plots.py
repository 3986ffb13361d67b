"""Charts, drawn with Matplotlib, which is an extra."""

import math
import sys
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from threes.catalogue import ENGLISH, Listed, Message, language, say, speaking
from threes.cli.output import heading, warn
from threes.errors import ThreesError
from threes.escaping import printable
from threes.files import failing_as, replacing
from threes.present.report import spaced_labels

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from threes.games.base import Rules
    from threes.lab.tournament import Tournament
    from threes.present.review import Review
    from threes.present.strategy.base import Chart
    from threes.record.model import Record
    from threes.solver.arrays import Floats

FORMATS = (".png", ".svg", ".pdf")
REGIONS = {
    0: ("study-region-roll", "#9ecae1"),
    0.5: ("study-region-depends", "#fdd49e"),
    1: ("study-region-bank", "#d94801"),
}
MAX_LABELLED, MAX_NAME = 14, 24  # A heat map's entrants, and their names' characters.


def check(path: Path | None) -> None:
    """Refuse a chart that cannot be drawn before any long work is done for it."""
    if path is None:
        return
    if path.suffix.lower() not in FORMATS:
        formats = Listed(FORMATS, "or")
        raise ThreesError(Message("study-plot-format", formats=formats, file=printable(path)))
    check_folder(path)
    if not find_spec("matplotlib"):
        raise ThreesError(Message("study-plot-needs-extra"))


def check_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise ThreesError(Message("study-no-folder", file=printable(path)))


def legible() -> AbstractContextManager[None]:
    """Within this, words are in English if Matplotlib's font lacks the language's letters."""
    return speaking(language() if _can_draw(say("common-language")) else ENGLISH)


def _can_draw(text: str) -> bool:
    from matplotlib.font_manager import FontProperties, findfont, get_font

    font = get_font(findfont(FontProperties()))
    return all(font.get_char_index(ord(letter)) for letter in text)


def draw_strategy(title: str, charts: "list[Chart]", path: Path) -> None:
    rows = [list(row) for _, row in groupby(charts, lambda chart: chart.kind == "region")]
    with _figure(title, path, (10, 7.5) if rows[1:] else (8, 5)) as figure:
        grid = figure.add_gridspec(len(rows), 1, height_ratios=[3, 2][: len(rows)])
        for place, row in enumerate(rows):
            cells = grid[place].subgridspec(1, len(row))
            for number, chart in enumerate(row):
                _draw(chart, figure, figure.add_subplot(cells[number]))
        _name_regions(figure, [chart.values[1] for chart in charts if chart.kind == "region"])


def draw_tournament(rules: "Rules", result: "Tournament", path: Path) -> None:
    import numpy as np

    from threes.lab.reports import pairs_of

    pairs = pairs_of(result)
    names, count = [_short(name) for name in pairs.names], len(pairs.names)
    rates, side = 100 * np.array(pairs.rates, float).reshape(count, count), min(20, 5 + count / 4)
    reach = 100 * pairs.reach
    with _figure(f"{heading(rules)}: {result.method}", path, (side + 1.5, side)) as figure:
        axes = figure.subplots()
        image = axes.imshow(rates, cmap="RdBu", vmin=50 - reach, vmax=50 + reach)
        beyond = np.nanmax(abs(rates - 50), initial=0) > reach + 1e-6
        figure.colorbar(image, label=pairs.title, shrink=0.7, extend="both" if beyond else None)
        axes.set_facecolor("lightgrey")
        axes.set_xticks(range(count), names, rotation=45, ha="right", rotation_mode="anchor")
        axes.set_yticks(range(count), names)
        for (row, column), rate in np.ndenumerate(rates if count <= MAX_LABELLED else []):
            ink = "white" if abs(rate - 50) > 0.6 * reach else "black"
            axes.text(
                column,
                row,
                pairs.cells[row][column],
                color=ink,
                ha="center",
                va="center",
                fontsize=8,
            )


def _short(name: str) -> str:
    return printable(name if len(name) <= MAX_NAME else f"…{name[-MAX_NAME:]}")


def _name_regions(figure: "Figure", regions: "list[Floats]") -> None:
    from matplotlib.patches import Patch

    shown = [
        Patch(color=colour, label=say(key))
        for value, (key, colour) in REGIONS.items()
        if any((region == value).any() for region in regions)
    ]
    if shown:
        wins = Patch(facecolor="white", edgecolor="grey", label=say("study-region-target"))
        figure.legend(handles=[*shown, wins], loc="outside lower center", ncols=4, frameon=False)


def draw_review(review: "Review", record: "Record", path: Path) -> None:
    from threes.present.review import stages_of

    with legible(), _figure(say("study-review", method=review.method), path) as figure:
        axes = figure.subplots()
        chart = [[math.nan if value is None else value for value in row] for row in review.chart]
        names = [
            name if _can_draw(name) else say("terminal-player-number", number=number)
            for number, name in enumerate(review.players, 1)
        ]
        axes.legend(axes.plot(chart), names)
        axes.set(ylabel=say("study-review-axis", unit=review.unit))
        marks = spaced_labels(list(stages_of(record)))
        axes.set_xticks(list(marks), marks.values())
        if review.unit == "win":
            _as_percent(axes)
            axes.set_ylim(-0.02, 1.02)


def _draw(chart: "Chart", figure: "Figure", axes: "Axes") -> None:
    keys, values = list(chart.keys), chart.values
    axes.set(xlabel=chart.labels[0], ylabel=chart.labels[1])
    axes.set_title(chart.title, fontsize="medium")
    if chart.kind == "dots":
        axes.plot(keys, values, ".")
    elif chart.kind == "map":
        mesh = axes.pcolormesh(keys, keys, values, shading="nearest", rasterized=True)
        figure.colorbar(mesh, label=chart.labels[2])
    elif chart.kind == "region":
        from matplotlib.colors import ListedColormap

        (totals, region), colours = values, ListedColormap([c for _, c in REGIONS.values()])
        axes.pcolormesh(keys, totals, region.T, cmap=colours, vmin=0, vmax=1, rasterized=True)
    elif chart.kind == "rows":
        axes.barh(keys, values)
        axes.invert_yaxis()
    else:
        axes.bar(keys, values, color="C1" if chart.kind == "shares" else "C0")
        _as_percent(axes)
    if chart.kind == "shares":
        axes.axhline(1 / len(keys), color="grey", linestyle=":")


def _as_percent(axes: "Axes") -> None:
    axes.yaxis.set_major_formatter(lambda value, _: f"{100 * value:.3g}%")


@contextmanager
def _figure(title: str, path: Path, size: tuple[float, float] = (8, 5)) -> Iterator["Figure"]:
    import matplotlib
    from matplotlib.figure import Figure

    # A name such as $x$ is not a formula.
    with matplotlib.rc_context({"text.parse_math": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=size, dpi=120, layout="constrained")
        figure.suptitle(title)
        yield figure
        with failing_as("study-cannot-write", file=printable(path)), replacing(path) as file:
            figure.savefig(file, format=path.suffix[1:].lower())
    if sys.stderr.isatty():
        warn(say("study-plotted", file=printable(path)))
