"""Moves, boxes, turns and house rules as a player reads them. Commands keep their own words."""

from collections.abc import Sequence

from threes.games import GAMES, RELATIVES, THREES
from threes.games.base import Rules, State
from threes.games.events import Box, Keep, Move, Roll, Score, box_label, spelled
from threes.present.scorecard import cell
from threes.record.model import PlayedTurn
from threes.record.words import write_turn
from threes.registry import all_games


def move_label(move: Move, state: State | None = None) -> str:
    """As in "Keep 1 3", "Bank", "Fill Choice"; with a state, "Bank 11", "Score 9 in Choice"."""
    if isinstance(move, Roll):
        return "Roll"
    if isinstance(move, Keep):
        if state and not state.rules.turn.by_totals and move.faces == state.hand.roll:
            return "Stand"
        return f"Keep {spelled(move.faces)}" if move.faces else "Roll them all again"
    if state is None:
        return f"Fill {box_label(move.name)}" if isinstance(move, Box) else "Bank"
    if isinstance(move, Box):
        return f"Score {state.points(move)} in {box_label(move.name)}"
    return f"Bank {state.points(move)}"


def turn_label(turn: PlayedTurn, name: str) -> str:
    """Which turn it is: "Ann's turn 2", "Ann's round 3", "Ann's Full house"."""
    if turn.end is None:
        return f"{name}'s unfinished turn"
    if turn.end.row in turn.opening.rules.turn.rows:
        return f"{name}'s {box_label(turn.end.row)}"
    return f"{name}'s {turn.end.row.lower() or f'turn {turn.row + 1}'}"


def turn_line(turn: PlayedTurn, name: str) -> str:
    """A finished turn, as the card has it and as it was entered: "Ann's turn 2: 7 (6 1 bank)"."""
    assert turn.end
    made = cell(turn.opening.rules.turn, turn.end).text
    dice = [event for event in turn.events if not isinstance(event, Score | Box)]
    how = f" ({write_turn(dice, turn.opening.rules.turn.dice)})" if dice else ""
    return f"{turn_label(turn, name)}: {made}{how}"


def house_rule_labels(rules: Rules, names: Sequence[str] = ()) -> list[str]:
    """Each setting that differs from its default: "Target: 150", "Head start: Bob 20"."""
    labels = []
    for name, value in rules.house_rules.items():
        setting = rules.setting(name)
        if names and isinstance(value, tuple):
            value = ", ".join(f"{who} {n}" for who, n in zip(names, value, strict=True) if n)
        choices = {choice.value: choice.label.lower() for choice in setting.choices}
        labels.append(f"{setting.label}: {choices.get(str(value), value)}")
    return labels


def rules_title(rules: Rules, names: Sequence[str] = ()) -> str:
    """The game's name with its house rules."""
    labels = house_rule_labels(rules, names)
    return f"{rules.title} ({'; '.join(labels)})" if labels else rules.title


def game_groups() -> dict[str, list[type[Rules]]]:
    """Every game that can be played, under a menu's headings."""
    own = [game for name, game in all_games().items() if name not in GAMES]
    groups = {"Two games are called Threes": THREES, "Their relatives": RELATIVES, "Your own": own}
    return {heading: list(games) for heading, games in groups.items() if games}
