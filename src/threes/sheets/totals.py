"""Whether a card's cells are turns' scores or running totals, and whether its total is right."""

from itertools import accumulate
from typing import Literal

from threes.catalogue import Message
from threes.games.base import Rules
from threes.sheets.card import Card
from threes.sheets.cell import BLANK, SheetError
from threes.sheets.formulas import odds_against_rising

Cells = Literal["turns", "totals"]
READINGS: tuple[Cells, ...] = ("turns", "totals")
TELLING = 20  # Odds against turns' scores rising all the way by chance.


class Column:
    """One player's figures, and the total written under them."""

    def __init__(self, card: Card, rules: Rules, seat: int) -> None:
        turn = rules.turn
        rounds = getattr(rules, "rounds", None)  # Any rows after so many are roll-offs.
        rows = [row for row in card.rows if not row.is_rolloff][:rounds]
        scored = [row for row in rows if row.cells[seat].text and not row.cells[seat].is_nothing]
        self.name = card.names[seat].text
        self.figures = [row.cells[seat].points(turn.unit) for row in scored]
        self.start = rules.start().scores[seat]
        self.cell = card.total.cells[seat] if card.total else BLANK
        self.bonus = 0
        if bonus := turn.bonus:
            pairs = zip(scored, self.figures, strict=True)
            upper = sum(n for row, n in pairs if row.box in bonus.boxes)
            self.bonus = bonus.points if upper >= bonus.at else 0
        self.total: int | None = None
        if self.cell.text and not self.cell.is_nothing and not self.cell.text.startswith("="):
            self.total = self.cell.points(turn.unit)

    @property
    def added(self) -> int:
        return self.start + sum(self.figures) + self.bonus

    @property
    def last(self) -> int:
        return [self.start, *self.figures][-1]

    def fits(self, cells: Cells) -> bool:
        if cells == "totals":  # A last 0 may be a turn with nothing.
            return self.total in (self.last, [self.start, *filter(None, self.figures)][-1])
        *_, floored = accumulate(self.figures, lambda a, b: max(0, a + b), initial=self.start)
        return self.total in (self.added, self.added - self.start, floored + self.bonus)

    def check(self, score: int) -> None:
        if self.total not in (None, score, score - self.start):
            fault = Message("sheet-total-by-rules", name=self.name, total=self.total, score=score)
            raise SheetError(fault, self.cell)

    def wrong(self, cells: str) -> SheetError:
        facts = {"name": self.name, "total": self.total, "added": self.added, "last": self.last}
        return SheetError(Message("sheet-wrong-total", cells=cells, **facts), self.cell)


def reading(card: Card, columns: list[Column], rules: Rules, told: Cells | None) -> Cells | None:
    """What the cells are, or None if nothing says and they may be taken for turns."""
    totalled = [column for column in columns if column.total is not None]
    for column in totalled:
        if not any(map(column.fits, READINGS)):
            raise column.wrong("either")
    if totalled:
        cells = told or max(READINGS, key=lambda each: sum(c.fits(each) for c in totalled))
        for column in totalled:
            if not column.fits(cells):
                raise column.wrong(cells)
        # One player's lone figure is both a sum and a last total, and says nothing of the others.
        if len(totalled) == len(columns) or not all(c.fits(r) for c in totalled for r in READINGS):
            return cells
    if told:
        return told
    if any(column.cell.plain.startswith("=sum(") for column in columns):
        return "turns"
    # Where nothing is the worst score, a 0 among running totals may be a turn with nothing.
    figures = [[n for n in c.figures if n or rules.match.sign < 0] for c in columns]
    odds = 0 if card.has_boxes else odds_against_rising(figures)
    if odds >= TELLING:
        raise SheetError(Message("sheet-turns-or-totals"), question="cells")
    if odds > 1:
        card.warnings.append(Message("sheet-read-as-turns"))
    return None
