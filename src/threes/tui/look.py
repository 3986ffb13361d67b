"""Colours, and text that fits its place.

Users' words reach the screen only as `Content`, which is never read as markup. Nothing is told by
colour alone, so that the game reads the same under NO_COLOR.
"""

import re
from collections import defaultdict
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.theme import Theme

from threes.games.base import Rules
from threes.present.labels import house_rule_labels

GOLD, RED, GREEN, MUTED = "#f2c14e", "#ff8a7a", "#8fe0a5", "#93a8a0"
IVORY, INK = "#f7f2e4", "#1b1f1d"
SEAT_COLOURS = ("#7cc7ff", "#ffab70", "#d3a6ff", "#8fe0a5", "#ff9cc2", "#e6e07a")

THEME = Theme(
    name="threes",
    primary=GOLD,
    secondary="#3f6b5a",
    accent=GOLD,
    warning=GOLD,
    error=RED,
    success=GREEN,
    foreground="#e9efe9",
    background="#101a17",
    surface="#1a2924",
    panel="#263a33",
    variables={
        "block-cursor-foreground": INK,
        "footer-background": "#1a2924",
        "input-selection-background": "#3f6b5a",
    },
)


def seat_colour(seat: int) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def shortened(text: str, width: int) -> str:
    """At most so many cells. A number at the end stays, since it tells two names apart."""
    if cell_len(text) <= width:
        return text
    number = re.search(r"[0-9]{1,2}$", text) if width > 3 else None
    tail = f"…{number[0] if number else ''}"
    return set_cell_size(text, max(0, width - cell_len(tail))).rstrip() + tail


@lru_cache(64)
def told_apart(names: tuple[str, ...], width: int) -> tuple[str, ...]:
    """Names of at most so many cells, no two alike: Grandma and Grandpa are G…ma and G…pa."""
    short = [shortened(name, width) for name in names]
    for seats in _alike(short):
        for tail in range(min(2, width - 2), width - 1):
            tries = [_with_ending(names[seat], tail, width) for seat in seats]
            if len(set(tries)) == len(seats):
                for seat, tried in zip(seats, tries, strict=True):
                    short[seat] = tried
                break
    if _alike(short):  # They differ only in the middle, so the seats' numbers must do.
        return tuple(
            set_cell_size(f"{n} {name}", width).rstrip() for n, name in enumerate(names, 1)
        )
    return tuple(short)


def _alike(names: list[str]) -> list[list[int]]:
    seats = defaultdict(list)
    for seat, name in enumerate(names):
        seats[name].append(seat)
    return [alike for alike in seats.values() if len(alike) > 1]


def _with_ending(name: str, tail: int, width: int) -> str:
    if cell_len(name) <= width:
        return name
    ending = set_cell_size(name[::-1], tail).strip()[::-1]
    return f"{set_cell_size(name, width - 1 - cell_len(ending)).rstrip()}…{ending}"


def fitted(text: str, width: int, right: bool = False) -> str:
    """Exactly so many cells, however wide the characters are."""
    text = shortened(text, width)
    spare = " " * (width - cell_len(text))
    return spare + text if right else text + spare


def stacked(lines: list[Content]) -> Content:
    return Content("\n").join(lines)


def game_title(rules: Rules, names: tuple[str, ...] = ()) -> str:
    """The game's name with its house rules."""
    return " · ".join([rules.title, *house_rule_labels(rules, names)])


def window_start(wanted: int, shown: int, count: int) -> int:
    """Where a view of `shown` out of `count` things starts, as near to `wanted` as it can."""
    return max(0, min(wanted, count - shown))
