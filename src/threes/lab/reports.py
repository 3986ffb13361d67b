"""Each of the lab's results is put into words as a `Report`."""

import math
import re
from collections.abc import Sequence
from dataclasses import fields
from itertools import accumulate
from statistics import median
from typing import NamedTuple

from threes.escaping import printable
from threes.games.base import State
from threes.lab.arena import ArenaResult
from threes.lab.distributions import Distribution
from threes.lab.grade import Grade
from threes.lab.marking import Mark, Marks
from threes.lab.mistakes import Habit
from threes.lab.tournament import Entry, Interval, Tournament
from threes.present.matches import position
from threes.present.report import Part, Point, Report, Rows

HABITS = 6  # That are shown.
UNSEEN = 1e-3  # So much of a distribution's tail is left off its chart.


class Pairs(NamedTuple):
    """These are a tournament's pairs, with the best entrant first."""

    title: str
    names: list[str]
    rates: list[list[float | None]]
    cells: list[list[str]]

    @property
    def reach(self) -> float:
        """A heat map colours this lead fully. One hopeless entrant must not bleach the rest."""
        leads = [abs(rate - 0.5) for row in self.rates for rate in row if rate is not None] or [0]
        return max(0.01, min(max(leads), 3 * median(leads)))


def where(state: State) -> str:
    return f"seat {state.seat + 1}, {position(state)}"


def of_arena(result: ArenaResult) -> Report:
    rows, seats = [["Bot", "Won", "95% interval", "Exact", "Mean score"]], len(result.bots)
    by_seat = [["By seat", *(f"Seat {seat + 1}" for seat in range(seats))]]
    by_seat[0] += [
        f"Exact, seat {seat + 1}" for seat in range(seats) if result.bots[0].exact_by_seat
    ]
    for bot in result.bots:
        mean = _figure(bot.mean_score, ".2f")
        rows.append([bot.kind, f"{bot.rate:.2%}", _span(bot.interval), _figure(bot.exact), mean])
        exact = map(_figure, bot.exact_by_seat or ())
        by_seat.append([bot.kind, *(_figure(rate, ".2%") for rate in bot.by_seat), *exact])
    lines = []
    if result.mean_turns is not None:
        lines.append(f"A game took {result.mean_turns:.1f} turns on average, all players together.")
        least, low, middle, high, most = (_length(result, s) for s in (0, 0.05, 0.5, 0.95, 1))
        if least < most:
            spread = f"The median was {middle}, and nine in ten took {low} to {high}"
            lines.append(f"{spread}; the shortest {least}, and the longest {most}.")
    if result.cut_off:
        lines.append(f"Cut off with no end in sight, and won by nobody: {_games(result.cut_off)}.")
    if result.interrupted:
        lines.append("Interrupted: this is the result so far.")
    parts = [Part(rows=_filled(rows), lines=lines), *([Part(rows=by_seat)] if seats > 1 else [])]
    return Report(f"{_games(result.games)}, seats rotating", parts)


def _length(result: ArenaResult, share: float) -> int:
    """This share of the finished games was over within so many turns."""
    so_far = list(accumulate(result.lengths.values()))
    lengths = zip(result.lengths, so_far, strict=True)
    return next(turns for turns, over in lengths if over >= share * so_far[-1])


def of_grade(grade: Grade, rival: str = "the rival") -> Report:
    lines = [
        f"Against optimal: wins {grade.against_optimal:.4%}",
        f"Against its best response: wins {grade.against_best_response:.4%}",
    ]
    if grade.against_rival is not None:
        lines.append(f"Against {rival}: wins {grade.against_rival:.4%}")
    if grade.mean_score is not None:
        lines.append(f"Alone: scores {grade.mean_score:.4f} on average")
    if grade.note:
        lines.append(grade.note)
    habits = _habits(grade.habits) or [Part(lines=["It gives nothing away."])]
    return Report(f"{grade.kind}, exactly, averaged over both seats", [Part(lines=lines), *habits])


def _habits(habits: Sequence[Habit], exact: bool = True) -> list[Part]:
    shown = [each for each in habits if each.share >= 0.0005][:HABITS]
    sums = [(each.sentence, each.per_game, each.share) for each in shown]
    if (rest := sum(each.per_game for each in habits if each not in shown)) >= 0.00005:
        sums.append(
            ("Smaller habits", rest, sum(each.share for each in habits if each not in shown))
        )
    forms = ("{}", "{:.2%}", "{:.1%}") if exact else ("{}", "≈{:.0%}", "≈{:.0%}")
    rows = [["What it gives away against optimal", "A game", "Share"]]
    rows += [list(map(str.format, forms, each)) for each in sums]
    examples = [
        f"{where(each.position)}: '{each.move}', not '{each.better}'"
        for each in shown
        if each.position
    ]
    return [Part(rows=rows), Part(lines=["The worst of each:", *examples])] if habits else []


def of_marks(marks: Marks, rival: str = "the rival") -> Report:
    rows = [["Strategy", "Rank", "Against optimal", "95% interval", "Best response"]]
    rows[0] += [f"Against {rival}", "Alone"]
    rows += [
        [
            mark.kind,
            str(mark.rank),
            _rate(mark.against_optimal, mark.interval),
            _span(mark.interval),
            _figure(mark.against_best_response),
            _rate(mark.against_rival, mark.interval),
            _figure(mark.mean_score, ".4f"),
        ]
        for mark in marks
        if mark.rank
    ]
    how = "with ≈ for what is simulated" if any(mark.interval for mark in marks) else "exactly"
    graded = f"{len(rows) - 1:,} of {len(marks):,} graded, {how}, averaged over both seats"
    return Report(graded, [Part(rows=_filled(rows) if rows[1:] else ()), *_remarks(marks)])


