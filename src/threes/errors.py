"""Every error that the product raises on purpose. Each message is one line that names the cause."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")


class ThreesError(Exception):
    """The base of all of the product's own errors."""


class SettingError(ThreesError):
    """A game, setting, player or position that cannot be."""

    def __init__(self, message: str, setting: str | None = None) -> None:
        super().__init__(message)
        self.setting = setting


class UnreadableMove(ThreesError):
    """Words that are not a move at all."""


class IllegalMove(ThreesError):
    """A move, or dice, that the rules do not allow at this point."""


class RecordError(ThreesError):
    """A record that cannot be read; `line` counts from 1."""

    def __init__(self, cause: str, line: int | None = None, source: str | None = None) -> None:
        place = ", ".join(part for part in (source, line and f"line {line}") if part)
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause, self.line = cause, line


def is_control(char: str) -> bool:
    """Whether a character steers the display instead of showing. Joiners, as in emoji, do not."""
    return (
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        or "\u202a" <= char <= "\u202e"
        or "\u2066" <= char <= "\u2069"
    )


def printable(text: object) -> str:
    """Users' text with its control characters spelled out, so that a terminal obeys none."""
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in str(text))


def quoted(text: object) -> str:
    """Users' text, short and safe enough to stand in a message."""
    text = str(text)
    return f"'{printable(text if len(text) <= 50 else text[:47] + '...')}'"


def a_list(given: Iterable[T], name: str, example: str) -> list[T]:
    """What a Python caller gave as a list. One string is not taken for its letters."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise SettingError(f"{name} is a list, as in {example}, not {quoted(given)}.", name)
    return list(given)


def listed(things: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if abs(count) == 1 else many or one + 's'}"


def suggestion(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word[:50], list(known), n=1, cutoff=0.7)
    return f" Did you mean '{close[0]}'?" if close else ""
