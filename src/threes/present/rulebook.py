"""The rules of a game, its house rules and the whole family, as `threes rules` shows them."""

from collections.abc import Sequence

from threes.catalogue import Listed, Sentences, say, written
from threes.games import THREES
from threes.games.base import Rules
from threes.games.settings import Needs
from threes.present.explain import explain, notice
from threes.present.labels import also_called, game_groups, rules_title
from threes.present.matches import match_words
from threes.present.report import Part, Report
from threes.present.turns import turn_words
from threes.record.rule_set import RuleSet
from threes.registry import all_games


def how_to_play(rules: Rules, names: Sequence[str] = ()) -> Report:
    """Each part is one paragraph."""
    paragraphs = filter(None, [*explain(rules, names), notice(rules)])
    return Report(rules_title(rules, names), [Part(lines=[each]) for each in paragraphs])


def house_rules(rules: Rules) -> list[Part]:
    """Every setting as a flag, with its value here, and the flags of each preset."""
    lines = []
    for name, setting in rules.settings().items():
        flag = f"--{name} {rules.values.get(name, 'none')}"
        about = say("command-setting", name=flag, help=setting.help, allowed=setting.allowed)
        not_with = setting.unless and say("command-not-with", other=setting.unless)
        lines.append(str(Sentences(about, setting.needs and _only_with(setting.needs), not_with)))
        lines += [f"    {described(choice.value, choice.help)}" for choice in setting.choices]
    for preset in rules.presets:
        flags = " ".join(f"--{name} {value}" for name, value in preset.values.items())
        lines.append(described(preset.label, flags))
    return [Part(say("command-house-rules"), lines)] if lines else []


def named_sets(sets: Sequence[RuleSet]) -> list[Part]:
    lines = [described(each.name, rules_title(each.rules)) for each in sets]
    return [Part(say("sets-named"), lines)] if lines else []


def family() -> list[Part]:
    """Each game in a sentence, under the menu's headings."""
    return [Part(title, [*map(introduced, games)]) for title, games in game_groups().items()]


def introduced(game: type[Rules]) -> str:
    """A game's entry in a list of them."""
    return described(game.name, str(Sentences(game.summary, also_called(game))))


def side_by_side() -> list[list[str]]:
    """A table of all the games."""
    columns = (say(f"command-games.{column}") for column in ("dice", "turn", "aim", "settings"))
    rows = [[say("command-games"), *columns]]
    for name, game in all_games().items():
        usual = game.of()
        turn, aim = turn_words(usual.turn).title, match_words(usual.match).aim
        rows.append([name, written(usual.turn.dice), turn, aim, written(len(game.settings()))])
    return rows


def where_to_read_on() -> str:
    commands = Listed((f"threes rules {game.name}" for game in THREES), "or")
    return say("command-for-rules", commands=commands)


def described(name: str, about: str) -> str:
    """One entry of a list of games, bots or choices."""
    return say("command-described", name=name, about=about)


def _only_with(needs: Needs) -> str:
    if needs.always:
        return say("command-others-only-with", values=Listed(needs.always), needs=needs)
    return say("command-only-with", needs=needs)
