"""The database: for each table, a list of changes that only ever grows, and a listing."""

import asyncio
import json
import sqlite3
import threading
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.escaping import printable
from threes.files import reason, sync
from threes.hosted import FORMAT
from threes.hosted.migrations import migrate
from threes.hosted.refusal import Refusal
from threes.hosted.rows import ListingRow

MOST_LISTED = 50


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

    def append(
        self, code: str, version: int, change: str, listing: ListingRow | None = None
    ) -> None:
        """Add the change that brings a table to `version`, which it must not have reached."""
        with self._transaction() as database:
            if listing:
                database.execute("BEGIN")  # A move alone is one statement, which is quicker.
            database.execute("INSERT INTO changes VALUES (?, ?, ?)", (code, version, change))
            if listing:
                database.execute("REPLACE INTO listings VALUES (?, ?, ?, ?)", (code, *listing))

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

    def latest(self, device: str, without: Collection[str]) -> list[ListingRow]:
        """The tables of one device or, if that is empty, of all; newest first."""
        query = """
            SELECT changed, devices, listing FROM listings
            WHERE instr(devices, ?) AND code NOT IN (SELECT value FROM json_each(?))
            ORDER BY changed DESC LIMIT ?
        """
        found = self.query(query, device, json.dumps([*without]), MOST_LISTED)
        return [ListingRow(*row) for row in found]

    def _sync(self) -> None:
        """SQLite holds no lock on its log, so opening and closing the file here releases none."""
        written = self._written
        try:
            sync(self.path.with_name(f"{self.path.name}-wal"))
        except OSError as error:
            raise Refusal("storage", Message("database-disk-failing", why=reason(error))) from None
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
            raise Refusal("storage", Message("database-cannot-save", why=error)) from None

    def query(self, query: str, *values: object) -> list[Any]:
        """On a connection of its own, so that any thread may ask, and none waits for another."""
        try:
            with _connect(self.path) as reader:
                return reader.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Refusal("storage", Message("database-cannot-read", why=error)) from None

    def _prepare(self) -> None:
        ask = self._database.execute
        (found,) = ask("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise ThreesError(Message("database-newer", file=printable(self.path), format=found))
        if ask("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError(Message("database-fails-check"))
        if found < 1 and ask("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError(Message("database-of-another-program"))
        ask(f"PRAGMA journal_mode = {self.JOURNAL}")
        ask("PRAGMA synchronous = NORMAL")
        ask("PRAGMA checkpoint_fullfsync = ON")  # On macOS a plain sync stops at the disk's cache.
        ask("PRAGMA wal_autocheckpoint = 10000")  # Only if `checkpoint` falls behind.
        if found < FORMAT:
            migrate(self._database, max(0, found))
        ask("SELECT code, version, change FROM changes LIMIT 0")
        ask("SELECT code, changed, devices, listing FROM listings LIMIT 0")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        file = printable(self.path)
        try:
            yield
        except OSError as error:
            fault = Message("database-cannot-open", file=file, why=reason(error))
            raise ThreesError(fault) from None
        except (sqlite3.DatabaseError, UnicodeError) as error:
            code = getattr(error, "sqlite_errorname", "")
            if code.startswith("SQLITE_BUSY"):
                fault = Message("database-in-use", file=file)
            elif isinstance(error, sqlite3.OperationalError) and code != "SQLITE_ERROR":
                fault = Message("database-cannot-open", file=file, why=error)
            else:
                fault = Message("database-damaged", file=file, why=printable(error))
            raise ThreesError(fault) from None


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(
        sqlite3.connect(path, timeout=0.1, isolation_level=None, check_same_thread=False)
    )
