"""Arguments and flags that several commands share, and a flag for every game's every setting."""

import functools
import inspect
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from threes.catalogue import Message
from threes.errors import SettingError
from threes.games import GAMES
from threes.games.base import Rules
from threes.games.settings import Setting
from threes.neighbours import is_file_name
from threes.registry import game_from, game_named, load_games

GAME_HELP = f"One of: {', '.join(GAMES)}; or FILE.py, a game of your own."

Game = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
OptionalGame = Annotated[str | None, typer.Argument(metavar="[GAME]", help=GAME_HELP)]
RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="A record; - is standard input.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw a chart to a .png, .svg or .pdf file.")
]


def chosen_game(games: list[str] | None) -> tuple[str | None, list[str]]:
    """`--game` takes files, which are loaded, and one name. It gives that, and the files' games."""
    loaded = [game.name for file in games or () if is_file_name(file) for game in load_games(file)]
    named = {game_named(name).name for name in games or () if not is_file_name(name)}
    if len(named) > 1:
        raise SettingError(Message("command-several-games"))
    return min(named, default=None), loaded


def _load(files: list[str] | None) -> None:
    for file in files or ():
        load_games(file)


# It does its work as it is read, so a command need only declare it.
OwnGames = Annotated[
    list[str] | None,
    typer.Option("--game", metavar="FILE.py", callback=_load, help="Load a game of your own."),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")]


@dataclass(frozen=True)
class HouseRules:
    """The settings that a command was given, by flags and by `--rules`."""

    flags: dict[str, str]
    file: str | None

    def __bool__(self) -> bool:
        return bool(self.flags or self.file)

    def resolve(
        self, name: str | None, named: bool = False
    ) -> tuple[type[Rules], dict[str, object]]:
        """The game and its settings. `named` says that the command has players."""
        game = None if name is None else game_from(name)
        if self.file is None:
            if game is None:
                raise SettingError(Message("command-name-a-game", games=", ".join(GAMES)))
            return game, dict(self.flags)
        from threes.record.choosing import under

        return under(self.file, game, self.flags, named)


def with_house_rules(command: Callable[..., None], words: Collection[str]) -> Callable[..., None]:
    """Turn any `house_rules` parameter of a command into `--rules` and a flag for each setting.

    Those are slow to build, so they are left out if the typed `words` have only its own flags.
    """
    parameters = dict(inspect.signature(command).parameters)
    if not parameters.pop("house_rules", None):
        return command
    typed = {word.partition("=")[0] for word in words if word.startswith("-")} - {"--json"}
    unknown = typed - {f"--{name.replace('_', '-')}" for name in parameters}
    settings: dict[str, Setting] = {}
    for game in GAMES.values() if unknown else ():
        settings |= {name: s for name, s in game.settings().items() if name not in settings}

    @functools.wraps(command)
    def run(rules_file: str | None, **given: Any) -> None:
        flags = {name: given.pop(name.replace("-", "_")) for name in settings}
        flags = {name: value for name, value in flags.items() if value is not None}
        command(house_rules=HouseRules(flags, rules_file), **given)

    file_help = "A named set, such as 'Bar rules'; or the settings at the top of a file. Flags win."
    every = [
        *parameters.values(),
        _flag("rules_file", typer.Option("--rules", metavar="NAME|FILE", help=file_help)),
        *(_flag(name.replace("-", "_"), _option(s, words)) for name, s in settings.items()),
    ]
    run.__signature__ = inspect.Signature(every)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in every}
    return run


def _flag(name: str, option: object) -> inspect.Parameter:
    kind, annotation = inspect.Parameter.KEYWORD_ONLY, Annotated[str | None, option]
    return inspect.Parameter(name, kind, default=None, annotation=annotation)


def _option(setting: Setting, words: Collection[str]) -> object:
    each = {name: own for name, game in GAMES.items() if (own := game.settings().get(setting.name))}
    choices = dict.fromkeys(choice.value for own in each.values() for choice in own.choices)
    games, metavar = ", ".join(each), "|".join(choices) or ("N,N" if setting.by_seat else "N")
    about = f"{setting.help} [{games}]" if "-h" in words or "--help" in words else None
    return typer.Option(f"--{setting.name}", metavar=metavar, help=about)
