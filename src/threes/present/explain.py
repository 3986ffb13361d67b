"""How a game is played, under the house rules at hand."""

from collections.abc import Sequence

from threes.catalogue import Listed, has, say
from threes.games.base import Rules
from threes.games.die import Die
from threes.present.matches import match_words
from threes.present.turns import turn_words


def explain(rules: Rules, names: Sequence[str] = ()) -> list[str]:
    """A short paragraph at a time."""
    first, *more = turn_words(rules.turn).explain()
    about = rules.summary if rules.about is None else rules.about
    match = match_words(rules.match)
    winning = [*match.explain(), match.head_start(names)]
    return list(filter(None, [first, about, _weights(rules.turn.die), *more, *winning]))


def notice(rules: Rules, in_form: bool = False) -> str | None:
    """What players should know before they start. A form names a setting by its label."""
    key = turn_words(rules.turn).notice
    return key and say(f"{key}.in-form" if in_form else key)


def cheer(game: str, name: str) -> str:
    """For a player of the game that has this name, who has had the best turn there is."""
    return say(key if has(key := f"game-{game}.cheer") else "game-perfect-turn", name=name)


def _weights(die: Die) -> str:
    if len(set(die.weights)) == 1:
        return ""
    pairs = zip(die.names, die.weights, strict=True)
    each = (say("turn-weight", face=face, weight=n, sides=die.sides) for face, n in pairs)
    return say("turn-weights", faces=Listed(each))
