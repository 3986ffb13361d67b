"""What `--rules`, or `rules=` in Python, stands for: a file, or a set that has a name."""

import os
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import PurePath

from threes.catalogue import Listed, Message, Sentences
from threes.errors import SettingError
from threes.escaping import printable, quoted
from threes.games.base import Rules
from threes.games.settings import Values, setting_name
from threes.record.read import FileName, opened, read_house_rules
from threes.record.rule_set import RuleSet, set_key
from threes.record.shelf import Shelf
from threes.registry import all_games, game_from

Chosen = tuple[type[Rules], dict[str, object]]


def known_sets(game: type[Rules] | None = None) -> list[RuleSet]:
    """Those kept on this computer come before those that are built in."""
    games = [game] if game else all_games().values()
    return [*Shelf().sets(game), *(each for one in games for each in RuleSet.built_in(one))]


def set_named(name: str, game: type[Rules] | None, missing: str = "sets-unknown") -> RuleSet:
    """The game may be left out, where only one has a set of this name."""
    known, key = known_sets(), set_key(name)
    found = [each for each in known if set_key(each.name) == key]
    # A key, such as bar-rules, is the same in every language.
    found = found or [each for each in known if setting_name(name) in _keys_of(each)]
    fitting = [each for each in found if game in (None, each.game)]
    if len(fitting) == 1:
        return fitting[0]
    games = Listed(each.game.name for each in found)
    if fitting:
        raise SettingError(Message("sets-of-several", name=quoted(name), games=games))
    if fault := Shelf().fault(name):
        raise fault
    if found and game:
        raise SettingError(Message("sets-of-another", name=quoted(name), its=games, game=game.name))
    names = dict.fromkeys(each.name for each in known if game in (None, each.game))
    listed = names and Message("sets-known", names=Listed(map(quoted, names)))
    raise SettingError(Sentences(Message(missing, name=quoted(name)), near(name, names) or listed))


def near(typed: str, names: Iterable[str]) -> Message | None:
    """This suggests the name that was meant, whatever its case."""
    spelled = {set_key(name): name for name in names}
    close = get_close_matches(set_key(typed), spelled, n=1, cutoff=0.7)
    return Message("common-did-you-mean", word=spelled[close[0]]) if close else None


def under(
    source: FileName, game: type[Rules] | None, given: Mapping[str, object], named: bool = False
) -> Chosen:
    """The game and its settings. Those `given` win, and switch off what depended on their losers.

    With `named`, there are players, so a file's settings by name go to those names.
    """
    game, filed = _rules_in(source, game, named)
    own, given = game.settings(), {setting_name(key): value for key, value in given.items()}
    read = {
        key: own[key].read(v) for key, v in given.items() if key in own and not own[key].by_seat
    }
    before, after = game.applicable(filed), game.applicable({**filed, **read})
    kept = {key: value for key, value in filed.items() if key in after or key not in before}
    return game, {**kept, **given}


def chosen(
    game: str | PurePath | type[Rules], settings: Mapping[str, object], named: bool = False
) -> Chosen:
    """A Python caller's settings may include `rules`, which is as `--rules`."""
    given = dict(settings)
    if (source := given.pop("rules", None)) is None:
        return game_from(game), given
    if not isinstance(source, str | PurePath):
        raise SettingError(f"rules is a set's name or a file, not {quoted(source)}.", "rules")
    return under(source, game_from(game), given, named)


def rules_for(game: str | PurePath | type[Rules], seats: int, given: Mapping[str, object]) -> Rules:
    kind, settings = chosen(game, given)
    return kind.of(seats, settings)


def _rules_in(
    source: FileName, game: type[Rules] | None, named: bool
) -> tuple[type[Rules], Values]:
    """A file that is there wins over a set of the same name, so that no script changes."""
    is_file = os.path.lexists(source) and not os.path.isdir(source)  # noqa: PTH112  # Never raises.
    if isinstance(source, str) and source != "-" and not is_file:
        found = set_named(source, game, missing="sets-no-file")
        return found.game, found.values
    with opened(source) as text:
        its_game, filed = read_house_rules(text, game, named)
    if game and game is not its_game:
        facts = {"name": printable(source), "its": its_game.name, "game": game.name}
        raise SettingError(Message("sets-of-another", **facts))
    return its_game, filed


def _keys_of(found: RuleSet) -> list[str]:
    return [preset.key for preset in found.game.presets if preset.label == found.name]
