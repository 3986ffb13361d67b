"""Keep what scores, then roll the rest or bank. A roll in which nothing scores is a bust."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple, Self

from threes.catalogue import Message
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.description import Description, within
from threes.games.die import Faces
from threes.games.events import (
    BANK,
    ROLL,
    Bank,
    Dice,
    Event,
    Keep,
    Move,
    Score,
    joined,
    keeps,
    rolls_of,
    without,
)
from threes.games.outcome import TurnEnd
from threes.games.turns.base import KnownTurn
from threes.games.turns.scoring import MOST, tabulated


class Picking(NamedTuple):
    total: int = 0  # Not yet banked.
    kept: Faces = ()  # Since all the dice were last rolled.
    roll: Faces = ()  # Empty while a roll is due.
    least: int = 0  # That may be banked.


@dataclass(frozen=True)
class KeepScoring(KnownTurn[Picking]):
    parts: ClassVar[tuple[str, ...]] = ("turn", "kept", "roll")
    dealt = ("least",)
    open_ended = True
    unfinished = Message("refusal-ends-without-score")

    # What some ascending dice of one roll score together, or 0 unless every one of them counts.
    worth: Callable[[Faces], int]
    _: KW_ONLY
    opening: int = 0  # The least that a player on 0 may bank.

    def checked(self) -> Self:
        super().checked()
        worth = tabulated("worth", self.worth, self, range(1, self.dice + 1), 0)
        if not any(worth.table.values()):
            raise SettingError("No dice score, so the game would never end.")
        if self.opening not in range(MOST * self.unit + 1):
            limits = f"from 0 to {MOST * self.unit:,}"
            raise SettingError(f"opening is a whole number {limits}, not {quoted(self.opening)}.")
        return replace(self, worth=worth)

    def worth_of(self, faces: Faces) -> int:
        return self.worth(faces)

    def harms(self, faces: Faces) -> bool:
        return not _picks(self, tuple(sorted(faces)))

    def best_pick(self, faces: Faces) -> Keep:
        """The most points and then, for the sake of hot dice, the most dice."""
        picks = _picks(self, faces)[::-1]
        return max(picks, key=lambda keep: self.worth_of(keep.faces), default=Keep(()))

    def start(self, score: int) -> Picking:
        return Picking(least=0 if score else self.opening)

    def moves(self, hand: Picking) -> tuple[Move, ...]:
        if hand.roll:
            return _picks(self, hand.roll)
        may_bank = hand.total and hand.total >= hand.least and not self.must_roll(hand)
        return (ROLL, BANK) if may_bank else (ROLL,)

    def must_roll(self, hand: Picking) -> bool:
        """Whether these are hot dice, under a rule that they are always rolled again."""
        return False

    def to_roll(self, hand: Picking) -> int:
        return 0 if hand.roll else self.dice - len(hand.kept)

    def step(self, hand: Picking, event: Event) -> Picking | TurnEnd:
        match event:
            case Dice() | Bank() if hand.roll:
                raise IllegalMove(Message("refusal-keep-scoring-first"))
            case Dice(faces) if self.harms(faces):
                return TurnEnd(0, "bust", lost=hand.total)
            case Dice(faces):
                return Picking(hand.total, hand.kept, tuple(sorted(faces)), hand.least)
            case Keep() if not hand.roll:
                raise IllegalMove(Message("refusal-roll-before-keeping"))
            case Keep():
                return self._keep(hand, event)
            case Bank() if not hand.total:
                raise IllegalMove(Message("refusal-nothing-to-bank"))
            case Bank() if self.must_roll(hand):
                raise IllegalMove(Message("refusal-hot-dice"))
            case Bank():
                _check_opening(hand, hand.total)
                return TurnEnd(hand.total, "bank")
        raise IllegalMove(Message("refusal-only-scoring", move=event))

    def _keep(self, hand: Picking, keep: Keep) -> Picking:
        rest = without(hand.roll, keep)
        if not keep.faces:
            raise IllegalMove(Message("refusal-keep-scoring"))
        if not (worth := self.worth_of(keep.faces)):
            idle = without(keep.faces, self.best_pick(keep.faces))
            dice = {"kept": self.die.spelled(keep.faces), "idle": self.die.spelled(idle)}
            raise IllegalMove(Message("refusal-idle-dice", count=len(idle), **dice))
        kept = joined(hand.kept, keep.faces) if rest else ()  # Hot dice: all are rolled again.
        return Picking(hand.total + worth, kept, (), hand.least)

    @cached_property
    def busts(self) -> bool:
        rolls = (dice for size in range(self.dice) for dice, _ in rolls_of(size + 1, self.die))
        return any(self.harms(dice.faces) for dice in rolls)

    @property
    def endless(self) -> bool:
        return not self.busts

    def plain(self, hand: Picking) -> Picking:
        return hand._replace(kept=self.die.faces[:1] * len(hand.kept))

    def alike(self, hand: Picking) -> Hashable:
        return hand.total > 0, hand.total >= hand.least

    def progress(self, hand: Picking) -> tuple[int, ...]:
        return hand.total, bool(hand.roll)

    def written(self, hand: Picking, score: Score) -> TurnEnd:
        end = super().written(hand, score)
        _check_opening(hand, end.points)
        return end

    def described(self, hand: Picking, parts: Description) -> Picking:
        """Only how many dice are kept matters, so with a roll they need not be given."""
        total = within("turn", parts.turn or 0, *self.limits, self.unit)
        if parts.kept is None and parts.roll and len(parts.roll) < self.dice:
            kept = self.die.faces[:1] * (self.dice - len(parts.roll))
            parts = Description(kept=kept, roll=parts.roll)
        kept, roll = self._dice_given(parts)
        if total < (least := self.unit * len(kept)):
            raise SettingError(Message("refusal-turn-too-low", dice=len(kept), least=least))
        if roll and self.harms(roll):
            raise IllegalMove(Message("refusal-nothing-scores", dice=self.die.spelled(roll)))
        return hand._replace(total=total, kept=kept, roll=roll)


def _check_opening(hand: Picking, points: int) -> None:
    if 0 < points < hand.least:
        raise IllegalMove(Message("refusal-opening", least=hand.least, given=points))


@lru_cache(8192)
def _picks(turn: KeepScoring, roll: Faces) -> tuple[Keep, ...]:
    return tuple(keep for keep in keeps(roll, turn.die)[1:] if turn.worth_of(keep.faces))
