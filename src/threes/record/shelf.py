"""The sets of rules that someone keeps: a file each, and none is ever written over."""

import re
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from threes.catalogue import Message, say
from threes.errors import RecordError, SettingError, ThreesError
from threes.escaping import printable, quoted
from threes.files import data_folder, failing_as, rename, write
from threes.games.base import Rules
from threes.record.names import MAX_LENGTH
from threes.record.read import contents
from threes.record.rule_set import RuleSet, name_in, set_key
from threes.record.saves import unused

MOST_SETS = 100
MOST_BYTES = 10_000  # In a file.

_changing = threading.RLock()  # The server changes a shelf from any of its threads.


class NameTaken(SettingError):
    """Other rules of the same game are kept under this name."""


class Shelf:
    def __init__(self, device: str | None = None) -> None:
        """It is the computer's own, or that of a device which visits the server."""
        own = data_folder() / "rules"
        self.folder = own / "devices" / device if device else own

    def sets(self, game: type[Rules] | None = None) -> list[RuleSet]:
        """The latest to be kept come first. A file that cannot be read is left as it is."""
        return [each for each in reversed(self._read().values()) if game in (None, each.game)]

    def texts(self) -> list[str]:
        """Every file is here, oldest first, and even one of a game that is not loaded."""
        return [
            text if name_in(text) else f"# name = {printable(path.stem)}\n{text}"
            for path, text in self._files().items()
        ]

    def fault(self, name: str) -> RecordError | None:
        """This is why a set of this name is on the shelf, and yet is not offered."""
        for path, text in self._files().items():
            if set_key(name_in(text) or path.stem) == set_key(name):
                try:
                    RuleSet.read(text, path.stem)
                except ThreesError as error:
                    return RecordError(error.args[0], source=printable(path))
        return None

    def keep(self, new: RuleSet, instead_of: Iterable[str] = ()) -> Path:
        """A name that is taken must be among those that it is kept `instead_of`."""
        check_name(new)
        with _changing:
            going = {path for name in instead_of if (path := self._path_of(new.game, name))}
            if (there := self._path_of(new.game, new.name)) and there not in going:
                if self._read()[there].values != new.values:
                    raise NameTaken(Message("sets-name-taken", name=quoted(new.name)))
                going.add(there)
            path = self._write(new.text, new.file_name, bool(going))
            for old in going:
                self._put_away(old)
        return path

    def remove(self, game: type[Rules], name: str) -> Path | None:
        """This gives where its file now lies, unless there was none."""
        with _changing:
            path = self._path_of(game, name)
            return path and self._put_away(path)

    def restore(self, texts: Iterable[str]) -> int:
        """A backup's sets join those that are here. This gives how many were new."""
        with _changing:
            there = self.texts()
            new = [text for text in dict.fromkeys(texts) if text not in there]
            for text in new:
                self._write(text, "restored.txt")
        return len(new)

    def _files(self) -> dict[Path, str]:
        files = {}
        for path in sorted(self.folder.glob("[!.]*"), key=lambda path: (_number(path), path)):
            with suppress(RecordError):  # A folder, for one.
                if len(data := contents(path, MOST_BYTES)) <= MOST_BYTES:
                    files[path] = data.decode("utf-8-sig", "replace")
        return files

    def _read(self) -> dict[Path, RuleSet]:
        """Of two with one name, as after a backup or a copy by hand, the later gets a number."""
        found: dict[Path, RuleSet] = {}
        in_use: dict[type[Rules], set[str]] = {}
        for path, text in self._files().items():
            with suppress(ThreesError):
                new = RuleSet.read(text, path.stem)
                taken = in_use.setdefault(new.game, _reserved(new.game))
                names = chain([new.name], (f"{new.name[: MAX_LENGTH - 4]} {n}" for n in count(2)))
                found[path] = replace(new, name=next(n for n in names if set_key(n) not in taken))
                taken.add(set_key(found[path].name))
        return found

    def _path_of(self, game: type[Rules], name: str) -> Path | None:
        paths = {(each.game, set_key(each.name)): path for path, each in self._read().items()}
        return paths.get((game, set_key(name)))

    def _write(self, text: str, file_name: str, replacing: bool = False) -> Path:
        files = self._files()
        if len(files) >= MOST_SETS and not replacing:
            raise SettingError(Message("sets-full", most=MOST_SETS))
        path = unused(self.folder / f"{max(map(_number, files), default=0) + 1}-{file_name}")
        with failing_as("sets-cannot-write", path=printable(path)):
            write(path, text.encode())
        return path

    def _put_away(self, path: Path) -> Path:
        place = unused(self.folder / "removed" / path.name)
        with failing_as("sets-cannot-write", path=printable(place)):
            place.parent.mkdir(exist_ok=True)
            rename(path, place)
        return place


def check_name(new: RuleSet) -> None:
    if set_key(new.name) in _reserved(new.game):
        raise SettingError(Message("sets-name-built-in", name=quoted(new.name)))


def _number(path: Path) -> int:
    """A file's name begins with its place in the order of keeping."""
    return int(found[0]) if (found := re.match("[0-9]{1,9}", path.name)) else 0


def _reserved(game: type[Rules]) -> set[str]:
    """A menu, a question or `--rules` has its own meaning for these."""
    labels = map(say, ("setting-usual", "terminal-usual-rules", "terminal-last-rules"))
    built_in = (preset.label for preset in game.presets)
    return {*map(set_key, ("-", "none", "last", *labels, *built_in))}
