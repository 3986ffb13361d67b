"""A game split into luck and skill.

Each event moves every player's value. The part that a choice explains is the gap between the move
made and the best one: the mover *lost* it, and the others were *gifted* theirs. The rest is luck,
so the parts add up to the result exactly.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from threes.coach.choices import Choice, played, stopped, weighed
from threes.coach.facts import Figures, Habit, Method, Unit
from threes.coach.rating import Unrated, fortune, rating
from threes.coach.summary import Banking, Lesson, banking, lesson
from threes.coach.tally import Rolled, tally
from threes.games.events import Dice, Score
from threes.record.model import Record
from threes.solver import library
from threes.solver.solution import Solution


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
    chart: tuple[tuple[float, ...], ...]  # Each seat's value at the start and after every turn.


@dataclass
class _Seat:
    """What one player did."""

    choices: list[Choice] = field(default_factory=list)
    helped: int = 0
    rolls: list[Rolled] = field(default_factory=list)
    swings: list[tuple[float, float]] = field(default_factory=list)
    gifted: float = 0.0
    ungraded: int = 0


def analyse(record: Record, wait: bool = True) -> Analysis:
    rules = record.header.rules
    solution = library.solution(rules.match, wait)
    seats, chart = [_Seat() for _ in range(rules.seats)], [solution.values(rules.start())]
    for each in played(record):
        step, mover = each.step, seats[each.step.seat]
        if each.made:
            choice = weighed(solution, each.made)
            own = not each.stand_in and not choice.helped
            for seat, change in zip(seats, choice.change, strict=True):
                if seat is not mover or not own:
                    seat.gifted += change
            if own:
                mover.choices.append(choice)
            mover.helped += choice.helped and not each.stand_in
        if isinstance(step.event, Dice) and not each.stand_in:
            mover.rolls.append(Rolled(step.before, step.event))
            mover.swings.append(solution.swing(step.before, step.event))
        mover.ungraded += isinstance(step.event, Score)
        if step.end:
            chart.append(solution.values(step.after))
    if record.turns and not record.turns[-1].end:
        chart.append(solution.values(record.state))
    for made in stopped(record):
        seats[made.state.seat].choices.append(weighed(solution, made))
    performances = [
        _performance(solution, record, index, seat, chart[0][index], chart[-1][index])
        for index, seat in enumerate(seats)
    ]
    return Analysis(performances, solution.unit, solution.method, tuple(chart))


def _performance(
    solution: Solution[Any], record: Record, index: int, seat: _Seat, start: float, end: float
) -> Performance:
    choices, winners = seat.choices, record.state.winners
    lost = 0.0 - sum(choice.change[index] for choice in choices if not choice.stopped)
    play, unrated = rating(choices, seat.helped)
    figures = Figures(
        start=start,
        luck=end - start + lost - seat.gifted,
        lost=lost,
        gifted=seat.gifted,
        end=end,
        play=play,
        dice=fortune(seat.swings),
        habits=_habits(choices),
        decisions=len(choices) + seat.helped,
        helped=seat.helped,
        ungraded=seat.ungraded,
        tally=tally(solution, seat.rolls),
    )
    decided = winners and solution.unit == "win"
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
