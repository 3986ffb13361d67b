"""The routes for asking about any position."""

from pydantic import BaseModel, Field

from threes.games.base import MAX_SEATS, Rules
from threes.games.settings import Value
from threes.hosted.arrangement import Frozen
from threes.present.asking import Blank, blanks, position_from
from threes.present.hint import hint_report
from threes.present.report import Report
from threes.registry import game_named
from threes.web import thinking
from threes.web.routing import Call, Routes
from threes.web.views.menu import as_in_a_menu

routes = Routes()


class Asked(Frozen):
    """A position, as far as its form has been filled in."""

    game: str
    settings: dict[str, Value] = Field(default={}, description="Others are as in a menu.")
    players: int = Field(default=2, ge=1, le=MAX_SEATS)
    answers: dict[str, list[str]] = Field(
        default={}, description="By blank: its numbers, its faces by name, or the slots ticked."
    )

    def rules(self) -> Rules:
        return as_in_a_menu(game_named(self.game), self.settings)


class PositionForm(BaseModel):
    blanks: list[Blank]


class Advice(BaseModel):
    report: Report = Field(description="Its title is the best move, and why.")
    approximate: bool = Field(description="If so, a solve that is under way may better it.")


@routes.post("/positions/form")
async def list_blanks(call: Call, body: Asked) -> PositionForm:
    """What there is to say of a position, under these rules and for so many players."""
    return PositionForm(blanks=blanks(body.rules(), body.players))


@routes.post("/positions/hint")
async def value_moves(call: Call, body: Asked) -> Advice:
    """The moves are valued as at a table: while a slow solve runs, by an estimate."""
    lane, described = call.rooms.lanes.hints, (body.rules(), body.players, body.answers)
    return await lane.run_for(call.address, _advice, *described)


def _advice(rules: Rules, players: int, answers: dict[str, list[str]]) -> Advice:
    hint = thinking.hint(position_from(rules, players, answers))
    return Advice(report=hint_report(hint), approximate=hint.method != "exact")
