"""The games that can be named: those built in, those that packages register, and those loaded.

A record or a web request only ever names a game. A file is loaded by `game_from` alone, which is
for the command line and the API.
"""

from functools import cache
from pathlib import PurePath
from typing import Any, Literal

from threes.catalogue import Listed, Message, Text, closest, has, say
from threes.errors import SettingError, ThreesError
from threes.escaping import printable, quoted
from threes.games import GAMES, THREES
from threes.games.base import Rules
from threes.games.settings import setting_name
from threes.neighbours import Neighbours, described, is_file_name

ENTRY_POINT = "threes.games"

GameClass = type[Rules]

_loaded: dict[str, GameClass] = {}
_broken: dict[str, Message] = {}  # By entry point: why it could not be loaded.


class UnknownGame(SettingError):
    """A name that no game has, as things are loaded now."""


def all_games() -> dict[str, GameClass]:
    return {**GAMES, **_installed(), **_loaded}


def is_loaded(name: str) -> bool:
    """Whether another run would have to be given this game's file."""
    return name in _loaded


def game_named(name: str) -> GameClass:
    key = setting_name(str(name))
    if game := GAMES.get(key) or _loaded.get(key) or _installed().get(key):
        return game
    if key in _broken:
        raise UnknownGame(_broken[key], "game")
    if meant := _games_like(str(name)):
        fault = "registry-which" if meant[1:] else "registry-did-you-mean"
        games = Listed(map(_offered, meant), "or")
    else:
        fault, games = "registry-no-game", Listed(map(_offered, all_games().values()))
    raise UnknownGame(Message(fault, given=quoted(name), games=games), "game")


def other_names(game: GameClass, kind: Literal["also", "near"] = "also") -> list[str]:
    """What else people call a game; or, with `near`, what they may type when they mean it."""
    key = f"game-{game.name}.{kind}"
    return [name.strip() for name in say(key).split(";")] if has(key) else []


def _games_like(typed: str) -> list[GameClass]:
    """The games that go by whichever name is most like this one, if any is like it."""
    known: dict[str, list[GameClass]] = {}
    for game in all_games().values():
        names = (game.name, game.title, *other_names(game), *other_names(game, "near"))
        for name in set(map(_bare, names)):
            known.setdefault(name, []).append(game)
    return known[found] if (found := closest(_bare(typed), known)) else []


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _offered(game: GameClass) -> Text:
    titled = Message("registry-titled", name=game.name, title=game.title)
    return titled if game in THREES else game.name


def game_from(given: str | PurePath | GameClass) -> GameClass:
    """A game from its name, its class, `FILE.py` or `FILE.py:name`. From now on it can be named."""
    if isinstance(given, PurePath):
        given = str(given)
    if not isinstance(given, str):
        return register(given)
    if not is_file_name(given):
        return game_named(given)
    games = load_games(given)
    if len(games) > 1:
        names = Listed(game.name for game in games)
        raise SettingError(
            Message("registry-several", file=printable(given), games=names, first=games[0].name)
        )
    return games[0]


def load_games(given: str) -> list[GameClass]:
    """Register the games in `FILE.py`, or the one in `FILE.py:name`."""
    if not is_file_name(given):
        raise SettingError(Message("registry-not-a-file", given=quoted(given)))
    file, _, name = (given, "", "") if given.endswith(".py") else given.rpartition(":")
    module = Neighbours.beside(file).load(file)
    found = {key: value for key, value in vars(module).items() if _is_game(value)}
    own = {key: game for key, game in found.items() if game.__module__ == module.__name__} or {
        key: game for key, game in found.items() if game not in GAMES.values()
    }
    if name:
        own = {key: g for key, g in own.items() if name in (key, getattr(g, "name", None))}
    if not own:
        key = "registry-none-so-named" if name else "registry-none"
        raise SettingError(Message(key, file=printable(file), given=quoted(name)))
    # A class with no name of its own, that others build on, is not itself a game.
    bases = {base for game in own.values() for base in game.__mro__[1:] if "name" not in vars(base)}
    try:
        return [register(game) for game in dict.fromkeys(own.values()) if game not in bases]
    except SettingError as error:
        fault = Message("common-fault-in-file", file=printable(file), fault=error)
        raise SettingError(fault) from None


def register(game: GameClass) -> GameClass:
    if game not in GAMES.values():
        _loaded[_checked(game).name] = game
    return game


def _checked(game: GameClass) -> GameClass:
    if not _is_game(game):
        raise SettingError(f"A game is a name, a file or a subclass of Rules, not {quoted(game)}.")
    game.of()
    if game.name in GAMES:
        raise SettingError(f"There is a game called {game.name} already: give yours another name.")
    return game


def _is_game(value: Any) -> bool:
    return isinstance(value, type) and issubclass(value, Rules) and value is not Rules


@cache
def _installed() -> dict[str, GameClass]:
    """A package that is broken must not stop the other games, so it is reported only by name."""
    from importlib.metadata import entry_points

    games = {}
    for entry in entry_points(group=ENTRY_POINT):
        name = setting_name(entry.name)
        try:
            game = _checked(entry.load())
            games[game.name] = game
        except ThreesError as error:
            _broken[name] = Message("registry-ill-formed", name=name, fault=error)
        except Exception as error:
            _broken[name] = Message("registry-raised", name=name, fault=described(error))
    return games
