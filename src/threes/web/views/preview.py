"""What an entry or a correction would do, so that a player can be asked first."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from threes.catalogue import Message, Text
from threes.errors import IllegalMove
from threes.games.base import State
from threes.games.events import Box
from threes.games.outcome import TurnEnd
from threes.present.corrections import Question, changes, question
from threes.present.felt import Controls, Felt
from threes.present.scene import drawing_after
from threes.present.turns import turn_words
from threes.record.model import Step
from threes.table.change import Checked
from threes.table.correct import Correction, Draft
from threes.table.typos import typo_warning
from threes.web.messages import AskPreview


class KeypadView(BaseModel):
    """The turn that is being entered for a correction. Most fields are as in a `game`."""

    number: int = Field(description="0 for the corrected turn, and from 1 for those supplied.")
    entries: list[str] = Field(description="Its rolls and moves so far.")
    to_roll: int
    moves: dict[str, int] = Field(description="Each box that it can fill, and the points there.")
    best_pick: str | None
    felt: Felt
    controls: Controls


class PreviewView(BaseModel):
    """For the player who asked. Nothing has changed."""

    type: Literal["preview"] = "preview"
    version: int
    words: str
    turn: int | None
    supplied: tuple[str, ...]
    points: int | None = Field(description="The turn's, if this ends it.")
    ending: str | None
    text: str | None = Field(description="Those points as a player reads them, or a hand's name.")
    doubt: str | None = Field(description="Why it looks like a slip of the thumb.")
    changes: list[str] = Field(default=[], description="Everything else that would change.")
    needs_drop: bool = False
    question: Question | None = Field(default=None, description="A correction, as it is asked.")
    keypad: KeypadView | None = Field(default=None, description="While a `draft` is unfinished.")


def entry_preview(ask: AskPreview, checked: Checked) -> PreviewView:
    if checked.change.kind != "entry":  # Or it would show the program's next roll.
        raise IllegalMove(Message("server-no-preview"))
    warning = typo_warning(ask.words, checked.steps)
    return _preview(ask, checked.basis, checked.steps[-1].end, warning)


def correction_preview(ask: AskPreview, correction: Correction) -> PreviewView:
    view = _preview(ask, correction.basis, correction.end, correction.warning)
    view.changes, view.needs_drop = changes(correction), correction.needs_drop
    view.question = question(correction)
    return view


def draft_preview(ask: AskPreview, draft: Draft) -> PreviewView:
    correction, opening, steps = draft
    if correction:
        view = correction_preview(ask, correction)
    else:
        assert opening
        view = _preview(ask, opening, None, None)
    if opening:
        view.keypad = _keypad(len(correction.supplied) + 1 if correction else 0, opening, steps)
    return view


def _keypad(number: int, opening: State, steps: Sequence[Step]) -> KeypadView:
    turn = drawing_after(opening, steps)
    return KeypadView(
        number=number,
        entries=[str(step.event) for step in steps],
        to_roll=turn.state.dice_to_roll,
        moves={str(Box(box)): points for box, points in turn.state.offers.items()},
        best_pick=turn.best_pick,
        felt=turn.felt() if steps else turn.idle(),
        controls=turn.controls(),
    )


def _preview(ask: AskPreview, basis: State, end: TurnEnd | None, doubt: Text | None) -> PreviewView:
    return PreviewView(
        **ask.model_dump(exclude={"draft"}),
        points=end.points if end else None,
        ending=end.ending if end else None,
        text=turn_words(basis.rules.turn).label(end.points) if end else None,
        doubt=str(doubt) if doubt else None,
    )
