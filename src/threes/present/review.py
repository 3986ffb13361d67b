"""A game's review: the coach's analysis, in words and as a report."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from threes.catalogue import Sentences, percent, say, written
from threes.coach.facts import Chart, Figures, Method, Severity, Tally, Unit
from threes.display import Displayed
from threes.games.base import Rules
from threes.games.events import Move
from threes.present.hint import face_facts
from threes.present.labels import stage_label
from threes.present.matches import position
from threes.present.parting import parting
from threes.present.report import Curves, Entry, Part, Report
from threes.present.tutor import comparison
from threes.present.values import ledger, unit_name, unit_notes
from threes.record.model import Record

if TYPE_CHECKING:
    from threes.coach.choices import Choice
    from threes.coach.review import Analysis, Performance

FIGURES = ("start", "luck", "choices", "gifts", "end")  # The ledger's columns.


@dataclass(frozen=True)
class Mistake:
    turn: int  # Counts everyone's turns from 1.
    position: str  # With the round or the player's own turn, as a scorecard has it.
    move: Move
    better: Move
    cost: float
    grade: Severity
    stopped: bool  # The tutor stopped it, so it cost nothing in this game.


@dataclass(frozen=True)
class Account(Figures):
    sentence: str  # The play, the dice, and what came of them.
    mistakes: tuple[Mistake, ...]  # Every own move short of the best, costliest first.
    joined: bool  # If so, `start` is where they joined.
    left: bool  # If so, `end` is where they left: they neither won nor lost.


@dataclass(frozen=True)
class Review(Displayed):
    players: dict[str, Account]
    unit: Unit
    method: Method
    chart: Chart
    stages: tuple[str, ...]  # By row of it: "Start", or the turn or round as the card has it.
    notes: tuple[str, ...]
    ended_early: bool  # If so, the figures end on the chances as they stood, not on the result.
    report: Report = field(repr=False)  # A part for each seat, the curves, and the ledger.


def review(record: Record, wait: bool = True) -> Review:
    """With `wait` false, it makes do with an estimate where the solve is slow."""
    from threes.coach.review import analyse  # It loads the solver.

    return reviewed(record, analyse(record, wait))


def reviewed(record: Record, analysis: "Analysis") -> Review:
    names = record.header.players
    unit, method, chart = analysis.unit, analysis.method, analysis.chart
    stages, notes = tuple(stages_of(record)), tuple(_notes(record, analysis))
    players, parts, rows = {}, [], [["", *(say(f"review-column-{each}") for each in FIGURES)]]
    standing = record.state.standing
    for seat, (name, performance) in enumerate(zip(names, analysis.seats, strict=True)):
        players[name] = _account(record, seat, performance, stages)
        parts.append(_part(record, seat, performance, stages))
        has_result = record.state.finished and not (standing.ended_early or seat in standing.left)
        rows.append([name, *ledger(performance.figures, unit, method, has_result)])
    caption = say("review-curves", unit=unit_name(unit), exact=method == "exact")
    parts.append(Part(curves=Curves(names, stages, chart, _ticks(chart, unit)), caption=caption))
    parts.append(Part(rows=rows, summary=say("review-figures")))
    report = Report(say("review-title"), parts, notes)
    return Review(players, unit, method, chart, stages, notes, standing.ended_early, report)


def stages_of(record: Record) -> Iterator[str]:
    yield say("review-start")
    times_around, last_seat = 0, len(record.header.players)
    for turn in record.turns:
        times_around += turn.seat <= last_seat
        last_seat = turn.seat
        stage = record.header.rules.match.stage(turn.opening.standing)
        yield stage_label(stage, times_around)


def _account(
    record: Record, seat: int, performance: "Performance", stages: Sequence[str]
) -> Account:
    mistakes = (_mistake(choice, stages) for choice in performance.choices if choice.habit)
    return Account(
        **vars(performance.figures),
        sentence=_sentence(performance),
        mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)),
        joined=seat >= record.header.rules.seats,
        left=seat in record.state.standing.left,
    )


def _mistake(choice: "Choice", stages: Sequence[str]) -> Mistake:
    verdict, turn = choice.verdict, choice.turn + 1
    where = say("review-where", stage=stages[turn], position=position(verdict.position))
    move, better = verdict.move, verdict.better
    return Mistake(turn, where, move, better, verdict.cost, verdict.grade, choice.stopped)


def _part(record: Record, seat: int, performance: "Performance", stages: Sequence[str]) -> Part:
    name, entries = record.header.players[seat], []
    for choice in sorted(performance.choices, key=lambda choice: choice.event):
        if choice.verdict.notable:
            where, grade = _mistake(choice, stages).position, choice.verdict.grade
            text = Sentences(comparison(choice.verdict), choice.stopped and say("review-stopped"))
            entries.append(Entry(say("review-mistake", where=where, grade=grade), str(text)))
    return Part(
        name,
        [*_comings(record, seat), *_remarks(name, performance, record.header.rules)],
        seat=seat,
        lead=_sentence(performance),
        parting=parting(record, seat, performance),
        entries=entries,
        summary=say("review-mistakes", count=len(entries)) if entries else "",
    )


def _sentence(performance: "Performance") -> str:
    play, lesson = performance.figures.play, performance.lesson
    dice = (performance.figures.dice or "").replace(" ", "-")
    if play is None:
        unrated = say("review-unrated", why=performance.unrated)
        return str(Sentences(unrated, dice and say("review-dice-were", dice=dice)))
    rated = (
        say("review-play-and-dice", play=play, dice=dice) if dice else say("review-play", play=play)
    )
    return str(Sentences(rated, lesson and say(f"review-lesson-{lesson}")))


def _comings(record: Record, seat: int) -> Iterator[str]:
    name = record.header.players[seat]
    if seat >= record.header.rules.seats:
        yield say("review-joined", name=name)
    if seat in record.state.standing.left:
        yield say("review-left", name=name)


def _remarks(name: str, performance: "Performance", rules: Rules) -> Iterator[str]:
    figures, grades = performance.figures, [choice.verdict.grade for choice in performance.choices]
    if performance.banking:
        yield say(f"review-banked-{performance.banking}", name=name)
    for habit in figures.habits:
        stopped = habit.stopped and say("review-habit-stopped", count=habit.stopped)
        yield str(Sentences(say(f"habit-{habit.name}", name=name, count=habit.count), stopped))
    if figures.decisions:
        best, nearly = grades.count("best"), grades.count("fine")
        own = grades and say("review-best-moves", best=best, count=len(grades), nearly=nearly)
        helped = figures.helped and say("review-helped", count=figures.helped, own=len(grades))
        yield str(Sentences(own, helped))
    if figures.tally:
        yield _tally(figures.tally, rules)


def _tally(tally: Tally, rules: Rules) -> str:
    least, most = tally.fair
    if not least <= tally.count <= most:
        how = "rare"
    elif not tally.usual:
        how = "no-surprise"
    else:
        how = "as-usual" if tally.count == tally.usual else "near-usual"
    return say(
        "review-tally",
        **face_facts(rules, tally.face),
        count=tally.count,
        among=say("review-rolls" if tally.busts else "review-dice", count=tally.out_of),
        how=how,
        usual=tally.usual,
    )


def _notes(record: Record, analysis: "Analysis") -> Iterator[str]:
    figures = [performance.figures for performance in analysis.seats]
    yield from unit_notes(analysis.unit)
    if analysis.unit == "win" and any(max(abs(f.luck), f.lost, f.gifted) > 1 for f in figures):
        yield say("review-note-over-100")
    if analysis.method == "approximate":
        yield say("review-note-estimates")
    if ungraded := sum(each.ungraded for each in figures):
        yield say("review-note-ungraded", count=ungraded)
    if turns := sum(turn < len(record.turns) for turn in tuple(record.marks.stand_in)):
        yield say("review-note-stand-in", count=turns)
    if record.state.standing.left or record.state.rules.seats > record.header.rules.seats:
        yield say("review-note-comings")
    if record.state.standing.ended_early:
        yield say("review-note-ended-early")
    if not record.state.finished:
        yield say("review-note-unfinished")


def _ticks(chart: Chart, unit: Unit) -> list[tuple[float, str]]:
    if unit == "win":
        return [(chance, percent(chance)) for chance in (0, 0.5, 1)]
    # Even numbers either side of the values, so that the middle is a whole number too.
    values = [value for row in chart for value in row if value is not None]
    low = 2 * math.floor(min(values) / 2)
    high = max(low + 2, 2 * math.ceil(max(values) / 2))
    return [(value, written(value)) for value in (low, (low + high) // 2, high)]
