"""Pairings of a turn and a match that no estimate was tuned on."""

import threes


def evens(faces):
    return sum(face for face in faces if face % 2 == 0)


class Evens(threes.Rules):
    name, title, summary = "evens", "Evens", "Only even faces count, over three rounds."
    turn = threes.KeepOne(dice=4, score=evens)
    match = threes.Rounds(rounds=3)


class EvensRace(threes.Rules):
    name, title, summary = "evens-race", "Evens race", "Only even faces count, up to 80."
    turn = threes.KeepOne(dice=4, score=evens)
    match = threes.Race(target=80)


class SumRace(threes.Rules):
    name, title, summary = "sum-race", "Sum race", "Three dice add up, to 50."
    turn = threes.KeepOne(dice=3, score=sum)
    match = threes.Race(target=50)


class PigRounds(threes.Rules):
    name, title, summary = "pig-rounds", "Pig rounds", "The most points from five turns of Pig."
    turn = threes.RollOrBank(dice=1, worth=lambda faces: "bust" if 1 in faces else sum(faces))
    match = threes.Rounds(rounds=5)


class ShortCard(threes.Rules):
    name, title, summary = "short-card", "Short card", "Three dice, and eight boxes."
    turn = threes.Reroll(
        dice=3,
        boxes={
            "evens": evens,
            "odds": lambda faces: sum(faces) - evens(faces),
            "ones": lambda faces: 5 * faces.count(1),
            "sixes": lambda faces: 6 * faces.count(6),
            "pair": lambda faces: 10 * (len(set(faces)) < 3),
            "triple": lambda faces: 40 * (len(set(faces)) == 1),
            "run": lambda faces: 20 * (faces[0] + 2 == faces[1] + 1 == faces[2]),
            "sum": sum,
        },
    )
    match = threes.Scorecard()
