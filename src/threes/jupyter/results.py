"""A drawing for each kind of thing that the API returns."""

from functools import singledispatch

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


@singledispatch
def drawing(thing: object) -> str:
    raise NotImplementedError


@drawing.register
def _position(state: State) -> str:
    rules, hand, turn = state.rules, state.hand, state.rules.turn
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
    where = turn_words(turn).position(hand) if state.roll or turn.open_ended else ""
    stands = where and f"{names[state.seat]}, {where}."
    boxes = getattr(hand, "boxes", "") and f"Open: {', '.join(hand.boxes)}."
    return page(title, scene.situation, table(rows), *trays, stands, boxes)


@drawing.register
def _hint(hint: Hint) -> str:
    return drawn(hint_report(hint))


@drawing.register
def _review(review: Review) -> str:
    return drawn(review.report)


@drawing.register
def _spread(spread: Distribution) -> str:
    return drawn(reports.of_distribution(spread))


@drawing.register
def _arena(result: ArenaResult) -> str:
    report, lengths = reports.of_arena(result), result.lengths
    chart = [Part(lengths.what, chart=reports.bars(lengths))] if len(lengths) > 1 else []
    return drawn(Report(report.title, [*report.parts, *chart]))


@drawing.register
def _grade(grade: Grade) -> str:
    return drawn(reports.of_grade(grade))


@drawing.register
def _marks(marks: Marks) -> str:
    return drawn(reports.of_marks(marks))


@drawing.register
def _tournament(result: Tournament) -> str:
    return drawn(reports.of_tournament(result))
