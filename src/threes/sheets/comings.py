"""A column that starts late is a player who joined, and one that stops early a player who left."""

from dataclasses import replace

from threes.games.base import Rules
from threes.sheets.card import Card, Row
from threes.sheets.cell import Cell


def first_rows(card: Card, rules: Rules) -> list[int]:
    """By column, the row in which its player joins, or 0 for those who start."""
    if rules.match.boxes:  # A card of boxes is filled in any order.
        return [0] * len(card.names)
    firsts = [min(_rows_played(card, seat), default=0) for seat in range(len(card.names))]
    # Nobody has a turn after an outright win, so the empty cells of that round show nothing.
    whole = (index for index, row in enumerate(card.rows) if _is_whole(row, rules))
    opening = next(whole, len(card.rows))
    return [first if first > opening else 0 for first in firsts]


def in_seat_order(card: Card, firsts: list[int]) -> Card:
    """Each joiner takes a new last seat, wherever their column stands."""
    order = sorted(range(len(firsts)), key=firsts.__getitem__)

    def seated(row: Row) -> Row:
        return replace(row, cells=[row.cells[column] for column in order])

    return replace(
        card,
        names=[card.names[column] for column in order],
        rows=list(map(seated, card.rows)),
        total=card.total and seated(card.total),
        bonus=card.bonus and seated(card.bonus),
        head_start=card.head_start and seated(card.head_start),
        joinings=list(map(seated, card.joinings)),
    )


def first_score(card: Card, seat: int) -> Cell | None:
    """A joiner's first score or stack may be written down."""
    rows = filter(None, [*card.joinings, card.head_start])
    return next((row.cells[seat] for row in rows if row.cells[seat].is_written), None)


def has_left(card: Card, seat: int, due: int) -> bool:
    """Whether a player whose turn is due in this row has gone.

    Unless their column says so, it must stop while a later row has scores. So a last round that is
    only unfinished is no leaving.
    """
    played = _rows_played(card, seat)
    if any(index >= due for index in played):
        return False
    if any(row.cells[seat].says_left for row in card.rows):
        return True
    return bool(played) and any(row.has_figures for row in card.rows[due + 1 :])


def has_left_boxes(column: list[Cell], most_turns: int) -> bool:
    """The same, on a card of boxes. An empty box above a filled one may just lack its 0."""
    turns = sum(cell.is_turn for cell in column)
    stops = 0 < turns < most_turns - 1 and all(cell.is_turn for cell in column[:turns])
    return stops or any(cell.says_left for cell in column)


def _rows_played(card: Card, seat: int) -> list[int]:
    return [index for index, row in enumerate(card.rows) if row.cells[seat].is_turn]


def _is_whole(row: Row, rules: Rules) -> bool:
    outright = rules.turn.outright
    return row.has_figures and (outright is None or outright not in row.figures)
