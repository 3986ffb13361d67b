"""Five-dice Threes."""

from dataclasses import dataclass

from threes.games.base import BuiltIn
from threes.games.die import Faces
from threes.games.matches.rounds import Rounds, round_by_round
from threes.games.settings import Preset, Setting
from threes.games.turns.keep_one import KeepOne, Kept

FIVE_SIXES = Setting(
    "five-sixes",
    default="plain",
    words=("plain", "minus-30", "win"),
    rare=True,
    needs=round_by_round("plain", "minus-30"),
)
FREE_ROLL = Setting("free-roll", default="never", words=("never", "once"), rare=True)
BAR_RULES = Preset(
    "bar-rules",
    {"chips": 10, "rounds": 10, "lead": "winner", "five-sixes": "win", "beaten": "stop"},
)


def score(kept: Faces) -> int:
    return sum(face for face in kept if face != 3)


@dataclass(frozen=True, kw_only=True)
class FiveDice(KeepOne):
    parts = (*KeepOne.parts, "free-used", "keep-two")

    five_sixes: str = FIVE_SIXES.field()
    free_roll: str = FREE_ROLL.field()

    def start(self, score: int) -> Kept:
        return Kept(free_used=False, keep_two=False) if self.free_roll == "once" else Kept()

    def score_of(self, kept: Faces) -> int:
        if self.five_sixes == "minus-30" and kept.count(6) == self.dice:
            return -30
        return self.score(kept)

    @property
    def outright(self) -> int | None:
        return 6 * self.dice if self.five_sixes == "win" else None


class Low(BuiltIn):
    name = "low"
    turn = FiveDice(5, score, running=True, folk_order=(3, 1, 2, 4, 5, 6), folk_keeps=3)
    match = Rounds(lowest_wins=True)
    presets = (BAR_RULES,)
    noise = (5.2, 1.58)
