"""Correcting an earlier turn of a game played with real dice, and all that follows from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from threes.catalogue import Message, Sentences, Text
from threes.errors import IllegalMove
from threes.games.base import State
from threes.games.outcome import Stage, TurnEnd
from threes.record import advice
from threes.record.model import PlayedTurn, Record, Step
from threes.record.words import read_steps
from threes.table.typos import typo_warning


class ChangedTotal(NamedTuple):
    """A player's chips, or else score, before and after a correction."""

    seat: int
    was: int
    now: int
    in_chips: bool


@dataclass(frozen=True)
class Correction:
    basis: State  # Where the game stood when this was worked out.
    index: int  # Of the turn, from 0.
    record: Record  # With the turn put right, and every later turn that still fits.
    warning: Text | None  # Why the new words look mistyped.
    dropped: list[PlayedTurn]  # From the first that does not fit, to the last.
    why: Text | None  # That one does not fit.
    # Each pair is as it was, and as it would be.
    rescored: list[tuple[PlayedTurn, PlayedTurn]]  # Later turns that come to mean something else.
    resettled: list[tuple[TurnEnd, TurnEnd]]  # Those that end a round, which comes out otherwise.
    totals: list[ChangedTotal]  # Those that change, other than by the turn's own points.

    @property
    def needs_drop(self) -> bool:
        """Whether a later turn, as it was played, is lost."""
        return bool(self.dropped or self.rescored)

    @property
    def end(self) -> TurnEnd:
        """How the turn now ends."""
        end = self.record.turns[self.index].end
        assert end
        return end


def correctable(record: Record) -> list[int]:
    """The finished turns that people entered."""
    bots = record.header.bots
    return [index for index, turn in enumerate(record.turns) if turn.end and not bots[turn.seat]]


def corrected(record: Record, index: int, words: str) -> Correction:
    """What the game becomes if a turn, counted from 0, was really `words`.

    It changes nothing and replays only from that turn, so a thread may call it on a copy.
    """
    if not record.header.real_dice:
        raise IllegalMove(Message("table-no-corrections"))
    if not 0 <= index < len(record.turns):
        raise IllegalMove(Message("table-no-turn", number=str(index + 1)))
    if record.header.bots[record.turns[index].seat]:
        raise IllegalMove(Message("table-bots-turn"))
    mended = record.before_turn(index)
    steps = [mended.add(step) for step in _whole_turn(words, mended.state)]
    why = None
    try:
        for turn in record.turns[index + 1 :]:
            for step in _replayed(turn, mended.state, record.header.players):
                mended.add(step)
    except IllegalMove as misfit:
        why = misfit.args[0]
    turns = list(zip(record.turns[index:], mended.turns[index:], strict=False))
    ends = [(was.end, now.end) for was, now in turns if was.end and now.end]
    return Correction(
        record.state,
        index,
        mended,
        warning=typo_warning(words, steps),
        dropped=record.turns[len(mended.turns) :],
        why=why,
        rescored=[(was, now) for was, now in turns[1:] if _made(was) != _made(now)],
        resettled=[(was, now) for was, now in ends if was.settlement != now.settlement],
        totals=list(_totals(record, mended, index)),
    )


def _whole_turn(words: str, state: State) -> list[Step]:
    try:
        steps = list(read_steps(words, state))
        if not steps or not steps[-1].end:
            raise IllegalMove(Message("table-whole-turn"))
    except IllegalMove as error:
        raise IllegalMove(Sentences(*error.args, advice.on_words(words, state))) from None
    return steps


def _replayed(turn: PlayedTurn, state: State, names: Sequence[str]) -> list[Step]:
    """A later turn played from here. Raises IllegalMove, saying why, if it no longer fits."""
    name, due = names[turn.seat], names[state.seat]
    if state.finished:
        raise IllegalMove(Message("table-misfit-game-over", name=name))
    if state.turn_begun:
        raise IllegalMove(Message("table-misfit-unfinished", name=name, due=due))
    if state.seat != turn.seat:
        raise IllegalMove(Message("table-misfit-order", name=name, due=due))
    was, now = (state.rules.match.stage(each.standing) for each in (turn.opening, state))
    if was and now and was != now:
        stages = {"was": _named(was), "now": _named(now)}
        raise IllegalMove(Message("table-misfit-stage", name=name, **stages))
    try:
        return list(turn.steps(state))
    except IllegalMove as error:
        raise IllegalMove(Sentences(Message("table-misfit-illegal", name=name), error)) from None


def _named(stage: Stage) -> Message:
    return Message("table-stage", rolloff=stage.rolloff, round=stage.round)


def _made(turn: PlayedTurn) -> tuple[int, str] | None:
    return turn.end and (turn.end.points, turn.end.ending)


def _totals(old: Record, new: Record, index: int) -> Iterator[ChangedTotal]:
    match = old.header.rules.match
    chips = match.chips_of(old.state.standing)
    before = chips or old.state.scores
    after = match.chips_of(new.state.standing) or new.state.scores
    turn = old.turns[index]
    own = new.turns[index].total - (turn.total if turn.end else turn.opening.score)
    for seat, (was, now) in enumerate(zip(before, after, strict=True)):
        expected = own if seat == turn.seat and not chips else 0
        if now - was not in (0, expected):
            yield ChangedTotal(seat, was, now, bool(chips))
