"""The words around the scores.

Figures and position decide what a column is. These words only bear that out, or cast doubt on it.
"""

import re
from functools import cache
from typing import Literal

from threes.catalogue import ENGLISH, language, say
from threes.games.base import Rules
from threes.games.settings import setting_name
from threes.games.yacht import Yacht
from threes.registry import all_games, other_names
from threes.sheets.cell import Cell
from threes.sheets.dates import is_date

Kind = Literal[
    "rounds", "games", "names", "total", "roll-off", "head-start", "joining", "bonus", "aside"
]

# As the names of boxes have them.
_DIGITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBER = "( (no|nr|number|#|[0-9]+))?"
_KINDS: dict[Kind, str] = {
    "rounds": rf"(round|rnd|turn|hand)s?{_NUMBER}|box|boxes|category",
    "games": rf"(game|match)s?{_NUMBER}",
    "names": "(player|name)s?|player name",
    "total": "((grand|final|running) )?totals?( (score|points))?|final( score)?|σ|∑|=",
    "aside": "(upper|lower) .*|.* (upper|lower)( .*)?|sub ?total|.* (total|wins|rank)|#"
    "|(note|comment|winner|result)s?"
    "|date|time|target|rank|place|position|average|avg|pot|chips|wins|diff|difference|margin",
    "roll-off": "(roll ?off|tie ?break(er)?|play ?off)( [0-9]+)?",
    "head-start": "head ?start|handicap",
    "joining": "join(s|ed)( with)?",
    "bonus": "bonus",
}
_HEADINGS = {
    "match-rolloff": "roll-off",
    "match-total": "total",
    "match-bonus": "bonus",
    "label-row-head-start": "head start",
}


def kind(cell: Cell) -> Kind | None:
    words = _words(cell)
    return next((name for name, known in _KINDS.items() if re.fullmatch(known, words)), None)


def round_number(cell: Cell) -> int | None:
    """The one number in a label such as `3`, `3rd`, `R3` or `第3局`."""
    if (number := cell.number) is not None:
        return int(number) if number == int(number) else None
    numbered = re.fullmatch(r"(?!player|team)\D*(\d{1,3})\D*", _words(cell))
    if not numbered or is_date(cell.text) or kind(cell) not in (None, "rounds", "games"):
        return None
    return int(numbered[1])


def box(cell: Cell, rules: Rules) -> str | None:
    """The box that is meant, as by `4 of a kind` or `6s`, if the game has it."""
    words = as_box(cell)
    spelled = re.sub(r"^[1-9](?![0-9])", lambda digit: _DIGITS[int(digit[0]) - 1], words)
    named = map(rules.match.box_named, (words, spelled, re.sub("s$", "es", spelled)))
    return next((name for name in named if name in rules.match.boxes), None)


def as_box(cell: Cell) -> str:
    return setting_name(_words(cell))


def is_round(cell: Cell, rules: Rules) -> bool:
    """Whether a label names a row of the game's card: one of its boxes, or else a number."""
    return bool(box(cell, rules)) if rules.match.boxes else round_number(cell) is not None


def game_in(name: str) -> type[Rules] | None:
    """The game with the longest title in a name, as in `Pig, 3 May`. Its own name stands alone."""
    words, games = _letters(name), all_games().values()

    def is_in(title: str) -> bool:
        return f" {_letters(title)} " in f" {words} "

    titled = [game for game in games if is_in(game.title) or _letters(game.name) == words]
    called = [game for game in games if any(map(is_in, other_names(game)))]
    return max(titled or called, key=lambda game: len(game.title), default=None)


def _letters(name: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", name.casefold()))


def _words(cell: Cell) -> str:
    """A heading of the printed sheet, in the reader's language, stands for its English."""
    words = _bare(cell.plain)
    return _printed(language()).get(words, words)


@cache
def _printed(code: str) -> dict[str, str]:
    if code == ENGLISH:
        return {}
    headings = _HEADINGS | {f"game-box-{box}": box for box in Yacht.of().match.boxes}
    return {_bare(say(key).casefold()): _bare(english) for key, english in headings.items()}


def _bare(text: str) -> str:
    """The text has no punctuation, and no remark in brackets."""
    text = re.sub(r"(?<=.)\(.*\)|'", "", text)
    return " ".join(re.sub(r"[-_.:()*]", " ", text).split())
