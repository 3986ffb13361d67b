"""The records and backups in the files that someone names."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from threes.errors import RecordError, ThreesError
from threes.escaping import printable
from threes.files import data_folder
from threes.history import labels
from threes.history.backup import CONTENTS, Backup, Entry, backup_in, backup_of, is_backup
from threes.record.model import Record
from threes.record.read import Source, opened
from threes.record.saves import date_in
from threes.sheets.read import ENDINGS, MAX_ARCHIVE, Given, games_in_file


def read_each(
    files: Iterable[Source], given: Given, skip: Callable[[RecordError], None]
) -> Iterator[list[Record] | Backup]:
    """The games of each file apart, since two in one file are different games however alike."""
    for named in files:
        if backup := backup_at(Path(named)):
            for fault in backup.faults:
                skip(fault)
            yield backup
        elif Path(named).is_dir() and (found := _files_in(Path(named))):
            yield from read_each(found, given, skip)
        elif records := list(read_files([named], given, skip)):
            yield records


def warnings_in(files: Iterable[list[Record] | Backup]) -> list[str]:
    records = (record for file in files if isinstance(file, list) for record in file)
    return [str(record.notes.warning) for record in records if record.notes.warning]


def backup_at(path: Path) -> Backup | None:
    """An export, zipped or unpacked, or what was kept of a deleted game. None for anything else."""
    name = printable(path)
    with suppress(OSError, ThreesError):  # Reading it as a record will say what is wrong.
        if (path / CONTENTS).is_file() and is_backup(names := _names_in(path)):
            return backup_of(names, lambda file: (path / file).read_bytes(), name)
        if path.resolve().parent == (data_folder() / "deleted").resolve():
            return _deleted_at(path)
        if path.is_file() and path.stat().st_size <= MAX_ARCHIVE:
            return backup_in(path.read_bytes(), name, MAX_ARCHIVE)
    return None


def _names_in(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir() if path.is_file())


def _deleted_at(path: Path) -> Backup | None:
    """It is not one of the lookalikes that it stood beside, whichever of them was deleted first."""
    if not (label := labels.read(f"deleted/{path.name}")):
        return None
    others = (labels.read(f"deleted/{other.name}") for other in path.parent.glob("*.threes"))
    apart = {*label.apart, *(other.id for other in others if other and label.id in other.apart)}
    with opened(path) as text:
        return Backup([Entry.labelled(text, label)], apart=apart)


def read_files(
    files: Iterable[Source], given: Given, skip: Callable[[RecordError], None]
) -> Iterator[Record]:
    """A folder stands for the files in it. A save from the first release is dated by its name."""
    for named in files:
        found = _files_in(Path(named)) if Path(named).is_dir() else [named]
        if not found:
            skip(RecordError("This folder has no records or sheets.", source=printable(named)))
        for file in found:
            for game in games_in_file(file, given):
                if isinstance(game, RecordError):
                    skip(game)
                else:
                    date = game.header.date or date_in(Path(file).name)
                    game.header = replace(game.header, date=date)
                    yield game


def _files_in(folder: Path) -> list[Source]:
    files = (path for path in sorted(folder.glob("[!.~]*")) if path.is_file())
    return [path for path in files if path.suffix.casefold() in (*ENDINGS, ".xlsx", ".zip")]
