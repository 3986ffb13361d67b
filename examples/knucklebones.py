"""Knucklebones, with a die of its own. Try: threes play examples/knucklebones.py"""

import threes

DOG = 1
# A bone lands on its two broad sides far more often than on its narrow ones.
BONE = threes.Die(
    faces=[DOG, 3, 4, 6],
    weights=[1, 4, 4, 1],
    names=["dog", "belly", "back", "twist"],
)


def worth(faces):
    return "bust" if DOG in faces else sum(faces)


class Knucklebones(threes.Rules):
    name = "knucklebones"
    title = "Knucklebones"
    summary = "Roll one bone, or bank. Belly adds 3, back 4 and twist 6; the dog busts."
    turn = threes.RollOrBank(dice=1, worth=worth, die=BONE)
    match = threes.Race(target=100)
