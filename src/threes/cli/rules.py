"""`threes rules`."""

from threes.catalogue import Listed, say
from threes.cli.options import HouseRules, Json, OptionalGame, with_house_rules
from threes.cli.output import show_json, show_table, show_text
from threes.games import THREES
from threes.games.base import Rules
from threes.games.settings import Needs
from threes.present.explain import explain, notice
from threes.present.labels import game_groups, rules_title
from threes.present.matches import match_words
from threes.present.turns import turn_words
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
    return _show_house_rules(played)


def show_rules(played: Rules, names: tuple[str, ...] = ()) -> None:
    show_text(rules_title(played, names), "bold")
    for paragraph in filter(None, [*explain(played, names), notice(played)]):
        show_text()
        show_text(paragraph)


def _show_house_rules(played: Rules) -> None:
    if played.settings():
        show_text()
        show_text(say("command-house-rules"), "bold")
    for name, setting in played.settings().items():
        flag = f"--{name} {played.values.get(name, 'none')}"
        about = say("command-setting", name=flag, help=setting.help, allowed=setting.allowed)
        show_text(f"{about} {_only_with(setting.needs)}" if setting.needs else about)
        for choice in setting.choices:
            show_text(f"    {choice.value}: {choice.help}")
    for preset in played.presets:
        flags = " ".join(f"--{name} {value}" for name, value in preset.values.items())
        show_text(f"{preset.label}: {flags}")


def _only_with(needs: Needs) -> str:
    if needs.always:
        return say("command-others-only-with", values=Listed(needs.always), needs=needs)
    return say("command-only-with", needs=needs)


def _show_family() -> None:
    for title, games in game_groups().items():
        show_text(title, "bold")
        for game in games:
            show_text(f"{game.name}: {game.summary}")
        show_text()
    rows = [
        [
            name,
            str(game.turn.dice),
            turn_words(game.of().turn).title,
            match_words(game.of().match).aim,
            str(len(game.settings())),
        ]
        for name, game in all_games().items()
    ]
    columns = (say(f"command-games.{column}") for column in ("dice", "turn", "aim", "settings"))
    show_table([[say("command-games"), *columns], *rows], numbers=False)
    show_text()
    commands = Listed((f"threes rules {game.name}" for game in THREES), "or")
    show_text(say("command-for-rules", commands=commands))


def _described(played: Rules) -> dict[str, object]:
    return {
        "game": played.name,
        "title": played.title,
        "settings": played.values,
        "rules": explain(played),
        "notice": notice(played),
    }
