"""What the player to move must score, in a turn that can settle something."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from threes.catalogue import say
from threes.games.base import State
from threes.games.events import BANK
from threes.present.turns import turn_words

# What a good enough turn does: it wins the game or the pot, passes a rival while others have yet
# to play, or gets to the end of a race that is not thereby won.
Prize = Literal["win", "pot", "pass", "finish"]
# What an equal score does. It is only `level` while others have yet to play.
Tie = Literal["rolloff", "carry", "share", "level", "loses"]


class Mark(NamedTuple):
    """The scores of a whole turn that matter to the player to move."""

    enough: int  # This, or any better score, earns the prize.
    prize: Prize
    rival: int | None = None  # The seat to beat. With none, the mark is a race's target.
    equal: int | None = None  # The score that would tie with that seat.
    tie: Tie = "level"


def needs(state: State, mark: Mark, names: Sequence[str]) -> list[str]:
    """A sentence on what is needed, and perhaps another on what a tie would do."""
    turn, sign = state.rules.turn, state.rules.match.sign
    words = turn_words(turn)
    rival = "" if mark.rival is None else names[mark.rival]
    facts = {"name": names[state.seat], "rival": rival, "prize": mark.prize, "tie": mark.tie}

    if (scores := words.still_possible(state.hand)) is None:  # There is no ceiling.
        good, certain = [mark.enough], mark.enough <= turn.limits[0]
        may_tie = mark.equal is not None and mark.equal >= state.turn_total
    else:
        good = [score for score in scores if sign * score >= sign * mark.enough]
        certain, may_tie = set(scores) <= {*good, turn.outright}, mark.equal in scores
    tie = [say("needs-tie", points=mark.equal, **facts)] if may_tie and turn.has_points else []

    if certain:
        return [say("needs-nothing", **facts)]
    if turn.open_ended and BANK in state.moves() and (state.points(BANK) or 0) >= mark.enough:
        return [say("needs-to-bank", **facts)]
    if good and not turn.has_points:
        return [say("needs-hand", hand=words.label(mark.equal or 0), **facts)]
    if good:
        return [_needs_points(state, mark, facts), *tie]
    if scores and turn.outright in scores:
        return [say("needs-outright", points=turn.outright, **facts), *tie]
    if may_tie and mark.tie != "loses":
        return [say("needs-a-tie", score=words.label(mark.equal or 0), **facts)]
    return [say("needs-too-much", **facts)] if rival else []


def _needs_points(state: State, mark: Mark, facts: dict[str, str]) -> str:
    """It names a score that a turn can make: in Midnight, it takes 4 to beat 0."""
    turn, sign = state.rules.turn, state.rules.match.sign
    good = [score for score in turn.possible[::sign] if sign * score >= sign * mark.enough]
    bound = "just" if len(good) == 1 else "less" if sign < 0 else "more"
    return say("needs-points", points=good[0] if good else mark.enough, bound=bound, **facts)
