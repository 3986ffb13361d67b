"""The game as it stands. Every screen at a table is sent the same."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field

from threes.catalogue import language, say
from threes.games.comings import GameOver, after_coming
from threes.hosted.stored import StoredTable
from threes.present.corrections import undo_button, undo_label
from threes.present.ending import Finish, ending
from threes.present.felt import Controls, Felt, Tip
from threes.present.labels import move_label
from threes.present.scene import PlayerRow, Scene, Shows, Tray, shown_standing
from threes.present.story import Moment, tell, tell_rearrangement, winning
from threes.record.model import Step
from threes.table.table import Table
from threes.table.undo import Rearranged, Undoable
from threes.web.views.card import CardNotes, Cell, card_notes

CELLS_AT_ONCE = 2000
PARTS_KEPT = 4096

Part = dict[str, Any]  # Some of a `GameView`'s fields.

_parts: OrderedDict[Hashable, Part] = OrderedDict()


class GameView(BaseModel):
    """Sent on connecting to a game that has started, and after each move."""

    type: Literal["game"] = "game"
    version: int
    seat: int = Field(description="Whose turn it is, counting from 0.")
    scores: tuple[int, ...]
    chips: tuple[int, ...] = Field(description="Less a new round's stakes, unlike `standings`.")
    winners: tuple[int, ...]
    finish: Finish | None = Field(description="How the game came out, once it is over.")
    goal: str = Field(description="How to win, in a few words.")
    situation: str = Field(description="The round and the pot, in a game that has such.")
    needs: str = Field(description="What the player to move must score, if that is known.")
    tips: list[Tip] = Field(description="The rules that bear on this moment, most urgent first.")
    to_roll: int = Field(description="How many dice a roll would throw now.")
    rolls_left: int | None
    moves: dict[str, int | None] = Field(description="Each legal move, and the points it makes.")
    tray: Tray | None
    story: list[Moment] = Field(description="What just happened.")
    live: bool = Field(description="False when this is a catching up, and not a new move.")
    cells_from: int = Field(description="Keep so many of the scorecard's cells; `cells` follow.")
    cells: list[Cell]
    labels: dict[str, str] = Field(description="Each legal move as a player reads it.")
    undo: str | None = Field(description="What an undo would take back.")
    undo_button: str | None = Field(description="The same, as the whole label of a button.")
    undo_seat: int | None = Field(description="Whose that is.")
    entry: str | None = Field(description="The `id` of the message that this answers.")
    pot: int
    out: tuple[int, ...] = Field(description="The seats that are out of chips.")
    forced_roll: bool = Field(description="Whether the program's roll is all that can come next.")
    standings: list[PlayerRow] = Field(description="By seat.")
    best_pick: str | None = Field(description="The keep that adds most to the turn's total.")
    least: int = Field(description="The least that may be banked.")
    shows: Shows = Field(description="What the `text` of each standing is.")
    felt: Felt
    rolling: Felt | None = Field(description="The felt while this move's dice are in the air.")
    controls: Controls
    card_notes: CardNotes
    undo_shared: bool = Field(description="Whether any player may undo: a coming, going or name.")
    leaders: tuple[int, ...] = Field(description="Who would win if the game were ended now.")
    round_unfinished: bool = Field(description="Whether that would leave some turns uncounted.")


def game_messages(
    stored: StoredTable,
    cells: Sequence[str],
    cells_from: int = 0,
    steps: Sequence[Step] = (),
    entry: str | None = None,
    undone: Undoable | None = None,
) -> Iterator[str]:
    """A `GameView` as JSON; several, if one would take too long to send."""
    view = game_view(stored.table, stored.version, steps, entry)
    if stored.secret_is_out:
        view.undo, view.undo_seat, view.undo_shared = None, None, False
    if undone and isinstance(undone.done, Rearranged):
        taken_back = Moment("round", say("coming-taken-back", what=undo_label(undone)))
        view.story = [taken_back, *(moment for moment in view.story if moment.mood == "win")]
    opening = view.model_dump_json(exclude={"cells_from", "cells"}).removesuffix("}")
    for start in range(cells_from, len(cells), CELLS_AT_ONCE) or [cells_from]:
        some = ",".join(cells[start : start + CELLS_AT_ONCE])
        yield f'{opening},"cells_from":{start},"cells":[{some}]}}'


def game_view(
    table: Table, version: int = 0, steps: Sequence[Step] = (), entry: str | None = None
) -> GameView:
    state, undoable, scene = table.state, table.undoable, Scene(table.record)
    return GameView(
        version=version,
        seat=state.seat,
        scores=state.scores,
        winners=state.winners,
        finish=ending(table.record) if state.finished else None,
        goal=scene.goal,
        needs=scene.needs,
        tips=scene.tips,
        situation=scene.stage,
        to_roll=state.dice_to_roll,
        rolls_left=state.rolls_left,
        tray=scene.tray,
        story=_story(table, steps),
        live=bool(steps),
        cells_from=0,
        cells=[],
        card_notes=card_notes(table.record),
        undo=undo_label(undoable) if undoable else None,
        undo_button=undo_button(undoable) if undoable else None,
        undo_seat=undoable.seat if undoable else None,
        undo_shared=undoable is not None and isinstance(undoable.done, Rearranged),
        entry=entry,
        forced_roll=table.forced_roll,
        felt=scene.felt,
        rolling=scene.rolling if steps else None,
        chips=state.rules.match.chips_of(state.standing),
        pot=state.rules.match.pot_of(state.standing),
        **_recalled(_choices, scene, state.hand, state.turn_begun, state.finished, table.real_dice),
        **_recalled(_standings, scene, state.standing, shown_standing(state), table.names),
    )


def _story(table: Table, steps: Sequence[Step]) -> list[Moment]:
    """These steps, or else the last thing that happened. A finished game's ends with its result."""
    undoable, last = table.undoable, table.record.last
    if undoable and isinstance(undoable.done, Rearranged) and not undoable.bots_since:
        story = tell_rearrangement(undoable.done.what, table.names)
    else:
        told = steps or ([last] if last else [])
        story = [moment for step in told for moment in tell(step, table.names)]
    if table.state.finished and all(moment.mood != "win" for moment in story):
        story.append(winning(table.state, table.names))
    return story


def _recalled(make: Callable[[Scene], Part], scene: Scene, *depends_on: Hashable) -> Part:
    """Hands come up again and again, and a standing lasts a turn, so each is worded only once."""
    key = (scene.state.rules, language(), make, *depends_on)
    if (part := _parts.get(key)) is None:
        if len(_parts) >= PARTS_KEPT:
            _parts.popitem(last=False)
        part = _parts[key] = make(scene)
    return part


def _choices(scene: Scene) -> Part:
    state, turn = scene.state, scene.in_play
    return {
        "moves": {str(move): scene.points(move) for move in turn.moves},
        "labels": {str(move): move_label(move, state) for move in turn.moves},
        "best_pick": turn.best_pick,
        "least": turn.least,
        "controls": turn.controls(),
    }


def _standings(scene: Scene) -> Part:
    state = scene.state
    ended = state if state.finished else after_coming(state, GameOver())[0]
    return {
        "leaders": ended.winners,
        "round_unfinished": ended.standing.this_round != state.standing.this_round,
        "out": tuple(seat for seat, each in enumerate(scene.standings) if each.out),
        "standings": scene.standings,
        "shows": scene.shows,
    }
