"""Two-dice Pig."""

from typing import ClassVar

from threes.games.base import BuiltIn
from threes.games.die import Faces
from threes.games.matches.race import Race
from threes.games.turns.roll_or_bank import RollOrBank


def worth(faces: Faces) -> int | str:
    return (sum(faces), "bust", "wipeout")[faces.count(1)]


class TwoDicePig(BuiltIn):
    name = "two-dice-pig"
    turn = RollOrBank(2, worth)
    match = Race(100)
    changes: ClassVar = {"target": {"limits": (1, 300)}}
    noise = (2.12, 1.13)  # Even random play wins over 30% here, so `easy` is Pig's.
