"""These routes take records and score sheets into the history, and the history out."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from pydantic import BaseModel, TypeAdapter, ValidationError

from threes.catalogue import Message, say
from threes.errors import RecordError, ThreesError
from threes.escaping import printable
from threes.history.backup import Backup, backup_in
from threes.present.history import csv_rows, imported
from threes.present.sheets import Preview, form_fault
from threes.record.model import Record
from threes.record.saves import dated
from threes.record.write import write_record
from threes.registry import game_named
from threes.sheets.cell import SheetError
from threes.sheets.read import games_in, parts_in
from threes.sheets.sheet import Given, Sheet
from threes.sheets.write import csv_bytes
from threes.web.limits import BLOCK
from threes.web.routing import Call, File, Routes
from threes.web.views.history import Imported, past_listing
from threes.web.views.sheets import MOST_TOLD, SheetViews, first, sheet_view

MAX_UNPACKED = 10 * 1024 * 1024
MOST_SHEETS = 60

routes = Routes()


class Answer(BaseModel):
    """A person says this of one sheet."""

    game: str | None = None
    cells: str | None = None
    settings: dict[str, str] = {}  # House rules, `players` and `date`.
    skip: bool = False

    def given(self, sheet: Sheet | None = None) -> Given:
        game = game_named(self.game) if self.game else sheet.game if sheet else None
        return Given(game, self.settings, self.cells)


@routes.post("/history/sheets")
def read_sheets(call: Call, body: bytes, name: str, answers: str = "[]") -> SheetViews:
    """The score sheets in a file are shown as they would be imported. Nothing is added."""
    said, found = iter(_answers(answers)), SheetViews(sheets=[], others=0)
    call.rooms.imports.check(call.address)
    call.history()  # Only someone who could import a file may have one read.
    for part in parts_in(body, printable(name[-100:]), Given(), MAX_UNPACKED):
        if not isinstance(part, Sheet):
            found.others += 1
        elif len(found.sheets) == MOST_SHEETS:
            raise ThreesError(Message("history-too-many-sheets", most=MOST_SHEETS))
        else:
            preview = Preview(part, next(said, Answer()).given(part))
            found.sheets.append(sheet_view(part.name, preview, call.rooms.limits.events))
    return found


@routes.post("/history/import")
def import_file(
    call: Call,
    body: bytes,
    name: str,
    game: str | None = None,
    cells: str | None = None,
    answers: str = "[]",
) -> Imported:
    """The body is a record, a sheet, or a zip of them. A sheet's house rules go in the query."""
    own = ("name", "game", "cells", "answers")
    settings = {key: value for key, value in call.query if key not in own}
    for_all, said = Answer(game=game, cells=cells, settings=settings), _answers(answers)
    call.rooms.imports.check(call.address)
    history, upload = call.history(), _Upload(call, printable(name[-100:]))
    added = history.add(upload.backup(body) or upload.records(body, _given(for_all, said)))
    return Imported(
        sentence=imported(added),
        games=[*map(past_listing, added.games[:MOST_TOLD])],
        doubts=first(upload.doubts),
        faults=first(upload.faults),
        question=upload.question,
    )


@routes.get("/history/export")
def export_history(call: Call, form: Literal["csv", "records"] = "csv") -> File:
    """The file is a table for a spreadsheet, or a zip of records that imports again."""
    history = call.history()
    games, name = history.games(), f"threes-{date.today()}"
    if form == "csv":
        return File(csv_bytes(csv_rows(games)), f"{name}.csv", "text/csv")
    return File(history.backup(games).zipped(), f"{name}.zip", "application/zip")


@dataclass
class _Upload:
    call: Call
    name: str
    faults: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    question: str | None = None

    def backup(self, data: bytes) -> Backup | None:
        """It is None unless this is a backup. It is paid for whole, before any of it is read."""
        most_events = self.call.rooms.limits.events
        if backup := backup_in(data, self.name, MAX_UNPACKED, most_events, self._pay):
            self.faults += map(str, backup.faults)
            self._pay([*map(len, backup.rule_sets)])
        return backup

    def records(self, data: bytes, given: Given) -> Iterator[Record]:
        """These are the games that can be kept. The rest are noted."""
        given = replace(given, most_events=self.call.rooms.limits.events)
        for found in games_in(data, self.name, given, MAX_UNPACKED):
            if isinstance(found, RecordError):
                self._note(found)
            elif found.length > self.call.rooms.limits.events:
                self.faults.append(say("history-too-long-to-import"))
            else:
                try:
                    self._pay([len(write_record(found).encode())])
                except ThreesError as error:
                    self.faults.insert(0, str(error))
                    return
                self.doubts += [str(found.notes.warning)] if found.notes.warning else []
                yield dated(found, self.name)

    def _pay(self, sizes: list[int]) -> None:
        if not self.call.keeper:
            kilobytes = sum(BLOCK + size // 1024 for size in sizes)
            self.call.rooms.imports.spend(self.call.address, kilobytes)

    def _note(self, error: RecordError) -> None:
        if isinstance(error, SheetError) and error.question:
            self.question = error.question
        self.faults.append(form_fault(error))


def _given(for_all: Answer, answers: list[Answer]) -> Given:
    """What is said of the whole file holds, unless there are answers for its sheets."""
    left = iter(answers)

    def ask(sheet: Sheet) -> Given | None:
        answer = next(left, for_all)
        return None if answer.skip else answer.given(sheet)

    return replace(for_all.given(), ask=ask if answers else None)


def _answers(written: str) -> list[Answer]:
    """A list in JSON has an answer for each of a file's sheets, in their order."""
    try:
        return TypeAdapter(list[Answer]).validate_json(written)
    except ValidationError:
        raise ThreesError(
            "answers must be a list in JSON, with an object for each sheet."
        ) from None
