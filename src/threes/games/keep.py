"""The keep-at-least-one family: roll, set dice aside for good, roll the rest."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from threes.errors import IllegalMove
from threes.games.base import TurnEnd
from threes.games.events import ROLL, Dice, Event, Faces, Keep, Move, Score, keeps, without
from threes.games.rounds import RoundRules, RoundState


@dataclass(frozen=True)
class Keeping(RoundRules):
    family = "keep"
    possible: ClassVar[tuple[int, ...]]  # Every score that a turn can make, ascending.
    possible_in_words: ClassVar[str]
    good_faces: ClassVar[Faces]  # Those that folk wisdom always keeps, best first.

    @staticmethod
    @abstractmethod
    def score(kept: Faces) -> int:
        """What the dice kept so far count."""

    @staticmethod
    def missing(kept: Faces) -> Faces:
        """The faces that a hand still needs before it counts at all."""
        return ()

    def start(self) -> "KeepState":
        chips = (self.chips,) * self.seats if self.chips else ()
        return KeepState(self, (0,) * self.seats, chips=chips).next_round()


@dataclass(frozen=True, slots=True)
class KeepState(RoundState):
    rules: Keeping
    kept: Faces = ()  # Ascending, as is `roll`.
    roll: Faces = ()  # The dice to choose from; empty while a roll is due.

    @property
    def turn_total(self) -> int:
        return self.rules.score(self.kept)

    @property
    def dice_to_roll(self) -> int:
        return 0 if self.roll or self.winners else self.rules.dice - len(self.kept)

    @property
    def turn_begun(self) -> bool:
        return bool(self.kept or self.roll)

    def _moves(self) -> tuple[Move, ...]:
        return keeps(self.roll)[1:] if self.roll else (ROLL,)

    def _step(self, event: Event) -> tuple[Self, TurnEnd | None]:
        match event:
            case Dice() if self.roll:
                raise IllegalMove("Keep at least one die before rolling again.")
            case Dice(faces) if len(faces) == 1:
                return self._keep(faces)  # A lone last die keeps itself.
            case Dice(faces):
                return replace(self, roll=tuple(sorted(faces))), None
            case Keep() if not self.roll:
                raise IllegalMove("Roll first: there are no dice to keep from.")
            case Keep(()):
                raise IllegalMove("Keep at least one die.")
            case Keep(faces):
                without(self.roll, faces)
                return self._keep(faces)
            case Score(points, None):
                self._refuse_late_score()
                if points not in self.rules.possible:
                    limits = self.rules.possible_in_words
                    raise IllegalMove(f"A turn scores {limits}, not {points}.")
                return self._end(points)
        raise IllegalMove(f"There is no '{event}' in this game: keep at least one die of a roll.")

    def _keep(self, faces: Faces) -> tuple[Self, TurnEnd | None]:
        kept = tuple(sorted(self.kept + faces))
        if len(kept) < self.rules.dice:
            return replace(self, kept=kept, roll=()), None
        return self._end(self.rules.score(kept))

    def _end(self, points: int) -> tuple[Self, TurnEnd]:
        after, settlement = replace(self, kept=(), roll=()).with_result(points)
        perfect = points == self.rules.best(list(self.rules.possible))
        return after, TurnEnd("perfect" if perfect else "score", points, 0, self.row, settlement)
