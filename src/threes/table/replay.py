"""Playing a game again from a corrected turn, keeping every later turn that can be kept.

A later turn stays with its player and its round, and a round keeps the order that it was played in.
Only a turn that the game no longer has is dropped, and only one that it now lacks is asked for.
"""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from threes.catalogue import Message, Sentences
from threes.errors import IllegalMove, ThreesError
from threes.games.base import State
from threes.games.comings import Lead
from threes.games.events import Box, Dice, Event, Score
from threes.games.outcome import Stage
from threes.record import advice
from threes.record.comings import line_of
from threes.record.model import Interlude, PlayedTurn, Record, Step
from threes.record.words import read_steps


class Missing(NamedTuple):
    """A turn that the corrected game needs before the later ones can follow."""

    state: State  # At its start.
    begun: tuple[Event, ...]  # What there is of it, as when it had been stopped as beaten.


class Replay:
    """`record` is the game as far as it could be played again."""

    def __init__(self, old: Record, turns: dict[int, PlayedTurn], supplied: Sequence[str]) -> None:
        """`turns` are those to be played, by their index in the old record."""
        first = min(turns)
        self.record = old.before_turn(first)
        self.missing: Missing | None = None
        self.places = {index: index for index in range(first)}  # Where each old turn now is.
        self.supplied: list[str] = []  # Those that were needed.
        self._old, self._turns, self._supply = old, OrderedDict(turns), iter(supplied)
        self._interludes = list(old.interludes[len(self.record.interludes) :])
        while self._go_on():
            pass
        self.lost_interludes = [
            each for each in self._interludes if not isinstance(each.coming, Lead)
        ]
        self.record.marks = old.marks.moved(self.places)
        self.record.notes = old.notes.moved(self.places)

    def _go_on(self) -> bool:
        """Add whatever comes next, and say whether play can go on."""
        if (state := self.record.state).finished:
            return False
        while self._turns and _stage(self._first_turn.opening) < _stage(state):
            del self._turns[next(iter(self._turns))]  # Its round has ended without it.
        if self._interludes and self._is_due(self._interludes[0]):
            return self._add_interlude(self._interludes[0])
        if not self._turns and not self._interludes:
            return False
        self._keep_leader()
        seat = self.record.state.seat
        index = next((index for index, turn in self._in_this_round() if turn.seat == seat), None)
        return self._add_turn(index)

    @property
    def _first_turn(self) -> PlayedTurn:
        return next(iter(self._turns.values()))

    def _in_this_round(self) -> Iterator[tuple[int, PlayedTurn]]:
        for index, turn in self._turns.items():
            if _stage(turn.opening) != _stage(self.record.state):
                return
            yield index, turn

    def _is_due(self, interlude: Interlude) -> bool:
        """It waits for the turns that came before it, but not for those of players who are out."""
        state = self.record.state
        out = state.rules.match.out(state.standing)
        earlier = takewhile(lambda entry: entry[0] < interlude.turn, self._in_this_round())
        waits = any(turn.seat not in out for _, turn in earlier)
        return not waits and _stage(interlude.before) <= _stage(state)

    def _add_interlude(self, interlude: Interlude) -> bool:
        """Who led is left to `_keep_leader`, since the rules may now agree."""
        if not isinstance(interlude.coming, Lead):
            try:
                self.record = self.record.with_coming(*line_of(interlude, self._old.header))
            except ThreesError:
                return False
        del self._interludes[0]
        return True

    def _keep_leader(self) -> None:
        for _, turn in self._in_this_round():
            if turn.seat == self.record.state.seat:
                return
            with suppress(IllegalMove):
                self.record = self.record.with_coming(Lead(turn.seat))
                return

    def _add_turn(self, index: int | None) -> bool:
        """Play the old turn at this index or, if that is not enough, the next one supplied."""
        state = self.record.state
        steps = [] if index is None else _as_far_as_legal(self._turns.pop(index), state)
        still_in_play = index is not None and not self._old.turns[index].end and not self._turns
        if not (steps and (steps[-1].end or still_in_play)):
            if (words := next(self._supply, None)) is None:
                self.missing = Missing(state, tuple(step.event for step in steps))
            else:
                steps = whole_turn(words, state)
                self.supplied.append(" / ".join(str(step.event) for step in steps))
        if index is not None and steps:
            self.places[index] = len(self.record.turns)
        for step in steps:
            self.record.add(step)
        return self.missing is None


def replayed(record: Record, index: int, words: str, supplied: Sequence[str] = ()) -> Replay:
    """The game if a turn, counted from 0, was really `words`. It changes nothing."""
    turn = turn_at(record, index)
    if turn.end and turn.end.box and _is_one_roll(words, turn.opening):
        words += f" box {turn.end.box}"
    other = _filled_same_box(record, turn, words)
    opening = turn.opening if other is None else record.header.rules.start()  # Every box is open.
    events = [step.event for step in whole_turn(words, opening)]
    turns = dict(enumerate(record.turns))
    turns[index] = replace(turn, events=events)
    if other is not None and turn.end:
        turns[other] = in_box(turns[other], turn.end.box)
    first = index if other is None else min(index, other)
    return Replay(record, {at: each for at, each in turns.items() if at >= first}, supplied)


def turn_at(record: Record, index: int) -> PlayedTurn:
    if not 0 <= index < len(record.turns):
        raise IllegalMove(Message("table-no-turn", number=str(index + 1)))
    return record.turns[index]


def whole_turn(words: str, state: State) -> list[Step]:
    """Words that are only the dice which a turn ended with are taken as standing on them."""
    try:
        steps = list(read_steps(words, state))
        if _is_one_roll(words, state) and not steps[-1].end:
            with suppress(IllegalMove):
                steps += read_steps("stand", steps[-1].after)
        if not steps or not steps[-1].end:
            raise IllegalMove(Message("table-whole-turn", points=state.rules.turn.has_points))
    except IllegalMove as error:
        raise IllegalMove(Sentences(*error.args, advice.on_words(words, state))) from None
    return steps


def _is_one_roll(words: str, state: State) -> bool:
    with suppress(IllegalMove):
        return [type(step.event) for step in read_steps(words, state)] == [Dice]
    return False


def _stage(state: State) -> Stage:
    """A match without rounds is all one round."""
    return state.rules.match.stage(state.standing) or Stage(0)


def _as_far_as_legal(turn: PlayedTurn, state: State) -> list[Step]:
    steps: list[Step] = []
    with suppress(IllegalMove):
        steps.extend(turn.steps(state))  # It keeps those that came before a refusal.
    return steps


def _filled_same_box(record: Record, turn: PlayedTurn, words: str) -> int | None:
    """The index of the player's other turn that has the box which these words fill."""
    if not (turn.end and turn.end.box):
        return None
    end = whole_turn(words, record.header.rules.start())[-1].end
    for index, other in enumerate(record.turns):
        same_box = end and other.end and other.end.box == end.box
        if same_box and other.seat == turn.seat and other is not turn:
            return index
    return None


def in_box(turn: PlayedTurn, box: str) -> PlayedTurn:
    *before, last = turn.events
    filling = Score(last.points, box) if isinstance(last, Score) else Box(box)
    return replace(turn, events=[*before, filling])
