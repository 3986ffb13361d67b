"""Which of a table's rows are rounds, totals or whole games."""

from itertools import groupby

from threes.games.turns.base import Turn
from threes.sheets.card import BLANK, Card, Given, Row
from threes.sheets.cell import SheetError
from threes.sheets.columns import Columns
from threes.sheets.dates import is_date
from threes.sheets.formulas import SURE, are_ranks, likeness_to_total, odds_against_rising, sums_of
from threes.sheets.grid import Line
from threes.sheets.labels import is_round, kind, round_number

LIKE_A_TOTAL = 3  # As when one of two players' sums of two rounds is right, and the other is close.
MAX_SUBTOTAL = 50  # Rows within which a first subtotal is looked for.


def cards_in(columns: Columns, given: Given) -> list[Card]:
    """A card for each game in the table."""
    names = [column.heading for column in columns.players]
    rows = _carried_down(_labelled_under_dates(columns))
    numbers = columns.label.numbers if columns.label else []
    starts_again = numbers.count(1) > 1 and bool(columns.dates or columns.games)
    if given.cells == "games" or not (given.cells or starts_again or _are_rounds(columns, rows)):
        return _results(names, rows, columns)
    games = [rows]
    if starts_again or not numbers:
        games = [list(game) for _, game in groupby(rows, lambda r: (r.date.text, r.game.text))]
    return [_card(names, game, columns.turn, given) for game in games]


def _labelled_under_dates(columns: Columns) -> list[Row]:
    """'Total' may stand under the dates, even beside a sum of the rounds' numbers."""
    rows = columns.rows()
    for index, row in enumerate(rows):
        if row.date.text and not is_date(row.date.text):
            is_last = index == len(rows) - 1
            adds_up = is_last and row.figures == sums_of([each.figures for each in rows[:index]])
            if not columns.label or kind(row.date) == "total" or (adds_up and index > 1):
                rows[index] = row._replace(label=row.date)
    return rows


def _carried_down(rows: list[Row]) -> list[Row]:
    """A date, or a game's number, is often written only on the first row that it covers."""
    date, game = next((row.date for row in rows if is_date(row.date.text)), BLANK), BLANK
    carried = []
    for row in rows:
        date = row.date if is_date(row.date.text) else date
        game = row.game if round_number(row.game) is not None else game
        carried.append(row._replace(date=date, game=game))
    return carried


def _are_rounds(columns: Columns, rows: list[Row]) -> bool:
    """Whether the rows are rounds. If each has its own date, they are games."""
    scored = [row for row in rows if row.has_figures]
    labels = [columns.label.heading, *columns.label.written[:1]] if columns.label else []
    kinds = set(map(kind, labels))
    if columns.turn.rows or "rounds" in kinds or not scored:
        return True
    dates = len({row.date.text for row in scored} - {""})
    written = columns.dates.cells if columns.dates else []
    dated = [
        is_date(date.text) for date, row in zip(written, rows, strict=False) if row.has_figures
    ]
    # Under the games there may be totals, with no date.
    if "games" in kinds or (dates > 1 and all(dated[:dates]) and not any(dated[dates:])):
        return False
    winners = sum(bool(row.winner.text) for row in scored)
    if dates and winners == len(scored) == 1:
        return False
    if dates > 1 or winners > 1:
        raise SheetError("Each row may be a round, or a whole game.", question="cells")
    if sum(dated) > 1:
        columns.remarks.append("The rows have one date, so they are read as rounds of one game.")
    return True


def _results(names: Line, rows: list[Row], columns: Columns) -> list[Card]:
    """A game to a row. Whoever has no score in a row did not play that game."""
    numbered = any(round_number(row.label) is not None for row in rows)
    own_dates = columns.dates.cells if columns.dates else [BLANK] * len(rows)
    games, last_is_marked = list[Row](), False
    for row, date in zip(rows, own_dates, strict=True):
        marked = is_date(date.text) or round_number(row.label) is not None or bool(row.winner.text)
        if not any(cell.text for cell in row.cells):
            continue
        if marked or not (kind(row.label) or (row.label.text and (numbered or columns.dates))):
            games.append(row)
            last_is_marked = marked
        else:
            columns.remarks.append(f"{row.called} is left out: it is not a game.")
    if games[1:] and not last_is_marked:
        table = Card(names, games, warnings=columns.remarks)
        _take_unlabelled_total(table)
        if not table.total and (numbered or columns.dates or columns.winner):
            fault = f"{games[-1].called} may be a game or a total: give it a date, or a label."
            raise SheetError(fault, games[-1].cells[0])
        games = table.rows
    columns.remarks.append("Each row is read as a whole game, of those who have a score in it.")
    cards = []
    for row in games:
        seats = [seat for seat, cell in enumerate(row.cells) if cell.text.strip("-–—")]
        if seats:
            scores = [row._replace(cells=[row.cells[seat] for seat in seats])]
            cards.append(
                Card([names[seat] for seat in seats], scores, date=row.date, is_result=True)
            )
    return cards


