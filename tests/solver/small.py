"""Every game in miniature: the same rules and settings, with dice few enough to try everything."""

from dataclasses import replace

import threes
from threes.games.farkle import Farkle
from threes.games.low import Low
from threes.games.midnight import Midnight
from threes.games.poker_dice import PokerDice
from threes.games.push import Push
from threes.games.two_dice_pig import TwoDicePig


def small(game, changes=None, **turn):
    changed = {"turn": replace(game.turn, **turn), "changes": {**game.changes, **(changes or {})}}
    return type(f"Small{game.__name__}", (game,), changed)


class Pairs(threes.Rules):
    """A turn of one game in the match of another."""

    name, title, summary = "pairs", "Pairs", "Race on what two dice make."
    turn = threes.KeepOne(2, lambda faces: 3 if faces[0] == faces[1] else faces[0] // 2 - 1)
    match = threes.Race(5)


class PigRounds(threes.Rules):
    name, title, summary = "pig-rounds", "Pig rounds", "The most in some turns of Pig."
    turn = threes.RollOrBank(1, lambda faces: 1 if faces[0] > 5 else "bust")
    match = threes.Rounds()


RACES = [
    small(Push, {"dead": {"limits": (2, 2)}}, die=threes.Die([1, 2]), dead=2),
    small(TwoDicePig, {"dead": {"limits": (1, 2)}}, die=threes.Die([1, 2])),
    small(Farkle, dice=2, die=threes.Die([1, 2, 3, 5])),
    Pairs,
]
ROUNDS = [
    small(Low, dice=2, die=threes.Die([1, 3, 6])),
    small(Midnight, dice=3, die=threes.Die([1, 2, 4])),
    small(
        PokerDice,
        dice=2,
        die=threes.Die([9, 10, 14]),
        rolls=2,
        score=lambda hand: hand[0] + 9 * (hand[0] == hand[1]),
    ),
    PigRounds,
]
SELDOM_SCORES = small(Push, {"dead": {"limits": (2, 2)}}, die=threes.Die([1, 2], [1, 199]), dead=2)
