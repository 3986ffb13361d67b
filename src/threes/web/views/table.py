"""Who is at a table, as each device sees it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from threes.bots.kinds import face_of
from threes.catalogue import Listed, say
from threes.hosted.arrangement import Arrangement, Options
from threes.hosted.rows import ListingRow, TableListing
from threes.hosted.stored import StoredTable
from threes.present.names import short_names
from threes.record.model import Proof
from threes.registry import all_games
from threes.web.presence import Client, Presence, SeatRequest
from threes.web.rights import Rights, SeatAction, stalled_seat
from threes.web.views.menu import Rulebook, rulebook


class SeatView(BaseModel):
    name: str
    short_name: str
    bot: str | None = Field(description="The kind of bot that plays this seat now.")
    face: str | None = Field(description="That bot's, as one emoji.")
    person: bool = Field(description="Whether it is a person's, even if a bot stands in.")
    yours: bool
    away: bool
    claimed: bool = Field(description="Whether another device is asking for it.")
    rolled: tuple[int, ...] = Field(description="For the order of play.")
    head_start: int
    stalled: bool = Field(description="Whether the game has waited a minute for its move.")
    may: list[SeatAction] = Field(description="A `to` for `hand`, or the type of a message.")
    left: bool = Field(description="Whether they have left the game.")
    may_leave: bool = Field(description="Whether this device may take them out of it.")
    may_amend: bool = Field(description="Whether this device may undo or correct its entries.")


class ClaimView(BaseModel):
    """This device's latest request for a seat, until it says that it has `read` the answer."""

    name: str
    answer: Literal["allowed", "refused"] | None
    deciders: list[str] = Field(description="The players who are being asked.")
    text: str


class TableView(BaseModel):
    """Sent on connecting, and whenever the seats or anyone's rights change."""

    type: Literal["table"] = "table"
    version: int
    code: str
    options: Options
    rules: Rulebook
    seats: list[SeatView]
    hosting: bool = Field(description="Whether this device is the host, or stands in for it.")
    starting: bool = Field(description="Whether the host's `entropy` will start the game.")
    started: bool
    proof: Proof | None = Field(description="Its secret is null until the game is over for good.")
    wants_entropy: bool
    rematch: str | None
    rematch_title: str | None
    summary: list[str] = Field(description="The house rules, and how the table is played.")
    host: str | None = Field(description="The player who is hosting now.")
    may_start: bool
    keeper: bool = Field(description="Whether this browser has opened the server's private link.")
    claim: ClaimView | None
    notices: list[str] = Field(
        description="What others did to its seats or the rules, until `read`."
    )
    may_rearrange: bool = Field(description="Whether it may add or rename a player, or end early.")
    joiners: list[str] = Field(description="The names under which devices are asking to join.")
    practice: bool = Field(description="Whether it goes on from a review, and is not counted.")


class Created(BaseModel):
    code: str


class PastTable(TableListing):
    title: str
    when: int = Field(description="Its latest change of seats or status, in Unix milliseconds.")
    yours: bool


class PastTables(BaseModel):
    tables: list[PastTable]
    deleted: list[str] = Field(description="Those of the `noted` codes that have been deleted.")


def past_tables(found: Sequence[ListingRow], device: str, deleted: list[str]) -> PastTables:
    def past(row: ListingRow) -> PastTable:
        listing = TableListing.model_validate_json(row.listing)
        when, yours = round(1000 * row.changed), device in row.devices
        return PastTable(**dict(listing), title=_title(listing), when=when, yours=yours)

    return PastTables(tables=[*map(past, found)], deleted=deleted)


def _title(listing: TableListing) -> str:
    game = all_games().get(listing.game)  # A game of one's own may not be loaded.
    return game.title if game else listing.game


