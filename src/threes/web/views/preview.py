"""What an entry or a correction would do, so that a player can be asked first."""

from typing import Literal

from pydantic import BaseModel, Field

from threes.catalogue import Message, Text
from threes.errors import IllegalMove
from threes.games.base import State
from threes.games.outcome import TurnEnd
from threes.present.corrections import changes
from threes.present.turns import turn_words
from threes.table.change import Checked
from threes.table.correct import Correction
from threes.table.typos import typo_warning
from threes.web.messages import AskPreview


class PreviewView(BaseModel):
    """For the player who asked. Nothing has changed."""

    type: Literal["preview"] = "preview"
    version: int
    words: str
    turn: int | None
    points: int | None = Field(description="The turn's, if this ends it.")
    ending: str | None
    text: str | None = Field(description="Those points as a player reads them, or a hand's name.")
    doubt: str | None = Field(description="Why it looks like a slip of the thumb.")
    changes: list[str] = Field(default=[], description="Everything else that would change.")
    needs_drop: bool = False


def entry_preview(ask: AskPreview, checked: Checked) -> PreviewView:
    if checked.change.kind != "entry":  # Or it would show the program's next roll.
        raise IllegalMove(Message("server-no-preview"))
    warning = typo_warning(ask.words, checked.steps)
    return _preview(ask, checked.basis, checked.steps[-1].end, warning)


def correction_preview(ask: AskPreview, correction: Correction) -> PreviewView:
    view = _preview(ask, correction.basis, correction.end, correction.warning)
    view.changes, view.needs_drop = changes(correction), correction.needs_drop
    return view


def _preview(ask: AskPreview, basis: State, end: TurnEnd | None, doubt: Text | None) -> PreviewView:
    return PreviewView(
        **ask.model_dump(),
        points=end.points if end else None,
        ending=end.ending if end else None,
        text=turn_words(basis.rules.turn).label(end.points) if end else None,
        doubt=str(doubt) if doubt else None,
    )
