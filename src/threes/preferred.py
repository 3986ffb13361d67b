"""Which language the person at this computer reads."""

import locale
import os
import sys
from contextlib import suppress
from pathlib import Path

from threes.catalogue import (
    VARIABLE,
    Listed,
    Message,
    best_language,
    known_language,
    language_names,
)
from threes.errors import SettingError
from threes.escaping import quoted
from threes.files import data_folder, write


def adopt_language(asked: str | None) -> None:
    """The program speaks the one asked for, or else the one last chosen, or else the system's."""
    asked = asked or os.environ.get(VARIABLE)
    code = known_language(asked or "")
    os.environ[VARIABLE] = code or best_language(f"{_chosen()},{_of_system()}")
    if asked and not code:
        each = language_names().items()
        offered = Listed(Message("registry-titled", name=c, title=name) for c, name in each)
        raise SettingError(Message("command-no-language", given=quoted(asked), languages=offered))


def choose_language(code: str) -> None:
    """The program speaks this from now on, and next time too."""
    os.environ[VARIABLE] = code
    write(_path(), code.encode())


def _chosen() -> str:
    with suppress(OSError):
        return _path().read_text("utf-8-sig", "replace")
    return ""


def _of_system() -> str:
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # In gettext's order.
    return next(filter(None, map(os.environ.get, names)), "")


def _path() -> Path:
    return data_folder() / "language.txt"
