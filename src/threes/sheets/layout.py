"""Where on a grid the names are, and which way they run."""

from collections import Counter
from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from threes.catalogue import Message
from threes.games.base import Rules
from threes.games.settings import name_key
from threes.sheets.cell import Cell, SheetError
from threes.sheets.dates import is_date
from threes.sheets.formulas import counts
from threes.sheets.grid import Grid, Line
from threes.sheets.labels import is_round, kind

MAX_TITLE = 30  # Rows above the names.


class Layout(NamedTuple):
    """A line of names and the lines under it, in a grid that may have been turned on its side."""

    around: Grid  # Titles and footnotes.
    heading: Line
    body: Grid

    def figures(self, lines: int | None = None) -> Counter[Cell]:
        """How many figures stand under each heading that has any."""
        body = takewhile(lambda line: not _is_words(line), self.body[:lines])
        pairs = (pair for line in body for pair in zip(self.heading, line, strict=True))
        return Counter(name for name, cell in pairs if name.text and cell.is_figure)


def find_layout(grid: Grid, rules: Rules, players: Collection[str]) -> Layout | None:
    """The table of scores in a grid, or None if it has none."""
    end = _footnotes(grid, rules)
    start = _titles(grid[:end])
    turned = list(zip(*grid[start:end], strict=True))
    turned.sort(key=lambda line: kind(line[0]) != "names")  # Wherever they are, they lead.
    top = _along_top(grid[:end], grid[end:])
    side = _along_top(turned, [*grid[:start], *grid[end:]])
    if not top or not side:
        return top or side

    def evidence(layout: Layout, corner: bool) -> tuple[int, bool, bool, bool, int]:
        """The signs that these are the names, the weightiest first."""
        named = sum(name_key(cell.text) in players for cell in layout.heading)
        names = layout.figures(MAX_TITLE)
        labels = [cell for cell in names if is_round(cell, rules) or is_date(cell.text)]
        others = [cell for cell in names if not kind(cell) and cell not in labels]
        columns = zip(*layout.body[:MAX_TITLE], strict=True)
        dated = any(sum(is_date(cell.text) for cell in column) > 1 for column in columns)
        return named, len(labels) < max(1, len(others)), dated, corner, layout.figures().total()

    for_top = evidence(top, kind(top.heading[0]) in ("rounds", "games"))
    for_side = evidence(side, kind(side.heading[0]) == "names")
    if for_top == for_side:
        raise SheetError(Message("sheet-which-way"), top.heading[0], "players")
    return top if for_top > for_side else side


def _along_top(grid: Grid, around: Grid) -> Layout | None:
    """The names are the line of words that stands over the most figures."""
    layouts = []
    for index, line in enumerate(grid[:MAX_TITLE]):
        if _is_words(line):
            above = index - 1 if index and _is_units(line, grid[index - 1]) else index
            layouts.append(Layout([*grid[:above], *around], grid[above], grid[index + 1 :]))
    scored = (layout for layout in layouts if layout.figures(MAX_TITLE))
    return max(scored, key=lambda layout: layout.figures().total(), default=None)


def _titles(grid: Grid) -> int:
    """How many lines stand above a table whose names run down the side: they are narrower."""
    scored = [index for index, line in enumerate(grid) if any(cell.is_figure for cell in line)]
    if not scored:
        return len(grid)
    last = max(place for line in grid for place, cell in enumerate(line) if cell.is_figure)
    first = next(index for index, line in enumerate(grid) if line[last].text)
    numbers = [cell.number for cell in grid[first] if cell.number is not None]
    return scored[0] if numbers and not counts(numbers) else first


def _footnotes(grid: Grid, rules: Rules) -> int:
    """Where the words start that an empty row parts from the last scores."""
    end = len(grid)
    for index in range(len(grid) - 1, 0, -1):
        if any(cell.is_figure for cell in grid[index]) or is_round(grid[index][0], rules):
            break
        if grid[index][0].row > grid[index - 1][0].row + 1:
            end = index
    return end


def _is_words(line: Line) -> bool:
    """Whether a line could be the names. A lone word at its start is only a label."""
    words = [cell for cell in line[1:] or line if cell.is_written]
    return bool(words) and all(cell.number is None for cell in line)


def _is_units(line: Line, above: Line) -> bool:
    """Whether a line says the same of each name above it, as in `pts, pts`."""
    words = [cell.plain for cell in line if cell.text]
    repeated = [word for word in words if words.count(word) > 1]
    return len(repeated) >= max(2, len(words) - 1) and _is_words(above)
