"""These routes list past games, and open, go on with or delete one."""

import asyncio

from threes.catalogue import Message, Sentences, say
from threes.history.history import History, NoCard
from threes.history.past import PastGame
from threes.hosted.arrangement import HEAD_START, Options, Seat, device_of
from threes.hosted.refusal import Refusal
from threes.present.history import delete, delete_warning, line, title, whereabouts
from threes.present.labels import house_rule_labels
from threes.present.scene import Scene
from threes.record.comings import line_of
from threes.record.model import Record
from threes.web import thinking
from threes.web.messages import MakeMove, NewTable
from threes.web.presence import Client
from threes.web.reviews import write_review
from threes.web.routing import JSON, Call, File, Routes
from threes.web.views.coach import ReviewView
from threes.web.views.history import Done, PastGames, PastView, past_listing, still
from threes.web.views.table import Created

AT_ONCE = 30  # Games in one answer.
MOST_SKIPPED = 20

routes = Routes()


@routes.get("/history/games")
def list_past_games(
    call: Call, skip: int = 0, name: str | None = None, game: str | None = None
) -> PastGames:
    """A device is shown those that it played or imported, and the keeper is shown all."""
    history = call.history()
    one_of_each = {each.game: each for each in history.games()}
    games = history.games_of(name or None, game or None)
    about = "history-of-computer" if call.keeper else "history-of-device"
    if call.was_keeper:
        about = "history-link-expired"
    elif not games:
        about = "history-none-match" if one_of_each else "history-empty-page"
    return PastGames(
        games=[*map(past_listing, games[max(0, skip) :][:AT_ONCE])],
        count=len(games),
        names=history.names(bots=True),
        titles={key: title(each) for key, each in one_of_each.items()},
        about=say(about),
        skipped=[*map(str, history.skipped[:MOST_SKIPPED])],
    )


@routes.get("/history/games/{id}")
def show_past_game(call: Call, id: str) -> PastView:
    history = call.history()
    game = history.find(id)
    view = PastView(
        **dict(past_listing(game)),
        summary=[],
        situation="",
        still=None,
        warning=_warning(call, history, game),
        reviewable=False,
        table=game.table,
        elsewhere=None if game.table or game.imported else whereabouts(game),
    )
    try:
        _, record = _opened(call, id, history)
    except NoCard as error:
        fault = error if call.keeper else say("history-no-card-on-server")
        view.situation = say("history-scores-and-fault", scores=line(game), fault=fault)
        return view
    view.summary = house_rule_labels(record.header.rules, record.header.players)
    view.situation, view.still = _situation(record), still(record)
    view.reviewable = game.reviewable and game.has_dice
    return view


@routes.get("/history/games/{id}/review", model=ReviewView)
async def review_past_game(call: Call, id: str) -> File:
    record = await reviewable(call, id)
    text, _ = await call.rooms.lanes.reviewing(record).run(write_review, record)
    return File(text, media_type=JSON)


async def reviewable(call: Call, id: str) -> Record:
    game, record = await call.rooms.lanes.history.run(_opened, call, id)
    if not game.reviewable:
        raise Refusal("forbidden", Message("history-review-later"))
    return record


@routes.get("/history/games/{id}/record")
def download_past_game(call: Call, id: str) -> File:
    history = call.history()
    game = history.find(id)
    return File(history.text(game), f"{game.game}-{game.id}.threes")


@routes.post("/history/games/{id}/delete")
def delete_past_game(call: Call, id: str) -> Done:
    history = call.history()
    return Done(sentence=delete(history, history.find(id), call.sees_files))


@routes.post("/history/games/{id}/table", status=201)
async def go_on_with_import(call: Call, id: str) -> Created:
    """An unfinished import moves to a new table with real dice, whose seats are this device's.

    The private link moves only the host's own copy: a phone that imported the game keeps it.
    """
    lane = call.rooms.lanes.history
    game, record = await lane.run(_opened, call, id)
    if game.finished or not game.imported:
        raise Refusal("forbidden", Message("history-cannot-move"))
    if record.length > thinking.LONG_GAME:
        raise Refusal("large", Message("history-too-long-to-move"))
    copies = await lane.run(lambda: call.history().copies(game))
    imports = [copy for copy in copies if copy.imported]
    code = await _table_at(call, record)
    await lane.run(lambda: call.history().delete(game, call.sees_files, imports))
    return Created(code=code)


async def _table_at(call: Call, record: Record) -> str:
    """The moves are entered as a player's are, so the table's own rules and limits hold."""
    rooms, header, token = call.rooms, record.header, call.own_token()
    device, rules = device_of(token), header.rules
    settings = {name: value for name, value in rules.values.items() if name != HEAD_START}
    options = Options(game=rules.name, settings=dict(settings), sitting="real-dice", hints=True)
    code = await rooms.create(NewTable(token=token, options=options), call.address)
    room = await rooms.find(code, call.address, device)
    seats = tuple(Seat(name=name, owner=device) for name in header.players[: rules.seats])
    seated = room.stored.arrangement.but(seats=seats).with_head_starts(rules.match.head_start)
    started = seated.with_start()
    room.arrange(started.but(began=header.date.isoformat()) if header.date else started)
    for index in range(len(record.turns) + 1):
        for interlude in record.interludes_before(index):
            await rooms.store.ready()
            line = line_of(interlude, header)._replace(bot=None)
            room.apply(room.stored.table.check_coming(line), owner=device)
        for event in record.turns[index].events if index < len(record.turns) else ():
            entry = MakeMove(type="move", version=room.stored.version, words=str(event))
            await room.play(Client(device), entry)
            await asyncio.sleep(0)  # Other tables' moves go in between.
    for seat, kind in enumerate(header.bots):
        if kind:
            await rooms.store.ready()
            room.arrange(room.stored.arrangement.with_seat(seat, owner=None, bot=kind))
    return code


def _opened(call: Call, id: str, history: History | None = None) -> tuple[PastGame, Record]:
    history = history or call.history()
    record = history.record(game := history.find(id))
    if record.length > call.rooms.limits.events:
        raise Refusal("large", Message("history-too-long-to-open"))
    return game, record


def _warning(call: Call, history: History, game: PastGame) -> str:
    no_copy = say("history-delete-no-copy")
    if not call.sees_files:  # The pocket has no other phones.
        return no_copy
    return str(
        Sentences(not call.keeper and no_copy, delete_warning(history, history.copies(game)))
    )


def _situation(record: Record) -> str:
    name = record.header.players[record.state.seat]
    to_move = not record.state.finished and say("history-to-move", name=name)
    return str(Sentences(to_move, Scene(record).situation))
