"""Two-dice Pig."""

from dataclasses import dataclass
from typing import Literal

from threes.games.events import Faces
from threes.games.race import TARGET, Race


@dataclass(frozen=True)
class TwoDicePig(Race):
    name = "two-dice-pig"
    title = "Two-dice Pig"
    summary = "Two dice. One 1 wipes out the turn; two 1s wipe out your whole score."
    dice = 2

    target: int = TARGET.field(limits=(1, 300))

    def worth(self, faces: Faces) -> int | Literal["bust", "wipeout"]:
        if self.dead not in faces:
            return sum(faces)
        return "wipeout" if faces == (self.dead, self.dead) else "bust"

    def explain(self) -> list[str]:
        return [
            "Roll two dice, and add both to your turn total. Then choose: roll again, or bank "
            "the turn total into your score and pass the dice.",
            "One 1 is a bust: the turn ends, and its points are lost. Two 1s end the turn and "
            "also send your score back to 0.",
            self.goal,
        ]
