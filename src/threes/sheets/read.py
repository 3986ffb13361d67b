"""The games in a file, be it a record, a score sheet, a workbook or a zip of such files."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from threes.catalogue import Sentences
from threes.errors import RecordError
from threes.escaping import printable, quoted
from threes.files import reason
from threes.record.model import Record
from threes.record.read import Source, read_record
from threes.record.text import decoded, lines
from threes.sheets.archive import MB, Archive
from threes.sheets.card import Given
from threes.sheets.cell import SheetError, blamed
from threes.sheets.grid import SAMPLE, Grid, text_grid
from threes.sheets.sheet import NO_SCORES, Sheet

__all__ = ["Found", "Given", "game_in_file", "games_in", "games_in_file", "parts_in"]

MAX_ARCHIVE = 50 * MB  # A zip of records, packed or unpacked.
SHEET_ENDINGS = (".csv", ".tsv")
ENDINGS = (".threes", ".txt", *SHEET_ENDINGS)  # Of the files in a zip that are read.

Found = Record | RecordError

_SETTING = re.compile(r"(game|players) *[=:]", re.IGNORECASE)
_OTHER_FORMAT = "Only CSV, TSV and .xlsx without a password can be read: save it as one of those."


@dataclass(frozen=True)
class RecordText:
    """A record that is still to be read."""

    text: str
    place: str

    def games(self, given: Given) -> Iterator[Found]:
        try:
            record = read_record(self.text, given.most_events)
        except RecordError as error:
            yield blamed(error, self.place)
            return
        if given.settings or given.cells or given.game not in (None, type(record.header.rules)):
            unused = f"{self.place} is a record, so it is read under its own game and rules."
            record.notes.warning = str(Sentences(record.notes.warning, unused))
        yield record


Part = Sheet | RecordText | RecordError


def parts_in(data: bytes, name: str, given: Given, most: int = MAX_ARCHIVE) -> Iterator[Part]:
    """Each sheet or record in a file, or else its fault. A zip may unpack to `most` bytes."""
    try:
        if data.startswith(b"PK\x03\x04"):
            yield from _in_archive(data, name, given, most)
        elif data.startswith(b"\xd0\xcf\x11\xe0"):
            raise SheetError(_OTHER_FORMAT)
        else:
            yield _in_text(decoded(data), name, name, given)
    except RecordError as error:
        yield blamed(error, name)


def games_in(data: bytes, name: str, given: Given, most: int = MAX_ARCHIVE) -> Iterator[Found]:
    """Each game, or else its fault, which names the file."""
    for part in parts_in(data, name, given, most):
        yield from [part] if isinstance(part, RecordError) else part.games(given)


def games_in_file(source: Source, given: Given) -> Iterator[Found]:
    """`-` is standard input."""
    name = _name(source)
    try:
        if source == "-":
            data = sys.stdin.buffer.read(MAX_ARCHIVE + 1) if sys.stdin else b""
        else:
            with Path(source).open("rb") as file:
                data = file.read(MAX_ARCHIVE + 1)
    except OSError as error:
        return iter([RecordError(f"Cannot read it: {reason(error)}.", source=name)])
    return games_in(data, name, given)


def game_in_file(source: Source, given: Given) -> Record:
    """The one game in a file. A tab beside it that is not a game is only warned of."""
    records, faults = list[Record](), list[RecordError]()
    for found in games_in_file(source, replace(given, needs_date=False)):
        if isinstance(found, RecordError):
            faults.append(found)
        elif records:
            fault = "It holds more than one game: import it, or save one of them by itself."
            raise RecordError(fault, source=_name(source))
        else:
            records.append(found)
    if not records:
        raise faults[0]
    notes = records[0].notes
    warnings = [notes.warning, *(f"Left out: {fault}" for fault in faults)]
    notes.warning = str(Sentences(*warnings)) or None
    return records[0]


def _in_text(text: str, place: str, file: str, given: Given) -> Part:
    if _is_record(text, file, given):
        return RecordText(text, printable(place))
    if not _has_figures(grid := text_grid(text)):
        raise SheetError(NO_SCORES if text.strip() else "It is empty.")
    return Sheet(grid, place, file)


def _is_record(text: str, name: str, given: Given) -> bool:
    """A sound record names its game and players. Any other file is told what it nearest is."""
    said = set()
    for _, words, _ in lines(text):
        if setting := _SETTING.match(words):
            said.add(setting[1].casefold())
        if len(said) == 2:
            return True
    ending = Path(name).suffix.casefold()
    if ending in SHEET_ENDINGS or (given.game and not (said and ending == ".threes")):
        return False
    try:
        return bool(said) or not _has_scores(text_grid(text[:SAMPLE]))
    except SheetError:
        return True


def _in_archive(data: bytes, name: str, given: Given, most: int) -> Iterator[Part]:
    if len(data) > most:
        raise SheetError(f"It may be at most {most // MB} MB, and this is larger.")
    archive = Archive(data)
    if "[Content_Types].xml" in archive.names:
        yield from _in_workbook(archive, name)
        return
    archive.check_size(most)
    files = [file for file in archive.names if _is_readable(Path(file))]
    if not files:
        raise SheetError(_OTHER_FORMAT)
    for file in files:
        place = f"{name}, {printable(file)}"
        try:
            yield _in_text(decoded(archive.read(file)), place, file, given)
        except RecordError as error:
            yield blamed(error, place)


def _is_readable(file: Path) -> bool:
    """macOS adds a hidden twin of each file to a zip."""
    return file.suffix.casefold() in ENDINGS and not file.name.startswith(".")


def _in_workbook(archive: Archive, name: str) -> Iterator[Sheet]:
    from threes.sheets.workbook import tabs

    grids = tabs(archive)
    if not (scored := [title for title, grid in grids.items() if _has_figures(grid)]):
        raise SheetError(NO_SCORES)
    for title in scored:
        place = f"{name}, tab {quoted(title)}" if len(grids) > 1 else name
        yield Sheet(grids[title], place, name, title)


def _has_figures(grid: Grid) -> bool:
    return any(cell.is_figure for row in grid for cell in row)


def _has_scores(grid: Grid) -> bool:
    return len(grid) > 1 and any(row[1:] and any(cell.is_figure for cell in row) for row in grid)


def _name(source: Source) -> str:
    return "standard input" if source == "-" else printable(os.fspath(source))
