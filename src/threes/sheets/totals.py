"""Whether a card's cells are turns' scores or running totals, and whether its total is right."""

from dataclasses import replace
from itertools import accumulate

from threes.catalogue import Message
from threes.games.base import Rules
from threes.games.outcome import TurnEnd
from threes.games.settings import whole_number
from threes.sheets.card import Card
from threes.sheets.cell import BLANK, SheetError
from threes.sheets.formulas import odds_against_rising

READINGS = ("turns", "totals")
TELLING = 20  # Odds against turns' scores rising all the way by chance.


class Sums:
    """One player's figures, and the bonus and total that are written under them."""

    def __init__(self, card: Card, rules: Rules, seat: int, start: int) -> None:
        unit, bonus = rules.turn.unit, rules.match.bonus
        rounds = whole_number(rules.values.get("rounds"))  # Any rows after these are roll-offs.
        rows = [row for row in card.rows if not row.is_rolloff][:rounds]
        scored = [row for row in rows if row.cells[seat].is_written]
        self.name, self.start = card.names[seat].text, start
        self.figures = [row.cells[seat].points(unit) for row in scored]
        upper = (row.cells[seat].points(unit) for row in scored if bonus and row.box in bonus.boxes)
        self.bonus = bonus.points if bonus and sum(upper) >= bonus.at else 0
        column = (row.cells[seat] for row in rows if row.cells[seat].is_turn)
        self._turns = [cell.points(unit) if cell.is_written else 0 for cell in column]
        self._rules = rules
        fines = zip(self._turns, self._fines(running=False), strict=True)
        self._counted = [figure or -fine for figure, fine in fines]
        self.added = self.start + sum(self._counted) + self.bonus
        self.last = [self.start, *self.figures][-1]
        self.bonus_cell = card.bonus.cells[seat] if card.bonus else BLANK
        self.cell = cell = card.total.cells[seat] if card.total else BLANK
        self.total = cell.points(unit) if cell.is_written and cell.text[0] != "=" else None

    def _fines(self, running: bool) -> list[int]:
        """Each turn pays so much for a third farkle, whether or not its cell shows that."""
        if not self._rules.values.get("three-farkles"):
            return [0] * len(self._turns)
        solo, fines = self._rules.match.alone(), []
        standing = replace(solo.start(), scores=(self.start,))
        for figure in self._turns:
            points = figure - standing.scores[0] if running else figure
            standing, end = solo.after(standing, TurnEnd(max(0, points)))
            fines.append(max(0, -end.points))
        return fines

    def rising(self) -> list[int]:
        """As running totals, these would never fall: they have any penalties added back."""
        if self._rules.match.sign < 0:
            return self.figures
        # Where nothing is the worst score, a 0 among running totals may be a turn with nothing.
        paid = accumulate(self._fines(running=True))
        return [figure + fines for figure, fines in zip(self._turns, paid, strict=True) if figure]

    def fits(self, cells: str) -> bool:
        if cells == "totals":  # A last 0 may be a turn with nothing.
            return self.total in (
                self.last,
                [self.start, *filter(None, self.rising())][-1] - sum(self._fines(running=True)),
            )
        *_, floored = accumulate(self._counted, lambda a, b: max(0, a + b), initial=self.start)
        return self.total in (self.added, self.added - self.start, floored + self.bonus)

    def check(self, score: int, cells: str) -> None:
        """The sheet must agree with the score that the rules have given."""
        if cells == "turns" and (written := self.bonus_cell).number not in (None, self.bonus):
            facts = {"name": self.name, "earned": self.bonus, "written": written.text}
            raise SheetError(Message("sheet-wrong-bonus", **facts), written)
        if self.total not in (None, score, score - self.start):
            raise self.wrong("rules", score)

    def wrong(self, by: str, due: int) -> SheetError:
        facts = {"name": self.name, "total": self.total, "due": due, "last": self.last}
        return SheetError(Message("sheet-wrong-total", by=by, **facts), self.cell)


def reading(card: Card, sums: list[Sums], rules: Rules, told: str | None) -> str | None:
    """What the cells are, or None if nothing says and they may be taken for turns."""
    totalled = [own for own in sums if own.total is not None]
    cells = told or max(READINGS, key=lambda each: sum(own.fits(each) for own in totalled))
    for by, allowed in (("either", READINGS), (cells, [cells])):
        for own in totalled:
            if not any(map(own.fits, allowed)):
                raise own.wrong(by, own.added)
    # One player's lone figure is both a sum and a last total, and says nothing of the others.
    either = all(own.fits(each) for own in totalled for each in READINGS)
    if told or totalled == sums or not either:
        return cells
    if any(own.cell.plain.startswith("=sum(") for own in sums):
        return "turns"
    odds = 0 if card.has_boxes else odds_against_rising([own.rising() for own in sums])
    if odds >= TELLING:
        raise SheetError(Message("sheet-turns-or-totals"), question="cells")
    if odds > 1:
        card.warnings.append(Message("sheet-read-as-turns"))
    return None
