"""Five-dice Threes."""

from dataclasses import dataclass

from threes.games.events import Faces
from threes.games.keep import Keeping


@dataclass(frozen=True)
class Low(Keeping):
    name = "low"
    title = "Five-dice Threes"
    summary = "Five dice. Keep at least one each roll; 3s count zero, and the lowest total wins."
    dice = 5
    lowest_wins = True
    cheer = "shoots the moon"
    possible = tuple(range(31))
    possible_in_words = "0 to 30"
    good_faces = (3, 1, 2)

    @staticmethod
    def score(kept: Faces) -> int:
        return sum(face for face in kept if face != 3)

    def explain(self) -> list[str]:
        return [
            "Roll five dice and keep at least one. Roll the rest, and so on until all five are "
            "kept. A kept die is never rolled again.",
            "A 3 counts 0, and every other die counts its face. Low is good: five 3s score 0, "
            "which is called shooting the moon.",
            *self.explain_rounds(),
        ]
