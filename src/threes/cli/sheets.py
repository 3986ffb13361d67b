"""The flags with which a command reads score sheets as well as records."""

from typing import TYPE_CHECKING, Annotated

import typer

from threes.cli.options import HouseRules, chosen_game
from threes.cli.output import warn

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

    name, loaded = chosen_game(games)
    if name is None and len(loaded) == 1:
        name = loaded[0]
    if name is None and house_rules.file is None:
        return Given(None, house_rules.flags, cells)
    return Given(*house_rules.resolve(name, named=True), cells)


def read_game(file: str, given: "Given") -> "Record":
    """A record or a sheet, with a warning if it may not say what was meant."""
    from threes.sheets.read import game_in_file

    record = game_in_file(file, given)
    warn(record.notes.warning)
    return record
