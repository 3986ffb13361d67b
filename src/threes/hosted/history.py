"""The web table's games, for the history. It changes no table, so a server may be running."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Any, cast

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.escaping import printable
from threes.files import data_folder
from threes.history.history import History
from threes.history.notes import deleted_tables
from threes.history.past import Origin, PastGame
from threes.history.reading import indexed
from threes.hosted import DATABASE, FORMAT
from threes.record.model import Record

if TYPE_CHECKING:
    from threes.hosted.store import Store

MOST_REMATCHES = 100

# Each step seeks the next code, so the time grows with the tables and not with their moves.
_ALL = """
WITH RECURSIVE chosen(code) AS (
    SELECT min(code) FROM changes
    UNION ALL
    SELECT (SELECT min(code) FROM changes WHERE code > chosen.code) FROM chosen WHERE code NOT NULL
)"""
_OF_DEVICE = "WITH chosen AS (SELECT code FROM listings WHERE instr(devices, ?))"
_NAMED = "WITH chosen AS (SELECT value AS code FROM json_each(?))"
_VERSIONS = """
SELECT code, (SELECT max(version) FROM changes WHERE code = chosen.code) FROM chosen
WHERE code NOT NULL
"""
_LAST_MOVE = """
SELECT ifnull(max(version), 0) FROM changes
WHERE code = ? AND json_extract(change, '$.kind') NOT NULL
"""
_BEFORE = """
SELECT json_extract(change, '$.patch.after') AS earlier FROM changes
WHERE code = ? AND version = 1 AND earlier NOT NULL
"""

Query = Callable[..., list[Any]]


def history_of(store: "Store | None" = None, device: str | None = None) -> History:
    """One device's history or, without one, the whole computer's."""
    query = store.query if store else _ask_the_file
    tables = _Tables(query, _ALL) if device is None else _Tables(query, _OF_DEVICE, device)
    return History(tables, device)


def rematches(store: "Store", code: str) -> list[PastGame]:
    """The game at a table and those that it follows, latest first."""
    codes = [code]
    while len(codes) < MOST_REMATCHES and (before := store.query(_BEFORE, codes[-1])):
        codes += before[0]
    shown = sorted(set(codes) - deleted_tables())
    games = indexed([_Tables(store.query, _NAMED, json.dumps(shown))])
    return sorted(games, key=lambda game: codes.index(game.place))


class _Tables:
    name: Origin = "web"

    def __init__(self, query: Query, chosen: str, *values: str) -> None:
        self._query, self._chosen, self._values = query, chosen, values

    def stamps(self) -> dict[str, str]:
        """A table's changes only ever grow, so their number tells whether it has changed."""
        found = self._query(self._chosen + _VERSIONS, *self._values)
        return {code: str(version) for code, version in found}

    def read(self, place: str) -> Record | None:
        from threes.hosted.stored import StoredTable  # It is slow to import, and seldom needed.

        stored = StoredTable.load(cast("Store", _Changes(self._query)), place)
        return stored.public_record() if stored and stored.arrangement.started else None

    def mark(self, place: str) -> str:
        return str(self._query(_LAST_MOVE, place)[0][0])


class _Changes:
    """As much of a store as loading a table needs."""

    def __init__(self, query: Query) -> None:
        self._query = query

    def read(self, code: str) -> list[tuple[int, str]]:
        return self._query("SELECT version, change FROM changes WHERE code = ? ORDER BY 1", code)


def _ask_the_file(query: str, *values: object) -> list[Any]:
    """Read-only, so that not even closing the connection moves the server's log."""
    if not (path := data_folder().absolute() / DATABASE).exists():
        return []
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=5)) as database:
            if 0 < database.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
                from threes.hosted.store import Store

                Store(path).close()  # Opening it brings it up to date.
            return database.execute(query, values).fetchall()
    except sqlite3.Error as error:
        fault = Message("database-cannot-read-file", file=printable(path), why=printable(error))
        raise ThreesError(fault) from None
