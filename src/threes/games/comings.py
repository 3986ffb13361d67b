"""Comings and goings: between turns, a player joins or leaves, or the game is ended early.

A seat is never taken away. A leaver's stays, with their score, and the standing lists it as `left`.
"""

from dataclasses import dataclass, replace

from threes.catalogue import Message
from threes.errors import IllegalMove
from threes.games.base import MAX_SEATS, State
from threes.games.outcome import Settlement


@dataclass(frozen=True, slots=True)
class Join:
    """A player takes a new last seat, with this score or stack, or else the usual one."""

    points: int | None = None


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class Lead:
    """This player began the round, though the rules now name another: it is kept as played."""

    seat: int


@dataclass(frozen=True, slots=True)
class GameOver:
    """The game ends here, and whoever leads wins."""


Coming = Join | Leave | Lead | GameOver


def after_coming(
    state: State, coming: Coming, last_mover: int | None = None
) -> tuple[State, Settlement | None]:
    """The position at the start of the next turn, and how the round came out if this ended it.

    `last_mover` is the seat of the latest turn. Raises IllegalMove or SettingError with the cause.
    """
    rules, match, standing = state.rules, state.rules.match, state.standing
    if state.finished:
        raise IllegalMove(Message("refusal-game-over"))
    match coming:
        case Join(points):
            if match.seats == MAX_SEATS:
                raise IllegalMove(Message("coming-table-full", most=MAX_SEATS))
            larger, standing = match.joined(standing, points, last_mover)
            return type(rules)(larger).at(standing), None
        case Leave(seat) | Lead(seat) if seat not in match.playing(standing):
            raise IllegalMove(Message("coming-has-left"))
        case Lead(seat):
            return rules.at(match.led_by(standing, seat)), None
        case Leave(seat):
            if match.seats == 1:
                raise IllegalMove(Message("coming-only-player"))
            standing = replace(standing, left=tuple(sorted((*standing.left, seat))))
            if len(rest := match.playing(standing)) == 1:
                return rules.at(replace(standing, winners=tuple(rest))), None
            standing, settlement = match.passing_over(standing, seat)
            return rules.at(standing), settlement
        case GameOver():
            standing = match.whole_rounds(standing)
            winners = match.leaders(standing)
            return rules.at(replace(standing, winners=winners, ended_early=True)), None
