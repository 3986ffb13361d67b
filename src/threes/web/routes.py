"""The routes of every edition. Those that only a server needs are in `app`."""

import io
from typing import Annotated

from pydantic import Field

from threes.history.notes import deleted_tables
from threes.hosted.arrangement import device_of
from threes.record.write import write_record
from threes.registry import game_named
from threes.web import positions, rule_sets, walking
from threes.web.history import files, games, players
from threes.web.messages import Identity, NewTable
from threes.web.routing import JSON, Call, File, Routes
from threes.web.views.chances import Chances, chances
from threes.web.views.coach import ReviewView
from threes.web.views.menu import Menu, Rulebook, as_in_a_menu, menu, rulebook
from threes.web.views.table import Created, PastTables, past_tables

routes = Routes(
    [
        each
        for part in (games, files, players, positions, rule_sets, walking)
        for each in part.routes.listed
    ]
)


class Noted(Identity):
    """A device, with the codes of the tables that it has seen."""

    noted: list[str] = Field([], max_length=100)


@routes.get("/games")
async def list_games(call: Call) -> Menu:
    return menu(call.invitation)


@routes.get("/games/{game}")
async def explain_game(call: Call, game: str) -> Rulebook:
    """Settings go in the query, as in `?target=150&safety=none`. Others are as in a menu.

    A `player` for each seat gives the names that go with a `head-start`.
    """
    settings = {key: value for key, value in call.query if key != "player"}
    names = [value for key, value in call.query if key == "player"]
    rules = as_in_a_menu(game_named(game), settings, names)
    return rulebook(rules, tuple(names) if len(names) == rules.seats else ())


@routes.post("/tables", status=201)
async def create_table(call: Call, body: NewTable) -> Created:
    return Created(code=await call.rooms.create(body, call.address))


@routes.get("/tables/{code}/record")
async def download_record(call: Call, code: str) -> File:
    """The game so far as a `.threes` file. The dice's secret is in it only after the end."""
    stored = (await call.rooms.find(code, call.address)).stored
    text = await call.rooms.lanes.replays.run(write_record, stored.public_record())
    return File(text, f"{stored.arrangement.options.game}-{stored.code}.threes")


@routes.get("/tables/{code}/review", model=ReviewView)
async def review_game(call: Call, code: str) -> File:
    room = await call.rooms.find(code, call.address)
    return File(await room.review.text(), media_type=JSON)


@routes.get("/tables/{code}/chances")
async def weigh_seats(call: Call, code: str, fair: bool = False) -> Chances:
    """Each seat's chance before a roll: under its head start or, with `fair`, the fair ones."""
    arrangement = (await call.rooms.find(code, call.address)).stored.arrangement
    lane = call.rooms.lanes.fair_starts if fair else call.rooms.lanes.chances
    return await lane.run_for(arrangement.host, chances, arrangement.rules(), fair)


@routes.post("/tables/mine")
async def list_tables(call: Call, body: Noted) -> PastTables:
    """The latest tables at which a device hosts or plays. The keeper is shown everyone's."""
    rooms, device = call.rooms, device_of(body.token or call.token or "")
    deleted = deleted_tables(None if call.keeper else device)
    found = await rooms.lanes.replays.run(
        rooms.store.latest, "" if call.keeper else device, deleted
    )
    return past_tables(found, device, sorted(deleted.intersection(body.noted)))


@routes.get("/qr")
async def draw_qr_code(
    call: Call, link: Annotated[str, Field(pattern=r"^https?://[!-~]+$", max_length=1200)]
) -> File:
    """A link as an SVG picture. Only the page knows the address that it came from."""
    return File(await call.rooms.lanes.replays.run(_qr_code, link), media_type="image/svg+xml")


def _qr_code(link: str) -> bytes:
    import segno  # In the pocket, the first roll does not wait for it.

    picture = io.BytesIO()
    segno.make_qr(link, mask=0).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue()
