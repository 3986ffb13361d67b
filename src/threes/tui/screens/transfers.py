"""These questions bring games into the history, and take them out."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from textual.app import App

from threes.catalogue import Message, say
from threes.errors import SettingError, ThreesError
from threes.escaping import printable
from threes.games.base import Rules
from threes.history.history import History
from threes.history.importing import Found
from threes.present.history import export, imported, skipped
from threes.present.sheets import form_fault
from threes.registry import all_games
from threes.sheets.sheet import Given, Sheet
from threes.tui.screens.sheet import SheetScreen
from threes.tui.threads import in_thread
from threes.tui.widgets.dialogs import Ask, Choose, Notice

FAULTS_SHOWN = 50


class AskFile(Ask[Path]):
    longest = 1000


async def import_games(app: App[None], history: History) -> bool:
    """It returns whether any game was found."""
    title = say("history-import")
    path = await app.push_screen_wait(AskFile(title, say("history-import.ask"), _existing))
    if not (path and (found := await _read(app, path))):
        return False
    lines = [*skipped(map(form_fault, found.faults)), *map(str, found.warnings)]
    if more := len(lines[FAULTS_SHOWN:]):
        lines[FAULTS_SHOWN:] = [say("history-more-faults", count=more)]
    try:
        told = imported(await in_thread(lambda: history.add(*found.files)))
    except ThreesError as error:
        told = str(error)
    await app.push_screen_wait(Notice(title, "\n\n".join([told, *lines])))
    return bool(found.files)


async def export_games(app: App[None], history: History) -> None:
    title = say("history-export")
    if not (path := await app.push_screen_wait(AskFile(title, say("history-export.ask"), _new))):
        return
    as_csv = path.suffix.casefold() == ".csv"
    try:
        told = await in_thread(lambda: export(history, history.games(), path, as_csv))
    except ThreesError as error:
        told = str(error)
    await app.push_screen_wait(Notice(title, told))


async def _read(app: App[None], path: Path) -> Found | None:
    """Each sheet is shown before it is taken. None if the whole import is given up."""
    sheets, answers = list[Sheet](), list[Given | None]()
    chosen: type[Rules] | None = None  # For the sheets that are not named for a game.
    found = await in_thread(lambda: Found([path], Given(ask=sheets.append)))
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
    return await in_thread(lambda: Found([path], Given(ask=lambda _: next(left, None))))


async def _ask_game(app: App[None], sheet: Sheet) -> type[Rules] | None:
    games = list(all_games().values())
    titles = [game.title for game in games]
    dialog = Choose(say("history-import.which-game"), printable(sheet.place), titles)
    index = await app.push_screen_wait(dialog)
    return None if index is None else games[index]


def _meanings(typed: str) -> list[Path]:
    """A path may be as it was typed, or as a terminal quotes or escapes one dropped on it."""
    unquoted = typed.strip().removeprefix("& ").strip("'\"")  # PowerShell puts `&` first.
    meanings = [typed, unquoted, unquoted.replace("''", "'")]
    with suppress(ValueError):
        meanings.append(" ".join(shlex.split(typed)))
    return [Path(os.path.expanduser(words)) for words in meanings if words]  # noqa: PTH111


def _existing(typed: str) -> Path:
    if path := next(filter(os.path.exists, _meanings(typed)), None):
        return path
    raise SettingError(Message("history-no-such-file"))


def _new(typed: str) -> Path:
    named = [
        path for path in _meanings(typed.strip()) if path.suffix.casefold() in (".csv", ".zip")
    ]
    if not named:
        raise SettingError(Message("history-export-ending"))
    path = next((path for path in named if os.path.isdir(path.parent)), named[0])  # noqa: PTH112
    if os.path.lexists(path):
        raise SettingError(Message("history-export-exists"))
    return path.absolute()
