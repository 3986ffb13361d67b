"""The roll-or-bank family: build a turn total, bank it before a bust, be first to the target."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self

from threes.errors import IllegalMove
from threes.games.base import Ending, Rules, State, TurnEnd, changed
from threes.games.events import BANK, ROLL, Bank, Dice, Event, Faces, Move, Score
from threes.games.settings import Setting

MAX_WRITTEN_SCORE = 10_000

_turn_end = lru_cache(1024)(TurnEnd)  # A long record has a million, and few that differ.

TARGET = Setting(
    "Target",
    "The first player to bank this many points wins.",
    default=100,
    limits=(1, 1000),
    offers=(100, 150),
)


@dataclass(frozen=True)
class Race(Rules):
    """A game of this family says what a roll is worth, and which of these it offers as settings."""

    family = "race"

    target: int = TARGET.field()
    dead: int = 1
    bust: str = "void"
    penalty: int = 0
    max_rolls: int | None = None
    safety: int | None = None
    safety_on: str = "turn"

    @abstractmethod
    def worth(self, faces: Faces) -> int | Literal["bust", "wipeout"]:
        """The points that a roll adds, or the harm that it does."""

    @property
    def danger(self) -> str:
        """What a player must not roll, in words."""
        return f"a {self.dead}"

    @property
    def goal(self) -> str:
        return f"The first player to bank {self.target:,} wins. Points not yet banked win nothing."

    def is_safe(self, score: int, turn_total: int) -> bool:
        reached = score if self.safety_on == "score" else turn_total
        return self.safety is not None and reached >= self.safety

    def start(self) -> "RaceState":
        turns = 0 if self.seats == 1 else None
        return RaceState(self, (0,) * self.seats, rolls_left=self.max_rolls, turns=turns)


@dataclass(frozen=True, slots=True)
class RaceState(State):
    rules: Race
    turn_total: int = 0
    warned: bool = False  # Under `double`: the last roll was the dead number.
    rolls_left: int | None = None
    turns: int | None = None  # Finished so far; counted only alone, where they are the result.

    @property
    def score(self) -> int:
        """The banked score of the player to move."""
        return self.scores[self.seat]

    @property
    def safe(self) -> bool:
        return self.rules.is_safe(self.score, self.turn_total)

    @property
    def dice_to_roll(self) -> int:
        return 0 if self.winners else self.rules.dice

    @property
    def turn_begun(self) -> bool:
        return self.turn_total > 0 or self.warned

    def _moves(self) -> tuple[Move, ...]:
        return (ROLL, BANK) if self.turn_begun else (ROLL,)

    def _step(self, event: Event) -> tuple[Self, TurnEnd | None]:
        match event:
            case Dice(faces):
                return self._roll(self.rules.worth(faces))
            case Bank() if self.turn_begun:
                return self._end("bank", self.turn_total)
            case Bank():
                raise IllegalMove("A turn starts with a roll: there is nothing to bank yet.")
            case Score(points, None):
                self._refuse_late_score()
                least = -self.rules.penalty if self.rules.bust == "penalty" else 0
                if not least <= points <= MAX_WRITTEN_SCORE:
                    limits = f"{least} to {MAX_WRITTEN_SCORE:,}"
                    raise IllegalMove(f"A turn scores {limits}, not {points}.")
                return self._end("score", points)
        raise IllegalMove(f"There is no '{event}' in this game: roll or bank.")

    def _roll(self, worth: int | str) -> tuple[Self, TurnEnd | None]:
        rules, total = self.rules, self.turn_total
        if isinstance(worth, int):
            left = None if self.rolls_left is None else self.rolls_left - 1
            if left == 0:
                return self._end("limit", total + worth)
            return self._going_on(total + worth, False, left), None
        if worth == "wipeout":
            return self._end("wipeout", -self.score, lost=total + self.score)
        if rules.bust == "double" and not self.warned:
            return self._going_on(total, True, self.rolls_left), None
        if self.safe:
            return self._end("safe", total)
        if rules.bust == "penalty":
            lost = min(rules.penalty, self.score + total)
            return self._end("penalty", total - lost, lost)
        return self._end("bust", 0, lost=total)

    def _going_on(self, total: int, warned: bool, left: int | None) -> Self:
        return type(self)(self.rules, self.scores, self.seat, (), total, warned, left, self.turns)

    def _end(self, ending: Ending, points: int, lost: int = 0) -> tuple[Self, TurnEnd]:
        score = max(0, self.score + points)
        won = score >= self.rules.target
        after = type(self)(
            self.rules,
            changed(self.scores, self.seat, score),
            seat=self.seat if won else (self.seat + 1) % self.rules.seats,
            winners=(self.seat,) if won else (),
            rolls_left=self.rules.max_rolls,
            turns=None if self.turns is None else self.turns + 1,
        )
        return after, _turn_end(ending, score - self.score, lost)
