"""Players' names."""

import unicodedata
from collections.abc import Iterable

from threes.errors import SettingError, is_control, quoted

MAX_LENGTH = 40
MAX_TYPED = 400  # No longer text is a name in any form, and normalising it could take very long.
RESERVED = ",;:=#"  # The record's own punctuation.


def name_key(name: str) -> str:
    """Names are the same whatever their case, spacing or Unicode form."""
    spaced = " ".join(name.split())[:MAX_TYPED]
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", spaced).casefold())


def checked_name(typed: str) -> str:
    spaced = "".join(
        " " if unicodedata.category(char) == "Zs" else char for char in typed.strip(" ")[:MAX_TYPED]
    )
    name = unicodedata.normalize("NFC", spaced).replace("\ufeff", "").strip(" ")
    if any(map(is_control, name)):
        fault = "may not hold control characters"
    elif not 1 <= len(name) <= MAX_LENGTH:
        fault = f"must be 1 to {MAX_LENGTH} characters long"
    elif any(char in RESERVED for char in name):
        fault = f"may not hold any of {' '.join(RESERVED)}"
    elif all(unicodedata.category(char) in ("Cf", "Zs") for char in name):
        fault = "must have a character that shows"
    else:
        return name
    raise SettingError(f"A name {fault}: {quoted(typed)}.", "players")


def checked_names(typed: Iterable[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for name in map(checked_name, typed):
        if name_key(name) in names:
            raise SettingError(f"Two players are called {quoted(name)}.", "players")
        names[name_key(name)] = name
    return tuple(names.values())
