"""The database: for each table, a list of changes that only ever grows, and a listing."""

import asyncio
import json
import sqlite3
import threading
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from threes.errors import ThreesError
from threes.escaping import printable
from threes.files import reason, sync
from threes.hosted.refusal import Refusal

# Each script brings a database up by one format.
_MIGRATIONS = (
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
)
FORMAT = len(_MIGRATIONS)
MOST_LISTED = 50

_RELIST = "REPLACE INTO listings VALUES (?, ?, ?, ?)"


class Listed(NamedTuple):
    changed: float  # In Unix time.
    devices: str  # The host's and the players', with spaces between.
    listing: str


class Store:
    """`append` returns once the system has the change, so that killing the server loses nothing.

    Waiting for the disk as well would hold up every other table. So whatever is about to leave
    the server waits for `synced`, where one sync serves all the changes made since the last.

    Before 3.51.3, SQLite can lose a write that meets another connection's checkpoint (the
    "WAL-reset bug"). So one connection does both, one at a time, and any other only reads.
    """

    JOURNAL = "WAL"

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing = threading.Lock()
        self._written, self._synced = 1, 0  # A killed server may have left a write unsynced.
        self._syncing: asyncio.Future[None] | None = None
        self._checkpointing: asyncio.Future[None] | None = None
        with ExitStack() as opened, self._explaining():
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite's own lock works on every system, and dies with its process.
            opened.enter_context(_connect(path.with_suffix(".lock"))).execute("BEGIN EXCLUSIVE")
            with suppress(FileExistsError):
                path.touch(mode=0o600, exist_ok=False)  # It holds the secrets of games in play.
            self._database = opened.enter_context(_connect(path))
            self._prepare()
            self.close = opened.pop_all().close

    async def ready(self) -> None:
        """Wait out a checkpoint. A write that did not would hold up the event loop meanwhile."""
        while self._checkpointing and not self._checkpointing.done():
            await asyncio.wait([self._checkpointing])

    def append(self, code: str, version: int, change: str, listed: Listed | None = None) -> None:
        """Add the change that brings a table to `version`, which it must not have reached."""
        with self._transaction() as database:
            if listed:
                database.execute("BEGIN")  # A move alone is one statement, which is quicker.
            database.execute("INSERT INTO changes VALUES (?, ?, ?)", (code, version, change))
            if listed:
                database.execute(_RELIST, (code, *listed))

    def relist(self, code: str, listed: Listed) -> None:
        with self._transaction() as database:
            database.execute(_RELIST, (code, *listed))

    async def synced(self) -> None:
        """Wait until every change so far would outlast a power cut. Writes go on meanwhile."""
        wanted = self._written
        while self._synced < wanted:
            if not self._syncing or self._syncing.done():
                self._syncing = asyncio.get_running_loop().run_in_executor(None, self._sync)
            await asyncio.shield(self._syncing)

    async def checkpoint(self) -> None:
        """Move the log into the database. Writes wait for this, so call it seldom."""
        self._checkpointing = asyncio.get_running_loop().run_in_executor(None, self._checkpoint)
        await self.ready()

    def read(self, code: str) -> list[tuple[int, str]]:
        """A table's changes with their versions, oldest first; none if there is no such table."""
        return self.query("SELECT version, change FROM changes WHERE code = ? ORDER BY 1", code)

    def has(self, code: str) -> bool:
        return bool(self.query("SELECT 1 FROM changes WHERE code = ? LIMIT 1", code))

    def listing(self, code: str) -> str | None:
        """None if it cannot be read: no table should stop for want of another's title."""
        with suppress(Refusal):
            for (listing,) in self.query("SELECT listing FROM listings WHERE code = ?", code):
                return str(listing)
        return None

    def latest(self, device: str, without: Collection[str]) -> list[Listed]:
        """The tables of one device or, if that is empty, of all; newest first."""
        query = """
            SELECT changed, devices, listing FROM listings
            WHERE instr(devices, ?) AND code NOT IN (SELECT value FROM json_each(?))
            ORDER BY changed DESC LIMIT ?
        """
        found = self.query(query, device, json.dumps([*without]), MOST_LISTED)
        return [Listed(*row) for row in found]

    def unlisted(self) -> list[str]:
        found = self.query("SELECT code FROM changes EXCEPT SELECT code FROM listings")
        return [code for (code,) in found]

    def _sync(self) -> None:
        """SQLite holds no lock on its log, so opening and closing the file here releases none."""
        written = self._written
        try:
            sync(self.path.with_name(f"{self.path.name}-wal"))
        except OSError as error:
            raise Refusal("storage", f"The server's disk is failing ({reason(error)}).") from None
        self._synced = written

    def _checkpoint(self) -> None:
        # On an error the changes stay in the log, and `append` reports a full disk.
        with self._writing, suppress(sqlite3.Error):
            self._database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._writing:
                with self._database as database:
                    yield database
                self._written += 1
        except sqlite3.Error as error:
            fault = f"The server could not save that ({error}), so it was not done."
            raise Refusal("storage", f"{fault} Everything before it is safe.") from None

    def query(self, query: str, *values: object) -> list[Any]:
        """On a connection of its own, so that any thread may ask, and none waits for another."""
        try:
            with _connect(self.path) as reader:
                return reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Refusal("storage", f"The server cannot read its database ({error}).") from None

    def _prepare(self) -> None:
        ask = self._database.execute
        (found,) = ask("PRAGMA user_version").fetchone()
        if found > FORMAT:
            fault = f"is in format {found}; it needs a newer Threes."
            raise ThreesError(f"The database {printable(self.path)} {fault}")
        if ask("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's check")
        if found < 1 and ask("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is another program's")
        ask(f"PRAGMA journal_mode = {self.JOURNAL}")
        ask("PRAGMA synchronous = NORMAL")
        ask("PRAGMA checkpoint_fullfsync = ON")  # On macOS a plain sync stops at the disk's cache.
        ask("PRAGMA wal_autocheckpoint = 10000")  # Only if `checkpoint` falls behind.
        for number, script in list(enumerate(_MIGRATIONS, 1))[max(0, found) :]:
            self._database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        ask("SELECT code, version, change FROM changes LIMIT 0")
        ask("SELECT code, changed, devices, listing FROM listings LIMIT 0")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        name = printable(self.path)

        def cannot_open(why: object) -> ThreesError:
            advice = "THREES_HOME can name another folder."
            return ThreesError(f"Cannot open the database {name}: {why}. {advice}")

        try:
            yield
        except OSError as error:
            raise cannot_open(reason(error)) from None
        except (sqlite3.DatabaseError, UnicodeError) as error:
            code = getattr(error, "sqlite_errorname", "")
            if code.startswith("SQLITE_BUSY"):
                advice = "Stop it, or give this one a THREES_HOME of its own."
                raise ThreesError(f"Another server is using {name}. {advice}") from None
            if isinstance(error, sqlite3.OperationalError) and code != "SQLITE_ERROR":
                raise cannot_open(error) from None
            fault = f"is damaged ({printable(error)}), and has been left as it is."
            advice = "Restore a backup, or move it away to start afresh."
            raise ThreesError(f"The database {name} {fault} {advice}") from None


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(
        sqlite3.connect(path, timeout=0.1, isolation_level=None, check_same_thread=False)
    )
