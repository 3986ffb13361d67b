"""One-die Threes, and Pig, which is the same game with another dead number."""

from dataclasses import dataclass

from threes.games.base import BuiltIn
from threes.games.die import PIPS, Faces
from threes.games.matches.banked_rounds import BankedRounds
from threes.games.matches.race import Race
from threes.games.settings import Needs, Setting
from threes.games.turns.roll_or_bank import RollOrBank

DEAD = Setting("dead", 3, limits=(1, 6), offers=PIPS.faces)
BUST = Setting("bust", "void", words=("void", "double", "penalty", "points"))
PENALTY = Setting(
    "penalty",
    default=5,
    limits=(1, 15),  # A turn gains 18 on average; with much more the game would not end.
    offers=(5, 10),
    needs=Needs.setting("bust", "penalty"),
)
MAX_ROLLS = Setting(
    "max-rolls", limits=(1, 100), offers=(3,), preset=3, needs=Needs.setting("bust", "points")
)
SAFETY = Setting(
    "safety",
    limits=(1, 1000),
    offers=(30,),
    needs=Needs.setting("bust", "void", "double", "penalty"),
)
SAFETY_ON = Setting("safety-on", "turn", words=("turn", "score"), needs=Needs.setting("safety"))


@dataclass(frozen=True, kw_only=True)
class OneDie(RollOrBank):
    """The house rules of a single die with a dead number."""

    dead: int = DEAD.field()
    bust: str = BUST.field()
    penalty: int = PENALTY.field()
    max_rolls: int | None = MAX_ROLLS.field()
    safety: int | None = SAFETY.field()
    safety_on: str = SAFETY_ON.field()

    def worth_of(self, faces: Faces) -> int | str:
        return "bust" if faces[0] == self.dead and self.bust != "points" else faces[0]


class Push(BuiltIn):
    name = "push"
    turn = OneDie(1, sum)
    match = Race(100)
    other_match = BankedRounds()
    noise = (1.92, 0.956)


class Pig(BuiltIn):
    name = "pig"
    turn = OneDie(1, sum, dead=1)
    match = Race(100)
    other_match = BankedRounds()
    noise = (2.12, 1.03)
