"""What comes out of a command to a table, before anything has happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from threes.games.base import State
from threes.record.model import Record, Step

Kind = Literal[
    "move",  # On the program's dice: a bot's, or anyone's where the dice are not real.
    "entry",  # A person's, with real dice.
    "correction",
    "undo",
    "coming",  # Someone joins or leaves, or the game is ended early.
    "rename",
]


@dataclass(frozen=True, slots=True)
class Change:
    """What to store. `Table.redo` rebuilds a table from these, with all that can be undone."""

    kind: Kind
    # In the record's words. A correction has the whole new turn, a coming or going has its line,
    # and a rename has the old name and the new.
    events: tuple[str, ...] = ()
    turn: int | None = None  # The turn corrected, from 0.
    dropped: int = 0  # How many turns are given up, off the end, before it is corrected.
    supplied: tuple[str, ...] = ()  # The turns that the correction left missing.


@dataclass(frozen=True, slots=True)
class Checked:
    """A command that the rules allow. Nothing changes until the table applies it."""

    change: Change
    basis: State  # It holds only while the table stands here.
    steps: Sequence[Step] = ()  # What a move or an entry adds.
    record: Record | None = None  # What any other change leaves.
