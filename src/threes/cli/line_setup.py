"""Setting up a game line by line."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from threes.bots.kinds import bots_for
from threes.catalogue import Listed, Message, Sentences, say
from threes.cli.line_mode import ask
from threes.errors import SettingError, ThreesError
from threes.escaping import narrowed, quoted
from threes.games.base import Rules
from threes.history.players import recent_players
from threes.present.labels import rules_title
from threes.present.rulebook import described, introduced
from threes.record.choosing import known_sets, near
from threes.record.rule_set import set_key
from threes.record.saves import last_header, unfinished_games
from threes.record.shelf import Shelf
from threes.registry import all_games, game_named
from threes.saved import SavedTable, rolled_for_order
from threes.table.seating import Player, carried_over, default_players, seated

T = TypeVar("T")
Chosen = Mapping[str, object]


def set_up() -> SavedTable:
    """A new or a resumed game. Raises EOFError if the player quits first."""
    game = _ask_for_game()
    if isinstance(game, SavedTable):
        return game
    players = _ask_for_players(game)
    settings = _ask_for_house_rules(game, [player.name for player in players])
    real_dice = _until_valid(say("line-real-dice"), "no", _yes)
    if len(players) > 1 and _until_valid(say("line-roll-for-order"), "no", _yes):
        players, rolls = rolled_for_order(players)
        print(rolls)
    return SavedTable.begin(game, players, settings, real_dice)


def _ask_for_game() -> type[Rules] | SavedTable:
    for game in all_games().values():
        print(introduced(game))
    if latest := next(unfinished_games(), None):
        header = latest[1].header
        print(say("line-resume", game=header.rules.title, players=Listed(header.players)))

    def read(answer: str) -> type[Rules] | SavedTable:
        if latest and narrowed(answer).casefold() == "resume":
            return SavedTable.resume(latest[0])
        return game_named(narrowed(answer))

    return _until_valid(say("line-which-game"), next(iter(all_games())), read)


def _ask_for_players(game: type[Rules]) -> list[Player]:
    def read(answer: str) -> list[Player]:
        players = seated([part.strip() for part in re.split("[,;、，]", answer)], game)
        game.of(len(players))  # This refuses too many.
        return players

    for bot in bots_for(game):
        print(described(f"bot:{bot.kind}", bot.about))
    lineup, known = recent_players(game)
    if known:
        print(say("line-played-lately", names=Listed(known, "plain")))
    usual = [f"bot:{p.bot.kind}" if p.bot else p.name for p in lineup] or default_players()
    return _until_valid(say("line-who-plays"), ", ".join(usual), read)


def _ask_for_house_rules(game: type[Rules], names: list[str]) -> Chosen:
    kept = Shelf().sets(game)
    for name, setting in game.settings().items():
        print(say("command-setting", name=name, help=setting.help, allowed=setting.allowed))
    known: dict[str, Chosen] = {"none": {}}
    for each in (sets := known_sets(game)):
        known[set_key(each.name)] = each.values
        print(described(each.name, each.help or rules_title(each.rules)))
    if kept:
        print(say("line-no-house-rules"))
    if last := last_header(game):
        known["last"] = carried_over(last.rules, last.players, names)
        if last.rules.house_rules:
            print(say("line-last-rules", game=rules_title(last.rules, last.players)))

    def read(answer: str) -> Chosen:
        key = set_key(answer)
        if key not in known and "=" not in key and (meant := near(key, [s.name for s in sets])):
            raise SettingError(Sentences(Message("sets-unknown", name=quoted(answer)), meant))
        settings = known[key] if key in known else _typed(answer, game)
        return carried_over(game.of(len(names), settings, names), names, names)

    return _until_valid(say("line-house-rules"), kept[0].name if kept else "none", read)


def _until_valid(question: str, default: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(ask(say("line-question", question=question, default=default)) or default)
        except ThreesError as error:
            print(error)


def _typed(answer: str, game: type[Rules]) -> Chosen:
    settings = {}
    # A comma that no `name =` follows is within a value, as in 'head-start = Bob: 20, Cy: 10'.
    for part in re.split(r"[,;](?=[^,;]*=)", answer):
        name, equals, value = part.partition("=")
        if not equals:
            raise SettingError(Message("line-not-a-house-rule", typed=quoted(part.strip())))
        if (setting := game.setting(name.strip())).name in settings:
            raise SettingError(Message("line-given-twice", name=setting.name))
        settings[setting.name] = value
    return settings


def _yes(answer: str) -> bool:
    if (answer := narrowed(answer).casefold()) not in ("y", "yes", "n", "no"):
        raise SettingError(Message("line-yes-or-no"))
    return answer.startswith("y")
