"""Beside a mistake lie positions where the same habit is right: its turn, with other dice.

Late in a race it may never be right to bank, so later tries go back to the player's earlier turns.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from threes.coach.advice import is_clear
from threes.coach.habits import habit
from threes.coach.solutions import Solutions
from threes.games.base import State
from threes.games.events import ROLL, Dice, Event, Move, Roll
from threes.record.model import Record
from threes.solver.folk import folk_keep, has_folk_advice
from threes.solver.graph import EQUAL

TRIES = 80
TRIES_A_TURN = 10  # The notes keep answers by a try's number, so this must not change.
LONGEST_TURN = 40
COMPARED = 5  # Of the first so many that are found, the nearest is taken.


def replayed(record: Record, event: int, number: int, steps: int) -> Record:
    """The game is cut at the start of a try's turn, and goes on for so many of the try's steps."""
    game = _before_try(record, event, number)
    for each, _ in islice(_walk(game.state, event, number), steps):
        game.append(each)
    return game


def where_right(record: Record, event: int, played: Move, wait: bool) -> tuple[int, int] | None:
    """A try and its steps lead to where the opposite of a played move is the mistake."""
    state, solutions = record.cut(event).state, Solutions(record, wait)
    turn, better = state.rules.turn, solutions.at(state).options(state)[0].move
    if (opposite := habit(turn, better, played)) == habit(turn, played, better):
        return None

    def found() -> Iterator[tuple[int, int, int]]:
        for number in range(TRIES):
            walk = _walk(_before_try(record, event, number).state, event, number)
            for steps, (_, there) in enumerate(walk, 1):
                if len(there.moves()) < 2:
                    continue
                best, other, *_ = options = (solution := solutions.at(there)).options(there)
                if solution.unit == "win" and best.merit >= 1 - EQUAL:
                    break  # Nobody needs a puzzle to take a win.
                is_opposite = habit(turn, other.move, best.move) == opposite
                if is_opposite and is_clear(solution, there, options):
                    yield abs(there.turn_total - state.turn_total), number, steps

    nearest = min(islice(found(), COMPARED), default=None)
    return nearest[1:] if nearest else None


def _before_try(record: Record, event: int, number: int) -> Record:
    seat = record.cut(event).state.seat
    starts = [turn.start for turn in record.turns if turn.seat == seat and turn.start <= event]
    return record.cut(starts[max(0, len(starts) - 1 - number // TRIES_A_TURN)] if starts else event)


def _walk(state: State, event: int, number: int) -> Iterator[tuple[Event, State]]:
    """A turn is rolled on until it would end. No solver is asked, so a try is always one turn."""
    luck, turn = Random(f"{state.scores} {event} {number}"), state.rules.turn
    for _ in range(LONGEST_TURN):
        move: Move | Dice = ROLL
        if ROLL not in (moves := state.moves()):
            is_folk = has_folk_advice(state.rules)
            move = folk_keep(turn, state.hand) if is_folk else luck.choice(moves)
        if isinstance(move, Roll):
            faces = luck.choices(turn.die.faces, turn.die.weights, k=state.dice_to_roll)
            move = Dice(tuple(faces), turn.die)
        state, end = state.step(move)
        if end:
            return
        yield move, state
