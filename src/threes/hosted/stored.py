"""A table that is never ahead of the database: a change is saved, or it did not happen."""

import time
from collections import deque
from collections.abc import Iterable, Sequence

from threes.bots.kinds import built_in
from threes.errors import IllegalMove, ThreesError
from threes.games import GAMES
from threes.games.base import State
from threes.history import labels
from threes.hosted.arrangement import Arrangement
from threes.hosted.refusal import Refusal
from threes.hosted.rows import Row, TableListing, patch_between, patched
from threes.hosted.store import Listed, Store
from threes.record.marks import read_marked, write_help
from threes.record.model import Help, Record, Step
from threes.record.words import read_steps
from threes.registry import all_games, game_named
from threes.table.change import Change, Checked
from threes.table.table import Table

ENTRIES_KEPT = 256  # An id any older comes with a stale version, and is refused for that.


class StoredTable:
    def __init__(self, store: Store, code: str, arrangement: Arrangement) -> None:
        self.store, self.code, self.arrangement, self.version = store, code, arrangement, 0
        self.rows = 0  # More than the version: help is stored, but makes nobody's move stale.
        self.changed_at = time.monotonic()
        self.entries: deque[str] = deque(maxlen=ENTRIES_KEPT)  # The ids of the latest changes.
        self._table: Table | None = None

    @classmethod
    def load(cls, store: Store, code: str) -> "StoredTable | None":
        """This replays the game, so a server calls it from a thread."""
        rows = store.read(code)
        try:
            return cls._folded(store, code, rows) if rows else None
        except Refusal:
            raise
        except (ValueError, LookupError, TypeError, ThreesError):
            fault = f"Table {code} is damaged in the server's database, and is left as it is."
            raise Refusal("storage", fault) from None

    @property
    def table(self) -> Table:
        if self._table is None:
            raise IllegalMove("The game has not started.")
        return self._table

    @property
    def winners(self) -> tuple[int, ...]:
        return self._table.state.winners if self._table else ()

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    def public_record(self) -> Record:
        """A copy to download. Only a finished game's holds the secret."""
        record = self.table.record.copy()
        record.header = self.arrangement.header(reveal=self.finished)
        return record

    def listed(self, arrangement: Arrangement, winners: Sequence[int]) -> Listed:
        game, names = game_named(arrangement.options.game), arrangement.names
        listing = TableListing(
            code=self.code,
            game=game.name,
            title=game.title,
            players=names,
            status="finished" if winners else "playing" if arrangement.started else "lobby",
            winners=tuple(names[seat] for seat in winners),
        )
        return Listed(time.time(), " ".join(arrangement.members), listing.model_dump_json())

    def arrange(self, arrangement: Arrangement) -> None:
        if arrangement.started:
            arrangement.header()  # It refuses a game that these seats cannot play.
        patch = patch_between(self.arrangement if self.version else None, arrangement)
        self._save(Row(patch=patch), self.listed(arrangement, self.winners))
        self._take_up(arrangement)

    def apply(self, checked: Checked, entry: str | None = None) -> list[Step]:
        change = checked.change
        row = Row(
            kind=change.kind,
            events=change.events,
            turn=change.turn,
            dropped=change.dropped,
            entry=entry,
        )
        winners = (checked.record.state if checked.record else checked.steps[-1].after).winners
        self._save(row, self.listed(self.arrangement, winners) if winners != self.winners else None)
        if entry:
            self.entries.append(entry)
        steps = self.table.apply(checked)
        if winners and self.table.rules.name not in GAMES:
            rows = str(self.rows)
            labels.keep_result(self.public_record(), "web", self.code, rows, mark=rows)
        return steps

    def coached(self, state: State, help: Help) -> None:
        if self.table.is_news(state, help):
            self._append(Row(help=write_help(help)), None)
            self.table.coached(state, help)

    def _save(self, row: Row, listed: Listed | None) -> None:
        self._append(row, listed)
        self.version, self.changed_at = self.version + 1, time.monotonic()

    def _append(self, row: Row, listed: Listed | None) -> None:
        text = row.model_dump_json(exclude_defaults=True)
        self.store.append(self.code, self.rows + 1, text, listed)
        self.rows += 1

    def _take_up(self, arrangement: Arrangement) -> None:
        self.arrangement = arrangement
        if self._table:
            for index, seat in enumerate(arrangement.seats):
                bot = built_in(seat.bot, self._table.rules) if seat.bot else None
                self._table.hand_over(index, bot)
        elif arrangement.started:
            self._sit_down(Record(arrangement.header()))

    def _sit_down(self, record: Record) -> None:
        self._table = Table(record, dice=self.arrangement.dice())
        self._table.people |= {n for n, seat in enumerate(self.arrangement.seats) if seat.owner}

    @classmethod
    def _folded(cls, store: Store, code: str, found: Sequence[tuple[int, str]]) -> "StoredTable":
        if found[-1][0] != len(found):
            raise ValueError("A change is missing.")
        rows = deque(Row.model_validate_json(text) for _, text in found)
        last_move = max((number for number, row in enumerate(rows, 1) if row.kind), default=0)
        arrangement, events = _format_1(rows)
        stored = cls(store, code, arrangement or patched(None, rows.popleft().patch or {}))
        stored.rows, stored.version = len(found), len(found) - sum(bool(row.help) for row in rows)
        try:
            stored._replay(events, rows)
            stored._check_result(last_move)
        except ThreesError as error:
            if (game := stored.arrangement.options.game) in GAMES:
                raise
            if game in all_games():
                fault = f"no longer fits the game {game}, whose file has changed. {error}"
                advice = "Put the file back as it was, and start the server again."
            else:
                fault = f"plays {game}, a game that this server has not loaded."
                advice = "Start it with the game's file: threes serve --game FILE.py."
            raise Refusal("storage", f"Table {code} {fault} Nothing is lost. {advice}") from None
        return stored

    def _check_result(self, last_move: int) -> None:
        """A finished game of one's own is not scored again by a file that has been edited."""
        label = None if self.arrangement.options.game in GAMES else labels.read(self.code)
        if label and label.result and label.result.finished and label.mark == str(last_move):
            labels.check_result(label.result, self.table.record)

    def _replay(self, events: Sequence[str], rows: Iterable[Row]) -> None:
        if self.arrangement.started:
            record = Record(self.arrangement.header())
            for words in events:
                (step,) = read_steps(words, record.state)
                record.add(step)
            self._sit_down(record)
        for row in rows:
            if row.helped:
                self.table.coached(self.table.state, Help())
            if row.kind:
                self.table.redo(Change(row.kind, row.events, row.turn, row.dropped))
            elif row.help:
                read_marked(row.help, self.table.record)
            elif row.patch is not None:
                self._take_up(patched(self.arrangement, row.patch))
            else:
                raise ValueError("A change says nothing.")
            if row.entry:
                self.entries.append(row.entry)
        self.arrangement.rules(2)  # A lobby needs its game too.


def _format_1(rows: deque[Row]) -> tuple[Arrangement | None, list[str]]:
    """Takes off the rows that a table has from format 1, and gives what they come to."""
    arrangement: Arrangement | None = None
    events: list[str] = []
    while rows and rows[0].kind is None and rows[0].patch is None and not rows[0].help:
        row = rows.popleft()
        arrangement = row.arrangement or arrangement
        if row.rewind is not None:
            del events[row.rewind :]
        events += row.events
    return arrangement, events
