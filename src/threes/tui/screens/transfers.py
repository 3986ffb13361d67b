"""The questions that bring games into the history, and take them out."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from textual.app import App

from threes.errors import RecordError, SettingError, ThreesError
from threes.escaping import printable
from threes.games.base import Rules
from threes.grammar import counted
from threes.history import export
from threes.history.backup import Backup
from threes.history.history import History
from threes.history.importing import read_each, warnings_in
from threes.record.model import Record
from threes.registry import all_games
from threes.sheets.preview import form_fault
from threes.sheets.read import Given
from threes.sheets.sheet import Sheet
from threes.sheets.write import save_csv
from threes.tui.screens.dialogs import Ask, Choose, Notice
from threes.tui.screens.sheet import SheetScreen
from threes.tui.threads import in_thread

FAULTS_SHOWN = 50

Read = tuple[list[list[Record] | Backup], list[RecordError]]  # Each file's games, and the faults.


class AskFile(Ask[Path]):
    longest = 1000


async def import_games(app: App[None], history: History) -> bool:
    """Returns whether any was added."""
    question = "Type or drop a record, a score sheet (CSV or .xlsx), or a zip or folder of them."
    if not (answer := await app.push_screen_wait(AskFile("Import", question, _existing))):
        return False
    if not (read := await _read(app, *answer)):
        return False
    files, faults = read
    lines = [*(f"Skipped: {form_fault(fault)}" for fault in faults), *warnings_in(files)]
    if more := len(lines[FAULTS_SHOWN:]):
        lines[FAULTS_SHOWN:] = [f"And {counted(more, 'other')}."]
    try:
        told = (await in_thread(lambda: history.add(*files))).sentence
    except ThreesError as error:
        told = str(error)
    await app.push_screen_wait(Notice("Import", "\n\n".join([told, *lines])))
    return bool(files)


async def export_games(app: App[None], history: History) -> None:
    question = "Name a new file: games.csv for a spreadsheet, or games.zip for a backup."
    if not (answer := await app.push_screen_wait(AskFile("Export", question, _new))):
        return
    path, games = answer[0], history.games()
    try:
        if path.suffix.casefold() == ".csv":
            await in_thread(lambda: save_csv(path, export.rows(games)))
        else:
            await in_thread(lambda: export.save_records(path, history, games))
        told = f"Wrote {counted(len(games), 'game')} to {printable(path.absolute())}"
    except ThreesError as error:
        told = str(error)
    await app.push_screen_wait(Notice("Export", told))


async def _read(app: App[None], path: Path) -> Read | None:
    """Each sheet is shown before it is taken. None if the whole import is given up."""
    sheets, answers = list[Sheet](), list[Given | None]()
    chosen: type[Rules] | None = None  # For the sheets that are not named for a game.
    found = await in_thread(lambda: _found(path, Given(ask=sheets.append)))
    for number, sheet in enumerate(sheets, 1):
        if not (game := sheet.game or chosen or await _ask_game(app, sheet)):
            return None
        screen = SheetScreen(sheet, game, number, len(sheets))
        if not (answer := await app.push_screen_wait(screen)):
            return None
        answers.append(answer[0])
        chosen = chosen if sheet.game else screen.game
    if not sheets:
        return found
    left = iter(answers)
    return await in_thread(lambda: _found(path, Given(ask=lambda _: next(left, None))))


def _found(path: Path, given: Given) -> Read:
    faults: list[RecordError] = []
    return list(read_each([path], given, faults.append)), faults


async def _ask_game(app: App[None], sheet: Sheet) -> type[Rules] | None:
    games = list(all_games().values())
    titles = [game.title for game in games]
    dialog = Choose("Which game is the sheet of?", printable(sheet.place), titles, "Choose")
    index = await app.push_screen_wait(dialog)
    return None if index is None else games[index]


def _meanings(typed: str) -> list[Path]:
    """A path as it is typed, and as a terminal quotes or escapes one that is dropped on it."""
    unquoted = typed.strip().removeprefix("& ").strip("'\"")  # PowerShell puts `&` first.
    meanings = [typed, unquoted, unquoted.replace("''", "'")]
    with suppress(ValueError):
        meanings.append(" ".join(shlex.split(typed)))
    return [Path(os.path.expanduser(words)) for words in meanings if words]  # noqa: PTH111


def _existing(typed: str) -> Path:
    if path := next(filter(os.path.exists, _meanings(typed)), None):
        return path
    raise SettingError("There is no such file.")


def _new(typed: str) -> Path:
    named = [
        path for path in _meanings(typed.strip()) if path.suffix.casefold() in (".csv", ".zip")
    ]
    if not named:
        raise SettingError("End the name with .csv or .zip.")
    path = next((path for path in named if os.path.isdir(path.parent)), named[0])  # noqa: PTH112
    if os.path.lexists(path):
        raise SettingError("That file exists already: pick another name.")
    return path
