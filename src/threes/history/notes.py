"""Notes are what people have told the history, and no record holds. Each device has its own."""

import json
import math
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.escaping import printable
from threes.files import data_folder, reason, rename, write
from threes.history.labels import DAMAGE
from threes.record.saves import unused

FORMAT = 1
PATIENCE = 120  # Seconds to wait for another program, which may be importing thousands of games.

# By player and puzzle: how often it has been solved running, and when it was last set.
Answers = dict[str, dict[str, tuple[int, float]]]


class Notes:
    def __init__(self, device: str | None = None) -> None:
        self._path = data_folder() / "history" / f"{device or 'host'}.json"
        self._read()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One program at a time changes an owner's history, and what it notes meanwhile is saved.

        A file that cannot be read is put aside whole.
        """
        with ExitStack() as held:
            with self._explaining():
                self._path.parent.mkdir(parents=True, exist_ok=True)
                # SQLite's own lock works on every system, and dies with its process.
                lock = sqlite3.connect(self._path.with_suffix(".lock"), timeout=PATIENCE)
                held.enter_context(closing(lock)).execute("BEGIN EXCLUSIVE")
            self._read()
            before = self._written()
            yield
            if (after := self._written()) != before:
                with self._explaining():
                    if self.fault:
                        rename(self._path, unused(self._path.with_suffix(".unread")))
                    write(self._path, after.encode())

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            self._read()
            why = reason(error) if isinstance(error, OSError) else error
            raise ThreesError(Message("history-cannot-save", reason=why)) from None

    def _written(self) -> str:
        pages = {"merges": self.merges, "deleted": self.deleted, "puzzles": self.puzzles}
        return json.dumps({"format": FORMAT, **pages})

    def _read(self) -> None:
        self.fault: ThreesError | None = None
        try:
            pages = json.loads(self._path.read_bytes())
            if pages["format"] != FORMAT:
                raise ValueError("It needs a newer Threes.")
            self._take(pages)
        except (FileNotFoundError, NotADirectoryError):
            self._take({})
        except (OSError, *DAMAGE):
            self._take({})
            self.fault = ThreesError(Message("history-notes-damaged", path=printable(self._path)))

    def _take(self, pages: dict[str, Any]) -> None:
        self.merges = {name: str(into) for name, into in pages.get("merges", {}).items()}
        # The places of games whose files are another's: web tables, and phones' imports.
        self.deleted = [str(place) for place in pages.get("deleted", ())]
        self.puzzles = read_answers(pages.get("puzzles", {}))


def deleted_tables(device: str | None = None) -> set[str]:
    """A table is gone once the host has deleted it, or for a device that has."""
    return {*Notes().deleted, *(Notes(device).deleted if device else ())}


def read_answers(page: dict[str, Any]) -> Answers:
    answers = {
        name: {puzzle: (int(solved), float(at)) for puzzle, (solved, at) in marks.items()}
        for name, marks in page.items()
    }
    if not all(math.isfinite(at) for marks in answers.values() for _, at in marks.values()):
        raise ValueError("That is no time.")
    return answers
