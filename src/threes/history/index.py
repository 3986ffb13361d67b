"""The index is a cache of what has been worked out from the records. It holds no words.

Nothing here is the truth. An entry counts only if its checksum fits its key, its value and the
stamp that is asked for. An index that is damaged, or was made by other code, is started afresh.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from threes.files import data_folder

_SCHEMA = """
CREATE TABLE entries (shelf TEXT, key TEXT, value BLOB, sum INTEGER, PRIMARY KEY (shelf, key))
WITHOUT ROWID
"""
_WANTED = """
SELECT wanted.value, CAST(ifnull(entries.value, '') AS BLOB), CAST(sum AS INTEGER)
FROM json_each(?) AS wanted CROSS JOIN entries ON shelf = ? AND entries.key = wanted.value
"""

# What a full or read-only disk would not take lasts as long as the process.
_unsaved: dict[tuple[Path, str], dict[str, tuple[str, Any]]] = {}


def look_up(shelf: str, stamps: Mapping[str, str]) -> dict[str, Any]:
    """The values that were stored under these stamps come back by key."""
    unsaved = _unsaved.get((_path(), shelf), {}).copy()
    found = {key: value for key, (stamp, value) in unsaved.items() if stamps.get(key) == stamp}
    if stamps and _path().exists():
        with suppress(sqlite3.Error, OSError, ValueError), _opened() as database:
            rows = {
                key: value
                for key, value, sum in database.execute(_WANTED, (json.dumps([*stamps]), shelf))
                if sum == _checksum(key, stamps[key], value)
            }
            found.update(zip(rows, json.loads(b"[%b]" % b",".join(rows.values())), strict=True))
    return found


def store(shelf: str, entries: Mapping[str, tuple[str, Any]]) -> None:
    """Each key has a stamp, and a value that JSON can hold."""
    rows = []
    for key, (stamp, value) in entries.items():
        written = json.dumps(value, separators=(",", ":")).encode()
        rows.append((shelf, key, written, _checksum(key, stamp, written)))
    try:
        if rows:
            _path().parent.mkdir(parents=True, exist_ok=True)
            with _opened() as database, database:
                database.executemany("REPLACE INTO entries VALUES (?, ?, ?, ?)", rows)
    except (sqlite3.Error, OSError, UnicodeError):
        _unsaved.setdefault((_path(), shelf), {}).update(entries)


def _checksum(key: str, stamp: str, value: bytes) -> int:
    return crc32(value, crc32(f"{key} {stamp}".encode()))


@contextmanager
def _opened() -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(_path(), timeout=5)) as database:
            database.execute("PRAGMA synchronous = OFF")
            if database.execute("PRAGMA user_version").fetchone() != (_version(),):
                database.executescript(
                    f"BEGIN IMMEDIATE; DROP TABLE IF EXISTS entries; {_SCHEMA};"
                    f"PRAGMA user_version = {_version()}; COMMIT"
                )
            yield database
    except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
        if not getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            _path().unlink(missing_ok=True)
        raise


def _path() -> Path:
    return data_folder() / "history" / "index.sqlite3"


@cache
def _version() -> int:
    package = Path(__file__).parent.parent
    parts = ("games", "record", "solver", "coach", "table", "history")
    sources = sorted(path for part in parts for path in (package / part).rglob("*.py"))
    return int(hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:7], 16)
