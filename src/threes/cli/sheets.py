"""The flags with which a command reads score sheets as well as records."""

from typing import TYPE_CHECKING, Annotated

import typer

from threes.catalogue import Message
from threes.cli.options import HouseRules
from threes.cli.output import warn
from threes.errors import SettingError
from threes.neighbours import is_file_name
from threes.registry import game_named, load_games

if TYPE_CHECKING:
    from threes.record.model import Record
    from threes.sheets.sheet import Given

SheetGame = Annotated[
    list[str] | None,
    typer.Option(
        "--game", metavar="GAME", help="A score sheet's game; or FILE.py, a game of your own."
    ),
]
Cells = Annotated[
    str | None,
    typer.Option(
        metavar="turns|totals", help="Whether a sheet has turns' scores or running totals."
    ),
]


def given_by(games: list[str] | None, house_rules: HouseRules, cells: str | None) -> "Given":
    """A file of games is loaded for a record's sake, and is a sheet's game if it has only one."""
    from threes.sheets.sheet import Given

    loaded = [game.name for file in games or () if is_file_name(file) for game in load_games(file)]
    named = {game_named(name).name for name in games or () if not is_file_name(name)}
    if len(named) > 1:
        raise SettingError(Message("command-several-games"))
    name = named.pop() if named else loaded[0] if len(loaded) == 1 else None
    if name is None and house_rules.file is None:
        return Given(None, house_rules.flags, cells)
    return Given(*house_rules.resolve(name, named=True), cells)


def read_game(file: str, given: "Given") -> "Record":
    """A record or a sheet, with a warning if it may not say what was meant."""
    from threes.sheets.read import game_in_file

    record = game_in_file(file, given)
    warn(record.notes.warning)
    return record
