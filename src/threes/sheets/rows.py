"""Which of a table's rows are rounds, totals or whole games."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from threes.catalogue import Message
from threes.sheets.card import Card, Row
from threes.sheets.cell import BLANK, SheetError
from threes.sheets.columns import Columns
from threes.sheets.dates import is_date
from threes.sheets.formulas import SURE, are_ranks, likeness_to_total, odds_against_rising, sums_of
from threes.sheets.grid import Line
from threes.sheets.labels import kind, round_number

LIKE_A_TOTAL = 3  # As when one of two players' sums of two rounds is right, and the other is close.
MAX_SUBTOTAL = 50  # Rows within which a first subtotal is looked for.


def cards_in(columns: Columns, cells: str | None, rounds: int | None) -> list[Card]:
    """Each game in the table gets a card. What the cells hold, and the rounds, may be given."""
    names = [column.label for column in columns.players]
    rows = list(_rows(columns))
    numbers = columns.labels.numbers if columns.labels else []
    starts_again = numbers.count(1) > 1 and bool(columns.dates or columns.games)
    if cells == "games" or not (cells or starts_again or _are_rounds(columns, rows)):
        return _results(names, rows, columns)
    games = [rows]
    if starts_again or not numbers:
        games = [list(game) for _, game in groupby(rows, lambda r: (r.date.text, r.game.text))]
    return [_card(names, game, cells, rounds) for game in games]


def _rows(columns: Columns) -> Iterator[Row]:
    """A date, or a game's number, is often written only on the first row that it covers."""
    rows = columns.rows()
    date, game = next((row.date for row in rows if is_date(row.date.text)), BLANK), BLANK
    for row in rows:
        label, game = row.label, game if round_number(row.game) is None else row.game
        if is_date(row.date.text):
            date = row.date
        elif row.date.text:  # 'Total' may stand there, even beside a sum of the rounds' numbers.
            above = [each.figures for each in rows[:-1]] if row is rows[-1] else []
            adds_up = len(above) > 1 and row.figures == sums_of(above)
            if not columns.labels or kind(row.date) == "total" or adds_up:
                label = row.date
        yield replace(row, label=label, date=date, game=game, is_dated=is_date(row.date.text))


def _are_rounds(columns: Columns, rows: list[Row]) -> bool:
    """Whether the rows are rounds. If each has its own date, they are games."""
    scored = [row for row in rows if row.has_figures]
    labels = [columns.labels.label, *columns.labels.written[:1]] if columns.labels else []
    kinds = set(map(kind, labels))
    if any(row.box for row in rows) or "rounds" in kinds or not scored:
        return True
    dates = len({row.date.text for row in scored} - {""})
    dated = [row.is_dated for row in scored]
    # Under the games there may be totals, with no date.
    if "games" in kinds or (dates > 1 and all(dated[:dates]) and not any(dated[dates:])):
        return False
    winners = sum(bool(row.winner.text) for row in scored)
    if dates and winners == len(scored) == 1:
        return False
    if dates > 1 or winners > 1:
        raise SheetError(Message("sheet-rounds-or-games"), question="cells")
    if sum(dated) > 1:
        columns.remarks.append(Message("sheet-read-as-rounds"))
    return True


def _results(names: Line, rows: list[Row], columns: Columns) -> list[Card]:
    """A game to a row. Whoever has no score in a row did not play that game."""
    numbered = any(round_number(row.label) is not None for row in rows)
    games, last_is_marked = list[Row](), False
    for row in (row for row in rows if row.written):
        marked = row.is_dated or round_number(row.label) is not None or bool(row.winner.text)
        if marked or not (kind(row.label) or (row.label.text and (numbered or columns.dates))):
            games.append(row)
            last_is_marked = marked
        else:
            columns.remarks.append(row.left_out("no-game"))
    if games[1:] and not last_is_marked:
        table = Card(names, games, warnings=columns.remarks)
        _take_unlabelled_total(table)
        if not table.total and (numbered or columns.dates or columns.winner):
            fault = Message("sheet-game-or-total", line=games[-1].called)
            raise SheetError(fault, games[-1].cells[0])
        games = table.rows
    columns.remarks.append(Message("sheet-read-as-games"))
    cards = []
    for row in games:
        seats = [seat for seat, cell in enumerate(row.cells) if cell.text.strip("-–—")]
        if seats:
            scores = replace(row, cells=[row.cells[seat] for seat in seats])
            players = [names[seat] for seat in seats]
            cards.append(Card(players, [scores], date=row.date, is_result=True))
    return cards


