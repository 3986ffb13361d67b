"""The built-in bots, by name."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal

from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules, State
from threes.games.events import Move
from threes.grammar import listed
from threes.solver.folk import can_hold, folk_move, has_folk_advice, usual_hold

DEFAULT_KIND = "easy"
MAX_HOLD = 1000  # In the turn's units.


@dataclass(frozen=True)
class Bot:
    kind: str
    about: str
    # Called only where there is a choice. With `wait` false it may not wait for a solve.
    choose: Callable[[State, Random, bool], Move]
    # It consults the solver; follows folk advice, or holds at a total; or is a user's function,
    # which a record never names.
    manner: Literal["solved", "habit", "random", "own"]
    hold_at: int | None = None

    @property
    def solved(self) -> bool:
        return self.manner == "solved"

    @property
    def own(self) -> bool:
        return self.manner == "own"


def _solved(kind: str, about: str) -> Bot:
    def choose(state: State, luck: Random, wait: bool) -> Move:
        from threes.bots.solved import solved_move  # The solver loads on first use.

        return solved_move(kind, state, luck, wait)

    return Bot(kind, about, choose, "solved")


def _by_habit(hold_at: int | None, state: State, luck: Random, wait: bool) -> Move:
    return folk_move(state, hold_at)


def _holding(at: int) -> Bot:
    about = f"Banks once the turn total reaches {at}."
    return Bot(f"hold-{at}", about, partial(_by_habit, at), "habit", at)


_SOLVED = (
    _solved("easy", "Plays sensibly, with many small slips."),
    _solved("medium", "Plays well, with a few small slips."),
    _solved("optimal", "Plays to win, as well as the game can be played."),
    _solved("average", "Plays for the best mean result, blind to opponents."),
)
_FOLK = Bot("folk", "Follows the folk advice.", partial(_by_habit, None), "habit")
_RANDOM = Bot(
    "random",
    "Picks any legal move.",
    lambda state, luck, wait: luck.choice(state.moves()),
    "random",
)


def bots_for(game: type[Rules] | Rules) -> list[Bot]:
    """What a menu offers, the default first."""
    turn = game.known_turn()
    folk = [_FOLK] if has_folk_advice(game) else []
    hold = [_holding(usual_hold(turn))] if can_hold(turn) else []
    return [*_SOLVED, *folk, *hold, _RANDOM]


def built_in(kind: str, game: type[Rules] | Rules) -> Bot:
    name, offered = kind.strip().casefold(), bots_for(game)
    if can_hold(game.known_turn()) and (hold := re.fullmatch(r"hold-([0-9]{1,9})", name)):
        most = MAX_HOLD * game.turn.unit
        if not 1 <= int(hold[1]) <= most:
            raise SettingError(f"hold-N takes N from 1 to {most:,}, not {hold[1]}.", "bots")
        return _holding(int(hold[1]))
    for bot in offered:
        if bot.kind == name:
            return bot
    kinds = listed("hold-N" if bot.hold_at else bot.kind for bot in offered)
    raise SettingError(f"{game.name} has no bot {quoted(kind)}. Its bots are {kinds}.", "bots")