def _card(names: Line, rows: list[Row], turn: Turn, given: Given) -> Card:
    """Put each row in its place on the card, or leave it out and say so."""
    card = Card(names, date=rows[0].date)
    rows = [row for row in rows if is_round(row.label, turn) or any(c.text for c in row.cells)]
    labelled = any(is_round(row.label, turn) for row in rows)
    unlabelled = any(row.has_figures and not row.label.text for row in rows)
    last = max((n for n, row in enumerate(rows) if row.has_figures), default=0)
    extras: list[tuple[int, Row]] = []  # Each with the number of rounds before it.
    for index, row in enumerate(rows):
        what = kind(row.label)
        if what == "head-start":
            card.head_start = row
        elif what == "bonus":
            card.bonus = row
        elif what == "roll-off" or is_round(row.label, turn):
            card.rows.append(row)
        elif what or (labelled or (unlabelled and row.label.text)):
            extras.append((len(card.rows), row))
        elif index > last and not any(cell.plain[:1].isdigit() for cell in row.cells):
            _leave_out(card, row, "it has no scores")
        else:
            card.rows.append(row)
    if not card.rows:  # A lone row is the scores, whatever it is called.
        card.rows = [row for _, row in extras if kind(row.label) != "aside"]
        extras = [(len(card.rows), row) for _, row in extras if row not in card.rows]
    _sort_extras(card, extras, turn)
    rounds = str(given.house_rules.get("rounds"))
    if not (labelled or card.total or given.cells == "totals" or rounds == str(len(card.rows))):
        _take_unlabelled_total(card, may_run=not given.cells)
    if not turn.rows:
        card.rows = _in_order(card.rows)
    return card


def _leave_out(card: Card, row: Row, why: str) -> None:
    card.warnings.append(f"{row.called} is left out: {why}.")


def _sort_extras(card: Card, extras: list[tuple[int, Row]], turn: Turn) -> None:
    """Of the rows that are not labelled as rounds, one may be the total, whatever it is called."""
    rounds = [row.figures for row in card.rows if not row.is_rolloff] or [[0] * len(card.names)]
    ends = [row for before, row in extras if before in (0, len(card.rows))]
    named = [row for row in ends if kind(row.label) == "total"]
    adding = [row for row in ends if not kind(row.label) and row.figures == sums_of(rounds)]
    card.total = next(iter(named[-1:] + adding), None)
    kept, since = [], 0
    for before, row in extras:
        above = [each.figures for each in card.rows[:before]]
        at_end = before == len(card.rows)
        if row is card.total:
            pass
        elif not row.has_figures:
            if not at_end and kind(row.label) != "aside" and all(cell.text for cell in row.cells):
                kept.append((before, row))  # It may be the names of another game.
            else:
                _leave_out(card, row, "it has no scores")
        elif row.figures in (sums_of(above), sums_of(above[since:])):
            _leave_out(card, row, "it adds up the rows before it")
        elif row.label.text and are_ranks(row.figures, rounds):
            _leave_out(card, row, "it ranks the players")
        elif kind(row.label) or (card.total and row.label.text and not turn.rows):
            _leave_out(card, row, "it is not a round")
        elif at_end and not card.total and not (turn.rows and row.label.text):
            card.total = row  # So it is refused, unless it is one.
        elif turn.rows or not row.label.text:
            kept.append((before, row))
        else:
            raise SheetError(f"{row.called} is neither a round nor a total.", row.label)
        since = before
    for before, row in reversed(kept):
        card.rows.insert(before, row)
    if card.total and kind(card.total.label) != "total":
        card.warnings.append(f"{card.total.called} is read as the total.")


def _take_unlabelled_total(card: Card, may_run: bool = False) -> None:
    """Where rounds have no numbers, only its figures can show that a row is not one."""
    rows = [row for row in card.rows if row.has_figures and not row.is_rolloff]
    if len(rows) < 2:
        return
    *above, last = figures = [row.figures for row in rows]

    def unclear(row: Row, looks: str) -> SheetError:
        advice = "Number the rounds, and head any total 'Total'."
        return SheetError(f"{row.called} may be a round, but {looks}. {advice}", row.cells[0])

    likeness = likeness_to_total(last, above)
    if last == sums_of(above) and likeness and len(last) > 1:
        card.total = rows[-1]
        card.rows = [row for row in card.rows if row is not card.total]
        card.warnings.append(f"{card.total.called} adds up the others, so it is read as the total.")
        return
    if likeness >= LIKE_A_TOTAL:
        if may_run and len(rows) > 3 and odds_against_rising(list(zip(*figures, strict=True))):
            raise SheetError("These may be running totals, as they never fall.", question="cells")
        sums = ", ".join(f"{total:.0f}" for total in sums_of(above))
        raise unclear(rows[-1], f"it looks like the others' total, which is {sums}")
    if [last] == above and sum(map(bool, last)) > 1:
        raise unclear(rows[-1], "it may be the total of the one before")
    if are_ranks(last, above):
        raise unclear(rows[-1], "it ranks the players")
    if likeness_to_total(figures[0], figures[1:]) >= SURE:
        raise unclear(rows[0], "it looks like the others' total")
    for index, row in enumerate(figures[2:MAX_SUBTOTAL], 2):
        if row == sums_of(figures[:index]) and likeness_to_total(row, figures[:index]) >= SURE:
            raise unclear(rows[index], "it adds up the rows before it")
    if likeness:
        card.warnings.append(f"{rows[-1].called} is read as a round, and not as the total.")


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
            advice = "Give each game a tab, a file or a date of its own."
            raise SheetError(f"Round {number} is here twice. {advice}", row.label)
        if number != due and not gaps:
            raise SheetError(f"There is no round {due}.", row.label)
        seen.add(number)
    return rows
