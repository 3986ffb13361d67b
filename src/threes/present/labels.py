"""Moves, boxes, turns and house rules as a player reads them. Commands keep their own words."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from threes.catalogue import Listed, has, say, translated, written
from threes.games import GAMES, RELATIVES, THREES
from threes.games.base import Rules, State
from threes.games.die import CARDS
from threes.games.events import Box, Keep, Move, OwnMove, Roll
from threes.games.outcome import Stage
from threes.games.settings import Setting, Value
from threes.registry import all_games, other_names

if TYPE_CHECKING:
    from threes.record.model import PlayedTurn


def move_label(move: Move, state: State | None = None) -> str:
    """As in "Keep 1 3", "Bank", "Fill Choice"; with a state, "Bank 11", "Score 9 in Choice"."""
    if isinstance(move, Roll):
        return say("label-roll")
    if isinstance(move, Keep):
        if state and not state.rules.turn.has_points and move.faces == state.hand.roll:
            return say("label-stand")
        if state and state.rules.turn.is_free_roll(move):
            return say("label-free-roll")
        dice = (move.die or CARDS).spelled(move.faces)
        return say("label-keep", dice=dice) if move.faces else say("label-keep-none")
    if isinstance(move, OwnMove):
        return translated(move) or move.capitalize()
    if isinstance(move, Box):
        if state is None:
            return say("label-fill", box=box_label(move.name))
        return say("label-score-in", points=state.points(move), box=box_label(move.name))
    return say("label-bank-points", points=state.points(move)) if state else say("label-bank")


def turn_label(turn: "PlayedTurn", name: str) -> str:
    """Which turn it is: "Ann's turn 2", "Ann's round 3", "Ann's Full house"."""
    if turn.end is None:
        return say("label-turn-unfinished", name=name)
    if turn.end.box:
        return say("label-turn-box", name=name, box=box_label(turn.end.box))
    if stage := turn.end.stage:
        key = "label-turn-rolloff" if stage.rolloff else "label-turn-round"
        return say(key, name=name, number=stage.round)
    return say("label-turn", name=name, number=turn.row + 1)


def stage_label(stage: Stage | None, turn: int = 0) -> str:
    """The round, where the match has such; or else which of the player's turns it is."""
    if stage is None:
        return say("match-turn", number=turn)
    return say("match-rolloff") if stage.rolloff else say("match-round", number=stage.round)


def article(face: str) -> str:
    """What English puts before a face. A word is quoted instead, since "a feet" would be wrong."""
    if face.isalpha() and len(face) > 1:
        return "none"
    return "an" if re.match(r"(?i)[aeio8]|1[18]$", face) else "a"


def box_label(box: str) -> str:
    """`full-house` is "Full house". A box of one's own is labelled from its name."""
    if has(key := f"game-box-{box}"):
        return say(key)
    return translated(box) or box.replace("-", " ").capitalize()


def house_rule_labels(rules: Rules, names: Sequence[str] = ()) -> list[str]:
    """Each setting that differs from its default: "Target: 150", "Head start: Bob 20"."""
    labels = []
    for name, value in rules.house_rules.items():
        setting = rules.setting(name)
        if names and isinstance(value, tuple):
            given = zip(names, value, strict=False)  # The rules may not seat those who joined.
            value = ", ".join(say("label-for-player", name=who, value=n) for who, n in given if n)
        labels.append(house_rule_label(setting, value))
    return labels


def house_rule_label(setting: Setting, value: Value) -> str:
    for choice in setting.choices:
        if choice.value == str(value):
            return say("label-house-choice", setting=setting.label, choice=choice.label)
    return say("label-house-rule", setting=setting.label, value=written(value))


def rules_title(rules: Rules, names: Sequence[str] = ()) -> str:
    """The game's name with its house rules."""
    if labels := house_rule_labels(rules, names):
        in_a_row = say("common-between-rules").join(labels)
        return say("label-with-house-rules", game=rules.title, rules=in_a_row)
    return rules.title


def also_called(game: type[Rules]) -> str:
    names = other_names(game)
    return say("label-also-called", names=Listed(names, "or")) if names else ""


def game_groups() -> dict[str, list[type[Rules]]]:
    """Every game that can be played, under a menu's headings."""
    own = [game for name, game in all_games().items() if name not in GAMES]
    groups = {"threes": THREES, "relatives": RELATIVES, "own": own}
    return {say(f"label-games-{group}"): list(games) for group, games in groups.items() if games}
