"""Players' names."""

import unicodedata
from collections.abc import Iterable

from threes.catalogue import Message
from threes.errors import SettingError
from threes.escaping import is_control, quoted
from threes.games.settings import name_key

MAX_LENGTH = 40
MAX_TYPED = 400  # No longer text is a name in any form, and normalising it could take very long.
RESERVED = ",;:=#"  # The record's own punctuation.
BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"  # Letters and signs that are drawn as nothing.


def checked_name(typed: str, saved: bool = False, reserved: str = RESERVED) -> str:
    """A name in a `saved` game need not show, so that the game still opens."""
    spaced = "".join(
        " " if unicodedata.category(char) == "Zs" else char for char in typed.strip(" ")[:MAX_TYPED]
    )
    name = unicodedata.normalize("NFC", spaced).replace("\ufeff", "").strip(" ")
    if any(map(is_control, name)):
        fault = Message("record-name-controls", given=quoted(typed))
    elif not 1 <= len(name) <= MAX_LENGTH:
        fault = Message("record-name-length", most=MAX_LENGTH, given=quoted(typed))
    elif any(char in reserved for char in name):
        fault = Message("record-name-punctuation", marks=" ".join(reserved), given=quoted(typed))
    elif not saved and not any(map(_shows, name)):
        fault = Message("record-name-blank", given=quoted(typed))
    else:
        return name
    raise SettingError(fault, "players")


def checked_names(typed: Iterable[str], saved: bool = False) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for name in (checked_name(name, saved) for name in typed):
        key = name_key(name if saved else _as_seen(name))
        if key in names:
            raise SettingError(Message("record-name-twice", given=quoted(name)), "players")
        names[key] = name
    return tuple(names.values())


def _shows(char: str) -> bool:
    """A mark, such as an accent or a variation selector, shows only on another character."""
    return char not in BLANKS and unicodedata.category(char) not in ("Cf", "Zs", "Mn", "Me")


def _as_seen(name: str) -> str:
    seen = (char for char in name if unicodedata.category(char) != "Cf")
    return "".join(" " if char in BLANKS else char for char in seen)
