"""Small turns of one's own, each unlike the built-in ones in some way."""

from typing import NamedTuple

import threes
from threes import BANK, ROLL, Dice, Die, TurnEnd

COIN = Die([1, 2], weights=[2, 1])


class Run(NamedTuple):
    total: int = 0
    mode: object = ""


class OneDie(threes.Turn):
    die = COIN

    def start(self, score):
        return Run()

    def to_roll(self, hand):
        return 1


class ChooseThenThrow(threes.Turn):
    """Its first hand is 0, which is false."""

    die = Die([1, 2, 3], weights=[1, 2, 1])

    def start(self, score):
        return 0

    def moves(self, hand):
        return [ROLL] if hand else ["take 1", "take 2", "take 3"]

    def to_roll(self, hand):
        return hand

    def step(self, hand, event):
        if isinstance(event, Dice):
            return TurnEnd(0 if 1 in event.faces else sum(event.faces) - 1)
        return int(event[-1])


class Bets(OneDie):
    """One choice follows another, a player may stop without a roll, and points can be lost."""

    def start(self, score):
        return frozenset()

    def moves(self, hand):
        if len(hand) == 2:
            return [ROLL, "fold"]
        return ["ones", "twos"] if hand else ["small", "large", "fold"]

    def step(self, hand, event):
        if not isinstance(event, Dice):
            return TurnEnd(-1) if event == "fold" else hand | {event}
        stake = 2 if "large" in hand else 1
        if ("ones", "twos")[event.faces[0] - 1] in hand:
            return TurnEnd(stake * event.faces[0])
        return TurnEnd(-stake)


class InOrder(threes.Turn):
    """The same two steps in either order, with a face that is thrown again and a named one."""

    die = Die([0, 1, 12], names=["blank", "pip", "dozen"])
    unit = 5

    def start(self, score):
        return (), 0

    def moves(self, hand):
        done, number = hand
        return [move for move in ("add", "double") if move not in done] if number else [ROLL]

    def to_roll(self, hand):
        return 1

    def step(self, hand, event):
        done, number = hand
        if isinstance(event, Dice):
            return (), min(event.faces[0], 2)
        number = number + 1 if event == "add" else 2 * number
        return TurnEnd(number % 5 * 5) if done else ((event,), number)


class Pig(OneDie):
    def moves(self, hand):
        return [ROLL, BANK] if hand.total else [ROLL]

    def step(self, hand, event):
        if event == BANK:
            return TurnEnd(self.banked(hand))
        return self.bust(hand) if event.faces == (1,) else hand._replace(total=hand.total + 1)

    def banked(self, hand):
        return hand.total

    def bust(self, hand):
        return TurnEnd(0, "bust")


class BanksHalf(Pig):
    die = Die([1, 2], weights=[1, 1])

    def banked(self, hand):
        return (hand.total + 1) // 2


class BanksOnlyEvens(Pig):
    def moves(self, hand):
        return [ROLL, BANK] if hand.total and hand.total % 2 == 0 else [ROLL]


class AtMostThree(Pig):
    """Its total has a ceiling, where it can only bank."""

    def moves(self, hand):
        return [BANK] if hand.total == 3 else super().moves(hand)


class ByScore(Pig):
    """On an odd score a bust costs a point, and on an even one the bank pays double."""

    def start(self, score):
        return Run(mode=score % 2)

    def banked(self, hand):
        return hand.total * (2 - hand.mode)

    def bust(self, hand):
        return TurnEnd(-hand.mode)


class WipesOut(Pig):
    def bust(self, hand):
        return TurnEnd(0, "wipeout" if hand.total == 2 else "bust")


class NeverBanks(OneDie):
    """After the first choice the dice decide how long it goes on, and how it ends."""

    die = Die([1, 2, 3], weights=[2, 2, 1])

    def moves(self, hand):
        return [ROLL] if hand.mode else ["timid", "bold"]

    def step(self, hand, event):
        if not isinstance(event, Dice):
            return Run(mode=event)
        if event.faces == (3,):
            return hand._replace(total=hand.total + 1)
        if hand.mode == "timid":
            return TurnEnd(1 if event.faces == (1,) else hand.total)
        return TurnEnd(0 if event.faces == (1,) else 2 * hand.total)


def game(turn, match):
    parts = {"name": "odd", "title": "Odd", "summary": "Odd.", "turn": turn(), "match": match}
    return type("Odd", (threes.Rules,), parts)


ENDING = [ChooseThenThrow, Bets, InOrder, AtMostThree]
OPEN_ENDED = [Pig, BanksHalf, BanksOnlyEvens, ByScore, NeverBanks]
TURNS = [*ENDING, *OPEN_ENDED, WipesOut]
