"""A game split into luck and skill.

Each event moves every player's value. The part that a choice explains is the gap between the move
made and the best one: the mover *lost* it, and the others were *gifted* theirs. The rest is luck,
so the parts add up to the result exactly. To join or to leave is a choice too, so what it does to
the others' chances is gifted. A game that is ended early ends on the chances as they stood.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice

from threes.coach.choices import Choice, played, stopped, weighed
from threes.coach.facts import Chart, Figures, Habit, Method, Unit
from threes.coach.rating import Unrated, fortune, rating
from threes.coach.solutions import Solutions
from threes.coach.summary import Banking, Lesson, banking, lesson
from threes.coach.tally import Rolled, tally
from threes.games.base import State
from threes.games.comings import GameOver
from threes.games.events import Dice, Score
from threes.record.model import Record


@dataclass(frozen=True)
class Performance:
    """One player's part in a game."""

    figures: Figures
    choices: list[Choice]  # Their own, played or stopped.
    unrated: Unrated | None
    lesson: Lesson | None
    banking: Banking | None


@dataclass(frozen=True)
class Analysis:
    seats: list[Performance]
    unit: Unit
    method: Method
    chart: Chart


@dataclass
class _Seat:
    """What one player did."""

    choices: list[Choice] = field(default_factory=list)
    helped: int = 0
    rolls: list[Rolled] = field(default_factory=list)
    swings: list[tuple[float, float]] = field(default_factory=list)
    lost: float = 0.0
    gifted: float = 0.0
    ungraded: int = 0


def analyse(record: Record, wait: bool = True, dice: bool = True) -> Analysis:
    """Rating and tallying the `dice` takes most of the time, so it can be left out."""
    solutions, seats = Solutions(record, wait), [_Seat() for _ in record.header.players]
    unit = "win" if len(seats) > 1 else solutions.at(record.state).unit
    values = cache(partial(_values, solutions, unit))
    first = min(max(0, record.header.practice - 1), record.length)
    for each in islice(played(record), first, None):
        step, mover = each.step, seats[each.step.seat]
        solution = solutions.at(step.before)
        if each.made:
            choice = weighed(solution, each.made)
            own = not each.stand_in and not choice.helped
            # No chance is at stake before a rival has come, and later joiners have no part in it.
            changes = choice.change if solution.unit == unit else ()
            for seat, change in zip(seats, changes, strict=False):
                if seat is mover and own:
                    seat.lost -= change
                else:
                    seat.gifted += change
            if own:
                mover.choices.append(choice)
            mover.helped += choice.helped and not each.stand_in
        if dice and isinstance(step.event, Dice) and not each.stand_in:
            mover.rolls.append(Rolled(step.before, step.event))
            mover.swings.append(solution.swing(step.before, step.event))
        mover.ungraded += isinstance(step.event, Score)
        if step.end:
            values(step.after)  # For the chart. Later, the next turn would have to be solved again.
    for made in stopped(record):
        seats[made.state.seat].choices.append(weighed(solutions.at(made.state), made))
    begun = record.cut(first) if record.header.practice else None
    chart: list[tuple[float | None, ...]] = [(None,) * len(seats)] * (
        begun.place[0] if begun else 0
    )
    for reached, resumed in _between_turns(record, begun):
        before, after = values(reached), values(resumed)
        for index in before.keys() & after.keys():
            seats[index].gifted += after[index] - before[index]
        chart.append(tuple(map((before | after).get, range(len(seats)))))
    performances = [
        _performance(solutions, record, index, seat, tuple(chart))
        for index, seat in enumerate(seats)
    ]
    return Analysis(performances, unit, solutions.method, tuple(chart))


def _between_turns(record: Record, begun: Record | None) -> Iterator[tuple[State, State]]:
    """At the start and after every turn: the position before any comings and goings, and after.

    A practice game starts where it was `begun`.
    """
    states = list(enumerate([*(turn.opening for turn in record.turns), record.state]))
    if begun:
        yield begun.state, begun.state
    for turn, state in states[begun.place[0] + 1 if begun else 0 :]:
        interludes = record.interludes_before(turn)
        if interludes and isinstance(interludes[-1].coming, GameOver):
            state = interludes[-1].before
        yield interludes[0].before if interludes and turn else state, state


def _values(solutions: Solutions, unit: Unit, state: State) -> dict[int, float]:
    """Each seat that is playing has this value."""
    playing = state.rules.match.playing(state.standing)
    if unit == "win" and len(playing) == 1:
        return {playing[0]: 1.0}
    values = solutions.at(state).values(state)
    return {seat: values[seat] for seat in playing}


def _performance(
    solutions: Solutions, record: Record, index: int, seat: _Seat, chart: Chart
) -> Performance:
    choices, winners = seat.choices, record.state.winners
    values = [value for row in chart if (value := row[index]) is not None] or [0.0]
    start, end = values[0], values[-1]
    play, unrated = rating(choices, seat.helped)
    figures = Figures(
        start=start,
        luck=end - start + seat.lost - seat.gifted,
        lost=seat.lost,
        gifted=seat.gifted,
        end=end,
        play=play,
        dice=fortune(seat.swings),
        habits=_habits(choices),
        decisions=len(choices) + seat.helped,
        helped=seat.helped,
        ungraded=seat.ungraded,
        tally=tally(solutions.at(seat.rolls[0].state), seat.rolls) if seat.rolls else None,
    )
    # Once someone has come or gone, more than play and dice made the result.
    decided = winners and record.header.rules.seats > 1 and not record.interludes
    learnt = lesson(figures, choices, index in winners) if decided else None
    return Performance(figures, choices, unrated, learnt, banking(record, index, choices))


def _habits(choices: list[Choice]) -> tuple[Habit, ...]:
    by_habit = defaultdict(list)
    for choice in choices:
        if choice.habit and choice.verdict.notable:
            by_habit[choice.habit].append(choice)
    habits = (
        Habit(name, len(made), sum(c.verdict.cost for c in made), sum(c.stopped for c in made))
        for name, made in by_habit.items()
    )
    return tuple(sorted(habits, key=lambda habit: -habit.cost))
