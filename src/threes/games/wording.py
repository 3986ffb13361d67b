"""A game's title and summary, which are read in the language that is being spoken."""

from collections.abc import Mapping
from typing import Any

from threes.catalogue import add_translations, has, say, translated
from threes.errors import SettingError


class InCatalogue:
    """A built-in game has these words in the catalogue."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, rules: object, game: Any) -> str:
        return say(key) if has(key := f"game-{game.name}.{self._name}") else ""


class Translated:
    """A game of one's own has these words as they are written, unless it brings others."""

    def __init__(self, written: str) -> None:
        self._written = written

    def __get__(self, rules: object, game: Any) -> str:
        return translated(self._written) or self._written


def bring(translations: object) -> None:
    if not isinstance(translations, Mapping) or not all(map(_is_text, translations.values())):
        raise SettingError("translations are by language, as in {'de': {'Hog': 'Schwein'}}.")
    for code, words in translations.items():
        add_translations(code, words)


def _is_text(words: object) -> bool:
    return isinstance(words, Mapping) and all(isinstance(each, str) for each in words.values())
