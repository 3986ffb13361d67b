"""What is said about one move that has been graded."""

from collections import Counter

from threes.catalogue import Listed, say, translated
from threes.coach.facts import Verdict
from threes.games.base import State
from threes.games.die import CARDS, Faces
from threes.games.events import Bank, Box, Keep, Move, Roll
from threes.present.labels import article, box_label
from threes.present.values import shown


def warning(verdict: Verdict) -> str:
    """It does not give the answer away."""
    return say("tutor-warning", grade=verdict.grade)


def comparison(verdict: Verdict) -> str:
    """What was done, what was better, and what it cost."""
    if verdict.grade == "best":
        return say("tutor-none-better")
    better, worse = (shown(value, verdict.unit, verdict.method) for value in verdict.values)
    return say(
        "tutor-a-little-worse" if better == worse else "tutor-worse",
        done=doing(verdict.position, verdict.move, "done"),
        advised=doing(verdict.position, verdict.better, "advised"),
        unit=verdict.unit,
        better=better,
        worse=worse,
    )


def doing(state: State, move: Move, role: str) -> str:
    match move:
        case Roll():
            return say(f"tutor-rolling.{role}")
        case Bank():
            return say(f"tutor-banking.{role}")
        case Box(box):
            return say(f"tutor-filling.{role}", box=box_label(box))
        case Keep(faces) if faces == state.roll:
            return say(f"tutor-keeping-all.{role}", dice=len(state.roll))
        case Keep(()) if state.rules.turn.is_free_roll(move):
            return say(f"tutor-free-roll.{role}")
        case Keep(()):
            return say(f"tutor-keeping-none.{role}", dice=len(state.roll))
        case Keep():
            return say(f"tutor-keeping.{role}", faces=faces_named(state, move.faces))
    return say(f"tutor-choosing.{role}", move=translated(str(move)) or move)


def faces_named(state: State, faces: Faces, only: bool = False) -> str:
    """Some dice of the roll, as in "the 1 and 4", or "one 1 and both 5s". It may follow `only`."""
    die = state.rules.turn.die

    def named(face: int, count: int = 1) -> str:
        if die == CARDS:
            return say("tutor-card", face=die.name(face), count=count)
        name = die.name(face)
        fact = face if name == str(face) else name  # A language may have words for some numbers.
        return say("tutor-face", face=fact, count=count, word=article(name) == "none")

    if all(state.roll.count(face) <= 1 for face in faces):
        return say("tutor-the-faces", faces=Listed(map(named, faces)))
    groups = []
    for face, count in Counter(faces).items():
        share = "some" if count < state.roll.count(face) else "only" if only else "all"
        groups.append(say(f"tutor-alike.{share}", count=count, faces=named(face, count)))
    return str(Listed(groups))
