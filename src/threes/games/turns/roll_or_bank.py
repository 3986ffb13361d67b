"""Roll or bank: build a turn total, and bank it before a bust."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from threes.catalogue import Message
from threes.errors import IllegalMove, SettingError
from threes.games.description import Description, within
from threes.games.die import Faces
from threes.games.events import BANK, ROLL, Bank, Dice, Event, Move, Score, rolls_of
from threes.games.outcome import TurnEnd
from threes.games.turns.base import MAX_WRITTEN_SCORE, KnownTurn
from threes.games.turns.scoring import tabulated

RARE = 1 / 500  # Of the turns of a player who never banks.


class Run(NamedTuple):
    total: int = 0  # Not yet banked.
    warned: bool = False  # The last roll would have been a bust, and another will be.
    rolls_left: int | None = None
    safe_score: bool = False  # The player's banked score has reached the safety.

    @property
    def begun(self) -> bool:
        return self.total > 0 or self.warned


@dataclass(frozen=True)
class RollOrBank(KnownTurn[Run]):
    parts = ("turn", "warned", "rolls")
    dealt = ("safe_score",)
    open_ended = True
    unfinished = Message("refusal-ends-with-bank")

    worth: Callable[[Faces], int | str]  # The points that a roll adds, "bust" or "wipeout".
    _: KW_ONLY
    bust: str = "void"
    penalty: int = 0
    max_rolls: int | None = None
    safety: int | None = None
    safety_on: str = "turn"

    def checked(self) -> Self:
        super().checked()
        worth = tabulated("worth", self.worth, self, [self.dice], 1, ("bust", "wipeout"))
        if all(isinstance(each, str) for each in worth.table.values()):
            raise SettingError("No roll scores, so the game would never end.")
        return replace(self, worth=worth)

    def worth_of(self, faces: Faces) -> int | str:
        return self.worth(faces)

    def harms(self, faces: Faces) -> bool:
        return isinstance(self.worth_of(faces), str)

    def start(self, score: int) -> Run:
        safe = self.safety_on == "score" and self.safety is not None and score >= self.safety
        return Run(rolls_left=self.max_rolls, safe_score=safe)

    def moves(self, hand: Run) -> tuple[Move, ...]:
        return (ROLL, BANK) if hand.begun else (ROLL,)

    def to_roll(self, hand: Run) -> int:
        return self.dice

    def step(self, hand: Run, event: Event) -> Run | TurnEnd:
        match event:
            case Dice(faces):
                return self._roll(hand, self.worth_of(faces))
            case Bank() if hand.begun:
                return TurnEnd(hand.total, "bank")
            case Bank():
                raise IllegalMove(Message("refusal-nothing-to-bank"))
        raise IllegalMove(Message("refusal-roll-or-bank", move=event))

    def _roll(self, hand: Run, worth: int | str) -> Run | TurnEnd:
        total = hand.total
        if isinstance(worth, int):
            left = None if hand.rolls_left is None else hand.rolls_left - 1
            if left == 0:
                return TurnEnd(total + worth, "limit")
            return Run(total + worth, False, left, hand.safe_score)
        if worth == "wipeout":
            return TurnEnd(0, "wipeout", lost=total)
        if self.bust == "double" and not hand.warned:
            return hand._replace(warned=True)
        if self.is_safe(hand):
            return TurnEnd(total, "safe")
        if self.bust == "penalty":
            return TurnEnd(total - self.penalty, "penalty", lost=self.penalty)
        return TurnEnd(0, "bust", lost=total)

    def is_safe(self, hand: Run) -> bool:
        if self.safety is None or self.safety_on == "score":
            return hand.safe_score
        return hand.total >= self.safety

    @cached_property
    def _worths(self) -> list[tuple[int | str, float]]:
        return [(self.worth_of(d.faces), chance) for d, chance in rolls_of(self.dice, self.die)]

    @cached_property
    def _gains(self) -> list[tuple[int, float]]:
        return [(worth, chance) for worth, chance in self._worths if isinstance(worth, int)]

    @property
    def best_gain(self) -> int:
        """The most that one roll adds."""
        return max(self._gains)[0]

    @property
    def limits(self) -> tuple[int, int]:
        return -self.penalty if self.bust == "penalty" else 0, MAX_WRITTEN_SCORE * self.unit

    @property
    def busts(self) -> bool:
        return len(self._gains) < len(self._worths)

    @property
    def endless(self) -> bool:
        return self.max_rolls is None and not self.busts

    @property
    def wipes_out(self) -> bool:
        return any(worth == "wipeout" for worth, _ in self._worths)

    def alike(self, hand: Run) -> Hashable:
        return hand.begun, self.is_safe(hand)

    def progress(self, hand: Run) -> tuple[int, ...]:
        return hand.total, hand.warned

    def bare_bust(self, hand: Run, begun: bool) -> Score:
        nothing = super().bare_bust(hand, begun)
        if hand.safe_score or self.bust == "penalty":
            raise IllegalMove(Message("refusal-bust-keeps-points", safe=hand.safe_score))
        return nothing

    def why_unlikely(self, points: int) -> Message | None:
        if points <= 0:  # The rules themselves hold it to the penalty.
            possible = self.bust != "points"
        elif self.max_rolls:
            possible = points <= self.max_rolls * self.best_gain
        else:
            possible = self._can_make(points) or self._can_make(points - self.limits[0])
        if not possible:
            return Message("refusal-cannot-score", points=points, rolls=self.max_rolls or 0)
        harmless = sum(chance for _, chance in self._gains)
        needed = points * harmless / sum(worth * chance for worth, chance in self._gains)
        survival = 1 - (1 - harmless) ** 2 if self.bust == "double" else harmless
        unlikely = survival ** max(0, needed) < RARE
        return Message("refusal-unlikely", points=points) if unlikely else None

    def _can_make(self, total: int) -> bool:
        gains, made = {worth for worth, _ in self._gains}, {0}
        for amount in range(0, total + 1, self.unit):
            if any(amount - gain in made for gain in gains):
                made.add(amount)
        return total in made

    def described(self, hand: Run, parts: Description) -> Run:
        total, left = within("turn", parts.turn or 0, 0, self.limits[1]), self.max_rolls
        if parts.warned and self.bust != "double":
            raise SettingError(Message("refusal-needs", name="warned", needs="bust = double"))
        if left:
            if total and parts.rolls is None:
                raise SettingError(Message("refusal-give-rolls"))
            rolls = within("rolls", parts.rolls or 0, 0, left - 1)
            if not min(self._gains)[0] * rolls <= total <= self.best_gain * rolls:
                raise IllegalMove(Message("refusal-total-in-rolls", rolls=rolls, total=total))
            left -= rolls
        elif parts.rolls is not None:
            raise SettingError(Message("refusal-needs", name="rolls", needs="max-rolls"))
        if not self._can_make(total):
            raise IllegalMove(Message("refusal-total", total=total))
        return hand._replace(total=total, warned=bool(parts.warned), rolls_left=left)
