"""What figures show of themselves: that they count, or that they were worked out from others."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, pairwise
from math import factorial, prod
from typing import NamedTuple

from threes.catalogue import Message

Figures = Sequence[float]

# How many figures must agree with a formula before they are more than chance.
REMARKABLE, SUSPECT, SURE = 1, 2, 4
SLIP = 1  # One figure that is out by no more than this does not count against a formula.


class Fit(NamedTuple):
    """How well a column agrees with a formula."""

    weight: int  # The figures that agree, less those that do not.
    exact: bool
    formula: str

    @property
    def called(self) -> Message:
        return Message(f"sheet-formula-{self.formula}")


def counts(numbers: Sequence[int | Decimal]) -> bool:
    """Whether numbers go 1, 2, 3, from 0 or from 1, or back down."""
    steps = {after - before for before, after in pairwise(numbers)}
    return min(numbers, default=None) in (0, 1) and (steps <= {1} or steps == {-1})


def counts_again(numbers: Sequence[int]) -> bool:
    """Whether numbers go 1, 2, 3 for one game after another."""
    in_step = all(after in (1, before + 1) for before, after in pairwise([0, *numbers]))
    return in_step and numbers.count(2) > 1


def nearly_counts(numbers: Sequence[int]) -> bool:
    """Whether numbers may be rounds with one missed or repeated, sorted, or begun late."""
    steps = [after - before for before, after in pairwise(numbers)]
    if len(numbers) < 3:
        return False
    shuffled = sorted(numbers) == list(range(1, len(numbers) + 1))
    slipped = numbers[0] == 1 and set(steps) <= {0, 1, 2} and 1 in steps
    return shuffled or slipped or 2 * steps.count(1) > len(steps)


def best_fit(column: Sequence[float | None], others: Sequence[Figures]) -> Fit:
    """The formula over other columns that best gives this one."""
    every = [figure for other in others for figure in other]
    zeros_count = 3 * every.count(0) < len(every)  # Where busts are common, they agree too easily.
    fits = [Fit(0, False, "")]
    for formula, figures, handicap in _formulas(others):
        pairs = [(a, b) for a, b in zip(column, figures, strict=True) if a is not None]
        wrong = sum(abs(a - b) > 0.5 for a, b in pairs)
        right = sum(abs(a - b) <= 0.5 for a, b in pairs if a or zeros_count)
        if right and not wrong and len(pairs) > 2:  # Zeros and all, it is enough to ask.
            right = max(right, SUSPECT + handicap)
        slip = wrong == 1 < right and all(abs(a - b) <= SLIP for a, b in pairs)
        fits.append(Fit(right - wrong + slip - handicap, not wrong, formula))
    return max(fits, key=lambda fit: (fit.weight, fit.exact))


def _formulas(columns: Sequence[Figures]) -> Iterator[tuple[str, Figures, int]]:
    """A formula's handicap is higher, the more easily a player's scores would match it."""
    for column in columns:
        yield "running", list(accumulate(column)), 0
    if len(columns) < 2:
        return
    rows = list(zip(*columns, strict=True))
    sums, leads = [sum(row) for row in rows], [row[0] - row[1] for row in rows]
    yield "sum", sums, 0
    yield "difference", [max(row) - min(row) for row in rows], 0
    yield "running", list(accumulate(sums)), 0
    for lead in (leads, list(accumulate(leads))) if len(columns) == 2 else ():
        for signed in (lead, [-each for each in lead], [abs(each) for each in lead]):
            yield "difference", signed, 0
    yield "average", [total / len(columns) for total in sums], 1
    for lowest_wins in (True, False):
        ranked = [sorted(row, reverse=not lowest_wins) for row in rows]
        both = list(zip(rows, ranked, strict=True))
        yield "best", [order[0] for order in ranked], 1
        yield "margin", [abs(order[0] - order[1]) for order in ranked], 1
        yield "winner", [row.index(order[0]) + 1 for row, order in both], 1
        for seat in range(len(columns)):
            yield "rank", [order.index(row[seat]) + 1 for row, order in both], 1
            won = [int(row[seat] == order[0]) for row, order in both]
            yield "wins", won, 1
            yield "wins", list(accumulate(won)), 1


def odds_against_rising(columns: Sequence[Figures]) -> int:
    """Of so many sheets of turns, one has no figure below an earlier one. 0 if this has one."""
    if any(after < before for column in columns for before, after in pairwise(column)):
        return 0
    return prod(factorial(len(set(column[:20]))) for column in columns)


def sums_of(rows: Sequence[Figures]) -> list[float]:
    return [sum(column) for column in zip(*rows, strict=True)]


def likeness_to_total(row: Figures, others: Sequence[Figures]) -> int:
    """How far a row looks like the total of the others, slips and all.

    A column weighs the more, the more figures it adds up, and one more if it adds them up exactly.
    """
    weights = []
    for figure, column in zip(row, zip(*others, strict=True), strict=True):
        added, off = sum(map(bool, column)), abs(figure - sum(column))
        near = figure > max(column) and (off <= max(2, sum(column) / 8) or off == 10)
        weights.append(0 if added < 2 else added if not off else added - 1 if near else 0)
    return sum(weights) if 2 * sum(map(bool, weights)) >= len(weights) else 0


def are_ranks(row: Figures, others: Sequence[Figures]) -> bool:
    """Whether a row gives the players' places, by the sums of the others or by the last."""
    return len(row) > 1 and any(
        list(row) == [sorted(scores, reverse=highest).index(score) + 1 for score in scores]
        for scores in (sums_of(others), others[-1])
        for highest in (True, False)
    )
