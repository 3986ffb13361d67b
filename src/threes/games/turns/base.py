"""A turn is a small state machine. Its state is a *hand*: a value of its own choosing."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from threes.catalogue import Listed, Message, Text
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.description import Description, within
from threes.games.die import PIPS, Die, Faces
from threes.games.events import Dice, Event, Move, OwnMove, Score, rolls_of
from threes.games.outcome import TurnEnd
from threes.games.settings import whole_number

MAX_DICE = 6
MAX_WRITTEN_SCORE = 10_000  # In the turn's units.

# A hand that is a NamedTuple has these fields drawn, if it has them: `total`, the points so far;
# `kept` and `roll`, the faces set aside and those to choose from, ascending; and `rolls_left`.
Hand = Any
H = TypeVar("H", bound=Hashable)


class Turn(ABC, Generic[H]):
    """All that a turn must write."""

    die: Die = PIPS
    unit: int = 1  # Every score is a multiple of this.

    @abstractmethod
    def start(self, score: int) -> H:
        """The hand that a player with this score begins with."""

    @abstractmethod
    def moves(self, hand: H) -> Sequence[Move | str]:
        """What the player may do."""

    @abstractmethod
    def to_roll(self, hand: H) -> int:
        """How many dice a roll throws."""

    @abstractmethod
    def step(self, hand: H, event: Event) -> H | TurnEnd:
        """What the dice, or any other move than a roll, lead to."""


@dataclass(frozen=True)
class KnownTurn(Turn[H]):
    """A turn whose scores are known before play, so that a match and the solver can ask.

    It answers an illegal event with its reason, and `to_roll` is 0 where no roll is due.
    """

    parts: ClassVar[tuple[str, ...]]  # Of a `Description`, that it reads.
    dealt: ClassVar[tuple[str, ...]] = ()  # The fields of its hand that come from the match.
    has_points: ClassVar[bool] = True  # Otherwise its scores only rank its hands.

    dice: int  # The most that it throws at once.
    _: KW_ONLY
    die: Die = PIPS
    unit: int = 1

    def checked(self) -> Self:
        """This turn, once it is known to be well formed, with its functions made into tables."""
        if isinstance(self.dice, str) or not 1 <= (whole_number(self.dice) or 0) <= MAX_DICE:
            raise SettingError(f"A turn takes 1 to {MAX_DICE} dice, not {quoted(self.dice)}.")
        check_die_and_unit(self)
        return self

    @abstractmethod
    def moves(self, hand: H) -> tuple[Move, ...]: ...

    def throws(self, hand: H) -> Sequence[tuple[Dice, float]]:
        """Every roll that can move the turn on from this hand, with its chance."""
        return rolls_of(self.to_roll(hand), self.die)

    def idle_chance(self, hand: H) -> float:
        """The chance that a roll changes nothing, and so is not among the `throws`."""
        return 0.0

    def so_far(self, hand: H) -> int | None:
        """What the hand counts, if it counts yet."""
        return getattr(hand, "total", None)

    def is_free_roll(self, move: Move) -> bool:
        """Whether a move would spend the one chance in a turn to keep nothing."""
        return False

    def must_roll(self, hand: H) -> bool:
        """Whether these are hot dice that may not be banked."""
        return False

    # What it can score.

    @property
    def open_ended(self) -> bool:
        """Whether its hands have a `total` with no ceiling."""
        return False

    @property
    def possible(self) -> tuple[int, ...]:
        """Every score that it can make, ascending; none if it is open-ended, or fills boxes."""
        return ()

    @property
    def landmarks(self) -> Sequence[int]:
        """Where scores only rank hands, the least of each kind of hand, ascending."""
        return ()

    @property
    def limits(self) -> tuple[int, int]:
        """The least and the most that a whole turn may be written down as."""
        scores = self.possible or (0, MAX_WRITTEN_SCORE * self.unit)
        return scores[0], scores[-1]

    @property
    def outright(self) -> int | None:
        """The score that wins a round at once."""
        return None

    @property
    def endless(self) -> bool:
        """Whether a player can roll on for ever."""
        return False

    @property
    def wipes_out(self) -> bool:
        return False

    # What makes the solver quicker. A turn of one's own is never asked, so cannot mislead it.

    def plain(self, hand: H) -> H:
        """The hand without what only people care about."""
        return hand

    def alike(self, hand: H) -> Hashable:
        """All that the rules ask about an open-ended total. Where it is equal, so are they."""
        return total_of(hand)

    @abstractmethod
    def progress(self, hand: H) -> tuple[int, ...]:
        """Something that every event of the turn raises."""

    # What people type.

    def written(self, hand: H, score: Score) -> TurnEnd:
        """A whole turn whose dice were not written down."""
        points, (least, most) = score.points, self.limits
        if self.possible and points not in self.possible:
            raise IllegalMove(Message("refusal-score", scores=ranges(self.possible), given=points))
        if not least <= points <= most or points % self.unit:
            limits = {"least": least, "most": most, "step": self.unit}
            raise IllegalMove(Message("refusal-score-limits", given=points, **limits))
        return TurnEnd(points)

    @property
    def own_moves(self) -> tuple[OwnMove, ...]:
        return ()

    def bare_bust(self, hand: H, begun: bool) -> Score:
        """What the word 'bust' stands for, with no dice to show it."""
        if not self.busts:
            raise IllegalMove(Message("refusal-nothing-busts"))
        if begun:
            raise IllegalMove(Message("refusal-no-bust"))
        return Score(0)

    @property
    def busts(self) -> bool:
        return False

    def why_unlikely(self, points: int) -> Message | None:
        """Why a whole turn's score, though the rules allow it, is more likely mistyped."""
        return None

    @property
    def unfinished(self) -> Message | None:
        """How it would end, for a record that leaves it half played."""
        return None

    @abstractmethod
    def described(self, hand: H, parts: Description) -> H:
        """This turn, from its start, played to where the description says."""

    def read_score(self, part: str, given: object) -> int:
        """A finished turn's score, from a description."""
        return self.written(self.start(0), Score(within(part, given, *self.limits))).points

    def _dice_given(self, parts: Description) -> tuple[Faces, Faces]:
        """The dice kept and the dice rolled in a description."""
        kept, roll = (tuple(sorted(map(self.die.read, f or ()))) for f in (parts.kept, parts.roll))
        if len(kept) >= self.dice or (roll and len(kept) + len(roll) != self.dice):
            counts = {"dice": self.dice, "kept": len(kept), "rolled": len(roll)}
            raise IllegalMove(Message("refusal-dice-given", **counts))
        return kept, roll


AnyTurn = KnownTurn[Any]


def total_of(hand: Hand) -> int:
    return getattr(hand, "total", 0)


def check_die_and_unit(turn: Turn[Any]) -> None:
    if not isinstance(turn.die, Die):
        raise SettingError(f"A turn's die is as in Die([1, 2, 3, 4]), not {quoted(turn.die)}.")
    if type(turn.unit) is not int or not 1 <= turn.unit <= 1000:
        raise SettingError(f"A turn's unit is from 1 to 1,000, not {quoted(turn.unit)}.")


def ranges(numbers: Iterable[int]) -> Text:
    """Ascending numbers, as in '0, or 4 to 24'."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    texts = [Message("common-range", least=r[0], most=r[-1]) if r[1:] else r[0] for r in runs]
    if len(texts) == 2:
        return Message("common-ranges", others=texts[0], last=texts[1])
    return Listed(texts, "or")
