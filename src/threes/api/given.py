"""A Python caller may give games and lists in these forms."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import TypeVar

from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules

T = TypeVar("T")
Named = str | PurePath | type[Rules]  # A game: its name, its file, or its class.


def a_list(given: Iterable[T], name: str, example: str) -> list[T]:
    """Anything iterable is a list, but one string is not taken for its letters."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise SettingError(f"{name} is a list, as in {example}, not {quoted(given)}.", name)
    return list(given)
