"""The line that a player takes away from a game: friendly, and borne out by the review."""

from typing import TYPE_CHECKING

from threes.catalogue import say
from threes.present.report import Parting
from threes.record.model import Record

if TYPE_CHECKING:
    from threes.coach.review import Performance


def parting(record: Record, seat: int, performance: "Performance") -> Parting | None:
    """Only play that the coach rates well is praised. Other play gets something to try."""
    if seat in record.state.standing.left or not (line := _line(record, seat, performance)):
        return None
    name, key = record.header.players[seat], f"parting-{line}"
    return Parting(say(key), say(f"{key}.named", name=name))


def _line(record: Record, seat: int, performance: "Performance") -> str | None:
    figures = performance.figures
    lucky = figures.dice in ("lucky", "very lucky")
    unlucky = figures.dice in ("unlucky", "very unlucky")
    if figures.play in ("perfect", "strong"):
        if unlucky and seat not in record.state.winners:
            return "well-but-unlucky"
        # An estimate cannot show that a move was the best, nor a hint that it was the player's.
        exact = all(choice.verdict.method == "exact" for choice in performance.choices)
        flawless = figures.play == "perfect" and exact and not figures.helped
        return "perfect" if flawless else "well"
    if figures.habits:
        return f"try-{figures.habits[0].name}"
    if lucky or unlucky:
        return "lucky" if lucky else "unlucky"
    return "ordinary" if figures.dice else None
