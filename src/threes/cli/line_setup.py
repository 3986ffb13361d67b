"""Setting up a game line by line."""

import re
from collections.abc import Callable, Mapping
from random import SystemRandom
from typing import TypeVar

from threes.bots.kinds import bots_for
from threes.cli.line_mode import ask
from threes.dice import roll_for_order
from threes.errors import SettingError, ThreesError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.games.events import spelled
from threes.grammar import listed
from threes.history.players import lately
from threes.present.labels import rules_title
from threes.record.model import Header
from threes.record.saves import SaveFile, last_header, unfinished_games
from threes.registry import all_games, game_named
from threes.saved import SavedTable
from threes.table.seating import DEFAULT_PLAYERS, Player, carried_over, seated

T = TypeVar("T")
Chosen = Mapping[str, object]


def set_up() -> SavedTable | None:
    """A new or resumed game; None if the player quits first."""
    try:
        return _questions()
    except EOFError:
        return None


def _questions() -> SavedTable:
    for name, listing in all_games().items():
        print(f"{name}: {listing.summary}")
    latest = next(unfinished_games(), None)
    if latest:
        header = latest[1].header
        print(f"resume: Go on with {header.rules.title}, for {listed(header.players)}.")

    def game_or_resume(answer: str) -> type[Rules] | SavedTable:
        if latest and answer.casefold() == "resume":
            return SavedTable.resume(latest[0])
        return game_named(answer)

    game = _until_valid("Which game?", next(iter(all_games())), game_or_resume)
    if isinstance(game, SavedTable):
        return game
    print(f"The bots are {listed(f'bot:{bot.kind}' for bot in bots_for(game))}.")
    lineup, known = lately(game)
    if known:
        print(f"Those who have played lately: {', '.join(known)}.")
    usual = ", ".join([f"bot:{p.bot.kind}" if p.bot else p.name for p in lineup] or DEFAULT_PLAYERS)
    players = _until_valid("Who is playing?", usual, lambda answer: _seats(answer, game))
    for name, setting in game.settings().items():
        print(f"{name}: {setting.help} Takes {setting.allowed}.")
    for preset in game.presets:
        print(f"{preset.label}: {preset.help}")
    if (last := last_header(game)) and last.rules.house_rules:
        print(f"last: As last time, {rules_title(last.rules, last.players)}.")
    question, names = (
        "House rules, as 'name = value' with commas between?",
        [p.name for p in players],
    )
    settings = _until_valid(question, "none", lambda a: _settings(a, game, names, last))
    real_dice = _until_valid("Will you roll real dice?", "no", _yes)
    if len(players) > 1 and _until_valid("Roll a die for the order of play?", "no", _yes):
        order = roll_for_order(len(players), SystemRandom())
        print(*(f"{players[seat].name} rolls {spelled(faces)}." for seat, faces in order))
        players = [players[seat] for seat, _ in order]
    file = SaveFile.new(game.name)
    return SavedTable.new(game, players, settings, real_dice=real_dice).saved_to(file)


def _until_valid(question: str, default: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(ask(f"{question} (Enter for {default})") or default)
        except ThreesError as error:
            print(error)


def _seats(answer: str, game: type[Rules]) -> list[Player]:
    players = seated([part.strip() for part in re.split("[,;]", answer)], game)
    game.of(len(players))
    return players


def _settings(answer: str, game: type[Rules], names: list[str], last: Header | None) -> Chosen:
    known: dict[str, Chosen] = {"none": {}, **{p.label.casefold(): p.values for p in game.presets}}
    if last:
        known["last"] = carried_over(last.rules, last.players, names)
    settings = known[answer.casefold()] if answer.casefold() in known else _typed(answer, game)
    return carried_over(game.of(len(names), settings, names), names, names)


def _typed(answer: str, game: type[Rules]) -> Chosen:
    settings = {}
    # A comma that no `name =` follows is within a value, as in 'head-start = Bob: 20, Cy: 10'.
    for part in re.split(r"[,;](?=[^,;]*=)", answer):
        name, equals, value = part.partition("=")
        if not equals:
            raise SettingError(f"Write a house rule as 'name = value', not {quoted(part.strip())}.")
        if (setting := game.setting(name.strip())).name in settings:
            raise SettingError(f"{setting.name} is given twice.")
        settings[setting.name] = value
    return settings


def _yes(answer: str) -> bool:
    if answer.casefold() not in ("y", "yes", "n", "no"):
        raise SettingError("Answer yes or no.")
    return answer.casefold().startswith("y")
