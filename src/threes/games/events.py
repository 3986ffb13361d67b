"""What can happen in a game. Each prints as the record spells it.

A *move* is what a player may choose. An *event* is what the rules apply: choosing `Roll` leads to
the event `Dice`, and `Score` stands for a whole turn whose dice were not written down.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, factorial, prod
from typing import Self

from threes.catalogue import Message
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.die import CARDS, Die, Faces
from threes.games.settings import whole_number

MAX_ROLLS = 50_000  # Distinct ones, of any one throw.


class _Words(str):
    """A move is its words, so a strategy may give either, and a table of results holds text."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A move cannot be changed.")

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        parts: tuple[str, ...] = self.__slots__
        return type(self), tuple(getattr(self, part) for part in parts)


class Roll(_Words):
    __slots__ = ()

    def __new__(cls) -> Self:
        return super().__new__(cls, "roll")


class Bank(_Words):
    __slots__ = ()

    def __new__(cls) -> Self:
        return super().__new__(cls, "bank")


class Keep(_Words):
    __slots__ = ("faces", "die")  # noqa: RUF023
    __match_args__ = ("faces",)
    faces: Faces  # Ascending.
    die: Die | None  # Which names them.

    def __new__(cls, faces: Iterable[int | str], die: Die | None = None) -> Self:
        return cls._of(tuple(sorted(_numbers(faces, die))), die)

    @classmethod
    @lru_cache(8192)  # A strategy that is graded makes the same few, a million times.
    def _of(cls, numbers: Faces, die: Die | None) -> Self:
        move = super().__new__(cls, f"keep {(die or CARDS).spelled(numbers) or 'none'}")
        object.__setattr__(move, "faces", numbers)
        object.__setattr__(move, "die", die)
        return move


class Box(_Words):
    __slots__ = ("name",)
    __match_args__ = ("name",)
    name: str

    def __new__(cls, name: str) -> Self:
        move = super().__new__(cls, f"box {name}")
        object.__setattr__(move, "name", name)
        return move


class OwnMove(_Words):
    """A move that a turn of one's own has named, such as `take 3`."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return OwnMove, (str(self),)


@dataclass(frozen=True, slots=True)
class Dice:
    faces: Faces  # In the order rolled, which a proof of fair dice checks.
    die: Die | None = field(default=None, compare=False, repr=False)  # Which names them.

    def __post_init__(self) -> None:
        object.__setattr__(self, "faces", _numbers(self.faces, self.die))

    def __str__(self) -> str:
        return (self.die or CARDS).spelled(self.faces)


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

Move = Roll | Bank | Keep | Box | OwnMove
Event = Dice | Bank | Keep | Box | OwnMove | Score


def move_of(event: Event) -> Move:
    """The choice behind an event. A turn that is written down whole began with a roll."""
    return ROLL if isinstance(event, Dice | Score) else event


@cache
def rolls_of(dice: int, die: Die) -> tuple[tuple[Dice, float], ...]:
    """Every distinct roll of so many dice, faces ascending, with its chance."""
    if (count := comb(len(die.faces) + dice - 1, dice)) > MAX_ROLLS:
        fault = f"{dice} dice of {len(die.faces)} faces can fall in {count:,} ways"
        raise SettingError(f"This turn is too large: {fault}, and the most is {MAX_ROLLS:,}.")
    weights = dict(zip(die.faces, die.weights, strict=True))

    def ways(faces: Faces) -> int:
        orders = factorial(dice) // prod(map(factorial, Counter(faces).values()))
        return orders * prod(weights[face] for face in faces)

    rolls = combinations_with_replacement(die.faces, dice)
    return tuple((Dice(faces, die), ways(faces) / die.sides**dice) for faces in rolls)


@cache
def keeps(faces: Faces, die: Die | None = None) -> tuple[Keep, ...]:
    """Every distinct choice from these faces: none first, and all of them last."""
    numbers = sorted(_numbers(faces, die))
    parts = (set(combinations(numbers, size)) for size in range(len(numbers) + 1))
    return tuple(Keep._of(part, die) for of_one_size in parts for part in sorted(of_one_size))


def joined(kept: Faces, more: Faces) -> Faces:
    return tuple(sorted(kept + more))


def without(faces: Faces, keep: Keep) -> Faces:
    """The faces that are left once some are kept."""
    left, die = list(faces), keep.die or CARDS
    for face in keep.faces:
        if face not in left:
            facts = {"face": die.name(face), "other": face in faces, "dice": die.spelled(faces)}
            raise IllegalMove(Message("refusal-not-rolled", **facts))
        left.remove(face)
    return tuple(left)


def _numbers(faces: Iterable[int | str], die: Die | None) -> Faces:
    """Without a die, the names are those of poker dice: the manual has `Keep(["J"])`."""
    if isinstance(faces, str) or not hasattr(faces, "__iter__"):
        raise IllegalMove(f"Dice are a list of faces, as in [3, 1], not {quoted(faces)}.")
    return tuple([face if type(face) is int else _number(face, die) for face in faces])


def _number(face: object, die: Die | None) -> int:
    if die or str(face).upper() in CARDS.names:
        return (die or CARDS).read(face)
    if (number := whole_number(face)) is None:
        advice = "For a name, give the die too, as in Dice(['dog'], bone)."
        raise IllegalMove(f"A face is a whole number, not {quoted(face)}. {advice}")
    return number
