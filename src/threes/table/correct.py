"""Correcting an earlier turn of a game played with real dice, and all that follows from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from threes.catalogue import Sentences
from threes.errors import IllegalMove
from threes.games.base import State
from threes.games.outcome import TurnEnd
from threes.grammar import counted, listed
from threes.present.labels import turn_label
from threes.present.scene import Scene
from threes.present.story import settled
from threes.record import advice
from threes.record.model import PlayedTurn, Record, Step
from threes.record.words import read_steps
from threes.table.typos import typo_warning

NAMED_TURNS = 4  # Of those dropped; the rest are counted.


@dataclass(frozen=True)
class Correction:
    basis: State  # Where the game stood when this was worked out.
    index: int  # Of the turn, from 0.
    record: Record  # With the turn put right, and every later turn that still fits.
    dropped: list[PlayedTurn]  # From the first that does not fit, to the last.
    why: str  # That one does not fit.
    changes: list[str]  # Everything that changes besides the turn itself, in sentences.
    needs_drop: bool  # Whether a later turn is dropped, or comes to mean something else.
    warning: str | None

    @property
    def end(self) -> TurnEnd:
        """How the turn now ends."""
        end = self.record.turns[self.index].end
        assert end
        return end

    @property
    def queries(self) -> list[str]:
        """What to show, and ask about, before it is saved."""
        return [self.warning, *self.changes] if self.warning else self.changes


def correctable(record: Record) -> list[int]:
    """The finished turns that people entered."""
    bots = record.header.bots
    return [index for index, turn in enumerate(record.turns) if turn.end and not bots[turn.seat]]


def corrected(record: Record, index: int, words: str) -> Correction:
    """What the game becomes if a turn, counted from 0, was really `words`.

    It changes nothing and replays only from that turn, so a thread may call it on a copy.
    """
    if not record.header.real_dice:
        raise IllegalMove("Only real dice can be corrected: on the program's, a roll is a roll.")
    if not 0 <= index < len(record.turns):
        raise IllegalMove(f"There is no turn {index + 1} to correct.")
    if record.header.bots[record.turns[index].seat]:
        raise IllegalMove("The program rolls for a bot, so its turns cannot be corrected.")
    mended = record.before_turn(index)
    steps = [mended.add(step) for step in _whole_turn(words, mended.state)]
    why = ""
    try:
        for turn in record.turns[index + 1 :]:
            for step in _replayed(turn, mended.state, record.header.players):
                mended.add(step)
    except IllegalMove as misfit:
        why = str(misfit)
    dropped = record.turns[len(mended.turns) :]
    rescored = list(_rescored(record, mended, index))
    changes = [
        *rescored,
        *_resettled(record, mended, index),
        *([why, _loss(dropped, record.header.players)] if dropped else []),
        *_standings(record, mended, index),
        *_outcome(record.state, mended.state, record.header.players),
    ]
    needs_drop = bool(dropped or rescored)
    return Correction(
        record.state, index, mended, dropped, why, changes, needs_drop, typo_warning(words, steps)
    )


def _whole_turn(words: str, state: State) -> list[Step]:
    try:
        steps = list(read_steps(words, state))
        if not steps or not steps[-1].end:
            raise IllegalMove("Give the whole turn, to its end, or just its score.")
    except IllegalMove as error:
        raise IllegalMove(Sentences(*error.args, advice.on_words(words, state))) from None
    return steps


def _replayed(turn: PlayedTurn, state: State, names: Sequence[str]) -> list[Step]:
    """A later turn played from here. Raises IllegalMove, saying why, if it no longer fits."""
    name = names[turn.seat]
    if state.finished:
        raise IllegalMove(f"The game would be over before {name}'s turn.")
    if state.turn_begun:
        raise IllegalMove(f"{names[state.seat]}'s turn would not be over before {name}'s next.")
    if state.seat != turn.seat:
        raise IllegalMove(f"It would be {names[state.seat]}'s turn where {name} played.")
    if (now := _stage(state)) != (then := _stage(turn.opening)):
        raise IllegalMove(f"{name}'s turn in {then} would fall in {now}.")
    try:
        return list(turn.steps(state))
    except IllegalMove as error:
        raise IllegalMove(f"{name}'s later turn would be impossible. {error}") from None


def _stage(state: State) -> str:
    stage = state.rules.match.stage(state.standing).lower()
    return "a roll-off" if stage == "roll-off" else stage


def _pairs(old: Record, new: Record, start: int) -> Iterator[tuple[PlayedTurn, TurnEnd, TurnEnd]]:
    """Each finished turn that stays, with how it ended and how it now ends."""
    for was, now in zip(old.turns[start:], new.turns[start:], strict=False):
        if was.end and now.end:
            yield was, was.end, now.end


def _rescored(old: Record, new: Record, index: int) -> Iterator[str]:
    for was, now in zip(old.turns[index + 1 :], new.turns[index + 1 :], strict=False):
        if _made(was) != _made(now):
            label = turn_label(was, old.header.players[was.seat])
            yield f"{label} would be {_made(now)} instead of {_made(was)}."


def _made(turn: PlayedTurn) -> str:
    if not (end := turn.end):
        return "unfinished"
    points = counted(end.points, "point")
    special = {
        "bust": "a bust",
        "safe": f"a safe {end.points}",
        "penalty": f"{points} (a penalty)",
        "beaten": f"beaten at {end.points}",
    }
    return special.get(end.ending, points)


def _resettled(old: Record, new: Record, index: int) -> Iterator[str]:
    names = old.header.players
    for _, was, now in _pairs(old, new, index):
        if was.settlement != now.settlement:
            parts = [f"{now.row} would end differently."]
            parts += [f"Before: {settled(was.settlement, names)}"] if was.settlement else []
            parts += [f"Now: {settled(now.settlement, names)}"] if now.settlement else []
            yield " ".join(parts)


def _loss(dropped: Sequence[PlayedTurn], names: Sequence[str]) -> str:
    named = [
        turn_label(turn, names[turn.seat])
        + (f" ({turn.opening.rules.turn.label(turn.end.points)})" if turn.end else "")
        for turn in dropped[:NAMED_TURNS]
    ]
    if more := len(dropped) - len(named):
        named.append(f"{more:,} more")
    return f"{counted(len(dropped), 'later turn')} would be dropped: {listed(named)}."


def _standings(old: Record, new: Record, index: int) -> Iterator[str]:
    """Chips or scores that change, other than by the turn's own points."""
    if (measure := Scene(old).measure) == "Hands":
        return
    unit = "chip" if measure == "Chips" else "point"
    before, after = (
        state.rules.match.chips_of(state.standing) or state.scores
        for state in (old.state, new.state)
    )
    was, now = old.turns[index], new.turns[index]
    own = now.total - (was.total if was.end else was.opening.scores[was.seat])
    for seat, name in enumerate(old.header.players):
        expected = own if seat == was.seat and unit == "point" else 0
        if after[seat] - before[seat] not in (0, expected):
            yield f"{name} would have {counted(after[seat], unit)} instead of {before[seat]:,}."


def _outcome(old: State, new: State, names: Sequence[str]) -> Iterator[str]:
    if old.winners == new.winners:
        return
    was, now = ([names[seat] for seat in state.winners] for state in (old, new))
    if not now:
        yield f"{listed(was)} would not have won yet: the game would go on."
    elif was:
        yield f"{listed(now)} would win instead of {listed(was)}."
    else:
        yield f"{listed(now)} would win, and the game would be over."
