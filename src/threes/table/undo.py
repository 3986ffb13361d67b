"""What people have done with real dice, latest last, so that each thing can be taken back whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from threes.games.events import Bank, Dice, Keep, box_label, spelled
from threes.present.labels import turn_label
from threes.present.scorecard import cell
from threes.record.model import Record, Step
from threes.record.words import write_turn

SHOWN_EVENTS = 8


@dataclass(frozen=True, slots=True)
class Entered:
    """A face, a move, a total, or a line of several."""

    seat: int
    what: str  # As in "Bob's bank of 11".
    length: int  # The record's, afterwards. Any events beyond it are bots' moves.
    start: int  # The record's length before.
    previous: Step | None  # And its last step then.

    @classmethod
    def of(cls, steps: Sequence[Step], record: Record) -> "Entered":
        """Steps that are about to be added to a record."""
        seat, start = steps[0].seat, record.length
        what = f"{record.header.players[seat]}'s {_entry(steps)}"
        return cls(seat, what, start + len(steps), start, record.last)

    def taken_from(self, record: Record) -> Record:
        return record.cut(self.start, self.previous)


@dataclass(frozen=True, slots=True)
class Corrected:
    seat: int  # Whose turn was corrected.
    what: str
    length: int
    before: Record  # With every turn that the correction dropped.

    @classmethod
    def of(cls, index: int, before: Record, after: Record) -> "Corrected":
        turn = after.turns[index]
        what = f"the correction of {turn_label(turn, after.header.players[turn.seat])}"
        return cls(turn.seat, what, after.length, before)

    def taken_from(self, record: Record) -> Record:
        restored = self.before.copy()
        restored.header = record.header  # A seat may have changed hands since.
        return restored


class UndoStack:
    def __init__(self, inherited: int) -> None:
        self._done: list[Entered | Corrected] = []
        # A record that was read in does not say how it was entered, so it goes back by events.
        self._inherited = inherited

    def add(self, done: Entered | Corrected) -> None:
        self._done.append(done)

    def latest(self, record: Record, people: Sequence[bool]) -> Entered | Corrected | None:
        if self._done:
            return self._done[-1]
        for turn in reversed(record.turns):
            if people[turn.seat] and turn.start < self._inherited:
                through = record.cut(min(self._inherited, turn.start + len(turn.events)))
                assert through.last
                return Entered.of([through.last], through.cut(through.length - 1))
        return None

    def forget_latest(self, length: int) -> None:
        """It has been taken back, which leaves a record of this length."""
        if self._done:
            self._done.pop()
        else:
            self._inherited = length


def _entry(steps: Sequence[Step]) -> str:
    first, last = steps[0], steps[-1]
    event, end = last.event, last.end
    if end and end.row in first.before.rules.turn.rows:
        return f"{end.points} in {box_label(end.row)}"
    if len(steps) > 1:
        if end and not first.before.turn_begun:
            made = cell(first.before.rules.turn, end).text.lower()
            return made if end.ending == "bust" else f"whole turn of {made}"
        words = write_turn(
            (step.event for step in steps[:SHOWN_EVENTS]), first.before.rules.turn.dice
        )
        return f"entry of {words}{'…' if steps[SHOWN_EVENTS:] else ''}"
    if isinstance(event, Dice):
        return f"roll of {event}"
    if isinstance(event, Keep):
        return f"keep of {spelled(event.faces) or 'no dice'}"
    assert end
    return f"{'bank' if isinstance(event, Bank) else 'score'} of {end.points}"
