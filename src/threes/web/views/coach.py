"""The coach's figures, in words, so that the page cannot show an estimate as exact."""

from typing import Literal

from pydantic import BaseModel, Field

from threes.coach.report import Account, Hint, Outlook, Play, Review, Unit, Verdict, ledger, shown
from threes.games.base import State
from threes.present.labels import move_label

FIGURES = ("start", "luck", "choices", "gifts", "end")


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
    chart: tuple[tuple[float, ...], ...] = Field(description="By turn, and then by seat.")
    stages: tuple[str, ...] = Field(description="The turn or round of each row of the chart.")
    notes: tuple[str, ...]


def hint_view(hint: Hint, state: State, version: int) -> HintView:
    return HintView(
        version=version,
        best=str(hint.best),
        moves={
            str(move): shown(value, hint.unit, hint.method) for move, value in hint.moves.items()
        },
        unit=hint.unit,
        sentence=hint.sentence,
        note=hint.note,
        labels={str(move): move_label(move, state) for move in hint.moves},
    )


def verdict_view(verdict: Verdict | None, words: str, version: int) -> VerdictView:
    rethink = verdict.warning if verdict else None
    answer = verdict.sentence if verdict and rethink else None
    return VerdictView(version=version, words=words, rethink=rethink, answer=answer)


def outlook_view(outlook: Outlook) -> OutlookView:
    values = [shown(value, outlook.unit, outlook.method) for value in outlook.values]
    return OutlookView(unit=outlook.unit, values=outlook.values, shown=values)


def review_view(review: Review) -> ReviewView:
    return ReviewView(
        players=[_account(name, account, review) for name, account in review.players.items()],
        unit=review.unit,
        approximate=review.method == "approximate",
        chart=review.chart,
        stages=review.stages,
        notes=review.notes,
    )


def _account(name: str, account: Account, review: Review) -> AccountView:
    return AccountView(
        name=name,
        sentence=account.sentence,
        play=account.play,
        remarks=account.remarks,
        figures=dict(zip(FIGURES, ledger(account, review), strict=True)),
        mistakes=[
            f"{mistake.position} ({mistake.grade}): {mistake.sentence}"
            for mistake in account.notable
        ],
        tally=account.tally.sentence if account.tally else None,
    )
