"""These routes give one move of a review, and a practice game from it."""

from threes.catalogue import Message
from threes.hosted.arrangement import Arrangement, Frozen, device_of
from threes.hosted.refusal import Refusal
from threes.present.walkthrough import study
from threes.record.model import Record
from threes.table.practice import practice
from threes.web import thinking
from threes.web.history.games import reviewable
from threes.web.routing import JSON, Call, File, Routes
from threes.web.views.history import StudyView, still
from threes.web.views.table import Created

routes = Routes()


class Practice(Frozen):
    """A practice game starts just before this event, with the device in this seat."""

    event: int
    seat: int


@routes.get("/tables/{code}/moves/{event}", model=StudyView)
async def study_move(call: Call, code: str, event: int, words: str | None = None) -> File:
    """With `words`, that move is graded in place of the one that was played."""
    return await _studied(call, await _finished(call, code), event, words)


@routes.get("/history/games/{id}/moves/{event}", model=StudyView)
async def study_past_move(call: Call, id: str, event: int, words: str | None = None) -> File:
    return await _studied(call, await reviewable(call, id), event, words)


@routes.post("/tables/{code}/practice", status=201)
async def practise(call: Call, code: str, body: Practice) -> Created:
    return await _practised(call, await _finished(call, code), body)


@routes.post("/history/games/{id}/practice", status=201)
async def practise_past_game(call: Call, id: str, body: Practice) -> Created:
    return await _practised(call, await reviewable(call, id), body)


async def _finished(call: Call, code: str) -> Record:
    stored = (await call.rooms.find(code, call.address)).stored
    if not stored.finished:
        raise Refusal("forbidden", Message("review-too-soon"))
    return stored.table.record.copy()


async def _studied(call: Call, record: Record, event: int, words: str | None) -> File:
    call.rooms.limits.check_entry(words or "")
    lane = call.rooms.lanes.reviewing(record)
    return File(await lane.run(_write_study, record, event, words), media_type=JSON)


def _write_study(record: Record, event: int, words: str | None) -> str:
    drawn, said = study(record, event, words, wait=False)
    return StudyView(still=still(drawn), study=said).model_dump_json()


async def _practised(call: Call, record: Record, start: Practice) -> Created:
    if min(start.event, record.length) > thinking.LONG_GAME:
        raise Refusal("large", Message("history-too-long-to-move"))
    game = practice(record, start.event, start.seat)
    table = Arrangement.for_practice(game, device_of(call.own_token()))
    await call.rooms.store.ready()
    return Created(code=call.rooms.add(table, call.address))
