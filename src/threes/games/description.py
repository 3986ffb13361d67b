"""A position in parts, as `threes hint` takes it. A turn and a match each read their own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields

from threes.catalogue import Message, Text
from threes.errors import SettingError
from threes.escaping import printable
from threes.games.settings import setting_name, whole_number


@dataclass(frozen=True)
class Description:
    scores: Sequence[int] | None = None  # The mover's first, then in order of play.
    round: int | None = None
    stacks: Sequence[int] | None = None  # In the order of `scores`, after this round's stakes.
    pot: int | None = None
    rolloff: Sequence[int] | None = None  # The rivals in one, by their place in `stacks` from 1.
    farkles: Sequence[int] | None = None  # In a row, in the order of `scores`.
    turn: int | None = None
    warned: bool | None = None
    rolls: int | None = None  # Made so far this turn.
    kept: Sequence[int | str] | None = None
    roll: Sequence[int | str] | None = None
    free_used: bool | None = None
    keep_two: bool | None = None  # The roll is the free one.
    to_beat: object = None  # A score or, where hands have names, their dice.
    tied: int | None = None  # How many players hold the score to beat.
    after: int | None = None
    boxes: Sequence[str] | None = None  # Still open.
    upper: int | None = None  # The mover's points so far towards a bonus.

    @property
    def given(self) -> list[str]:
        return [setting_name(f.name) for f in fields(self) if getattr(self, f.name) is not None]


def typed_faces(text: str, names: Sequence[str] = ()) -> list[str]:
    """Faces have commas or spaces between, or are run together, unless that makes a die's name."""
    parts = text.replace(",", " ").split()
    is_run = len(parts) == 1 and parts[0].casefold() not in map(str.casefold, names)
    return re.findall(r"10|.", parts[0]) if is_run else parts


def within(part: Text, given: object, least: int, most: int, step: int = 1) -> int:
    number = whole_number(given)
    if number is None or not least <= number <= most or number % step:
        limits = {"least": least, "most": most, "step": step}
        raise SettingError(Message("refusal-part", part=part, given=printable(given), **limits))
    return number
