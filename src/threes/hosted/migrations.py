"""Bringing a database up to today's format, once. Nothing else knows of the earlier formats."""

import json
from contextlib import suppress
from sqlite3 import Connection

from threes.errors import ThreesError
from threes.hosted import FORMAT
from threes.hosted.arrangement import Arrangement
from threes.hosted.rows import Row, listing_row, patch_between
from threes.record.model import Record
from threes.table.change import Change
from threes.table.table import Table

# Each script brings a database up by one format.
_SCRIPTS = (
    """
    CREATE TABLE changes (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        change TEXT NOT NULL,
        PRIMARY KEY (code, version)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE listings (
        code TEXT PRIMARY KEY,
        changed REAL NOT NULL,
        devices TEXT NOT NULL,
        listing TEXT NOT NULL
    );
    """,
    """
    UPDATE changes SET change = json_patch(change, '{"helped": null, "help": "hint"}')
    WHERE json_valid(change) AND json_extract(change, '$.helped');
    UPDATE listings SET listing = json_remove(listing, '$.title') WHERE json_valid(listing);
    """,
)
_BEGUN_IN_FORMAT_1 = """
SELECT code FROM changes
WHERE version = 1 AND json_valid(change) AND json_extract(change, '$.arrangement') NOT NULL
"""


def migrate(database: Connection, found: int) -> None:
    """All of it is one transaction, so a failure leaves the format that was found."""
    with database:
        database.executescript("BEGIN;" + "".join(_SCRIPTS[found:]))
        for (code,) in database.execute(_BEGUN_IN_FORMAT_1).fetchall():
            with suppress(ValueError, LookupError, TypeError, AttributeError, ThreesError):
                _rewrite(database, code)  # A damaged table stays, and says so when it is opened.
        database.execute(f"PRAGMA user_version = {FORMAT}")


def _rewrite(database: Connection, code: str) -> None:
    """Format 1 stored whole arrangements, events of no kind, and how many events to `rewind` to."""
    query = "SELECT version, change FROM changes WHERE code = ? ORDER BY 1"
    found = database.execute(query, (code,)).fetchall()
    if found[-1][0] != len(found):
        raise ValueError("A change is missing.")
    arranged, events, later = None, list[str](), []
    for _, text in found:
        row = json.loads(text)
        if row.keys() <= {"arrangement", "rewind", "events"}:
            arranged = row.get("arrangement", arranged)
            events[row.get("rewind", len(events)) :] = row.get("events", ())
        else:
            later.append(text)
    arrangement = Arrangement.model_validate(arranged, strict=False)
    rows, winners = [Row(patch=patch_between(None, arrangement))], tuple[int, ...]()
    if arrangement.started:
        table = Table(Record(arrangement.header()))
        for words in events:  # Each is a row, so that an undo takes back one at a time.
            change = Change("move" if table.rolls_itself else "entry", (words,))
            table.redo(change)
            rows.append(Row(kind=change.kind, events=change.events))
        winners = table.state.winners
    listing, texts = listing_row(code, arrangement, winners), [row.text for row in rows] + later
    database.execute("INSERT OR IGNORE INTO listings VALUES (?, ?, ?, ?)", (code, *listing))
    database.execute("DELETE FROM changes WHERE code = ?", (code,))
    numbered = [(code, version, text) for version, text in enumerate(texts, 1)]
    database.executemany("INSERT INTO changes VALUES (?, ?, ?)", numbered)
