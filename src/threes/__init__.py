"""Play, score, learn and study the dice games of Threes.

The names in `__all__`, and `threes.envs`, are the whole public API: docs/api.md describes them.
"""

from typing import TYPE_CHECKING

from threes.errors import IllegalMove, RecordError, SettingError, ThreesError
from threes.games.base import State
from threes.games.events import BANK, ROLL, Box, Dice, Keep, Score

if TYPE_CHECKING:
    from threes.api import Game, arena, grade, hint, position, solve, start

__all__ = [
    "BANK",
    "ROLL",
    "Box",
    "Dice",
    "Game",
    "IllegalMove",
    "Keep",
    "RecordError",
    "Score",
    "SettingError",
    "State",
    "ThreesError",
    "arena",
    "grade",
    "hint",
    "position",
    "solve",
    "start",
]


def __getattr__(name: str) -> object:
    """The command line imports this package too, and should not wait for the rest."""
    if name not in __all__:
        raise AttributeError(f"module 'threes' has no attribute {name!r}")
    from threes import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
