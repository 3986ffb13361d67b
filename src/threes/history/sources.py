"""A source keeps records. The web table's database is one too, in `threes.hosted.history`."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Protocol

from threes.catalogue import Message
from threes.errors import RecordError, ThreesError
from threes.escaping import printable
from threes.files import data_folder, delete, failing_as, write
from threes.games import GAMES
from threes.history import labels
from threes.history.past import Origin, PastGame, digest
from threes.record.model import Record
from threes.record.read import load_record, opened
from threes.record.saves import dated, forget, saved_elsewhere, unused
from threes.record.text import lines


class Source(Protocol):
    name: Origin

    def stamps(self) -> dict[str, str]:
        """Each game's place has a stamp, which changes whenever the game does."""

    def read(self, place: str) -> Record | None:
        """A place where no game has begun gives None, and a damaged one a ThreesError."""

    def mark(self, place: str) -> str:
        """A mark changes with the game's moves, and needs none of its rules."""


class _Files:
    def read(self, place: str) -> Record:
        return load_record(_file_at(place))

    def mark(self, place: str) -> str:
        with opened(_file_at(place)) as text:
            return _mark_of(text)


class Saves(_Files):
    """The terminal's games are one source, wherever they were saved."""

    name: Origin = "terminal"

    def __init__(self, since: datetime | None = None) -> None:
        """Games that were last written before `since` are left out."""
        self._since = since.timestamp() * 1e9 if since else None

    def stamps(self) -> dict[str, str]:
        stamps, home = _stamps_in("games"), data_folder().resolve()
        for path in self._elsewhere:
            with suppress(OSError):  # Its owner may have moved it.
                real = path.resolve()
                if real.parent != home / "games" and home / "imports" not in real.parents:
                    stamps[str(path)] = _stamp(path.stat())
        if self._since is None:
            return stamps
        return {place: s for place, s in stamps.items() if s and int(s.split()[0]) >= self._since}

    def read(self, place: str) -> Record:
        return self.dated(super().read(place), place)

    def dated(self, record: Record, place: str) -> Record:
        return dated(record, Path(place).name, self._elsewhere.get(Path(place)))

    def place_of(self, path: Path) -> str:
        """The history finds the game that is saved in a file at this place."""
        real, home = path.resolve(), data_folder().resolve()
        if real.parent == home / "games" or home / "imports" in real.parents:
            return real.relative_to(home).as_posix()
        return str(next((each for each in self._elsewhere if each.resolve() == real), real))

    @cached_property
    def _elsewhere(self) -> dict[Path, datetime | None]:
        """Each file is here once, though it may have been reached by several paths."""
        files: dict[str, tuple[Path, datetime | None]] = {}
        for path, date in saved_elsewhere().items():
            if (real := os.path.realpath(path)) not in files or date:
                files[real] = path, date
        return dict(files.values())


class Imports(_Files):
    """A device sees its own imports, and the host sees everyone's."""

    name: Origin = "import"

    def __init__(self, device: str | None = None) -> None:
        self._device, self.folder = device, f"imports/{device}" if device else "imports"

    def stamps(self) -> dict[str, str]:
        stamps = _stamps_in(self.folder)
        if not self._device:
            for folder in path_of(self.folder).glob("*/"):
                stamps |= _stamps_in(f"{self.folder}/{folder.name}")
        return stamps


def path_of(place: str) -> Path:
    return data_folder() / place


def new_place(game: PastGame, folder: str) -> str:
    name = game.file_name(game.game_key[:8])
    return f"{folder}/{unused(path_of(folder) / name).name}"


def keep(game: PastGame, text: str, place: str, apart: Sequence[str] = ()) -> PastGame:
    """A record and its label are written to a place in the data folder."""
    labels.write(place, labels.label_for(game, text, _mark_of(text))._replace(apart=apart))
    with failing_as("history-cannot-keep"):
        write(path_of(place), text.encode())
        return game._replace(place=place, stamp=_stamp(path_of(place).stat()))


def keep_result(path: Path, record: Record) -> None:
    """A game of one's own that has just been saved keeps its result as it is now."""
    if record.header.rules.name not in GAMES:
        with suppress(OSError, ThreesError):
            place, stamp = (saves := Saves()).place_of(path), _stamp(path.stat())
            source: Origin = "import" if place.startswith("imports/") else "terminal"
            record = saves.dated(record.copy(), place)
            labels.keep_result(record, source, place, stamp, saves.mark(place))


def is_elsewhere(place: str) -> bool:
    """A file is elsewhere if a player chose its place."""
    return Path(place).is_absolute()


def remove(place: str) -> None:
    """A file that is kept elsewhere is its owner's, so it is only forgotten."""
    with failing_as("history-cannot-delete"):
        if is_elsewhere(place):
            forget(Path(place))
        else:
            delete(path_of(place))
        labels.remove(place)


def _file_at(place: str) -> Path:
    if (path := path_of(place)).exists() and not path.is_file():  # A pipe would never answer.
        raise RecordError(Message("history-not-a-file"), source=printable(path))
    return path


def _mark_of(text: str) -> str:
    return digest(words for _, words, _ in lines(text) if words)


def _stamps_in(folder: str) -> dict[str, str]:
    stamps, path = {}, path_of(folder)
    unreadable = failing_as("history-cannot-read", path=printable(path))
    with unreadable, suppress(FileNotFoundError, NotADirectoryError), os.scandir(path) as entries:
        for entry in entries:
            if entry.name.endswith(".threes") and not entry.name.startswith("."):
                try:
                    stamps[f"{folder}/{entry.name}"] = _stamp(entry.stat())
                except OSError:
                    stamps[f"{folder}/{entry.name}"] = ""  # Reading it will say why.
    return stamps


def _stamp(status: os.stat_result) -> str:
    # The pocket makes its files anew at every start, and can put back only the other time.
    changed = 0 if sys.platform == "emscripten" else status.st_ctime_ns
    return f"{status.st_mtime_ns} {changed} {status.st_size}"
