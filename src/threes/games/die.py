"""A die is a value: its faces, their weights and their names."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from threes.catalogue import Listed, Message, Text
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.settings import whole_number

MAX_FACES, MAX_WEIGHT = 100, 1_000_000
# A record could not tell a face with one of these names from the word.
RECORD_WORDS = re.compile(
    "all|bank|box|bust|hint|hold|joins|keep|leads|leaves|none|roll|score|stand|stop|tutor"
)

Faces = tuple[int, ...]


@dataclass(frozen=True, init=False)
class Die:
    """The rules see a face as its number. People, and records, see its name."""

    faces: Faces  # Ascending, and each once.
    weights: tuple[int, ...]  # How many of the die's equally likely sides show each.
    names: tuple[str, ...]

    def __init__(
        self,
        faces: Iterable[int],
        weights: Iterable[int] | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        """A face may be listed twice, as on the sides 2, 3, 3, 4, 4, 5."""
        numbers = _whole_numbers("faces", faces, "[1, 2, 3, 4]")
        sides = [1] * len(numbers) if weights is None else _whole_numbers("weights", weights)
        called = list(map(str, numbers if names is None else names))
        if not len(numbers) == len(sides) == len(called):
            raise SettingError("A die needs as many weights and names as it has faces.")
        if not 2 <= len(set(numbers)) <= MAX_FACES:
            raise SettingError(f"A die has 2 to {MAX_FACES} different faces.")
        if min(sides) < 1 or sum(sides) > MAX_WEIGHT:
            raise SettingError(f"A die's weights are from 1, and add up to {MAX_WEIGHT:,} at most.")
        weight = Counter[int]()
        for number, count in zip(numbers, sides, strict=True):
            weight[number] += count
        name_of = dict(sorted(zip(numbers, called, strict=True)))
        _check_names(name_of, set(zip(numbers, called, strict=True)))
        vars(self).update(
            faces=tuple(name_of),
            weights=tuple(weight[face] for face in name_of),
            names=tuple(name_of.values()),
        )

    def __hash__(self) -> int:
        return hash(self.faces)

    @property
    def sides(self) -> int:
        return sum(self.weights)

    def face_on(self, side: int) -> int:
        """The face on one of the equally likely sides, which count from 0."""
        return self.faces[bisect_right(list(accumulate(self.weights)), side)]

    def chance(self, face: int) -> float:
        return self.weights[self.faces.index(face)] / self.sides

    def name(self, face: int) -> str:
        return self.names[self.faces.index(face)] if face in self.faces else str(face)

    def spelled(self, faces: Iterable[int]) -> str:
        return " ".join(map(self.name, faces))

    def read(self, given: object) -> int:
        """The face that has this name or number."""
        for face, name in zip(self.faces, self.names, strict=True):
            if isinstance(given, str) and given.casefold() == name.casefold():
                return face
        if (number := whole_number(given)) is None or number not in self.faces:
            raise IllegalMove(Message("refusal-face", faces=self.shows, given=quoted(given)))
        return number

    @property
    def shows(self) -> Text:
        """As in "1 to 6", or "9, 10, J, Q, K or A"."""
        least, *_, most = self.faces
        if self.names[2:] and self.names == tuple(map(str, range(least, most + 1))):
            return Message("common-range", least=least, most=most)
        return Listed(self.names, "or")


def _whole_numbers(what: str, given: object, example: str = "[1, 4, 4, 1]") -> list[int]:
    each = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [None]
    numbers = [number for one in each if (number := whole_number(one)) is not None]
    if len(numbers) < len(each):
        fault = f"are whole numbers, as in {example}; not {quoted(given)}"
        raise SettingError(f"A die's {what} {fault}. To name its faces, give names too.")
    return numbers


def _check_names(name_of: dict[int, str], pairs: set[tuple[int, str]]) -> None:
    if not len(pairs) == len(name_of) == len({name.casefold() for name in name_of.values()}):
        raise SettingError("Each face of a die needs a number and a name that no other has.")
    for face, name in name_of.items():
        if name != str(face) and (
            not re.fullmatch(r"[^\W\d_]{1,12}", name) or RECORD_WORDS.fullmatch(name.casefold())
        ):
            rule = "one word of up to 12 letters, which is not a move"
            raise SettingError(f"A face's name is {rule}; not {quoted(name)}.")


def less(faces: Faces, taken: Faces) -> Faces:
    """The faces that are left once those of `taken` that are among them have gone."""
    return tuple((Counter(faces) - Counter(taken)).elements())


PIPS = Die(range(1, 7))
CARDS = Die(range(9, 15), names=["9", "10", "J", "Q", "K", "A"])  # Poker dice.
