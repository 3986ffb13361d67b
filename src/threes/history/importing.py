"""The files that someone names may hold records, sheets and backups, which are found here."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from threes.catalogue import Message, Text
from threes.errors import RecordError, ThreesError
from threes.escaping import printable
from threes.files import data_folder
from threes.history import labels
from threes.history.backup import CONTENTS, Backup, Entry, backup_in, backup_of, is_backup
from threes.record.model import Record
from threes.record.read import FileName, opened
from threes.record.saves import dated
from threes.sheets.read import IMPORTABLE, MAX_ARCHIVE, games_in_file
from threes.sheets.sheet import Given


class Found:
    """Each file's games are held apart, since two in one file are different however alike."""

    def __init__(self, files: Iterable[FileName], given: Given) -> None:
        """A folder stands for the files in it."""
        self.files: list[list[Record] | Backup] = []
        self.faults: list[RecordError] = []
        self.warnings: list[Text] = []  # About games that were read all the same.
        for file in files:
            self._read(file, given)

    def _read(self, file: FileName, given: Given) -> None:
        path = Path(file)
        if backup := backup_at(path):
            self.files.append(backup)
            self.faults += backup.faults
        elif not path.is_dir():
            refusal = RecordError(Message("walk-practice-not-imported"), source=printable(file))
            games = [
                refusal if isinstance(game, Record) and game.header.practice else game
                for game in games_in_file(file, given)
            ]
            self.faults += (game for game in games if isinstance(game, RecordError))
            if records := [dated(game, path.name) for game in games if isinstance(game, Record)]:
                self.files.append(records)
                self.warnings += filter(None, (record.notes.warning for record in records))
        elif inside := [each for each in _files_in(path) if each.suffix.casefold() in IMPORTABLE]:
            for each in inside:
                self._read(each, given)
        else:
            self.faults.append(RecordError(Message("history-empty-folder"), source=printable(file)))


def backup_at(path: Path) -> Backup | None:
    """A backup may be zipped or unpacked, or be what was kept of a deleted game."""
    name = printable(path)
    with suppress(OSError, ThreesError):  # Reading it as a record will say what is wrong.
        if (path / CONTENTS).is_file() and is_backup(names := [f.name for f in _files_in(path)]):
            return backup_of(names, lambda file: (path / file).read_bytes(), name)
        if path.resolve().parent == (data_folder() / "deleted").resolve():
            return _deleted_at(path)
        if path.is_file() and path.stat().st_size <= MAX_ARCHIVE:
            return backup_in(path.read_bytes(), name, MAX_ARCHIVE)
    return None


def _files_in(folder: Path) -> list[Path]:
    """Hidden files are left out, and so are the locks that Excel keeps beside a workbook."""
    return [path for path in sorted(folder.glob("[!.~]*")) if path.is_file()]


def _deleted_at(path: Path) -> Backup | None:
    """A deleted game is none of the lookalikes that it stood beside, whichever went first."""
    if not (label := labels.read(f"deleted/{path.name}")):
        return None
    others = (labels.read(f"deleted/{other.name}") for other in path.parent.glob("*.threes"))
    apart = {*label.apart, *(other.id for other in others if other and label.id in other.apart)}
    with opened(path) as text:
        return Backup([Entry.labelled(text, label)], apart=apart)
