"""Beside a mistake lie positions where the same habit is right: the same turn, with other dice."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from threes.coach.advice import is_clear_among
from threes.coach.habits import habit
from threes.games.base import State
from threes.games.events import ROLL, Dice, Event, Move, Roll
from threes.record.model import Record
from threes.solver.folk import folk_keep, has_folk_advice
from threes.solver.graph import EQUAL
from threes.solver.solution import Solution

TURNS_TRIED, LONGEST_TURN = 40, 40


def replayed(record: Record, event: int, seed: str, steps: int) -> Record:
    """The game as far as an event's turn, and so many steps of that turn with a seed's dice."""
    game = _before_turn(record, event)
    for each, _ in islice(_walk(game.state, seed), steps):
        game.append(each)
    return game


def where_right(
    solution: Solution[Any], record: Record, event: int, played: Move, name: str
) -> str | None:
    """The name is extended by a try and its steps, which end where the opposite is the mistake."""
    state, start = record.cut(event).state, _before_turn(record, event).state
    turn, better = state.rules.turn, solution.options(state)[0].move
    if (opposite := habit(turn, better, played)) == habit(turn, played, better):
        return None
    for number in range(TURNS_TRIED):
        for steps, (_, there) in enumerate(_walk(start, seed := f"{name}.{number}"), 1):
            if len(there.moves()) < 2:
                continue
            best, other, *_ = options = solution.options(there)
            if solution.unit == "win" and best.merit >= 1 - EQUAL:
                break  # Nobody needs a puzzle to take a win.
            if habit(turn, other.move, best.move) == opposite and is_clear_among(
                solution, there, options
            ):
                return f"{seed}.{steps}"
    return None


def _before_turn(record: Record, event: int) -> Record:
    return record.cut(event - record.cut(event).place[1])


def _walk(state: State, seed: str) -> Iterator[tuple[Event, State]]:
    """A turn is rolled on until it would end. No solver is asked, so a seed is always one turn."""
    luck, turn = Random(seed), state.rules.turn
    for _ in range(LONGEST_TURN):
        move: Move | Dice = ROLL
        if ROLL not in (moves := state.moves()):
            is_folk = has_folk_advice(state.rules)
            move = folk_keep(turn, state.hand) if is_folk else luck.choice(moves)
        if isinstance(move, Roll):
            faces = luck.choices(turn.die.faces, turn.die.weights, k=state.dice_to_roll)
            move = Dice(faces, turn.die)
        state, end = state.step(move)
        if end:
            return
        yield move, state
