"""`threes rules`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from threes.catalogue import Message, Sentences, say
from threes.cli.options import HouseRules, Json, OptionalGame
from threes.cli.output import show_json, show_table, show_text
from threes.cli.report import show_parts, show_report
from threes.errors import SettingError
from threes.escaping import printable, quoted
from threes.games.base import Rules

if TYPE_CHECKING:
    from threes.record.rule_set import RuleSet
from threes.registry import all_games, game_from


def rules(
    house_rules: HouseRules,
    game: OptionalGame = None,
    keep: Annotated[
        str | None, typer.Option(metavar="NAME", help="Keep these rules under a name.")
    ] = None,
    remove: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Remove a set that you kept. With --keep, replace it."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Explain how to play, under the settings given; or keep them under a name."""
    from threes.present import rulebook
    from threes.record.shelf import Shelf

    if keep is not None:
        return _keep(keep, *house_rules.resolve(game), remove, as_json)
    if remove is not None:
        return _remove(remove, None if game is None else game_from(game), as_json)
    if game is None and not house_rules:
        if as_json:
            return show_json({"games": [_as_json(other.of()) for other in all_games().values()]})
        show_parts(rulebook.family())
        show_text()
        show_table(rulebook.side_by_side(), numbers=False)
        show_parts(rulebook.named_sets(Shelf().sets()))
        return show_text(f"\n{rulebook.where_to_read_on()}")
    chosen, settings = house_rules.resolve(game)
    # There are no players here, so a number for each says how many there are.
    each = (chosen.setting(name).read(value) for name, value in settings.items())
    played = chosen.of(next((len(v) for v in each if isinstance(v, tuple)), 2), settings)
    if as_json:
        return show_json(_as_json(played))
    show_report(rulebook.how_to_play(played))
    return show_parts([*rulebook.house_rules(played), *rulebook.named_sets(Shelf().sets(chosen))])


def _keep(
    name: str, game: type[Rules], settings: dict[str, object], old: str | None, as_json: bool
) -> None:
    from threes.record.choosing import set_named
    from threes.record.rule_set import RuleSet
    from threes.record.shelf import NameTaken, Shelf

    new = RuleSet.of(name, game, settings)
    try:
        path = Shelf().keep(new, [] if old is None else [set_named(old, game).name])
    except NameTaken as error:
        raise SettingError(Sentences(error, Message("sets-how-to-replace"))) from None
    _tell("sets-kept", new, path, as_json)


def _remove(name: str, game: type[Rules] | None, as_json: bool) -> None:
    from threes.record.choosing import set_named
    from threes.record.shelf import Shelf

    old = set_named(name, game)
    if not (path := Shelf().remove(old.game, old.name)):
        raise SettingError(Message("sets-not-kept", name=quoted(old.name)))
    _tell("sets-removed", old, path, as_json)


def _tell(key: str, changed: "RuleSet", path: Path, as_json: bool) -> None:
    if as_json:
        return show_json({**_as_json(changed.rules), "name": changed.name, "file": str(path)})
    return print(say(key, name=quoted(changed.name), file=printable(path)))


def _as_json(played: Rules) -> dict[str, object]:
    from threes.present.explain import explain, notice

    return {
        "game": played.name,
        "title": played.title,
        "settings": played.values,
        "rules": explain(played),
        "notice": notice(played),
    }
