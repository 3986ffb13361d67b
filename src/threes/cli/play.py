"""`threes`, `threes play` and `threes resume`: each starts a front end."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from threes.catalogue import Message, languages, say
from threes.cli.options import Game, HouseRules, OwnGames, Seed
from threes.cli.output import warn
from threes.errors import ThreesError
from threes.escaping import printable
from threes.registry import is_loaded

if TYPE_CHECKING:
    from threes.saved import SavedTable

Plain = Annotated[
    bool, typer.Option("--plain", help="Play line by line, for pipes and screen readers.")
]
PLAYERS_HELP = "Names, or bot:KIND, in order of play. By default, you against bot:easy."
LANGUAGE_HELP = f"With any command: {', '.join(languages())}. By default, the system's."
# It is here for the help. `main` has taken it out of the words by now.
Language = Annotated[str | None, typer.Option(metavar="CODE", help=LANGUAGE_HELP)]


def open_game(
    context: typer.Context,
    plain: Plain = False,
    own: OwnGames = None,
    language: Language = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print(f"threes {metadata.version('threes-dice')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _sit_down(None, plain)


def play(
    house_rules: HouseRules,
    game: Game,
    players: Annotated[
        list[str] | None, typer.Argument(metavar="PLAYER...", help=PLAYERS_HELP)
    ] = None,
    seed: Seed = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Roll your own dice, and enter the faces.")
    ] = False,
    plain: Plain = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to save.")] = None,
) -> None:
    """Play a game, as in: threes play push Ann bot:easy"""
    from threes.bots.kinds import bots_for
    from threes.saved import SavedTable
    from threes.table.seating import default_players, seated

    chosen, settings = house_rules.resolve(game, named=True)
    seats = seated(players or default_players(), chosen)
    table = SavedTable.begin(chosen, seats, settings, real_dice, seed, save)
    for player in seats:
        if not player.bot and player.name in (bot.kind for bot in bots_for(chosen)):
            warn(say("command-not-a-bot", name=player.name))
    _sit_down(table, plain)


def resume(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="By default, the latest unfinished game."),
    ] = None,
    plain: Plain = False,
    own: OwnGames = None,
) -> None:
    """Go on with a saved game."""
    from threes.record.saves import latest_game
    from threes.saved import SavedTable

    if file is None:
        if not (latest := latest_game(lambda record: not record.state.finished, warn)):
            raise ThreesError(Message("terminal-nothing-to-resume"))
        file = latest[0]
    _sit_down(SavedTable.resume(file), plain)


def _sit_down(table: "SavedTable | None", plain: bool) -> None:
    if plain or not (sys.stdin.isatty() and sys.stdout.isatty()) or os.getenv("TERM") == "dumb":
        from threes.cli.line_mode import LineGame
        from threes.cli.line_setup import set_up

        with suppress(EOFError):  # The player has quit before a game began.
            table = table or set_up()
            LineGame(table).run()
    else:
        from threes.tui.app import run

        table = run(table)
    if table:
        _say_goodbye(table)


def _say_goodbye(table: "SavedTable") -> None:
    from threes.cli.report import show_parts
    from threes.history.tally import tally_at
    from threes.present.history import tonight
    from threes.record.write import write_record

    if table.state.finished and sys.stdout.isatty() and (tally := tally_at(table.names)).games > 1:
        show_parts([tonight(tally)])
    if not table.save_file:  # It was only practice.
        return
    if not table.save_file.saved:
        print(say("command-unsaved"), write_record(table.record), sep="\n\n")
        return
    print(say("command-saved", file=printable(table.save_file.path)))
    own = " --game FILE.py" if is_loaded(table.rules.name) else ""
    if table.state.finished:
        print(say("command-how-to-review", command=f"threes review{own}"))
    else:
        print(say("command-how-to-resume", command=f"threes resume{own}"))
