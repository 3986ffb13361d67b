"""Saved games on disk: never half written, and never written over another game."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path

from threes.catalogue import Message, Text
from threes.errors import RecordError, ThreesError
from threes.escaping import printable
from threes.files import data_folder, reason, replacing, write
from threes.games.base import Rules
from threes.record.header import NotLoaded
from threes.record.model import Header, Record
from threes.record.read import load_header, load_record
from threes.record.text import MAX_BYTES
from threes.record.write import Writer

STAMP = "%Y-%m-%d-%H%M%S"  # A save's name starts with the time that its game began.


def games_folder() -> Path:
    return data_folder() / "games"


def saved_games(not_loaded: list[NotLoaded] | None = None) -> Iterator[tuple[Path, Record]]:
    """Saves come latest first, wherever they are. Those of unknown games join `not_loaded`."""
    paths = {*games_folder().glob("*.threes"), *saved_elsewhere()}
    for path in sorted(paths, key=_modified, reverse=True):
        try:
            yield path, load_record(path)
        except RecordError as error:
            if isinstance(error, NotLoaded) and not_loaded is not None:
                not_loaded.append(error)


def unfinished_games(not_loaded: list[NotLoaded] | None = None) -> Iterator[tuple[Path, Record]]:
    return (saved for saved in saved_games(not_loaded) if not saved[1].state.finished)


def latest_game(
    wanted: Callable[[Record], bool], tell: Callable[[Text], None]
) -> tuple[Path, Record] | None:
    """A later save of a game that is not loaded may be the one meant, so it is told or raised."""
    not_loaded: list[NotLoaded] = []
    latest = next((saved for saved in saved_games(not_loaded) if wanted(saved[1])), None)
    if not_loaded and not latest:
        raise not_loaded[0]
    if not_loaded:
        tell(Message("record-passing-over", fault=not_loaded[0]))
    return latest


def last_header(game: type[Rules]) -> Header | None:
    """A game's latest save has this header. No turns are read, so it is quick."""
    paths = games_folder().glob(f"*-{game.name}*.threes")
    for path in sorted(paths, key=_modified, reverse=True):
        with suppress(RecordError):
            if type((header := load_header(path)).rules) is game:
                return header
    return None


def date_in(name: str) -> datetime | None:
    """The time at the start of a save's name."""
    with suppress(ValueError):
        return datetime.strptime(name[: len("2026-05-03-193000")], STAMP)
    return None


def dated(record: Record, file_name: str, noted: datetime | None = None) -> Record:
    """A record with no date, as a seeded game's is, takes the one noted or else its file's."""
    record.header = replace(record.header, date=record.header.date or noted or date_in(file_name))
    return record


class SaveFile:
    """Where one game is kept. A failure to save is reported, never raised, so play goes on."""

    def __init__(self, path: Path, on_disk: bytes | None, began: datetime | None = None) -> None:
        self.path = path
        self._began = began  # None for a game that is resumed.
        self._on_disk = on_disk  # What the file holds unless someone else has written to it.
        self._failure: tuple[Path, int | None] | None = None  # The file, and the error's number.
        self._listed = False
        self._writer: Writer | None = None

    @classmethod
    def new(cls, game: str, path: Path | None = None) -> "SaveFile":
        now = datetime.now().replace(microsecond=0)
        if path is None:
            return cls(unused(games_folder() / f"{now:{STAMP}}-{game}.threes"), None, now)
        if os.path.lexists(path) and (not path.is_file() or path.stat().st_size):
            raise ThreesError(Message("record-exists", file=printable(path)))
        return cls(path, None, now)

    @classmethod
    def resume(cls, path: Path) -> tuple["SaveFile", Record]:
        on_disk = _contents(path)  # Read first: a change in between then counts as someone else's.
        return cls(path, on_disk), load_record(path)

    def dated(self, header: Header) -> Header:
        """A seed gives the same record every time, so its date stays with the file's name."""
        return header if header.seed is not None else replace(header, date=self._began)

    def save(self, record: Record) -> Message | None:
        """The players get a message, once, when saving fails, moves or recovers."""
        if self._writer is None or self._writer.record is not record:
            self._writer = Writer(record)
        data, path, failure = self._writer.text().encode(), self.path, self._failure
        try:
            self._write(data)
        except OSError as error:
            self._failure = self.path, error.errno
            notice = Message("record-cannot-save", file=printable(self.path), reason=reason(error))
            return None if failure == self._failure else notice
        self._on_disk, self._failure = data, None
        if self.path != path:
            return Message("record-overwritten", file=printable(path), other=printable(self.path))
        return Message("record-saved-again", file=printable(self.path)) if failure else None

    @property
    def saved(self) -> bool:
        return self._on_disk is not None and self._failure is None

    def _write(self, data: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise PermissionError(Message("record-read-only"))
        try:
            with replacing(self.path, last_check=self._check_unchanged) as file:
                file.write(data)
        except FileExistsError:
            self.path, self._on_disk, self._listed = unused(self.path), None, False
            self._write(data)
        if not self._listed:
            _remember(self.path, self._began)
            self._listed = True

    def _check_unchanged(self) -> None:
        if _contents(self.path) not in (self._on_disk, None, b""):
            raise FileExistsError


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(2 * MAX_BYTES)
    except OSError:
        return None


def unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(candidate for candidate in numbered if not os.path.lexists(candidate))


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def saved_elsewhere() -> dict[Path, datetime | None]:
    """The games kept outside the games folder, each with when it began if that was noted."""
    entries = (line.partition(b"\0") for line in (_contents(_list()) or b"").splitlines())
    return {Path(os.fsdecode(path)): date_in(os.fsdecode(stamp)) for path, _, stamp in entries}


def forget(path: Path) -> None:
    """Take a game that is kept elsewhere off the list. Its file is left alone."""
    kept = (_listing(*entry) for entry in saved_elsewhere().items() if entry[0] != path)
    write(_list(), b"".join(kept))


def _remember(path: Path, began: datetime | None) -> None:
    """List a game kept outside the games folder, so that `resume` and the history find it."""
    path = path.absolute()
    if path.parent != games_folder().absolute() and (began or path not in saved_elsewhere()):
        with suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
            with _list().open("ab") as file:
                file.write(_listing(path, began))


def _listing(path: Path, began: datetime | None) -> bytes:
    return os.fsencode(f"{path}\0{began:{STAMP}}\n" if began else f"{path}\n")


def _list() -> Path:
    return data_folder() / "elsewhere.txt"
