"""A Python caller may give games and lists in these forms."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import TYPE_CHECKING, TypeVar

from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules
from threes.record.choosing import chosen, under

if TYPE_CHECKING:
    from threes.sheets.sheet import Given

T = TypeVar("T")
Named = str | PurePath | type[Rules]  # A game: its name, its file, or its class.


def a_list(given: Iterable[T], name: str, example: str) -> list[T]:
    """Anything iterable is a list, but one string is not taken for its letters."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise SettingError(f"{name} is a list, as in {example}, not {quoted(given)}.", name)
    return list(given)


def for_sheets(game: Named | None, settings: dict[str, object], cells: str | None) -> "Given":
    """A sheet's game may be left to the sheet, or to the `rules` among the settings."""
    from threes.sheets.sheet import Given

    if game is not None:
        return Given(*chosen(game, settings, named=True), cells)
    if (source := settings.pop("rules", None)) is not None:
        return Given(*under(str(source), None, settings, named=True), cells)
    return Given(None, settings, cells)
