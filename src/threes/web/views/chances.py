"""Each player's chance before anyone has rolled, for choosing head starts."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import BaseModel, Field

from threes.catalogue import Message
from threes.coach.facts import Method
from threes.errors import SettingError
from threes.games.base import Rules
from threes.hosted.refusal import Refusal
from threes.present.values import shown

FAIR_SECONDS = 10  # Of work, after which other lobbies get their turn.


class Chances(BaseModel):
    """By seat."""

    head_start: tuple[int, ...]
    shown: list[str]
    approximate: bool
    solving: bool = Field(description="Whether a better answer may be on its way.")


def chances(rules: Rules, fair: bool) -> Chances:
    """This can take seconds, so a server calls it from a thread. It never waits for a solve."""
    from threes.solver import library, methods

    if rules.seats < 2:
        raise SettingError(Message("review-chances-need-two"))
    match = methods.without_head_start(rules.match)
    method = library.solution(match, wait=False).method
    solving = method != "exact" and methods.is_slow(match)
    if fair:
        if (without_head_start := _fair(type(rules)(match), solving)) is None:
            raise Refusal("large", Message("review-fair-too-slow"))
        rules = without_head_start
    wins, method = _wins(rules, solving)
    return Chances(
        head_start=rules.match.head_start or (0,) * rules.seats,
        shown=[shown(win, "win", method) for win in wins],
        approximate=method != "exact",
        solving=solving,
    )


@lru_cache(256)
def _fair(rules: Rules, solving: bool) -> Rules | None:
    from threes.solver import fair, library

    try:
        solution = library.solution(rules.match, wait=False)
        return rules.with_head_start(fair.fair_starts(rules, solution, FAIR_SECONDS))
    except TimeoutError:
        return None


@lru_cache(256)  # Every phone in a lobby asks the same.
def _wins(rules: Rules, solving: bool) -> tuple[Sequence[float], Method]:
    from threes.coach.answer import answer
    from threes.solver import library

    found = answer(library.solution(rules.match, wait=False), rules)
    return found.win or (), found.method
