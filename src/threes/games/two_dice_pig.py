"""Two-dice Pig. With 3 as its dead number, it is two-dice Threes."""

from dataclasses import dataclass
from typing import ClassVar

from threes.games.base import BuiltIn
from threes.games.die import Faces
from threes.games.matches.race import Race
from threes.games.push import DEAD
from threes.games.turns.roll_or_bank import RollOrBank


@dataclass(frozen=True, kw_only=True)
class TwoDice(RollOrBank):
    dead: int = DEAD.field(key="two-dice-dead", default=1)

    def worth_of(self, faces: Faces) -> int | str:
        return (sum(faces), "bust", "wipeout")[faces.count(self.dead)]


class TwoDicePig(BuiltIn):
    name = "two-dice-pig"
    turn = TwoDice(2, sum)
    match = Race(100)
    changes: ClassVar = {"target": {"limits": (1, 300)}}
    noise = (2.12, 1.13)  # Even random play wins over 30% here, so `easy` is Pig's.
