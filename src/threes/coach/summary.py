"""What can be said of a player's game, without going beyond what the figures bear out."""

from collections.abc import Sequence
from typing import Literal

from threes.coach.choices import Choice
from threes.coach.facts import Figures
from threes.games.events import BANK
from threes.record.model import Record

Banking = Literal["never", "not-by-choice"]
Lesson = Literal[
    "earned", "gifted", "others-unlucky", "lucky", "blameless", "choose-better", "mostly-luck"
]


def banking(record: Record, seat: int, own: Sequence[Choice]) -> Banking | None:
    """For a player who could have banked and never did, whatever their rating."""
    ends = [turn.end for turn in record.turns if turn.seat == seat and turn.end]
    could = any(BANK in choice.verdict.position.moves() for choice in own)
    did = any(end.ending in ("bank", "score") and end.points for end in ends)
    tried = any(choice.verdict.move == BANK for choice in own)
    if not ends or not could or did or tried:
        return None
    if all(end.points <= 0 for end in ends):
        return "never"
    # Some house rules bank for the player, and under those rolling on may always have been right.
    return "not-by-choice" if any(choice.verdict.better == BANK for choice in own) else None


def lesson(figures: Figures, own: Sequence[Choice], won: bool) -> Lesson | None:
    """What made a win or a loss."""
    if figures.play is None or figures.ungraded:
        return None
    if any(choice.stopped and choice.verdict.notable for choice in own):
        return None  # The result is partly the tutor's.
    return _lesson_of_win(figures) if won else _lesson_of_loss(figures)


def _lesson_of_win(figures: Figures) -> Lesson | None:
    if figures.play in ("perfect", "strong"):
        return None if figures.helped else "earned"
    if figures.play == "fair":
        return None
    if figures.luck < figures.gifted:
        return "gifted"
    # Luck counts the others' dice too, so it can win a game for someone whose own were poor.
    return "others-unlucky" if figures.dice in ("unlucky", "very unlucky") else "lucky"


def _lesson_of_loss(figures: Figures) -> Lesson | None:
    """A bad player's luck is bad too, as the chance drains away, so it excuses only a good one."""
    if figures.play == "perfect":
        return "blameless"
    if figures.play == "weak":
        return "choose-better"
    return "mostly-luck" if figures.play == "strong" and -figures.luck > 2 * figures.lost else None
