"""A table that is never ahead of the database: a change is saved, or it did not happen."""

import time
from collections import deque
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import islice

from threes.errors import IllegalMove, ThreesError
from threes.games.events import Event, Move
from threes.record.model import Record, Step
from threes.record.words import read_steps
from threes.record.write import write_record
from threes.table.table import Table
from threes.web.arrangement import Arrangement, Frozen
from threes.web.refusal import Refusal
from threes.web.store import Store


class Change(Frozen):
    """One row of the database."""

    arrangement: Arrangement | None = None
    rewind: int | None = None  # Keep only so many of the events before.
    events: tuple[str, ...] = ()  # In the record's words.


class StoredTable:
    def __init__(self, store: Store, code: str, arrangement: Arrangement) -> None:
        self.code, self.arrangement, self.version = code, arrangement, 0
        self.last_step: Step | None = None
        self.changed_at = time.monotonic()
        self._store = store
        self._table: Table | None = None

    @classmethod
    def load(cls, store: Store, code: str) -> "StoredTable | None":
        rows = store.read(code)
        try:
            return cls._folded(store, code, rows) if rows else None
        except (ValueError, ThreesError):
            fault = f"Table {code} is damaged in the server's database, and is left as it is."
            raise Refusal("storage", fault) from None

    @property
    def table(self) -> Table:
        if self._table is None:
            raise IllegalMove("The game has not started.")
        return self._table

    @property
    def finished(self) -> bool:
        return self._table is not None and self._table.state.finished

    def written(self) -> str:
        """The record to download. Only a finished game's holds the secret."""
        record = copy(self.table.record)
        record.header = self.arrangement.header(reveal=self.finished)
        return write_record(record)

    def arrange(self, arrangement: Arrangement) -> None:
        header = arrangement.header() if arrangement.started else None
        self._save(Change(arrangement=arrangement))
        self.arrangement = arrangement
        if header:
            record = self._table.record if self._table else Record(header)
            record.header = header
            self._table = Table(record, dice=arrangement.dice())

    def enter(self, words: str) -> list[Step]:
        return self._saved(self.table.enter(words))

    def play(self, move: Move) -> list[Step]:
        return self._saved([self.table.play(move)])

    def undo(self) -> None:
        before = self.table.record
        self.table.undo()
        after, self.table.record = self.table.record, before
        self.rewrite(after)

    def rewrite(self, record: Record) -> None:
        """Go on with another history."""
        pairs = enumerate(zip(self.table.record.events(), record.events(), strict=False))
        shortest = min(record.length, self.table.record.length)
        same = next((index for index, (old, new) in pairs if old != new), shortest)
        self._save(Change(rewind=same, events=_words(islice(record.events(), same, None))))
        self._resume(record)

    def _saved(self, steps: list[Step]) -> list[Step]:
        try:
            self._save(Change(events=_words(step.event for step in steps)))
        except Refusal:
            record = self.table.record
            self._resume(Record(record.header, islice(record.events(), record.length - len(steps))))
            raise
        self.last_step = steps[-1]
        return steps

    def _save(self, change: Change) -> None:
        row = change.model_dump_json(exclude_defaults=True)
        self._store.append(self.code, self.version + 1, row)
        self.version, self.changed_at = self.version + 1, time.monotonic()

    def _resume(self, record: Record) -> None:
        self._table = Table(record, dice=self.arrangement.dice())
        self.last_step = next(iter(deque(record.steps(), maxlen=1)), None)

    @classmethod
    def _folded(cls, store: Store, code: str, rows: Sequence[tuple[int, str]]) -> "StoredTable":
        arrangement: Arrangement | None = None
        events: list[str] = []
        for _, row in rows:
            change = Change.model_validate_json(row)
            arrangement = change.arrangement or arrangement
            if change.rewind is not None:
                del events[change.rewind :]
            events += change.events
        if arrangement is None or rows[-1][0] != len(rows):
            raise ValueError("A change is missing.")
        stored = cls(store, code, arrangement)
        stored.version = len(rows)
        if arrangement.started:
            record = Record(arrangement.header())
            for words in events:
                (step,) = read_steps(words, record.state)
                record.add(step)
            stored._resume(record)
        return stored


def _words(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(map(str, events))
