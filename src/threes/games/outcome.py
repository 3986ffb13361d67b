"""How a turn ends: all that a turn tells its match, and what the match makes of it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Ending = Literal[
    "bank",  # The player chose to stop.
    "limit",  # The turn banked itself after its last allowed roll.
    "safe",  # The dead number came, but safety banked the turn.
    "bust",
    "penalty",
    "wipeout",  # The turn and the score are both lost.
    "score",  # The dice were scored, or the result was written down without them.
    "perfect",  # The best result there is, such as shooting the moon.
    "outright",  # It wins the round at once.
    "beaten",  # It stopped because it could no longer win or tie.
]
LOSES_ALL: tuple[Ending, ...] = ("bust", "wipeout")  # Whatever the turn total was.


class Stage(NamedTuple):
    """A round, counting from 1, or the roll-off that follows it."""

    round: int
    rolloff: bool = False


@dataclass(frozen=True, slots=True)  # No tuple, since the web protocol sends it with its keys.
class Settlement:
    """How a round came out: `seats` take the pot, share a carried tie, or go to a roll-off."""

    kind: Literal["pot", "carry", "rolloff"]
    seats: tuple[int, ...]
    pot: int
    chips: tuple[int, ...] = ()  # By seat, once it was paid and before the next round's stakes.
    paying: tuple[int, ...] = ()  # Those who each added a chip for the roll-off, now in the pot.


class TurnEnd(NamedTuple):
    points: int  # What the scorecard shows for the turn.
    ending: Ending = "score"
    lost: int = 0  # What the dice took away.
    box: str = ""  # That it fills, on a scorecard.
    # What the match adds.
    stage: Stage | None = None
    settlement: Settlement | None = None
    bonus: int = 0  # Earned besides the points.
