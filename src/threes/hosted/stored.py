"""A table that is never ahead of the database: a change is saved, or it did not happen."""

import time
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace

from threes.bots.kinds import built_in
from threes.catalogue import Message
from threes.errors import IllegalMove, ThreesError
from threes.games import GAMES
from threes.games.base import State
from threes.history import labels
from threes.hosted.arrangement import Arrangement, Seat
from threes.hosted.lineup import Lineup
from threes.hosted.refusal import Refusal
from threes.hosted.rows import ListingRow, Row, listing_row, patch_between, patched
from threes.hosted.store import Store
from threes.record.marks import read_marked, write_help
from threes.record.model import Help, Record, Step
from threes.registry import all_games
from threes.table.change import Change, Checked
from threes.table.table import Table
from threes.table.undo import Undoable

ENTRIES_KEPT = 256  # An id any older comes with a stale version, and is refused for that.


class StoredTable:
    def __init__(self, store: Store, code: str, arrangement: Arrangement) -> None:
        self.store, self.code, self.arrangement, self.version = store, code, arrangement, 0
        self.rows = 0  # More than the version: help is stored, but makes nobody's move stale.
        self.changed_at = time.monotonic()
        self.entries: deque[str] = deque(maxlen=ENTRIES_KEPT)  # The ids of the latest changes.
        self._table: Table | None = None
        self._lost: tuple[Seat, ...] = ()  # As in a `Lineup`.

    @classmethod
    def load(cls, store: Store, code: str) -> "StoredTable | None":
        """This replays the game, so a server calls it from a thread."""
        rows = store.read(code)
        try:
            return cls._folded(store, code, rows) if rows else None
        except Refusal:
            raise
        except (ValueError, LookupError, TypeError, ThreesError):
            raise Refusal("storage", Message("database-table-damaged", code=code)) from None

    @property
    def table(self) -> Table:
        if self._table is None:
            raise IllegalMove(Message("server-not-started"))
        return self._table

    @property
    def winners(self) -> tuple[int, ...]:
        return self._table.state.winners if self._table else ()

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def secret_is_out(self) -> bool:
        """An ending that can be undone keeps it: the dice still to come would be known."""
        if not self.finished or self.arrangement.real_dice:
            return False
        stopped = any(each.after.finished for each in self.table.record.interludes[-1:])
        return not stopped or self.arrangement.revealed or self.arrangement.rematch is not None

    @property
    def undoable(self) -> Undoable | None:
        return None if self.secret_is_out else self.table.undoable

    def public_record(self) -> Record:
        """A copy to download. Only a finished game's holds the secret."""
        record = self.table.record.copy()
        proof = self.arrangement.proof(self.secret_is_out)
        record.header = replace(record.header, proof=proof, date=self.arrangement.date)
        return record

    def arrange(self, arrangement: Arrangement) -> None:
        if arrangement.started:
            arrangement.header()  # It refuses a game that these seats cannot play.
        patch = patch_between(self.arrangement if self.version else None, arrangement)
        self._save(Row(patch=patch), listing_row(self.code, arrangement, self.winners))
        self._take_up(arrangement)

    def apply(
        self, checked: Checked, entry: str | None = None, owner: str | None = None
    ) -> list[Step]:
        """`owner` is the device of a person who joins."""
        row = Row(**asdict(checked.change), owner=owner, entry=entry)
        winners = (checked.record.state if checked.record else checked.steps[-1].after).winners
        lineup = self._lineup.after(row, checked.record) if checked.record else self._lineup
        relisted = winners != self.winners or lineup.seats != self.arrangement.seats
        arrangement = self.arrangement.but(seats=lineup.seats) if relisted else self.arrangement
        self._save(row, listing_row(self.code, arrangement, winners) if relisted else None)
        if entry:
            self.entries.append(entry)
        steps = self.table.apply(checked)
        self._seat(lineup)
        if winners and self.table.rules.name not in GAMES:
            rows = str(self.rows)
            labels.keep_result(self.public_record(), "web", self.code, rows, mark=rows)
        return steps

    def coached(self, state: State, help: Help) -> None:
        if self.table.is_news(state, help):
            self._append(Row(help=write_help(help)), None)
            self.table.coached(state, help)

    def _save(self, row: Row, listing: ListingRow | None) -> None:
        self._append(row, None if self.arrangement.practice else listing)  # It is not come back to.
        self.version, self.changed_at = self.version + 1, time.monotonic()

    def _append(self, row: Row, listing: ListingRow | None) -> None:
        self.store.append(self.code, self.rows + 1, row.text, listing)
        self.rows += 1

    @property
    def _lineup(self) -> Lineup:
        return Lineup(self.arrangement.seats, self._lost)

    def _seat(self, lineup: Lineup) -> None:
        self._lost = lineup.lost
        if lineup.seats != self.arrangement.seats:
            self.table.people |= {n for n, seat in enumerate(lineup.seats) if seat.owner}
            self._take_up(self.arrangement.but(seats=lineup.seats))

    def _take_up(self, arrangement: Arrangement) -> None:
        self.arrangement = arrangement
        if self._table:
            for index, seat in enumerate(arrangement.seats):
                bot = built_in(seat.bot, self._table.rules) if seat.bot else None
                self._table.hand_over(index, bot)
        elif arrangement.started:
            self._table = Table(arrangement.opening(), dice=arrangement.dice())
            self._table.people |= {n for n, seat in enumerate(arrangement.seats) if seat.owner}

    @classmethod
    def _folded(cls, store: Store, code: str, found: Sequence[tuple[int, str]]) -> "StoredTable":
        if found[-1][0] != len(found):
            raise ValueError("A change is missing.")
        rows = [Row.model_validate_json(text) for _, text in found]
        last_move = max((number for number, row in enumerate(rows, 1) if row.kind), default=0)
        stored = cls(store, code, patched(None, rows[0].patch or {}))
        stored.rows = len(rows)
        stored.version = sum(bool(row.kind) or row.patch is not None for row in rows)
        try:
            stored._replay(rows[1:])
            stored._check_result(last_move)
        except ThreesError as error:
            if (game := stored.arrangement.options.game) in GAMES:
                raise
            if game in all_games():
                fault = Message("database-game-changed", code=code, game=game, fault=error)
            else:
                fault = Message("database-game-not-loaded", code=code, game=game)
            raise Refusal("storage", fault) from None
        return stored

    def _check_result(self, last_move: int) -> None:
        """A finished game of one's own is not scored again by a file that has been edited."""
        label = None if self.arrangement.options.game in GAMES else labels.read(self.code)
        if label and label.result and label.result.finished and label.mark == str(last_move):
            labels.check_result(label.result, self.table.record)

    def _replay(self, rows: Iterable[Row]) -> None:
        self._take_up(self.arrangement)
        for row in rows:
            if row.help:
                read_marked(row.help, self.table.record)
            if row.kind:
                self.table.redo(Change(row.kind, row.events, row.turn, row.dropped, row.supplied))
                if row.kind not in ("move", "entry"):
                    self._seat(self._lineup.after(row, self.table.record))
            elif row.patch is not None:
                self._take_up(patched(self.arrangement, row.patch))
            elif not row.help:
                raise ValueError("A change says nothing.")
            if row.entry:
                self.entries.append(row.entry)
        self.arrangement.rules(2)  # A lobby needs its game too.
