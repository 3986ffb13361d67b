"""A position without those who have left, so that no solver need know of leavers.

Importing this loads neither NumPy nor Numba.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from threes.games.base import State
from threes.games.matches.base import AnyMatch
from threes.games.matches.race import RaceStanding
from threes.games.matches.rounds import Rounds, RoundStanding
from threes.games.matches.scorecard import CardStanding

T = TypeVar("T")


def match_in_play(state: State) -> AnyMatch:
    """This is the match that must be solved to value the position."""
    return among_players(state).rules.match


def among_players(state: State) -> State:
    """This is the same position in a smaller match, which has a seat for each who is playing."""
    match, standing = state.rules.match, state.standing
    if not standing.left:
        return state
    playing = match.playing(standing)

    def seats(old: Sequence[int]) -> tuple[int, ...]:
        """What would fall to a leaver, such as the lead, passes to the next who is playing."""
        return tuple(bisect_left(playing, seat) % len(playing) for seat in old)

    def theirs(by_seat: tuple[T, ...]) -> tuple[T, ...]:
        return tuple(part for seat, part in enumerate(by_seat) if seat in playing)

    smaller = replace(match, seats=len(playing), head_start=None)
    parts: dict[str, Any] = {
        "scores": theirs(standing.scores),
        "seat": seats([standing.seat])[0],
        "winners": seats(standing.winners),
        "this_round": theirs(standing.this_round),
    }
    if isinstance(standing, RaceStanding):
        parts["farkles"] = theirs(standing.farkles)
    if isinstance(standing, CardStanding):
        parts |= {"open_boxes": theirs(standing.open_boxes), "upper": theirs(standing.upper)}
    if isinstance(standing, RoundStanding):
        parts |= {"order": seats(standing.order), "levelled": seats(standing.levelled)}
        parts |= {"chips": theirs(standing.chips), "stakes": theirs(standing.stakes)}
        if standing.next_leader is not None:
            parts["next_leader"] = seats([standing.next_leader])[0]
    if isinstance(match, Rounds) and match.lead == "rotate":
        leaders = seats([match.in_rotation(done) for done in range(match.rounds)])
        is_usual = all(seat == done % len(playing) for done, seat in enumerate(leaders))
        rotation = () if is_usual else leaders
        smaller = replace(match, seats=len(playing), head_start=None, rotation=rotation)
    return State(type(state.rules)(smaller), replace(standing, left=(), **parts), state.hand)
