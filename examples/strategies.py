"""Strategies short enough to remember, and one piece of folk advice. Grade one with:

threes grade push examples/strategies.py:keep_pace
"""

import threes


def keep_pace(position):
    """One-die Threes: bank at 18, one more for every 10 behind; from 75, roll to win."""
    mine, theirs = position.score, position.scores[1 - position.seat]
    goal = position.rules.target - mine
    if max(mine, theirs) < 75:
        goal = min(goal, 18 + (theirs - mine) / 10)
    return "bank" if position.turn_total >= goal else "roll"


def folk_by_stage(position):
    """One-die Threes: bold early, 12 in mid-game and 10 near the target."""
    goal = 20 if position.score < 30 else 12 if position.score < 70 else 10
    return "bank" if position.turn_total >= min(goal, 100 - position.score) else "roll"


def threes_first(position):
    """Five-dice Threes: keep the 3s, or else the lowest die.

    Keep the rest too if it is one or two dice under 4. Playing last, keep everything as soon as
    that wins, and never when it loses.
    """
    best, *others = sorted(position.roll, key=points)
    kept, rest = [best, *(die for die in others if die == 3)], [die for die in others if die != 3]
    keep_all = len(rest) <= 2 and max(rest, default=0) < 4
    total = position.turn_total + sum(map(points, position.roll))
    if position.after == 0 and position.to_beat not in (None, total):
        keep_all = total < position.to_beat
    return "keep all" if keep_all else threes.Keep(kept)


def points(die):
    return 0 if die == 3 else die
