"""A review to step through: what each player should take away, and any one move with its values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING

from threes.catalogue import Message, Sentences, say
from threes.coach.facts import Hint, Verdict
from threes.errors import IllegalMove
from threes.games.events import Move, Roll
from threes.present.hint import advice
from threes.present.labels import move_label, turn_label
from threes.present.matches import position
from threes.present.review import Review, reviewed, stages_of
from threes.present.story import tell
from threes.present.tutor import comparison
from threes.present.values import shown, unit_notes
from threes.record.model import Record
from threes.record.words import read_move

if TYPE_CHECKING:
    from threes.coach.choices import Choice
    from threes.coach.review import Analysis


@dataclass(frozen=True)
class Stop:
    """A stop is a choice, or else the last thing in a turn. It goes by its place among events."""

    event: int
    turn: int  # From 0.
    seat: int
    mistake: bool


@dataclass(frozen=True)
class Note:
    """A note is something to learn from a game, with the stop that shows it."""

    heading: str
    lead: str
    lines: Sequence[str]
    event: int


@dataclass(frozen=True)
class Takeaway:
    """A player's review opens on this."""

    name: str
    verdict: str
    habit: Note | None
    turning_point: Note | None
    retries: Sequence[int]  # The events of the mistakes to try again, costliest first.


@dataclass(frozen=True)
class Walk:
    takeaways: Sequence[Takeaway]  # By seat.
    stops: Sequence[Stop]  # In the order of play.
    entrances: Sequence[int]  # By turn, the event at which it is best opened.
    people: Sequence[int]  # The seats that are not bots'.


@dataclass(frozen=True)
class Alternative:
    label: str
    value: str
    best: bool
    remark: str  # Whether it is the best, was played, or has just been tried.


@dataclass(frozen=True)
class Study:
    """One stop, in words. Where there was no choice, it has no alternatives."""

    title: str
    lead: str
    good: bool | None  # Whether the move that the lead speaks of was as good as any, or nearly.
    lines: Sequence[str]
    heading: str  # What the values are.
    alternatives: Sequence[Alternative]  # Best first.


def walkthrough(record: Record, wait: bool = True) -> tuple[Review, Walk]:
    from threes.coach.review import analyse  # It loads the solver.

    analysis = analyse(record, wait)
    review = reviewed(record, analysis)
    mistakes = [choice for seat in analysis.seats for choice in seat.choices]
    mistakes = [each for each in mistakes if each.verdict.notable and each.event < record.length]
    mistakes.sort(key=lambda choice: -choice.verdict.cost)
    stops = list(_stops(record, {choice.event for choice in mistakes}))
    # A turn opens at its costliest mistake, or else at its first stop.
    entrances = {stop.turn: stop.event for stop in reversed(stops)}
    entrances |= {choice.turn: choice.event for choice in reversed(mistakes)}
    takeaways = []
    for seat, (name, account) in enumerate(review.players.items()):
        own = [choice for choice in mistakes if choice.seat == seat]
        retries = [choice for choice in own if choice.verdict.serious] or own
        takeaways.append(
            Takeaway(
                name,
                account.sentence,
                _habit(record, review, name, own, wait),
                _turning_point(record, analysis, seat, own, entrances),
                list(dict.fromkeys(choice.event for choice in retries)),
            )
        )
    by_turn = [entrances[turn] for turn in sorted(entrances)]
    return review, Walk(takeaways, stops, by_turn, sorted(record.people))


