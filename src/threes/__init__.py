"""Play, score, learn and study the dice games of Threes.

The names in `__all__`, and `threes.envs`, are the whole public API: docs/api.md describes them.
"""

from typing import TYPE_CHECKING

from threes.display import Displayed
from threes.errors import IllegalMove, RecordError, SettingError, ThreesError
from threes.games.base import Rules, State
from threes.games.die import Die
from threes.games.events import BANK, ROLL, Box, Dice, Keep, Score, keeps
from threes.games.matches.race import Race
from threes.games.matches.rounds import Rounds
from threes.games.matches.scorecard import Scorecard
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Turn
from threes.games.turns.keep_one import KeepOne
from threes.games.turns.keep_scoring import KeepScoring
from threes.games.turns.reroll import Bonus, Reroll
from threes.games.turns.roll_or_bank import RollOrBank

if TYPE_CHECKING:
    from threes.api import (
        Game,
        arena,
        game_lengths,
        grade,
        hint,
        import_games,
        past_games,
        policy,
        position,
        puzzles,
        solve,
        start,
        stats,
        tournament,
        turn_scores,
    )

__all__ = [
    "BANK",
    "ROLL",
    "Bonus",
    "Box",
    "Dice",
    "Die",
    "Game",
    "IllegalMove",
    "Keep",
    "KeepOne",
    "KeepScoring",
    "Race",
    "RecordError",
    "Reroll",
    "RollOrBank",
    "Rounds",
    "Rules",
    "Score",
    "Scorecard",
    "SettingError",
    "State",
    "ThreesError",
    "Turn",
    "TurnEnd",
    "arena",
    "game_lengths",
    "grade",
    "hint",
    "import_games",
    "keeps",
    "past_games",
    "policy",
    "position",
    "puzzles",
    "solve",
    "start",
    "stats",
    "tournament",
    "turn_scores",
]


def _as_html(thing: Displayed) -> str:
    from threes.jupyter.results import drawing  # Only a notebook waits for it.

    return drawing(thing)


Displayed._as_html = _as_html


def __getattr__(name: str) -> object:
    """The command line imports this package too, and should not wait for the rest."""
    if name not in __all__:
        raise AttributeError(f"module 'threes' has no attribute {name!r}")
    from threes import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
