"""A game's choices, each weighed against the best move."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from threes.coach.advice import is_clear, verdict
from threes.coach.facts import Verdict
from threes.coach.habits import habit
from threes.games.base import State
from threes.games.events import Move, Score, move_of
from threes.record.model import Help, Record, Step
from threes.solver.graph import EQUAL
from threes.solver.solution import Option, Solution

POINT = 0.05  # What a point thrown away adds to an error. Far behind, little else shows it.
SURE = 0.01  # Nearer than this to a certain result, odds mean little.


class Made(NamedTuple):
    """A move that a player made, or tried to make."""

    state: State
    move: Move
    turn: int  # Among the record's turns, from 0.
    event: int  # And among its events.
    help: Help | None = None
    stopped: bool = False  # By the tutor, and so never played.


class Played(NamedTuple):
    """A step, and whose work it was."""

    step: Step
    made: Made | None  # None where there was nothing to choose.
    stand_in: bool


@dataclass(frozen=True)
class Choice:
    seat: int
    turn: int
    event: int
    verdict: Verdict
    helped: bool  # Whether it followed the coach. A move against the coach is the player's own.
    stopped: bool
    change: tuple[float, ...]  # To each seat's value, against the best move.
    error: float  # Unlike the cost, it is as large for a player who is far behind.
    blind: float  # The mean error of a random move.
    guess: float  # The chance that a random move is as good as any.
    habit: str | None
    clear: bool  # Whether one move is the best, beyond any estimate's error.


def played(record: Record) -> Iterator[Played]:
    marks = record.marks
    for index, turn in enumerate(record.turns):
        for number, step in enumerate(turn.steps()):
            state, event, made = step.before, step.event, None
            if not isinstance(event, Score) and len(state.moves()) > 1:
                move, help = move_of(event), marks.help_with(index, state.hand)
                made = Made(state, move, index, turn.start + number, help)
            yield Played(step, made, marks.is_stand_ins(index, number))


def stopped(record: Record) -> Iterator[Made]:
    """The moves that the tutor stopped, and that the player did not go on to make."""
    for index, turn in enumerate(record.turns):
        if index not in record.marks.helped:
            continue
        positions = [(step.before, step.event) for step in turn.steps()]
        waiting = [] if turn.end else [(record.state, None)]
        for number, (state, event) in enumerate([*positions, *waiting]):
            help = record.marks.help_with(index, state.hand) or Help()
            for move in help.stopped:
                if event is None or move != move_of(event):
                    yield Made(state, move, index, turn.start + number, stopped=True)


def weighed(solution: Solution[Any], made: Made) -> Choice:
    state, options = made.state, solution.options(made.state)
    best, chosen = options[0], next(option for option in options if option.move == made.move)
    errors = [_error(solution, best, option) for option in options]
    graded = verdict(solution, state, best, chosen)
    return Choice(
        seat=state.seat,
        turn=made.turn,
        event=made.event,
        verdict=graded,
        helped=_follows(made.help, graded),
        stopped=made.stopped,
        change=tuple(got - most for got, most in zip(chosen.values, best.values, strict=True)),
        error=_error(solution, best, chosen),
        blind=fmean(errors),
        guess=errors.count(0) / len(errors),
        habit=habit(state.rules.turn, graded.move, graded.better) if graded.cost else None,
        clear=is_clear(solution, state, options),
    )


def _follows(help: Help | None, graded: Verdict) -> bool:
    return help is not None and (graded.grade == "best" or graded.move == help.advised)


def _error(solution: Solution[Any], best: Option, chosen: Option) -> float:
    """The share of the odds of winning that a move gives up, and any points that go with it."""
    if (cost := best.merit - chosen.merit) <= EQUAL:
        return 0.0
    if solution.unit != "win":
        return POINT * max(cost, best.mean - chosen.mean)
    odds = cost / ((best.merit + SURE) * (1 - chosen.merit + SURE))
    return odds + POINT * max(0.0, best.mean - chosen.mean)