def table_messages(
    stored: StoredTable, presence: Presence, clients: Sequence[Client]
) -> Iterator[tuple[Client, str]]:
    arrangement, stalled = stored.arrangement, stalled_seat(stored)
    book = rulebook(arrangement.rules(0 if arrangement.started else 2), arrangement.names)
    rematch = arrangement.rematch and stored.store.listing(arrangement.rematch)
    title = _title(TableListing.model_validate_json(rematch)) if rematch else None
    summary = _summary(arrangement, book)
    rules, short = Listed(summary, "plain"), short_names(arrangement.names)
    joiners = [name for name, request in presence.askers.items() if request.joining]

    def view(client: Client) -> TableView:
        rights, request = Rights(client, stored, presence), presence.requests.get(client.device)
        seats = [
            SeatView(
                name=seat.name,
                short_name=short[index],
                bot=seat.bot,
                face=face_of(seat.bot) if seat.bot else None,
                person=seat.owner is not None,
                yours=seat.owner is not None and seat.owner == client.device,
                away=seat.owner is not None and not presence.has(seat.owner),
                claimed=seat.name in presence.askers,
                rolled=seat.rolled,
                head_start=seat.head_start,
                stalled=index == stalled,
                may=rights.may(index),
                left=seat.left,
                may_leave=rights.may_take_out(index),
                may_amend=rights.may_amend(index),
            )
            for index, seat in enumerate(arrangement.seats)
        ]
        return TableView(
            version=stored.version,
            code=stored.code,
            options=arrangement.options,
            rules=book,
            seats=seats,
            hosting=rights.is_host,
            starting=arrangement.starting,
            started=arrangement.started,
            proof=arrangement.proof(reveal=stored.secret_is_out),
            wants_entropy=arrangement.wants_entropy(client.device),
            rematch=arrangement.rematch,
            rematch_title=title,
            summary=summary,
            host=arrangement.name_of(presence.acting_host(arrangement)),
            may_start=rights.may_start,
            keeper=client.keeper,
            claim=_claim(request, stored, presence) if request else None,
            notices=[
                say(f"lobby-notice-{kind}", by=by, name=name, game=book.title, rules=rules)
                for kind, by, name in presence.notices.get(client.device, ())
            ],
            may_rearrange=rights.may_rearrange,
            joiners=[] if stored.finished else joiners,
            practice=bool(arrangement.practice),
        )

    texts: dict[object, str] = {}
    for client in clients:
        # Watchers see the same as each other, however many they are.
        known = arrangement.is_member(client.device) or presence.has_news_for(client.device)
        who = client.device if known else bool(client.device)
        if (alike := (who, client.keeper)) not in texts:
            texts[alike] = view(client).model_dump_json()
        yield client, texts[alike]


def _summary(arrangement: Arrangement, book: Rulebook) -> list[str]:
    options = arrangement.options
    ahead = (seat for seat in arrangement.seats if seat.head_start)
    return [
        *book.house_rules,
        *(say("lobby-head-start", points=seat.head_start, name=seat.name) for seat in ahead),
        say(f"lobby-sitting-{options.sitting}"),
        *([say("lobby-hints")] if options.hints else []),
        *([say("lobby-chances")] if options.chances else []),
    ]


def _claim(request: SeatRequest, stored: StoredTable, presence: Presence) -> ClaimView:
    name, deciders = request.name, []
    if request.answer == "allowed":
        text = say("lobby-claim-allowed", name=name)
    elif request.answer == "refused":
        player = request.answered_by
        text = (
            say("lobby-claim-refused-by", player=player) if player else say("lobby-claim-refused")
        )
    elif request.joining:
        text = say("rights-game-over") if stored.finished else say("lobby-claim-joining", name=name)
    else:
        arrangement = stored.arrangement
        index = arrangement.seat_of(name)
        asked = [c for c in presence.clients if Rights(c, stored, presence).decides(index)]
        devices = dict.fromkeys(client.device for client in asked)
        deciders = list(filter(None, map(arrangement.name_of, devices)))
        people = [say("lobby-other-device", name=who) if who == name else who for who in deciders]
        if arrangement.host in devices and not arrangement.name_of(arrangement.host):
            people.append(say("lobby-the-host"))
        if any(client.keeper for client in asked):
            people.append(say("lobby-the-keeper"))
        text = (
            say("lobby-claim-waiting", name=name, people=Listed(people, "or"))
            if people
            else say("lobby-claim-nobody")
        )
    return ClaimView(name=name, answer=request.answer, deciders=deciders, text=text)
