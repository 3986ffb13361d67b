"""What people have done, latest last, so that each thing can be taken back whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from threes.games.comings import Lead
from threes.games.events import Event
from threes.games.outcome import TurnEnd
from threes.record.model import Header, Interlude, PlayedTurn, Record, Step


class Renamed(NamedTuple):
    seat: int
    was: str
    now: str


@dataclass(frozen=True, slots=True)
class Entered:
    """A face, a move, a total, or a line of several."""

    seat: int
    events: tuple[Event, ...]
    from_start: bool  # Whether they began the turn.
    end: TurnEnd | None
    length: int  # The record's, afterwards. Any events beyond it are bots' moves.
    previous: Step | None  # The record's last step before them.

    @classmethod
    def of(cls, steps: Sequence[Step], record: Record) -> "Entered":
        """Steps that are about to be added to a record."""
        events, state = tuple(step.event for step in steps), record.state
        length = record.length + len(steps)
        return cls(state.seat, events, not state.turn_begun, steps[-1].end, length, record.last)

    def taken_from(self, record: Record) -> Record:
        return record.cut(self.length - len(self.events), self.previous)


@dataclass(frozen=True, slots=True)
class Corrected:
    turn: PlayedTurn  # As it was.
    length: int
    before: Record  # With every turn that the correction dropped.

    @property
    def seat(self) -> int:
        return self.turn.seat

    def taken_from(self, record: Record) -> Record:
        return self.before.copy()


@dataclass(frozen=True, slots=True)
class Rearranged:
    """A coming or going, or a change of name."""

    what: Interlude | Renamed
    length: int
    before: Record

    @property
    def seat(self) -> int:
        return self.what.seat

    def taken_from(self, record: Record) -> Record:
        return self.before.copy()


Done = Entered | Corrected | Rearranged


class Undoable(NamedTuple):
    """What `undo` would take back."""

    done: Done
    bots_since: bool  # Whether bots' moves would go with it.
    header: Header

    @property
    def seat(self) -> int:
        return self.done.seat


class UndoStack:
    def __init__(self, inherited: int) -> None:
        self._done: list[Done] = []
        # A record that was read in does not say how it was entered, so it goes back by events.
        self._inherited = inherited

    def add(self, done: Done) -> None:
        self._done.append(done)

    def latest(self, record: Record, people: Sequence[bool] | None) -> Done | None:
        """`people` says by seat whose entries can be taken back: None for nobody's."""
        if self._done:
            return self._done[-1]
        last_coming = record.interludes[-1].turn if record.interludes else 0
        for turn in reversed(record.turns[last_coming:]):
            if people and people[turn.seat] and turn.start < self._inherited:
                through = record.cut(min(self._inherited, turn.start + len(turn.events)))
                assert through.last
                return Entered.of([through.last], through.cut(through.length - 1))
        return _latest_coming(record)

    def forget_latest(self, length: int) -> None:
        """It has been taken back, which leaves a record of this length."""
        if self._done:
            self._done.pop()
        else:
            self._inherited = length


def _latest_coming(record: Record) -> Rearranged | None:
    """The record's own, with the bots' turns since. Who led is no one's doing, and goes with it."""
    if not record.interludes:
        return None
    turn = record.interludes[-1].turn
    through = record.before_turn(turn) if turn < len(record.turns) else record
    if isinstance((latest := through.interludes[-1]).coming, Lead):
        through = through.before_coming()
        if not through.interludes_before(turn):
            return Rearranged(latest, through.length, through)
    return Rearranged(through.interludes[-1], through.length, through.before_coming())
