"""The games in a file, be it a record, a score sheet, a workbook or a zip of such files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from threes.catalogue import Message, Sentences
from threes.errors import RecordError
from threes.escaping import printable, quoted
from threes.record.model import Record
from threes.record.read import FileName, contents, name_of, read_record
from threes.record.text import decoded, lines
from threes.sheets.archive import MB, Archive
from threes.sheets.cell import SheetError
from threes.sheets.grid import SAMPLE, Grid, text_grid
from threes.sheets.sheet import NO_SCORES, Given, Sheet

MAX_ARCHIVE = 50 * MB  # A zip of records, packed or unpacked.
SHEET_ENDINGS = (".csv", ".tsv")
ENDINGS = (".threes", ".txt", *SHEET_ENDINGS)  # Of the files in a zip that are read.
IMPORTABLE = (*ENDINGS, ".xlsx", ".zip")

Game = Record | RecordError  # Or its fault.

_SETTING = re.compile(r"(game|players) *[=:]", re.IGNORECASE)


@dataclass(frozen=True)
class RecordText:
    """A record that is still to be read."""

    text: str
    place: str

    def games(self, given: Given) -> Iterator[Game]:
        try:
            record = read_record(self.text, given.most_events)
        except RecordError as error:
            yield error.within(self.place)
            return
        if given.settings or given.cells or given.game not in (None, type(record.header.rules)):
            unused = Message("sheet-is-a-record", file=self.place)
            record.notes.warning = Sentences(record.notes.warning, unused)
        yield record


Part = Sheet | RecordText | RecordError


def parts_in(data: bytes, name: str, given: Given, most: int = MAX_ARCHIVE) -> Iterator[Part]:
    """Each sheet or record in a file, or else its fault. A zip may unpack to `most` bytes."""
    try:
        if data.startswith(b"PK\x03\x04"):
            yield from _in_archive(data, name, given, most)
        elif data.startswith(b"\xd0\xcf\x11\xe0"):
            raise SheetError(Message("sheet-other-format"))
        else:
            yield _in_text(decoded(data), name, name, given)
    except RecordError as error:
        yield error.within(name)


def games_in(data: bytes, name: str, given: Given, most: int = MAX_ARCHIVE) -> Iterator[Game]:
    """Each game, or else its fault, which names the file."""
    for part in parts_in(data, name, given, most):
        yield from [part] if isinstance(part, RecordError) else part.games(given)


def games_in_file(source: FileName, given: Given) -> Iterator[Game]:
    """`-` is standard input."""
    try:
        data = contents(source, MAX_ARCHIVE)
    except RecordError as error:
        return iter([error.within(name_of(source))])
    return games_in(data, name_of(source), given)


def game_in_file(source: FileName, given: Given) -> Record:
    """The one game in a file. A tab beside it that is not a game is only warned of."""
    records, faults = list[Record](), list[RecordError]()
    for found in games_in_file(source, replace(given, needs_date=False)):
        if isinstance(found, RecordError):
            faults.append(found)
        elif records:
            raise RecordError(Message("sheet-several-games"), source=name_of(source))
        else:
            records.append(found)
    if not records:
        raise faults[0]
    if left_out := [Message("sheet-other-tab", fault=fault) for fault in faults]:
        records[0].notes.warning = Sentences(records[0].notes.warning, *left_out)
    return records[0]


def _in_text(text: str, place: str, file: str, given: Given) -> Part:
    if _is_record(text, file, given):
        return RecordText(text, printable(place))
    if not _has_figures(grid := text_grid(text)):
        raise SheetError(NO_SCORES if text.strip() else Message("sheet-empty"))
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
        grid = text_grid(text[:SAMPLE])
    except SheetError:
        return True
    return bool(said) or not (grid[1:] and grid[0][1:] and _has_figures(grid))


def _in_archive(data: bytes, name: str, given: Given, most: int) -> Iterator[Part]:
    if len(data) > most:
        raise SheetError(Message("sheet-too-large", most=most // MB))
    archive = Archive(data)
    if "[Content_Types].xml" in archive.names:
        yield from _in_workbook(archive, name)
        return
    archive.check_size(most)
    files = [file for file in archive.names if _is_readable(Path(file))]
    if not files:
        raise SheetError(Message("sheet-other-format"))
    for file in files:
        place = f"{name}, {printable(file)}"
        try:
            yield _in_text(decoded(archive.read(file)), place, file, given)
        except RecordError as error:
            yield error.within(place)


def _is_readable(file: Path) -> bool:
    """macOS adds a hidden twin of each file to a zip."""
    return file.suffix.casefold() in ENDINGS and not file.name.startswith(".")


def _in_workbook(archive: Archive, name: str) -> Iterator[Sheet]:
    from threes.sheets.workbook import tabs

    grids = tabs(archive)
    if not (scored := [title for title, grid in grids.items() if _has_figures(grid)]):
        raise SheetError(NO_SCORES)
    for title in scored:
        place = Message("sheet-tab", file=name, tab=quoted(title)) if len(grids) > 1 else name
        yield Sheet(grids[title], place, name, title)


def _has_figures(grid: Grid) -> bool:
    return any(cell.is_figure for row in grid for cell in row)
