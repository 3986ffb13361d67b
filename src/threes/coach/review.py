"""A game split into luck and skill.

Each event moves every player's value. The part that a choice explains is the gap between the move
made and the best one: the mover *lost* it, and the others were *gifted* theirs. The rest is luck,
so the parts add up to the result exactly.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from threes.coach import summary, wording
from threes.coach.choices import Choice, played, stopped, weighed
from threes.coach.habits import habit_sentence
from threes.coach.rating import Unrated, fortune, rating
from threes.coach.report import Account, Habit, Mistake, Review
from threes.coach.tally import tally
from threes.games.events import Dice, Score
from threes.grammar import counted
from threes.record.model import Record
from threes.solver import library
from threes.solver.solution import Solution


@dataclass
class _Seat:
    """What one player did."""

    choices: list[Choice] = field(default_factory=list)  # Their own, played or stopped.
    helped: int = 0
    rolls: list[Dice] = field(default_factory=list)
    swings: list[tuple[float, float]] = field(default_factory=list)
    gifted: float = 0.0
    ungraded: int = 0
    turns: int = 0


def review(record: Record, wait: bool = True) -> Review:
    return review_from(library.solution(record.header.rules.match, wait), record)


def review_from(solution: Solution[Any], record: Record) -> Review:
    rules, names = record.header.rules, record.header.players
    seats = [_Seat() for _ in names]
    chart, stages = [solution.values(rules.start())], ["Start"]
    for each in played(record):
        step, mover = each.step, seats[each.step.seat]
        if len(stages) == len(chart):
            stages.append(wording.when(step.before, mover.turns))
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
            mover.rolls.append(step.event)
            mover.swings.append(solution.swing(step.before, step.event))
        mover.ungraded += isinstance(step.event, Score)
        if step.end:
            mover.turns += 1
            chart.append(solution.values(step.after))
    if len(chart) < len(stages):
        chart.append(solution.values(record.state))
    for made in stopped(record):
        seats[made.state.seat].choices.append(weighed(solution, made))

    def account(index: int, seat: _Seat) -> Account:
        start, end = chart[0][index], chart[-1][index]
        lost = 0.0 - sum(choice.change[index] for choice in seat.choices if not choice.stopped)
        mistakes = (_mistake(choice, stages) for choice in seat.choices if choice.habit)
        rated = rating(seat.choices)
        figures = Account(
            start=start,
            luck=end - start + lost - seat.gifted,
            lost=lost,
            gifted=seat.gifted,
            end=end,
            play=None if isinstance(rated, Unrated) else rated,
            dice=fortune(seat.swings),
            habits=_habits(names[index], seat.choices),
            mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)),
            decisions=len(seat.choices) + seat.helped,
            helped=seat.helped,
            ungraded=seat.ungraded,
            tally=tally(rules.turn, seat.rolls),
        )
        winners = record.state.winners if solution.unit == "win" else ()
        return replace(
            figures,
            sentence=summary.sentence(figures, rated, index in winners if winners else None),
            counts=summary.counts(seat.choices, seat.helped),
            banking=summary.banking(record, index, seat.choices),
        )

    players = {names[index]: account(index, seat) for index, seat in enumerate(seats)}
    return Review(
        players=players,
        unit=solution.unit,
        method=solution.method,
        chart=tuple(chart),
        stages=tuple(stages),
        notes=_notes(solution, record, list(players.values())),
        finished=record.state.finished,
    )


def _mistake(choice: Choice, stages: list[str]) -> Mistake:
    where = f"{stages[choice.turn + 1]}, {wording.position(choice.state)}"
    verdict = choice.verdict
    if choice.stopped:
        verdict = replace(verdict, sentence=f"{verdict.sentence} The tutor stopped it.")
    return Mistake(
        **vars(verdict),
        turn=choice.turn + 1,
        event=choice.event,
        position=where,
        stopped=choice.stopped,
    )


def _habits(name: str, choices: list[Choice]) -> tuple[Habit, ...]:
    by_habit = defaultdict(list)
    for choice in choices:
        if choice.habit and choice.verdict.notable:
            by_habit[choice.habit].append(choice)
    habits = (_habit(name, key, made) for key, made in by_habit.items())
    return tuple(sorted(habits, key=lambda habit: -habit.cost))


def _habit(name: str, key: str, made: list[Choice]) -> Habit:
    sentence = f"{name} {habit_sentence(key, len(made))}."
    if stops := sum(choice.stopped for choice in made):
        sentence += f" That counts {counted(stops, 'move')} that the tutor stopped."
    return Habit(key, len(made), sum(choice.verdict.cost for choice in made), sentence)


def _notes(solution: Solution[Any], record: Record, accounts: list[Account]) -> tuple[str, ...]:
    notes = [wording.unit_note(solution.unit)]
    if solution.unit == "win" and any(max(abs(a.luck), a.lost, a.gifted) > 1 for a in accounts):
        notes.append("A total can pass 100%: a chance that is lost can come back, and go again.")
    if solution.method == "approximate":
        notes.append("These figures are estimates (≈), not an exact solution of this game.")
    if ungraded := sum(account.ungraded for account in accounts):
        notes.append(
            f"Ungraded: {counted(ungraded, 'turn')} entered as a bare result. "
            "The change from such a turn is counted as luck."
        )
    if turns := sum(turn < len(record.turns) for turn in tuple(record.marks.stand_in)):
        notes.append(
            f"A bot stood in for {counted(turns, 'turn')}. Its moves count as someone else's."
        )
    if not record.state.finished:
        notes.append("The game is not over: the end is where it stands now.")
    return tuple(filter(None, notes))
