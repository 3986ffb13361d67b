"""Midnight, also called 1-4-24."""

from dataclasses import dataclass

from threes.games.events import Faces
from threes.games.keep import Keeping

QUALIFIERS = (1, 4)


@dataclass(frozen=True)
class Midnight(Keeping):
    name = "midnight"
    title = "Midnight"
    summary = "Six dice. Keep a 1 and a 4 to qualify; the other four count, and highest wins."
    dice = 6
    cheer = "rolls a perfect 24"
    possible = (0, *range(4, 25))
    possible_in_words = "0, or 4 to 24"
    good_faces = (6, 5)

    @staticmethod
    def missing(kept: Faces) -> Faces:
        return tuple(face for face in QUALIFIERS if face not in kept)

    @staticmethod
    def score(kept: Faces) -> int:
        return 0 if Midnight.missing(kept) else sum(kept) - sum(QUALIFIERS)

    def explain(self) -> list[str]:
        return [
            "Roll six dice and keep at least one. Roll the rest, and so on until all six are "
            "kept. A kept die is never rolled again.",
            "With a 1 and a 4 among the six, you score the sum of the other four, 24 at best. "
            "Without both, you score 0.",
            *self.explain_rounds(),
        ]
