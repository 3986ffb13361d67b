"""Correcting an earlier turn of a game played with real dice, and all that follows from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from threes.catalogue import Message, Text
from threes.errors import IllegalMove
from threes.games.base import State
from threes.games.outcome import Settlement, TurnEnd
from threes.record.model import Interlude, PlayedTurn, Record, Step
from threes.record.words import read_steps
from threes.table.replay import Missing, replayed, turn_at
from threes.table.typos import typo_warning


@dataclass(frozen=True)
class Correction:
    basis: State  # Where the game stood when this was worked out.
    names: Sequence[str]  # Of everyone who had sat by then.
    index: int  # Of the turn, from 0.
    was: PlayedTurn  # The turn as it stood.
    record: Record  # With the turn put right, and every later turn that can be kept.
    warning: Text | None  # Why the new words look mistyped.
    # A turn to ask for, and to supply to `corrected`. As it is, the record stops there.
    missing: Missing | None
    supplied: tuple[str, ...]
    dropped: list[PlayedTurn]  # Those that the game no longer has, or that follow a missing one.
    lost_interludes: list[Interlude]  # Comings and goings, likewise.
    # Other turns that come to mean something else: each as it was, and as it would be.
    rescored: list[tuple[PlayedTurn, PlayedTurn]]
    resettled: list[tuple[int, Settlement]]  # Each round whose pot now goes to other players.
    moves_totals: bool  # Whether any total changes other than by the turn's own points.

    @property
    def needs_drop(self) -> bool:
        """Whether anything else, as it was played, is lost."""
        return bool(self.dropped or self.rescored or self.lost_interludes)

    @property
    def turn(self) -> PlayedTurn:
        """As it now is."""
        return self.record.turns[self.index]

    @property
    def end(self) -> TurnEnd:
        assert self.turn.end
        return self.turn.end


class Draft(NamedTuple):
    """A correction that is entered a roll or a move at a time."""

    correction: Correction | None  # As far as the whole turns go, once there is one.
    opening: State | None  # Of the turn that is being entered, or None when all are whole.
    steps: Sequence[Step] = ()  # What there is of that turn.


def correctable(record: Record) -> list[int]:
    """The finished turns that people entered."""
    bots = record.header.bots
    return [index for index, turn in enumerate(record.turns) if turn.end and not bots[turn.seat]]


def corrected(record: Record, index: int, words: str, supplied: Sequence[str] = ()) -> Correction:
    """What the game becomes if a turn, counted from 0, was really `words`.

    `supplied` has a whole turn for each that has been `missing` so far. It changes nothing and
    replays only from that turn, so a thread may call it on a copy.
    """
    _check_correctable(record, index)
    replay = replayed(record, index, words, supplied)
    mended, places = replay.record, replay.places
    if index not in places:  # The other turn of two whose boxes are swapped comes first.
        raise IllegalMove(Message("table-cannot-swap"))
    pairs = {old: (record.turns[old], mended.turns[new]) for old, new in places.items()}
    return Correction(
        record.state,
        record.header.players,
        index,
        record.turns[index],
        mended,
        warning=typo_warning(words, list(mended.turns[index].steps())),
        missing=replay.missing,
        supplied=tuple(replay.supplied),
        dropped=[turn for old, turn in enumerate(record.turns) if old not in places],
        lost_interludes=replay.lost_interludes,
        rescored=[
            (was, now)
            for old, (was, now) in pairs.items()
            if old != index and _made(was) != _made(now)
        ],
        resettled=list(_resettled(record, mended)),
        moves_totals=_moves_totals(record, mended, index),
    )


def drafted(record: Record, index: int, words: str, supplied: Sequence[str] = ()) -> Draft:
    """Like `corrected`, but the last of the turns that are given may stop short of its end."""
    _check_correctable(record, index)
    if supplied:
        so_far = corrected(record, index, words, supplied[:-1])
        if so_far.missing is None:
            return Draft(so_far, None)
        opening, last = so_far.missing.state, supplied[-1]
    else:
        turn = record.turns[index]
        # Every box is open, since one that is filled can be swapped.
        opening = record.header.rules.start() if turn.end and turn.end.box else turn.opening
        so_far, last = None, words
    steps = list(read_steps(last, opening))
    if not (steps and steps[-1].end):
        return Draft(so_far, opening, steps)
    correction = corrected(record, index, words, supplied)
    if correction.missing is None:
        return Draft(correction, None)
    opening, begun = correction.missing
    return Draft(correction, opening, list(read_steps(" / ".join(map(str, begun)), opening)))


def _check_correctable(record: Record, index: int) -> None:
    if not record.header.real_dice:
        raise IllegalMove(Message("table-no-corrections"))
    if record.header.bots[turn_at(record, index).seat]:
        raise IllegalMove(Message("table-bots-turn"))


def _made(turn: PlayedTurn) -> tuple[int, str, str] | None:
    return turn.end and (turn.end.points, turn.end.ending, turn.end.box)


def _resettled(old: Record, new: Record) -> Iterator[tuple[int, Settlement]]:
    before = _settlements(old)
    for number, now in _settlements(new).items():
        was = before.get(number)
        if was is None or (was.kind, was.seats) != (now.kind, now.seats):
            yield number, now


def _settlements(record: Record) -> dict[int, Settlement]:
    """How each round came out in the end, after any roll-off."""
    ends = (turn.end for turn in record.turns if turn.end)
    return {end.stage.round: end.settlement for end in ends if end.stage and end.settlement}


def _moves_totals(old: Record, new: Record, index: int) -> bool:
    match = old.header.rules.match
    chips = match.chips_of(old.state.standing)
    before = chips or old.state.scores
    after = match.chips_of(new.state.standing) or new.state.scores
    turn = old.turns[index]
    own = new.turns[index].total - (turn.total if turn.end else turn.opening.score)
    for seat, (was, now) in enumerate(zip(before, after, strict=False)):
        expected = own if seat == turn.seat and not chips else 0
        if now - was not in (0, expected):
            return True
    return False
