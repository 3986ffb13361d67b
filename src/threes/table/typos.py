"""Entries that are legal, but more likely a slip of the thumb. They are queried, not refused."""

from collections.abc import Sequence

from threes.catalogue import Message, Text
from threes.errors import IllegalMove
from threes.games.base import State
from threes.games.events import Score
from threes.record import advice
from threes.record.model import Step


def typo_warning(words: str, steps: Sequence[Step]) -> str | None:
    warning = _warning(words, steps)
    return str(warning) if warning else None


def _warning(words: str, steps: Sequence[Step]) -> Text | None:
    """Why to ask before taking an entry or a correction, which `words` was read as."""
    state, last = steps[0].before, steps[-1]
    turn = state.rules.turn
    if state.turn_begun:
        return None
    total = advice.bare_total(words)
    # Two dice are often typed as `45`, so there it is only queried if it ends the turn.
    ambiguous = total and (turn.dice == 1 or last.end) and _could_score(state, total)
    if total and ambiguous and (query := advice.on_totals(total, turn)):
        return query
    if last.end is None:
        return None
    points = last.event.points if isinstance(last.event, Score) else last.end.points
    if (isinstance(last.event, Score) or points > 0) and (why := turn.why_unlikely(points)):
        return why
    overshoots = state.rules.match.overshoots(state.standing, points)
    return Message("table-unlikely", points=points) if overshoots else None


def _could_score(state: State, points: int) -> bool:
    try:
        state.step(Score(points))
    except IllegalMove:
        return False
    return True
