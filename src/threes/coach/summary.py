"""A player's game in words, with no percentages. It says only what the figures bear out."""

from collections.abc import Sequence

from threes.coach.choices import Choice
from threes.coach.rating import Unrated
from threes.coach.report import Account, Play
from threes.games.events import BANK
from threes.grammar import counted
from threes.record.model import Record

PLAY = {"perfect": "Perfect", "strong": "Strong", "fair": "Middling", "weak": "Weak"}
UNRATED = {
    Unrated.FEW: "too few choices were made",
    Unrated.EASY: "no hard choice came up",
    Unrated.IDLE: "no choice made much difference",
}


def sentence(account: Account, rated: Play | Unrated, won: bool | None) -> str:
    """`won` is None until there is a winner to be."""
    if not isinstance(rated, Unrated):
        dice = f", with {account.dice} dice" if account.dice else ""
        return f"{PLAY[rated]} play{dice}. {_lesson(account, won)}".rstrip()
    why = UNRATED[rated] if account.decisions else "no choices were recorded"
    if account.helped and rated != Unrated.IDLE:
        why = "too few choices were made without help"
    dice = f" The dice were {account.dice}." if account.dice else ""
    return f"The play is not rated: {why}.{dice}"


def counts(own: Sequence[Choice], helped: int) -> str:
    grades = [choice.verdict.grade for choice in own]
    parts = []
    if own:
        nearly = f", and very nearly in {grades.count('fine')} more" if "fine" in grades else ""
        best = f"{grades.count('best')} of {counted(len(own), 'choice')}"
        parts.append(f"The best move in {best}{nearly}.")
    if helped:
        parts.append(f"The coach helped with {counted(helped, 'other' if own else 'choice')}.")
    return " ".join(parts)


def banking(record: Record, seat: int, own: Sequence[Choice]) -> str:
    """A word for a player who could have banked and never did, whatever their rating."""
    ends = [turn.end for turn in record.turns if turn.seat == seat and turn.end]
    could = any(BANK in choice.state.moves() for choice in own)
    did = any(end.ending in ("bank", "score") and end.points for end in ends)
    tried = any(choice.verdict.move == BANK for choice in own)
    if not ends or not could or did or tried:
        return ""
    name = record.header.players[seat]
    if all(end.points <= 0 for end in ends):
        return f"{name} never banked, and only points that are banked count."
    # Some house rules bank for the player, and under those rolling on may always have been right.
    should = any(choice.verdict.better == BANK for choice in own)
    return f"{name} never banked by choice." if should else ""


def _lesson(account: Account, won: bool | None) -> str:
    if won is None or account.ungraded:
        return ""
    if any(mistake.stopped for mistake in account.notable):
        return ""  # The result is partly the tutor's.
    return _lesson_of_win(account) if won else _lesson_of_loss(account)


def _lesson_of_win(account: Account) -> str:
    if account.play in ("perfect", "strong"):
        return "" if account.helped else "A well-earned win."
    if account.play == "fair":
        return ""
    if account.luck < account.gifted:
        return "Others' mistakes made this win."
    # Luck counts the others' dice too, so it can win a game for someone whose own were poor.
    return "Others' bad luck made this win." if _unlucky(account) else "Luck made this win."


def _lesson_of_loss(account: Account) -> str:
    """A bad player's luck is bad too, as the chance drains away, so it excuses only a good one."""
    if not account.mistakes:
        return "No choice was to blame for this loss."
    if account.play == "weak":
        return "Better choices would have given a better chance."
    mostly_luck = account.play == "strong" and -account.luck > 2 * account.lost
    return "Mistakes had little to do with this loss." if mostly_luck else ""


def _unlucky(account: Account) -> bool:
    return account.dice in ("unlucky", "very unlucky")
