"""Who is at a table, as one device sees it."""

from typing import Literal

from pydantic import BaseModel, Field

from threes.games.base import MAX_SEATS
from threes.record.model import Proof
from threes.web.arrangement import Options
from threes.web.company import Company
from threes.web.stored import StoredTable
from threes.web.views.menu import Rulebook, rulebook


class SeatView(BaseModel):
    name: str
    bot: str | None = Field(description="The kind of bot that plays this seat now.")
    person: bool = Field(description="Whether it is a person's, even if a bot stands in.")
    yours: bool
    away: bool
    claimed: bool = Field(description="Whether another device is asking for it.")
    rolled: tuple[int, ...] = Field(description="For the order of play.")


class TableView(BaseModel):
    """Sent on connecting, and whenever the seats or the company change."""

    type: Literal["table"] = "table"
    version: int
    code: str
    options: Options
    rules: Rulebook
    seats: list[SeatView]
    hosting: bool = Field(description="Whether this device is the host, or stands in for it.")
    started: bool
    proof: Proof | None = Field(description="Its secret is null until the game is over.")
    wants_entropy: bool
    rematch: str | None


def table_view(stored: StoredTable, company: Company, device: str | None) -> TableView:
    arrangement = stored.arrangement
    seats = [
        SeatView(
            name=seat.name,
            bot=seat.bot,
            person=seat.owner is not None,
            yours=device is not None and seat.owner == device,
            away=seat.owner is not None and not company.has(seat.owner),
            claimed=seat.name in company.claims,
            rolled=seat.rolled,
        )
        for seat in arrangement.seats
    ]
    return TableView(
        version=stored.version,
        code=stored.code,
        options=arrangement.options,
        rules=rulebook(arrangement.options.rules(MAX_SEATS)),
        seats=seats,
        hosting=company.is_host(device, arrangement),
        started=arrangement.started,
        proof=arrangement.proof(reveal=stored.finished),
        wants_entropy=arrangement.wants_entropy(device),
        rematch=arrangement.rematch,
    )