def study(
    record: Record, event: int, tried: str | Move | None = None, wait: bool = True
) -> tuple[Record, Study]:
    """A stop has a game to draw, and words on the move that was played or is `tried`."""
    from threes.coach.advice import hint_from
    from threes.coach.choices import played, stopped, weighed
    from threes.coach.solutions import Solutions

    if not 0 <= event < record.length:
        raise IllegalMove(Message("walk-no-such-move"))
    steps = (each.made for each in played(record) if each.made)
    moves = [made for made in (*stopped(record), *steps) if made.event == event]
    turn = len(record.cut(event + 1).turns)
    name = record.header.players[record.turns[turn - 1].seat]
    title = say("walk-title", stage=list(stages_of(record))[turn], name=name)
    drawn = record.cut(event if moves else event + 1)
    drawn.header = replace(drawn.header, real_dice=False)  # Nobody is to tap any in.
    if not moves:
        assert drawn.last
        lead, *lines = (moment.text for moment in tell(drawn.last, record.header.players))
        return drawn, Study(title, lead, None, [*lines, say("walk-no-choice")], "", ())
    made, state = moves[0], moves[0].state
    move = None if tried is None else read_move(tried, state)
    if move is not None and move not in state.moves():
        if not isinstance(move, Roll):
            state.step(move)  # The rules say why not.
        raise IllegalMove(Message("walk-no-such-move"))
    solution = Solutions(record, wait).at(state)  # As in the review, so that the two agree.
    verdict = weighed(solution, made if move is None else made._replace(move=move)).verdict
    hint = hint_from(solution, state, verdict.move if verdict.cost else None)
    lead = say("walk-tried", grade=verdict.grade)
    if move is None:
        lead = say("walk-played", name=name, move=move_label(made.move, state), grade=verdict.grade)
    lines = [
        advice(hint),
        comparison(verdict) if verdict.notable else "",
        say("review-stopped") if made.stopped and move is None else "",
        say("hint-approximate") if hint.method == "approximate" else "",
        *unit_notes(hint.unit),
    ]
    heading = say("pagecoach-chances", unit=hint.unit)
    alternatives = list(_alternatives(hint, verdict, moves[-1].move, move))
    said = list(filter(None, lines))
    return drawn, Study(title, lead, not verdict.notable, said, heading, alternatives)


def _stops(record: Record, mistakes: set[int]) -> Iterator[Stop]:
    from threes.coach.choices import played

    turn = 0
    for event, each in enumerate(played(record)):
        if each.made or each.step.end or event == record.length - 1:
            yield Stop(event, turn, each.step.seat, event in mistakes)
        turn += bool(each.step.end)


def _alternatives(
    hint: Hint, verdict: Verdict, played: Move, tried: Move | None
) -> Iterator[Alternative]:
    for move, value in hint.moves.items():
        best = move == hint.best or (move == verdict.move and verdict.grade == "best")
        role = "tried" if move == tried else "played" if move == played else "other"
        remark = say("walk-remark", role=role, best=best) if best or role != "other" else ""
        label = move_label(move, hint.position)
        yield Alternative(label, shown(value, hint.unit, hint.method), best, remark)


def _habit(
    record: Record, review: Review, name: str, mistakes: Sequence["Choice"], wait: bool
) -> Note | None:
    """The costliest kind of mistake, with the costliest of that kind as its example."""
    from threes.coach.advice import hint_from
    from threes.coach.solutions import Solutions

    if not mistakes:
        return None
    habit = review.players[name].habits[0]
    worst = next((choice for choice in mistakes if choice.habit == habit.name), mistakes[0])
    state, move = worst.verdict.position, worst.verdict.move
    where = say("review-where", stage=review.stages[worst.turn + 1], position=position(state))
    hint = hint_from(Solutions(record, wait).at(state), state, move)
    example = Sentences(
        say(f"habit-{habit.name}", name=name, count=habit.count),
        say("walk-example", where=where, move=move_label(move, state), count=habit.count),
    )
    lines = str(example), say("walk-advice", advice=advice(hint))
    heading = say("walk-habit", count=habit.count)
    return Note(heading, say(f"parting-try-{habit.name}"), lines, worst.event)


def _turning_point(
    record: Record,
    analysis: "Analysis",
    seat: int,
    mistakes: Sequence["Choice"],
    entrances: dict[int, int],
) -> Note | None:
    """The turn that took a player furthest towards where they ended."""
    figures, values = analysis.seats[seat].figures, [row[seat] for row in analysis.chart]
    way = 1 if figures.end > figures.start else -1
    swings = [
        (way * (after - before), turn, before, after)
        for turn, (before, after) in enumerate(pairwise(values))
        if before is not None and after is not None
    ]
    if not swings or max(swings)[0] <= 0:
        return None
    swing, turn, before, after = max(swings)
    played, names, unit = record.turns[turn], record.header.players, analysis.unit
    cost = sum(each.verdict.cost for each in mistakes if each.turn == turn and not each.stopped)
    is_result = unit == "win" and after in (0, 1)
    lead = say(
        "walk-swing",
        turn=turn_label(played, names[played.seat]),
        name=names[seat],
        own=played.seat == seat,
        unit=unit,
        before=shown(before, unit, analysis.method),
        after=shown(after, unit, "exact" if is_result else analysis.method),
    )
    chosen = unit == "win" and after < before and cost > swing / 2
    lines = [say("walk-swing-chosen")] if chosen else []
    return Note(say("walk-turning-point"), lead, lines, entrances[turn])
