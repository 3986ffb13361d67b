"""`threes rules`."""

from threes.cli.options import HouseRules, Json, OptionalGame, with_house_rules
from threes.cli.output import show_json, show_table, show_text
from threes.cli.report import show_parts, show_report
from threes.games.base import Rules
from threes.present import rulebook
from threes.present.explain import explain, notice
from threes.registry import all_games


@with_house_rules
def rules(house_rules: HouseRules, game: OptionalGame = None, as_json: Json = False) -> None:
    """Explain how to play, under the settings given."""
    if game is None and not house_rules:
        if as_json:
            return show_json({"games": [_as_json(other.of()) for other in all_games().values()]})
        show_parts(rulebook.family())
        show_text()
        show_table(rulebook.side_by_side(), numbers=False)
        return show_text(f"\n{rulebook.where_to_read_on()}")
    chosen, settings = house_rules.resolve(game)
    # There are no players here, so a number for each says how many there are.
    each = (chosen.setting(name).read(value) for name, value in settings.items())
    played = chosen.of(next((len(v) for v in each if isinstance(v, tuple)), 2), settings)
    if as_json:
        return show_json(_as_json(played))
    show_report(rulebook.how_to_play(played))
    return show_parts(rulebook.house_rules(played))


def _as_json(played: Rules) -> dict[str, object]:
    return {
        "game": played.name,
        "title": played.title,
        "settings": played.values,
        "rules": explain(played),
        "notice": notice(played),
    }
