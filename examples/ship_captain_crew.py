"""Ship, Captain and Crew. Try: threes play examples/ship_captain_crew.py"""

from typing import NamedTuple

import threes

DICE, ROLLS = 5, 3
CREW = (6, 5, 4)  # The ship, its captain and its crew, in the order that they must come.


class Hand(NamedTuple):
    kept: tuple[int, ...] = ()  # Those of the three that have come, and then any cargo kept.
    roll: tuple[int, ...] = ()  # The cargo, while the player chooses what to keep of it.
    rolls_left: int = ROLLS


class Voyage(threes.Turn):
    def start(self, score):
        return Hand()

    def moves(self, hand):
        return threes.keeps(hand.roll) if hand.roll else [threes.ROLL]

    def to_roll(self, hand):
        return DICE - len(hand.kept)

    def step(self, hand, event):
        if isinstance(event, threes.Dice):
            return self.rolled(hand, event.faces)
        if event.faces == hand.roll:  # To keep all the cargo is to stand.
            return threes.TurnEnd(sum(hand.roll))
        return hand._replace(kept=tuple(sorted(CREW + event.faces)), roll=())

    def rolled(self, hand, faces):
        aboard, rolls_left = min(len(hand.kept), len(CREW)), hand.rolls_left - 1
        while aboard < len(CREW) and CREW[aboard] in faces:
            aboard += 1
        crew = tuple(sorted(CREW[:aboard]))
        if aboard < len(CREW):
            return Hand(crew, (), rolls_left) if rolls_left else threes.TurnEnd(0)
        cargo = sorted(hand.kept + faces)
        for face in CREW:
            cargo.remove(face)
        if not rolls_left:
            return threes.TurnEnd(sum(cargo))
        return Hand(crew, tuple(cargo), rolls_left)


class ShipCaptainCrew(threes.Rules):
    name = "ship-captain-crew"
    title = "Ship, Captain and Crew"
    summary = "In three rolls, find a 6, then a 5, then a 4. The other two dice are your score."
    turn = Voyage()
    match = threes.Rounds()
