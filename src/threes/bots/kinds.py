"""The built-in bots, by name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from threes.bots import simple
from threes.errors import SettingError, listed, quoted
from threes.games.base import Rules, State
from threes.games.events import Move
from threes.games.race import RaceState

DEFAULT_KIND = "easy"
MAX_HOLD = 1000


@dataclass(frozen=True)
class Bot:
    kind: str
    about: str
    # Called only where there is a choice. With `wait` false it may not wait for a solve.
    choose: Callable[[State, Random, bool], Move]
    families: tuple[str, ...] = ("race", "keep", "boxes")
    hold_at: int | None = None  # The threshold of a bot that banks at one.
    solved: bool = False  # Whether it consults the solver.
    own: bool = False  # A user's function, which a record never names.


def _solved(kind: str, about: str) -> Bot:
    def choose(state: State, whims: Random, wait: bool) -> Move:
        from threes.bots.solved import solved_move  # The solver loads on first use.

        return solved_move(kind, state, whims, wait)

    return Bot(kind, about, choose, solved=True)


def _holding(at: int) -> Bot:
    def choose(state: State, whims: Random, wait: bool) -> Move:
        assert isinstance(state, RaceState)
        return simple.hold(state, at)

    return Bot(f"hold-{at}", f"Banks once the turn total reaches {at}.", choose, ("race",), at)


_BOTS = (
    _solved("easy", "Plays sensibly, with many small slips."),
    _solved("medium", "Plays well, with a few small slips."),
    _solved("optimal", "Plays to win, as well as the game can be played."),
    _solved("average", "Plays for the best mean result, blind to opponents."),
    Bot(
        "folk",
        "Follows the folk advice.",
        lambda state, whims, wait: simple.folk(state),
        ("race", "keep"),
        simple.FOLK_HOLD,
    ),
    _holding(20),
    Bot("random", "Picks any legal move.", lambda state, whims, wait: whims.choice(state.moves())),
)


def bots_for(game: type[Rules] | Rules) -> list[Bot]:
    """What a menu offers, the default first."""
    return [bot for bot in _BOTS if game.family in bot.families]


def built_in(kind: str, game: type[Rules] | Rules) -> Bot:
    name = kind.strip().casefold()
    bot = next((bot for bot in _BOTS if bot.kind == name), None)
    if hold := re.fullmatch(r"hold-([0-9]{1,9})", name):
        if not 1 <= int(hold[1]) <= MAX_HOLD:
            raise SettingError(f"hold-N takes N from 1 to {MAX_HOLD:,}, not {hold[1]}.", "bots")
        bot = _holding(int(hold[1]))
    if bot and game.family in bot.families:
        return bot
    kinds = listed(bot.kind.replace("hold-20", "hold-N") for bot in bots_for(game))
    raise SettingError(f"{game.name} has no bot {quoted(kind)}. Its bots are {kinds}.", "bots")
