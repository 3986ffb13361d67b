"""A report is text, tables and charts, all in words already. A front end only draws it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Rows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Point:
    """One bar of a chart."""

    label: str
    value: float
    shown: str  # The value, as it is written.


@dataclass(frozen=True)
class Curves:
    """A line for each seat, over the course of a game."""

    names: Sequence[str]
    labels: Sequence[str]  # For each step along the way.
    values: Sequence[Sequence[float | None]]  # By step, and then by seat; None while not playing.
    ticks: Sequence[tuple[float, str]]  # The bottom, the middle and the top, as they are written.


@dataclass(frozen=True)
class Entry:
    heading: str
    text: str


@dataclass(frozen=True)
class Parting:
    """One friendly line about a player's game, to show as soon as it is over."""

    to_player: str  # It says "you".
    to_table: str  # It names them, for a screen that several people share.


@dataclass(frozen=True)
class Part:
    """A front end draws whatever is given, with the lines below any table or chart."""

    title: str = ""
    lines: Sequence[str] = ()
    rows: Rows = ()  # A table. The first row is its heading, and the first column names each row.
    shades: Sequence[Sequence[float]] = ()  # From -1 to 1, for the table's figures: a heat map.
    chart: Sequence[Point] = ()
    curves: Curves | None = None
    caption: str = ""  # What the chart or the curves show.
    seat: int | None = None  # The player whom the part is about, and whose name is its title.
    lead: str = ""  # The sentence that sums that player up.
    parting: Parting | None = None  # None where there is nothing true and kind to say.
    entries: Sequence[Entry] = ()
    summary: str = ""  # Where room is short, the table and the entries are folded behind this.


@dataclass(frozen=True)
class Report:
    title: str
    parts: Sequence[Part]
    notes: Sequence[str] = ()  # The small print.


def spaced_labels(labels: Sequence[str], most: int = 7) -> Mapping[int, str]:
    """Evenly chosen labels for an axis, by index. One that repeats stands where its run ends."""
    last = len(labels) - 1
    ends = [at for at, label in enumerate(labels) if at == last or labels[at + 1] != label]
    return {at: labels[at] for at in ends[:: math.ceil(len(ends) / most)]}
