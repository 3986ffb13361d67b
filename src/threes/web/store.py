"""The database: for each table, a list of changes that only ever grows."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from threes.errors import ThreesError, printable
from threes.files import reason
from threes.web.refusal import Refusal

FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE changes (
    code TEXT NOT NULL,
    version INTEGER NOT NULL,
    change TEXT NOT NULL,
    PRIMARY KEY (code, version)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Store:
    """`append` returns once the system has the change, so that killing the server loses nothing.

    Waiting for the disk as well would hold up every other table, so `flush` does that apart.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        with ExitStack() as opened, self._explaining():
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite's own lock works on every system, and dies with its process.
            opened.enter_context(_connect(path.with_suffix(".lock"))).execute("BEGIN EXCLUSIVE")
            with suppress(FileExistsError):
                path.touch(mode=0o600, exist_ok=False)  # It holds the secrets of games in play.
            self._database = opened.enter_context(_connect(path))
            self._prepare()
            self._flusher = opened.enter_context(_connect(path))
            self.close = opened.pop_all().close

    def append(self, code: str, version: int, change: str) -> None:
        """Add the change that brings a table to `version`, which it must not have reached."""
        try:
            self._database.execute("INSERT INTO changes VALUES (?, ?, ?)", (code, version, change))
        except sqlite3.Error as error:
            fault = f"The server could not save that ({error}), so it was not done."
            raise Refusal("storage", f"{fault} Everything before it is safe.") from None

    def read(self, code: str) -> list[tuple[int, str]]:
        """A table's changes with their versions, oldest first; none if there is no such table."""
        query = "SELECT version, change FROM changes WHERE code = ? ORDER BY version"
        try:
            return self._database.execute(query, (code,)).fetchall()
        except sqlite3.Error as error:
            raise Refusal("storage", f"The server cannot read its database ({error}).") from None

    def flush(self) -> None:
        """Put recent changes beyond the reach of a power cut. Call it from a thread."""
        with suppress(sqlite3.Error):  # They stay in the log, and `append` reports a full disk.
            self._flusher.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _prepare(self) -> None:
        ask = self._database.execute
        (found,) = ask("PRAGMA user_version").fetchone()
        if found > FORMAT:
            fault = f"is in format {found}; it needs a newer Threes."
            raise ThreesError(f"The database {printable(self.path)} {fault}")
        if ask("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's check")
        if found < FORMAT and ask("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is another program's")
        ask("PRAGMA journal_mode = WAL")
        ask("PRAGMA synchronous = NORMAL")
        ask("PRAGMA wal_autocheckpoint = 10000")  # Only if `flush` never finds a quiet moment.
        if found < FORMAT:
            self._database.executescript(_SCHEMA)
        ask("SELECT code, version, change FROM changes LIMIT 0")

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
