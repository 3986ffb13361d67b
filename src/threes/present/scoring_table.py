"""What the dice score, line by line, like the card in a game's box."""

from collections.abc import Sequence
from dataclasses import dataclass

from threes.games.die import Faces


@dataclass(frozen=True)
class ScoringLine:
    label: str
    dice: Faces  # An example.
    points: int  # What the example scores by this line, or 0 if the line is off.
    note: str = ""
    setting: str | None = None  # The house rule that gives its points. Lines may share one.
    when_on: int | None = None  # If it can be switched off, its points when switched on again.


@dataclass(frozen=True)
class ScoringTable:
    lines: Sequence[ScoringLine]
    in_words: str  # The paragraph of the rules whose place the table takes, where it is drawn.

    @property
    def settings(self) -> list[str]:
        return list(dict.fromkeys(line.setting for line in self.lines if line.setting))
