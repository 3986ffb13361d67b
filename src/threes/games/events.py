"""What can happen in a game. Each prints as the record spells it.

A *move* is what a player may choose. An *event* is what the rules apply: choosing `Roll` leads to
the event `Dice`, and `Score` stands for a whole turn whose dice were not written down.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from typing import Self

from threes.errors import IllegalMove
from threes.escaping import quoted
from threes.games.settings import whole_number

FACES = (1, 2, 3, 4, 5, 6)
CARDS = (9, 10, 11, 12, 13, 14)  # The faces of poker dice, by rank.
NAMES = {face: str(face) for face in FACES + CARDS} | {11: "J", 12: "Q", 13: "K", 14: "A"}
_BY_NAME = {name.casefold(): face for face, name in NAMES.items()}

Faces = tuple[int, ...]


def spelled(faces: Iterable[int]) -> str:
    return " ".join(NAMES[face] for face in faces)


def box_label(box: str) -> str:
    """`full-house` is "Full house". Any other row of a scorecard is left as it is."""
    return box.replace("-", " ").capitalize() if box.islower() else box


def read_face(given: object, faces: Faces = FACES + CARDS) -> int:
    """One of these faces, from its number or its name."""
    face = _BY_NAME.get(str(given).casefold()) or whole_number(given)
    if face is None or face not in faces:
        shows = "9, 10, J, Q, K or A" if faces == CARDS else "1 to 6"
        raise IllegalMove(f"A die shows {shows}, not {quoted(given)}.")
    return face


class _Words(str):
    """A move is its words, so a strategy may give either, and a table of results holds text."""

    __slots__ = ()
    __match_args__: tuple[str, ...] = ()

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A move cannot be changed.")

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), tuple(getattr(self, part) for part in self.__match_args__)


class Roll(_Words):
    __slots__ = ()

    def __new__(cls) -> Self:
        return super().__new__(cls, "roll")


class Bank(_Words):
    __slots__ = ()

    def __new__(cls) -> Self:
        return super().__new__(cls, "bank")


class Keep(_Words):
    __slots__ = ("faces",)
    __match_args__ = ("faces",)
    faces: Faces  # Ascending.

    def __new__(cls, faces: Iterable[int]) -> Self:
        faces = tuple(sorted(_checked(faces)))
        move = super().__new__(cls, f"keep {spelled(faces) or 'none'}")
        object.__setattr__(move, "faces", faces)
        return move


class Box(_Words):
    __slots__ = ("name",)
    __match_args__ = ("name",)
    name: str

    def __new__(cls, name: str) -> Self:
        move = super().__new__(cls, f"box {name}")
        object.__setattr__(move, "name", name)
        return move


@dataclass(frozen=True, slots=True)
class Dice:
    faces: Faces  # In the order rolled, which a proof of fair dice checks.

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", _checked(self.faces))

    def __str__(self) -> str:
        return spelled(self.faces)


@dataclass(frozen=True, slots=True)
class Score:
    points: int
    box: str | None = None

    def __post_init__(self) -> None:
        if (points := whole_number(self.points)) is None:
            raise IllegalMove(f"A score is a whole number, not {quoted(self.points)}.")
        object.__setattr__(self, "points", points)

    def __str__(self) -> str:
        return f"score {self.points}" + (f" box {self.box}" if self.box else "")


ROLL, BANK = Roll(), Bank()

Move = Roll | Bank | Keep | Box
Event = Dice | Bank | Keep | Box | Score


def move_of(event: Event) -> Move:
    """The choice behind an event. A turn that is written down whole began with a roll."""
    return ROLL if isinstance(event, Dice | Score) else event


@cache
def outcomes(dice: int, sides: Faces = FACES) -> tuple[tuple[Dice, float], ...]:
    """Every distinct roll of so many dice, faces ascending, with its chance."""

    def orders(faces: Faces) -> int:
        return factorial(dice) // prod(map(factorial, Counter(faces).values()))

    rolls = combinations_with_replacement(sides, dice)
    return tuple((Dice(faces), orders(faces) / len(sides) ** dice) for faces in rolls)


_keep = cache(Keep)


@cache
def keeps(faces: Faces) -> tuple[Keep, ...]:
    """Every distinct choice from ascending faces, none and all included, fewest first."""
    sizes = range(len(faces) + 1)
    return tuple(_keep(part) for size in sizes for part in sorted(set(combinations(faces, size))))


def without(faces: Faces, kept: Faces) -> Faces:
    """The faces that are left once some are kept."""
    left = list(faces)
    for face in kept:
        if face not in left:
            which = f"{'other ' if face in faces else ''}{NAMES[face]}"
            raise IllegalMove(f"There is no {which} to keep: the dice show {spelled(faces)}.")
        left.remove(face)
    return tuple(left)


def _checked(faces: Iterable[int]) -> Faces:
    if isinstance(faces, str) or not hasattr(faces, "__iter__"):
        raise IllegalMove(f"Dice are a list of faces, as in [3, 1], not {quoted(faces)}.")
    faces = tuple(faces)
    for face in faces:
        if type(face) is not int or face not in NAMES:  # Rare, and every roll comes through here.
            return tuple(map(read_face, faces))
    return faces
