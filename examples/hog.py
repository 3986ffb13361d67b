"""Hog, with a turn of its own. Try: threes play examples/hog.py"""

import threes

MOST_DICE = 10


class OneThrow(threes.Turn):
    """The hand is how many dice the player has taken: 0 until they have chosen."""

    def start(self, score):
        return 0

    def moves(self, hand):
        if hand:
            return [threes.ROLL]
        return [f"take {dice}" for dice in range(1, MOST_DICE + 1)]

    def to_roll(self, hand):
        return hand

    def step(self, hand, event):
        if not isinstance(event, threes.Dice):
            return int(event.removeprefix("take "))
        if 1 in event.faces:
            return threes.TurnEnd(0, "bust")
        return threes.TurnEnd(sum(event.faces))


class Hog(threes.Rules):
    name = "hog"
    title = "Hog"
    summary = "Take 1 to 10 dice, and throw them once. Score their sum, or nothing with any 1."
    turn = OneThrow()
    match = threes.Race(target=100)