def _card(names: Line, rows: list[Row], cells: str | None, rounds: int | None) -> Card:
    """Put each row in its place on the card, or leave it out and say so."""
    card = Card(names, date=rows[0].date)
    rows = [row for row in rows if row.is_round or row.written]
    labelled = any(row.is_round for row in rows)
    unlabelled = any(row.has_figures and not row.label.text for row in rows)
    last = max((n for n, row in enumerate(rows) if row.has_figures), default=0)
    extras: list[tuple[int, Row]] = []  # Each with the number of rounds before it.
    for index, row in enumerate(rows):
        what = kind(row.label)
        if what == "head-start":
            card.head_start = row
        elif what == "joining":
            card.joinings.append(row)
        elif what == "bonus":
            card.bonus = row
        elif what == "roll-off" or row.is_round:
            card.rows.append(row)
        elif what or (labelled or (unlabelled and row.label.text)):
            extras.append((len(card.rows), row))
        elif index > last and not any(cell.plain[:1].isdigit() for cell in row.cells):
            card.warnings.append(row.left_out("no-scores"))
        else:
            card.rows.append(row)
    if not card.rows:  # A lone row is the scores, whatever it is called.
        card.rows = [row for _, row in extras if kind(row.label) != "aside"]
        extras = [(len(card.rows), row) for _, row in extras if row not in card.rows]
    _sort_extras(card, extras)
    if not (labelled or card.total or cells == "totals" or rounds == len(card.rows)):
        _take_unlabelled_total(card, may_run=not cells)
    if not card.has_boxes:
        card.rows = _in_order(card.rows)
    return card


def _sort_extras(card: Card, extras: list[tuple[int, Row]]) -> None:
    """Of the rows that are not labelled as rounds, one may be the total, whatever it is called."""
    rounds = [row.figures for row in card.rows if not row.is_rolloff] or [[0] * len(card.names)]
    ends = [row for before, row in extras if before in (0, len(card.rows))]
    named = [row for row in ends if kind(row.label) == "total"]
    adding = [row for row in ends if not kind(row.label) and row.figures == sums_of(rounds)]
    card.total = next(iter(named[-1:] + adding), None)
    kept, since, has_boxes = [], 0, card.has_boxes
    for before, row in extras:
        above = [each.figures for each in card.rows[:before]]
        at_end = before == len(card.rows)
        may_be_box = has_boxes and row.label.text  # The rules will say that it is none.
        if row is card.total:
            pass
        elif not row.has_figures:
            if not at_end and kind(row.label) != "aside" and all(cell.text for cell in row.cells):
                kept.append((before, row))  # It may be the names of another game.
            else:
                card.warnings.append(row.left_out("no-scores"))
        elif row.figures in (sums_of(above), sums_of(above[since:])):
            card.warnings.append(row.left_out("subtotal"))
        elif row.label.text and are_ranks(row.figures, rounds):
            card.warnings.append(row.left_out("ranks"))
        elif kind(row.label) or (card.total and row.label.text and not may_be_box):
            card.warnings.append(row.left_out("no-round"))
        elif at_end and not card.total and not may_be_box:
            card.total = row  # So it is refused, unless it is one.
        elif may_be_box or not row.label.text:
            kept.append((before, row))
        else:
            raise SheetError(Message("sheet-not-round-or-total", line=row.called), row.label)
        since = before
    for before, row in reversed(kept):
        card.rows.insert(before, row)
    if card.total and kind(card.total.label) != "total":
        card.warnings.append(Message("sheet-read-as-total", line=card.total.called))


def _take_unlabelled_total(card: Card, may_run: bool = False) -> None:
    """Where rounds have no numbers, only its figures can show that a row is not one."""
    rows = [row for row in card.rows if row.has_figures and not row.is_rolloff]
    if len(rows) < 2:
        return
    *above, last = figures = [row.figures for row in rows]

    def unclear(row: Row, but: str) -> SheetError:
        sums = ", ".join(f"{total:.0f}" for total in sums_of(above))
        fault = Message("sheet-may-be-round", line=row.called, but=but, sums=sums)
        return SheetError(fault, row.cells[0])

    likeness = likeness_to_total(last, above)
    if last == sums_of(above) and likeness and len(last) > 1:
        card.total = rows[-1]
        card.rows.remove(card.total)
        card.warnings.append(Message("sheet-adds-up", line=card.total.called))
        return
    if likeness >= LIKE_A_TOTAL:
        if may_run and len(rows) > 3 and odds_against_rising(list(zip(*figures, strict=True))):
            raise SheetError(Message("sheet-never-fall"), question="cells")
        raise unclear(rows[-1], "near-total")
    if [last] == above and sum(map(bool, last)) > 1:
        raise unclear(rows[-1], "repeat")
    if are_ranks(last, above):
        raise unclear(rows[-1], "ranks")
    if likeness_to_total(figures[0], figures[1:]) >= SURE:
        raise unclear(rows[0], "total")
    for index, row in enumerate(figures[2:MAX_SUBTOTAL], 2):
        if row == sums_of(figures[:index]) and likeness_to_total(row, figures[:index]) >= SURE:
            raise unclear(rows[index], "subtotal")
    if likeness:
        card.warnings.append(Message("sheet-read-as-round", line=rows[-1].called))


def _in_order(rows: list[Row]) -> list[Row]:
    """The rounds' numbers must have no gap, though the sheet may have been sorted another way."""
    numbered = [(n, row) for row in rows if (n := round_number(row.label)) is not None]
    if len(numbered) == len(rows):
        numbered.sort(key=lambda pair: pair[0])
        rows = [row for _, row in numbered]
    gaps = any(not row.label.text for row in rows)  # Where the missing numbers may belong.
    start = 0 if numbered and numbered[0][0] == 0 else 1
    seen = set()
    for due, (number, row) in enumerate(numbered, start):
        if number in seen:
            raise SheetError(Message("sheet-round-twice", round=str(number)), row.label)
        if number != due and not gaps:
            raise SheetError(Message("sheet-round-missing", round=str(due)), row.label)
        seen.add(number)
    return rows