def of_mark(mark: Mark, rival: str = "the rival") -> Report:
    """A student's own report tells nothing of the others."""
    notes = [mark.note] if mark.note else []
    if mark.error:
        lines = [_unnamed(mark.error, mark.kind), *notes]
        return Report(f"{mark.kind}, not graded", [Part(lines=lines)])
    if not mark.interval:
        return of_grade(Grade(*(getattr(mark, each.name) for each in fields(Grade))), rival)
    won = _rate(mark.against_optimal, mark.interval)
    lines = [f"Against optimal: wins {won} (95% interval: {_span(mark.interval)})"]
    if mark.against_rival is not None:
        lines.append(f"Against {rival}: wins {_rate(mark.against_rival, mark.interval)}")
    parts = [Part(lines=[*lines, *notes]), *_habits(mark.habits or (), exact=False)]
    return Report(f"{mark.kind}, simulated, averaged over both seats", parts)


def of_tournament(result: Tournament) -> Report:
    ranked = sorted((bot for bot in result.bots if bot.rank), key=lambda bot: bot.rank or 0)
    rows = [["Bot", "Rank", "Won", "95% interval"]]
    for bot in ranked:
        rows.append([bot.kind, str(bot.rank), _rate(bot.rate, bot.interval), _span(bot.interval)])
    title = f"{len(ranked):,} entrants, every pair exactly, averaged over both seats"
    if result.games:
        sample = f"≈ is from {_games(result.games)} a pair"
        title = f"{len(ranked):,} entrants, every pair, averaged over both seats; {sample}"
    table = Part(rows=_filled(rows) if ranked else ())
    return Report(title, [table, *_remarks(result.bots), _heat_map(pairs_of(result))])


def _heat_map(pairs: Pairs) -> Part:
    numbers, reach = [str(place + 1) for place in range(len(pairs.names))], pairs.reach
    rows = [["", *numbers]]
    for number, name, cells in zip(numbers, pairs.names, pairs.cells, strict=True):
        rows.append([f"{number:>{len(numbers[-1])}} {name}", *cells])
    shades = [
        [0 if rate is None else max(-1, min(1, (rate - 0.5) / reach)) for rate in rates]
        for rates in pairs.rates
    ]
    return Part(pairs.title, rows=rows, shades=shades)


def of_distribution(found: Distribution) -> Report:
    if found.mean is None:
        return Report(found.what, [Part(lines=["It never ends."])])
    value, endless = max(found, key=found.__getitem__), 1 - sum(found.values())
    likeliest = f"The likeliest is {value:,}, with a chance of {found[value]:.2%}."
    lines = [f"The mean is {found.mean:,.4f}. {likeliest}"]
    if endless > 1e-6:
        lines.append(f"It does not end {endless:.2%} of the time.")
    return Report(found.what, [Part(lines=lines, chart=bars(found))])


def bars(found: Distribution) -> list[Point]:
    """The bars are evenly spaced, so a value that cannot come up leaves a gap."""
    values, tail = list(found), 0.0
    while (tail := tail + found[values[-1]]) < UNSEEN * sum(found.values()):
        values.pop()
    step = math.gcd(*(value - values[0] for value in values)) or 1
    chances = {value: found.get(value, 0) for value in range(values[0], values[-1] + 1, step)}
    return [Point(f"{value:,}", chance, f"{chance:.4%}") for value, chance in chances.items()]


def pairs_of(result: Tournament) -> Pairs:
    ranks = {place: bot.rank for place, bot in enumerate(result.bots) if bot.rank}
    order = sorted(ranks, key=ranks.__getitem__)

    def cell(one: int, other: int) -> str:
        rate, about = result.pairs[one][other], "≈" if result.intervals[one][other] else ""
        return "-" if one == other or rate is None else f"{about}{100 * rate:.1f}"

    return Pairs(
        "How often the row beats the column, in %",
        [result.bots[place].kind for place in order],
        [[None if one == other else result.pairs[one][other] for other in order] for one in order],
        [[cell(one, other) for other in order] for one in order],
    )


def _remarks(lines: Sequence[Mark | Entry]) -> list[Part]:
    notes = [f"{line.kind}: {line.note}" for line in lines if line.note]
    errors = [f"{line.kind}: {_unnamed(line.error, line.kind)}" for line in lines if line.error]
    left_out = ["Left out:", *errors] if errors else []
    return [Part(lines=each) for each in (notes, left_out) if each]


def _unnamed(error: str, kind: str) -> str:
    """The error is to follow the name, so it need not repeat it."""
    name = re.escape(printable(kind))
    error = re.sub(f"^Loading {name} ", "Loading it ", error)
    return re.sub(f"^(The strategy )?{name} ", "It ", error)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _figure(value: float | None, form: str = ".4%") -> str:
    return "" if value is None else f"{value:{form}}"


def _rate(rate: float | None, interval: Interval | None) -> str:
    return f"≈{rate:.2%}" if interval and rate is not None else _figure(rate)


def _span(interval: Interval | None) -> str:
    return "{:.2%} to {:.2%}".format(*interval) if interval else ""


def _filled(rows: Rows) -> Rows:
    """Empty columns are left out."""
    filled = [any(column[1:]) for column in zip(*rows, strict=True)]
    return [[cell for cell, shown in zip(row, filled, strict=True) if shown] for row in rows]
