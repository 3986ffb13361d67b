"""`threes rules`."""

from threes.cli.options import HouseRules, Json, OptionalGame, with_house_rules
from threes.cli.output import show_json, show_table, show_text
from threes.games import THREES
from threes.games.base import Rules
from threes.grammar import listed
from threes.present.labels import game_groups, rules_title
from threes.registry import all_games


@with_house_rules
def rules(house_rules: HouseRules, game: OptionalGame = None, as_json: Json = False) -> None:
    """Explain how to play, under the settings given."""
    if game is None and not house_rules:
        if as_json:
            return show_json({"games": [_described(other.of()) for other in all_games().values()]})
        return _show_family()
    chosen, settings = house_rules.resolve(game)
    # There are no players here, so a number for each says how many there are.
    each = (chosen.setting(name).read(value) for name, value in settings.items())
    played = chosen.of(next((len(v) for v in each if isinstance(v, tuple)), 2), settings)
    if as_json:
        return show_json(_described(played))
    show_rules(played)
    if chosen.settings():
        show_text()
        show_text("House rules", "bold")
    for name, setting in chosen.settings().items():
        needs = ""
        if setting.needs:
            always = setting.needs.always
            only = f"Apart from {listed(always)}, only" if always else "Only"
            needs = f" {only} with {setting.needs}."
        now = played.values.get(name, "none")
        show_text(f"--{name} {now}: {setting.help} Takes {setting.allowed}.{needs}")
        for choice in setting.choices:
            show_text(f"    {choice.value}: {choice.help}")
    for preset in chosen.presets:
        show_text(
            f"{preset.label}: {' '.join(f'--{name} {v}' for name, v in preset.values.items())}"
        )
    return None


def show_rules(played: Rules, names: tuple[str, ...] = ()) -> None:
    show_text(rules_title(played, names), "bold")
    for paragraph in filter(None, [*played.explain(names), played.notice]):
        show_text()
        show_text(paragraph)


def _show_family() -> None:
    for title, games in game_groups().items():
        show_text(title, "bold")
        for game in games:
            show_text(f"{game.name}: {game.summary}")
        show_text()
    rows = [
        [name, str(game.turn.dice), game.turn.title, game.of().match.aim, str(len(game.settings()))]
        for name, game in all_games().items()
    ]
    show_table([["Game", "Dice", "A turn", "To win", "House rules"], *rows], numbers=False)
    show_text()
    show_text(
        f"For a game's rules: {listed((f'threes rules {game.name}' for game in THREES), 'or')}."
    )


def _described(played: Rules) -> dict[str, object]:
    return {
        "game": played.name,
        "title": played.title,
        "settings": played.values,
        "rules": played.explain(),
        "notice": played.notice,
    }
