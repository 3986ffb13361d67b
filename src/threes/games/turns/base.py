"""What every kind of turn has."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple, Self

from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.description import Description, within
from threes.games.events import FACES, NAMES, Event, Faces, Keep, Move, Score, outcomes, read_face
from threes.games.outcome import Mood, TurnEnd
from threes.games.settings import whole_number
from threes.grammar import counted

MAX_DICE = 6
MAX_WRITTEN_SCORE = 10_000  # In the turn's units.


class Hand(NamedTuple):
    """How a turn stands."""

    total: int = 0  # Gathered, and not yet banked.
    kept: Faces = ()  # Ascending, as is `roll`.
    roll: Faces = ()  # The dice to choose from; empty while a roll is due.
    rolls_left: int | None = None
    warned: bool = False  # The last roll would have been a bust, and another will be.
    # What the turn was told of the match.
    safe: bool = False
    least: int = 0  # That may be banked.
    boxes: tuple[str, ...] = ()  # Still open.


class Feature(NamedTuple):
    """One number of an environment's observation, with its bounds."""

    value: int
    most: int
    least: int = 0


class Bonus(NamedTuple):
    """`points` are earned as soon as these boxes total `at`."""

    boxes: tuple[str, ...]
    at: int
    points: int


@dataclass(frozen=True)
class Turn(ABC):
    """A turn's rules under their settings. It is plain data, so it can be cached and sent."""

    view: ClassVar[str]  # Each front end has one view of this name.
    title: ClassVar[str]
    parts: ClassVar[tuple[str, ...]]  # Of a `Description`, that it reads.
    shown: ClassVar[tuple[str, ...]]  # The attributes of a position that say how it stands.
    gathers: ClassVar[bool] = False  # Whether it builds a total with no ceiling, to be banked.
    narrows: ClassVar[bool] = False  # Whether the dice kept rule scores out for good.
    unit: ClassVar[int] = 1  # Every score is a multiple of this.
    bust_cry: ClassVar[str] = "Bust!"
    usual_hold: ClassVar[int] = 20  # The `hold-N` that menus offer.
    by_totals: ClassVar[bool] = True  # Whether its scores are points, which can be added up.

    dice: int
    _: KW_ONLY
    faces: Faces = FACES

    def checked(self) -> Self:
        """This turn, once it is known to be well formed, with its functions made into tables."""
        if isinstance(self.dice, str) or not 1 <= (whole_number(self.dice) or 0) <= MAX_DICE:
            raise SettingError(f"A turn takes 1 to {MAX_DICE} dice, not {quoted(self.dice)}.")
        if not self.faces or self.faces != tuple(face for face in NAMES if face in self.faces):
            raise SettingError(
                "A die's faces are a tuple of 1 to 6, or of poker dice's, in order and once each; "
                f"not {quoted(self.faces)}."
            )
        return self

    # The rules.

    @abstractmethod
    def start(self, score: int = 0, boxes: tuple[str, ...] | None = None) -> Hand:
        """For a player with this score and, on a scorecard, these boxes open."""

    @abstractmethod
    def begun(self, hand: Hand) -> bool: ...

    @abstractmethod
    def moves(self, hand: Hand) -> tuple[Move, ...]: ...

    @abstractmethod
    def step(self, hand: Hand, event: Event) -> Hand | TurnEnd:
        """Raises IllegalMove, naming the cause, if the event cannot happen."""

    @abstractmethod
    def written(self, hand: Hand, score: Score) -> TurnEnd:
        """A whole turn whose dice were not written down."""

    def to_roll(self, hand: Hand) -> int:
        return 0 if hand.roll else self.dice - len(hand.kept)

    # What a match or a solver may ask besides.

    @property
    def possible(self) -> tuple[int, ...]:
        """Every score that it can make, ascending; none if it gathers, or fills boxes."""
        return ()

    @property
    def rows(self) -> tuple[str, ...]:
        """The boxes that it fills."""
        return ()

    def box_scores(self, box: str) -> tuple[int, ...]:
        """Every score that a box can take, ascending."""
        return ()

    @property
    def bonus(self) -> Bonus | None:
        return None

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

    def still_possible(self, hand: Hand) -> frozenset[int]:
        """The scores that the hand can yet make."""
        return frozenset(self.possible)

    def plain(self, hand: Hand) -> Hand:
        """The hand without what only people, or the match, care about."""
        return hand

    def alike(self, hand: Hand) -> Hashable:
        """All that the rules ask about the hand's total. Where it is equal, they are the same."""
        return hand.total

    def progress(self, hand: Hand) -> tuple[int, ...]:
        """Something that every event of the turn raises."""
        return hand.total, hand.warned, len(hand.kept), bool(hand.roll)

    def doubt(self, points: int) -> str | None:
        """Why a whole turn's score, though the rules allow it, is more likely mistyped."""
        return None

    def bare_bust(self, hand: Hand) -> Score:
        """What the word 'bust' stands for, with no dice to show it."""
        if not self.gathers or not any(
            self.harms(d.faces) for d, _ in outcomes(self.dice, self.faces)
        ):
            raise IllegalMove("Nothing busts in this game.")
        if self.begun(hand):
            raise IllegalMove("Those dice do not bust: give the roll that did, or 'bust' alone.")
        return Score(0)

    # Folk advice.

    @property
    def has_folk_advice(self) -> bool:
        return self.gathers

    def folk_keep(self, hand: Hand) -> Keep:
        raise NotImplementedError

    def folk_hold(self, hand: Hand) -> int:
        """The total at which folk advice banks."""
        raise NotImplementedError

    # Words.

    @abstractmethod
    def explain(self) -> list[str]:
        """How to play a turn, a short paragraph at a time."""

    @property
    @abstractmethod
    def how_it_ends(self) -> str: ...

    @abstractmethod
    def tell(self, before: Hand, event: Event, after: Hand) -> tuple[Mood, str]:
        """What a player did that left the turn going: a sentence, less their name."""

    @abstractmethod
    def ask(self, hand: Hand, real_dice: bool) -> str:
        """The question for a player who has a choice and types the answer, less their name."""

    @abstractmethod
    def position(self, hand: Hand) -> str:
        """Where the player stood, as in 'rolled 2 6 after keeping 1 3 3'."""

    @property
    def notice(self) -> str | None:
        """Something that players should know before they start."""
        return None

    @property
    def when_to_bank(self) -> str:
        """What to remember beside the least total to bank."""
        return ""

    @property
    def danger(self) -> str:
        """What a player must not roll."""
        return "a bust"

    def harms(self, faces: Faces) -> bool:
        """Whether a roll is that."""
        return False

    @property
    def lucky_face(self) -> int:
        return self.faces[-1]

    def label(self, points: int) -> str:
        """A turn's result, as the card shows it."""
        return str(points)

    def so_far(self, hand: Hand) -> int | None:
        """What the hand counts, if it counts yet."""
        return hand.total

    def worth_of(self, faces: Faces) -> int | str:
        """What these dice add to a turn total, or else the harm that they do."""
        return 0

    def missing(self, kept: Faces) -> Faces:
        """The faces that a hand still needs before it counts at all."""
        return ()

    def is_safe(self, hand: Hand) -> bool:
        return False

    def box_named(self, name: str) -> str:
        """The box that a person means."""
        return name

    # Positions and environments.

    @abstractmethod
    def described(self, hand: Hand, parts: Description) -> Hand:
        """This turn, from its start, played to where the description says."""

    def read_score(self, part: str, given: object) -> int:
        """A finished turn's score, from a description."""
        least, *_, most = self.possible or (0, MAX_WRITTEN_SCORE * self.unit)
        return self.written(self.start(), Score(within(part, given, least, most))).points

    @abstractmethod
    def actions(self, hand: Hand) -> tuple[Move | None, ...]:
        """The move that each of an environment's actions stands for; None where it is illegal."""

    @abstractmethod
    def observed(self, hand: Hand, most: int) -> list[Feature]:
        """`most` is the largest total that can matter to the match."""

    def _dice_given(self, parts: Description) -> tuple[Faces, Faces]:
        """The dice kept and the dice rolled in a description."""
        kept, roll = (
            tuple(sorted(read_face(face, self.faces) for face in faces or ()))
            for faces in (parts.kept, parts.roll)
        )
        if len(kept) >= self.dice or (roll and len(kept) + len(roll) != self.dice):
            dice, have = counted(self.dice, "die", "dice"), f"{len(kept)} kept and {len(roll)}"
            raise IllegalMove(f"There are {dice}, with at least one not kept; not {have} rolled.")
        return kept, roll

    def _observed_roll(self, hand: Hand) -> list[Feature]:
        sides = [self.faces.index(face) + 1 for face in hand.roll]
        return [Feature(side, len(self.faces)) for side in sides + [0] * (self.dice - len(sides))]


@lru_cache(2048)
def keeps_by_mask(roll: Faces, dice: int) -> tuple[Keep | None, ...]:
    """By bit mask over the ascending dice; None for a mask of dice that are not there."""
    return tuple(
        Keep(tuple(face for die, face in enumerate(roll) if mask >> die & 1))
        if roll and mask < 1 << len(roll)
        else None
        for mask in range(1 << dice)
    )


def joined(kept: Faces, more: Faces) -> Faces:
    return tuple(sorted(kept + more))
