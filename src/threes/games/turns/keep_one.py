"""Keep at least one: roll, set dice aside for good, and roll the rest."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from threes.catalogue import Message
from threes.errors import IllegalMove
from threes.games.description import Description
from threes.games.die import Faces
from threes.games.events import ROLL, Dice, Event, Keep, Move, joined, keeps, without
from threes.games.outcome import TurnEnd
from threes.games.turns.base import KnownTurn
from threes.games.turns.scoring import tabulated


class Kept(NamedTuple):
    kept: Faces = ()
    roll: Faces = ()  # Empty while a roll is due.


@dataclass(frozen=True)
class KeepOne(KnownTurn[Kept]):
    parts = ("kept", "roll")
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
        return keeps(hand.roll, self.die)[1:] if hand.roll else (ROLL,)

    def to_roll(self, hand: Kept) -> int:
        return 0 if hand.roll else self.dice - len(hand.kept)

    def step(self, hand: Kept, event: Event) -> Kept | TurnEnd:
        match event:
            case Keep() if not hand.roll:
                raise IllegalMove(Message("refusal-roll-before-keeping"))
            case Keep(faces) if faces:
                without(hand.roll, event)
                return self._keep(hand, faces)
            case Keep():
                raise IllegalMove(Message("refusal-keep-one"))
            case Dice() if hand.roll:
                raise IllegalMove(Message("refusal-keep-one-first"))
            case Dice(faces) if len(faces) == 1:
                return self._keep(hand, faces)  # A lone last die keeps itself.
            case Dice(faces):
                return Kept(hand.kept, tuple(sorted(faces)))
        raise IllegalMove(Message("refusal-only-keep", move=event))

    def _keep(self, hand: Kept, faces: Faces) -> Kept | TurnEnd:
        kept = joined(hand.kept, faces)
        return Kept(kept) if len(kept) < self.dice else TurnEnd(self.score_of(kept))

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
        return len(hand.kept), bool(hand.roll)

    def described(self, hand: Kept, parts: Description) -> Kept:
        return Kept(*self._dice_given(parts))


@lru_cache(8192)
def _scores_from(turn: KeepOne, kept: Faces) -> frozenset[int]:
    if len(kept) == turn.dice:
        return frozenset([turn.score_of(kept)])
    more = (joined(kept, (face,)) for face in turn.die.faces)
    return frozenset().union(*(_scores_from(turn, each) for each in more))
