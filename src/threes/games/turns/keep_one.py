"""Keep at least one: roll, set dice aside for good, and roll the rest."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple, Self

from threes.catalogue import Message
from threes.errors import IllegalMove, SettingError
from threes.games.description import Description
from threes.games.die import Die, Faces
from threes.games.events import ROLL, Dice, Event, Keep, Move, joined, keeps, without
from threes.games.outcome import TurnEnd
from threes.games.turns.base import KnownTurn
from threes.games.turns.scoring import tabulated


class Kept(NamedTuple):
    kept: Faces = ()
    roll: Faces = ()  # Empty while a roll is due.
    # Both are None in a turn that has no free roll.
    free_used: bool | None = None
    keep_two: bool | None = None  # From the free roll until its dice have been chosen from.


@dataclass(frozen=True)
class KeepOne(KnownTurn[Kept]):
    parts: ClassVar[tuple[str, ...]] = ("kept", "roll")
    unfinished = Message("refusal-ends-all-kept")

    score: Callable[[Faces], int]  # Of all the dice, ascending.
    _: KW_ONLY
    running: bool = False  # Whether `score` also says what some of the dice count so far.
    needed: Faces = ()  # A hand counts only once it has each of these.
    folk_order: Faces = ()  # Every face, from the one that folk advice likes best.
    folk_keeps: int = 0  # How many of those it always keeps.

    def checked(self) -> Self:
        super().checked()
        sizes = range(0 if self.running else self.dice, self.dice + 1)
        return replace(self, score=tabulated("score", self.score, self, sizes))

    def score_of(self, kept: Faces) -> int:
        return self.score(kept)

    def start(self, score: int) -> Kept:
        return Kept()

    def moves(self, hand: Kept) -> tuple[Move, ...]:
        if not hand.roll:
            return (ROLL,)
        return _keeps(hand.roll, self.die, self.least_kept(hand))

    def least_kept(self, hand: Kept) -> int:
        """At least so many dice of the roll must be kept."""
        return 2 if hand.keep_two else 0 if hand.free_used is False else 1

    def is_free_roll(self, move: Move) -> bool:
        return isinstance(move, Keep) and not move.faces and self.start(0).free_used is not None

    def to_roll(self, hand: Kept) -> int:
        return 0 if hand.roll else self.dice - len(hand.kept)

    def step(self, hand: Kept, event: Event) -> Kept | TurnEnd:
        match event:
            case Keep() if not hand.roll:
                raise IllegalMove(Message("refusal-roll-before-keeping"))
            case Keep(faces) if faces:
                without(hand.roll, event)
                if len(faces) < self.least_kept(hand):
                    raise IllegalMove(Message("refusal-keep-two"))
                return self._keep(hand, faces)
            case Keep() if hand.free_used is False:
                return Kept(hand.kept, free_used=True, keep_two=True)
            case Keep() if hand.free_used:
                raise IllegalMove(Message("refusal-free-roll-used", two=hand.keep_two))
            case Keep():
                raise IllegalMove(Message("refusal-keep-one"))
            case Dice() if hand.keep_two and hand.roll:
                raise IllegalMove(Message("refusal-keep-two"))
            case Dice() if hand.roll:
                raise IllegalMove(Message("refusal-keep-one-first", free=hand.free_used is False))
            case Dice(faces) if len(faces) == 1:
                return self._keep(hand, faces)  # A lone last die keeps itself.
            case Dice(faces):
                return Kept(hand.kept, tuple(sorted(faces)), hand.free_used, hand.keep_two)
        raise IllegalMove(Message("refusal-only-keep", move=event))

    def _keep(self, hand: Kept, faces: Faces) -> Kept | TurnEnd:
        if len(kept := joined(hand.kept, faces)) == self.dice:
            return TurnEnd(self.score_of(kept))
        return Kept(kept, (), hand.free_used, None if hand.keep_two is None else False)

    def so_far(self, hand: Kept) -> int | None:
        return self.score_of(hand.kept) if self.running and not self.missing(hand.kept) else None

    def missing(self, kept: Faces) -> Faces:
        """The faces that a hand still needs before it counts at all."""
        return tuple(face for face in self.needed if face not in kept)

    @cached_property
    def possible(self) -> tuple[int, ...]:
        return tuple(sorted(_scores_from(self, ())))

    def still_possible(self, hand: Kept) -> frozenset[int]:
        return _scores_from(self, hand.kept)

    def progress(self, hand: Kept) -> tuple[int, ...]:
        return len(hand.kept), bool(hand.free_used), bool(hand.roll)

    def described(self, hand: Kept, parts: Description) -> Kept:
        kept, roll = self._dice_given(parts)
        if not (parts.free_used or parts.keep_two):
            return hand._replace(kept=kept, roll=roll)
        if hand.free_used is None:
            name = "keep-two" if parts.keep_two else "free-used"
            raise SettingError(Message("refusal-needs", name=name, needs="free-roll = once"), name)
        if parts.keep_two and self.dice - len(kept) < 2:
            raise IllegalMove(Message("refusal-free-roll-of-one"))
        # With fewer than two kept, the free roll can only have been the latest.
        return Kept(kept, roll, free_used=True, keep_two=bool(parts.keep_two) or len(kept) < 2)


@lru_cache(8192)
def _keeps(roll: Faces, die: Die, least: int) -> tuple[Keep, ...]:
    return tuple(keep for keep in keeps(roll, die) if len(keep.faces) >= least)


@lru_cache(8192)
def _scores_from(turn: KeepOne, kept: Faces) -> frozenset[int]:
    if len(kept) == turn.dice:
        return frozenset([turn.score_of(kept)])
    more = (joined(kept, (face,)) for face in turn.die.faces)
    return frozenset().union(*(_scores_from(turn, each) for each in more))
