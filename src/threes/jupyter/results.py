"""A position is drawn from its `Scene`, and every other result from its `Report`."""

from collections.abc import Callable
from typing import Any

from threes.coach.facts import Hint
from threes.games.base import State
from threes.jupyter.markup import bar, dice, line, page, table
from threes.jupyter.report import drawn
from threes.lab import reports
from threes.lab.arena import ArenaResult
from threes.lab.distributions import Distribution
from threes.lab.grade import Grade
from threes.lab.marking import Marks
from threes.lab.tournament import Tournament
from threes.present.hint import hint_report
from threes.present.labels import house_rule_labels
from threes.present.report import Part, Report
from threes.present.review import Review
from threes.present.scene import Scene
from threes.present.turns import turn_words
from threes.record.model import Header, Record


def drawing(thing: object) -> str:
    if isinstance(thing, State):
        return _position(thing)
    report_of = next(REPORTS[kind] for kind in type(thing).__mro__ if kind in REPORTS)
    return drawn(report_of(thing))


def _position(state: State) -> str:
    rules, turn = state.rules, state.rules.turn
    names = tuple(f"Seat {seat + 1}" for seat in range(rules.seats))
    record = Record(Header(rules, names, (None,) * rules.seats))
    record.state = state
    scene = Scene(record)
    rows: list[list[object]] = [["", scene.measure, ""]]
    for seat, standing in enumerate(scene.standings):
        way = bar(standing.finish.made / standing.finish.needed) if standing.finish else ""
        mover = " (to move)" if seat == state.seat and not state.finished else ""
        rows.append([standing.name + mover, standing.text, way])
    title = ", ".join([rules.title, *house_rule_labels(rules, names)])
    if state.finished:
        return page(title, table(rows), scene.situation)
    faces = {"Kept ": state.kept, "Rolled ": state.roll}
    trays = (line(label, dice(map(turn.die.name, each))) for label, each in faces.items() if each)
    stands = f"This turn: {state.turn_total:,}." if state.turn_total else ""
    if len(state.moves()) > 1:
        stands = f"{names[state.seat]}, {turn_words(turn).position(state.hand)}."
    boxes = ", ".join(scene.in_play.open_boxes)
    return page(title, scene.situation, table(rows), *trays, stands, boxes and f"Open: {boxes}.")


def _arena_with_chart(result: ArenaResult) -> Report:
    report, lengths = reports.of_arena(result), result.lengths
    chart = [Part(lengths.what, chart=reports.bars(lengths))] if len(lengths) > 1 else []
    return Report(report.title, [*report.parts, *chart])


REPORTS: dict[type, Callable[[Any], Report]] = {
    Hint: hint_report,
    Review: lambda review: review.report,
    Distribution: reports.of_distribution,
    ArenaResult: _arena_with_chart,
    Grade: reports.of_grade,
    Marks: reports.of_marks,
    Tournament: reports.of_tournament,
}
