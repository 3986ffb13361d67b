"""Each built-in bot is known by its kind, such as `easy` or `hold-20`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random
from typing import Literal

from threes.catalogue import ENGLISH, Listed, Message, languages, say, speaking
from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import Rules, State
from threes.games.events import Move
from threes.solver.folk import can_hold, folk_move, has_folk_advice, usual_hold

DEFAULT_KIND = "easy"
SOLVED_KINDS = ("easy", "medium", "optimal", "average")
MAX_HOLD = 1000  # In the turn's units.

# By character, which is a kind without its number: every `hold-N` is the same hamster.
FACES = {
    "easy": "🐭",
    "medium": "🦊",
    "optimal": "🦉",
    "average": "🐢",
    "folk": "🐻",
    "hold": "🐹",
    "random": "🐵",
}
ROBOT = "🤖"  # The face of any other kind.


@dataclass(frozen=True)
class Bot:
    kind: str
    # Called only where there is a choice. With `wait` false it may not wait for a solve.
    choose: Callable[[State, Random, bool], Move]
    # It consults the solver; follows folk advice, or holds at a total; or is a user's function,
    # which a record never names.
    manner: Literal["solved", "habit", "random", "own"]
    hold_at: int | None = None

    @property
    def name(self) -> str:
        return names_of(self.kind)[0]

    @property
    def face(self) -> str:
        return face_of(self.kind)

    @property
    def about(self) -> str:
        if self.hold_at:
            return say("bot-hold", total=self.hold_at)
        return say("bot-own" if self.own else f"bot-{self.kind}")

    @property
    def solved(self) -> bool:
        return self.manner == "solved"

    @property
    def own(self) -> bool:
        return self.manner == "own"


def face_of(kind: str) -> str:
    return FACES.get(_character(kind), ROBOT)


def names_of(kind: str) -> list[str]:
    """Menus give these names to the first, second and later bots of a kind at one table."""
    if (character := _character(kind)) not in FACES:
        return [kind]
    return [say(f"bot-{character}.{which}") for which in ("name", "second", "third", "fourth")]


@lru_cache(64)
def names_in_any_language(kind: str) -> dict[str, list[str]]:
    """Each of those names, in any language, has all of that language's."""
    found: dict[str, list[str]] = {}
    for code in (ENGLISH, *languages()):
        with speaking(code):
            found = dict.fromkeys(names := names_of(kind), names) | found
    return found


def _character(kind: str) -> str:
    return "hold" if kind.startswith("hold-") else kind


def _by_solver(kind: str, state: State, luck: Random, wait: bool) -> Move:
    from threes.bots.solved import solved_odds  # The solver loads on first use.

    odds = solved_odds(kind, state, wait)
    return luck.choices(list(odds), list(odds.values()))[0]


def _by_habit(hold_at: int | None, state: State, luck: Random, wait: bool) -> Move:
    return folk_move(state, hold_at)


def _holding(at: int) -> Bot:
    return Bot(f"hold-{at}", partial(_by_habit, at), "habit", at)


_SOLVED = [Bot(kind, partial(_by_solver, kind), "solved") for kind in SOLVED_KINDS]
_FOLK = Bot("folk", partial(_by_habit, None), "habit")
_RANDOM = Bot("random", lambda state, luck, wait: luck.choice(state.moves()), "random")


def bots_for(game: type[Rules] | Rules) -> list[Bot]:
    """A menu offers these bots, with the default first."""
    turn = game.known_turn()
    folk = [_FOLK] if has_folk_advice(game) else []
    hold = [_holding(usual_hold(turn))] if can_hold(turn) else []
    return [*_SOLVED, *folk, *hold, _RANDOM]


def built_in(kind: str, game: type[Rules] | Rules) -> Bot:
    name, offered = kind.strip().casefold(), bots_for(game)
    if can_hold(game.known_turn()) and (hold := re.fullmatch(r"hold-([0-9]{1,9})", name)):
        most = MAX_HOLD * game.turn.unit
        if not 1 <= int(hold[1]) <= most:
            raise SettingError(Message("bot-hold-limits", most=most, given=hold[1]), "bots")
        return _holding(int(hold[1]))
    for bot in offered:
        if bot.kind == name:
            return bot
    kinds = Listed("hold-N" if bot.hold_at else bot.kind for bot in offered)
    fault = Message("bot-unknown", game=game.name, given=quoted(kind), kinds=kinds)
    raise SettingError(fault, "bots")
