"""The coach's figures, in words, so that the page cannot show an estimate as exact."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from threes.catalogue import Sentences
from threes.coach.facts import Hint, Outlook, Play, Unit, Verdict
from threes.present.hint import hint_report
from threes.present.labels import move_label
from threes.present.report import Part, Report
from threes.present.review import FIGURES, Account, Review
from threes.present.tutor import comparison, warning
from threes.present.values import shown, unit_notes
from threes.present.walkthrough import Walk


class HintView(BaseModel):
    """For the player who asked."""

    type: Literal["hint"] = "hint"
    version: int
    best: str
    moves: dict[str, str] = Field(description="Each move's value, best first.")
    unit: Unit
    sentence: str
    note: str
    labels: dict[str, str] = Field(description="Each move as a player reads it.")
    report: Report = Field(description="The hint, laid out.")


class VerdictView(BaseModel):
    """For the player who asked: whether a move deserves a second thought."""

    type: Literal["verdict"] = "verdict"
    version: int
    words: str
    rethink: str | None
    answer: str | None = Field(description="What is better and why, for one who gives up.")


class OutlookView(BaseModel):
    """Follows a `game` message, at a table that shows chances."""

    type: Literal["outlook"] = "outlook"
    unit: Unit
    values: tuple[float, ...]
    shown: list[str]


class AccountView(BaseModel):
    name: str
    sentence: str
    play: Play | None
    remarks: list[str] = Field(description="Habits, the count of best moves, and the tally.")
    figures: dict[str, str] = Field(description="`start + luck + choices + gifts = end`")
    mistakes: list[str] = Field(description="In the order of play.")
    tally: str | None


class ReviewView(BaseModel):
    players: list[AccountView]
    unit: Unit
    approximate: bool
    chart: tuple[tuple[float | None, ...], ...] = Field(
        description="By turn, and then by seat; null while a player is not in the game."
    )
    stages: tuple[str, ...] = Field(description="The turn or round of each row of the chart.")
    notes: tuple[str, ...]
    report: Report = Field(description="All of this, laid out.")
    walk: Walk = Field(description="What each player takes away, and the moves to step through.")


def hint_view(hint: Hint, version: int) -> HintView:
    report = hint_report(hint, brief=True)
    return HintView(
        version=version,
        best=str(hint.best),
        moves=move_values(hint),
        unit=hint.unit,
        sentence=report.title,
        note="".join(unit_notes(hint.unit)),
        labels={str(move): move_label(move, hint.position) for move in hint.moves},
        report=report,
    )


def move_values(hint: Hint) -> dict[str, str]:
    return {str(move): shown(value, hint.unit, hint.method) for move, value in hint.moves.items()}


def verdict_view(verdict: Verdict | None, words: str, version: int) -> VerdictView:
    rethink = answer = None
    if verdict and verdict.serious:
        rethink, answer = warning(verdict), comparison(verdict)
    return VerdictView(version=version, words=words, rethink=rethink, answer=answer)


def outlook_view(outlook: Outlook) -> OutlookView:
    values = [shown(value, outlook.unit, outlook.method) for value in outlook.values]
    return OutlookView(unit=outlook.unit, values=outlook.values, shown=values)


def review_view(review: Review, walk: Walk) -> ReviewView:
    *parts, _, ledger = review.report.parts
    return ReviewView(
        players=list(map(_account, review.players.values(), parts, ledger.rows[1:])),
        unit=review.unit,
        approximate=review.method == "approximate",
        chart=review.chart,
        stages=review.stages,
        notes=review.notes,
        report=review.report,
        walk=walk,
    )


def _account(account: Account, part: Part, row: Sequence[str]) -> AccountView:
    return AccountView(
        name=part.title,
        sentence=account.sentence,
        play=account.play,
        remarks=list(part.lines),
        figures=dict(zip(FIGURES, row[1:], strict=True)),
        mistakes=[str(Sentences(entry.heading, entry.text)) for entry in part.entries],
        tally=part.lines[-1] if account.tally else None,
    )
