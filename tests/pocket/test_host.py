"""The pocket's Python, with a stand-in for the browser."""

import asyncio
import gzip
import json
import random
import shutil
from contextvars import Context
from functools import partial

import httpx
import pytest

from tests.support import FIXTURES
from threes.files import data_folder
from threes.games import GAMES
from threes.history.notes import Notes
from threes.hosted.refusal import Refusal
from threes.hosted.store import Store
from threes.pocket import folder, jobs
from threes.pocket.host import INDEX, TOKEN, Host
from threes.pocket.thinker import Thinker
from threes.solver import background, cache, library
from threes.solver.race import tables
from threes.solver.recent import Recent
from threes.web import routing
from threes.web.app import create_app
from threes.web.limits import MAX_UPLOAD, Limits
from threes.web.rooms import Rooms
from threes.web.routes import routes

TIMID = "game: push\nplayers: Ann, Bob\ntarget: 20\n\nAnn: 2 bank\nBob: 6 6 6 2 bank\n"


class Browser:
    def __init__(self):
        self.blocks, self.full, self.told = {}, False, asyncio.Queue()

    def tell(self, socket, text):
        self.told.put_nowait((json.loads(text), dict(self.blocks)))

    async def store(self, blocks, vital):
        await asyncio.sleep(0)
        if not self.full:
            self.blocks = applied(self.blocks, blocks)
        return not self.full

    async def think(self, job):
        return await jobs.do(job)


async def think_apart(folder, job):
    """As another Python does, which has its own files and begins in English."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("THREES_HOME", str(folder / "coach"))
        return await asyncio.create_task(jobs.do(job), context=Context())


def applied(stored, changes):
    merged = stored | {(name, place): content for name, place, content in changes}
    return {key: content for key, content in merged.items() if content is not None}


def listed(stored):
    return [(*key, content) for key, content in stored.items()]


class Page:
    def __init__(self, blocks):
        self.browser = Browser()
        self.browser.blocks = blocks
        self.host = Host(self.browser, listed(blocks), pace=0)
        self.thinker = Thinker()

    async def ask(self, link, body=None):
        method = "GET" if body is None else "POST"
        return await self.host.answer(method, link, json.dumps(body).encode())

    async def read(self, link, body=None):
        status, _, _, content = await self.ask(link, body)
        assert status == 200, content
        return json.loads(content)

    async def visit(self, code, language="en"):
        self.code, self.visiting = code, self.host.visit(1, code, language)
        self.say("hello", token=TOKEN)

    def say(self, kind, /, **fields):
        self.host.hear(1, json.dumps({"type": kind, **fields}))

    async def hears(self, kind):
        """The next such message. `stored` is what the browser held as it was told."""
        while True:
            message, self.stored = await asyncio.wait_for(self.browser.told.get(), 30)
            assert message["type"] in (kind, "table", "game", "outlook"), message
            if message["type"] == kind:
                return message

    async def begin(self, game, bot=None, **options):
        options = {"game": game, "sitting": "one-phone", "hints": True, **options}
        created = await self.ask("tables", {"token": TOKEN, "options": options})
        await self.visit(json.loads(created.content)["code"])
        self.say("sit", name="Ann")
        self.say("bot", kind=bot) if bot else self.say("sit", name="Bob")
        self.say("start")
        return await self.hears("game")

    async def move(self, game, words):
        self.say("move", version=game["version"], words=words)
        return await self.hears("game")


@pytest.fixture
async def opening(home, monkeypatch):
    """Opens the page, with nothing left of the one before but the given storage."""
    monkeypatch.setattr(background, "start", background.start)
    monkeypatch.setattr(background, "_jobs", {})
    monkeypatch.setattr(library, "_shelf", Recent(2))
    pages = []

    def close():
        for page in pages:
            page.host.hear(1)
            page.host.rooms.store.close()

    def open_page(blocks=None):
        close()
        shutil.rmtree(data_folder(), ignore_errors=True)
        pages.append(Page(blocks or {}))
        return pages[-1]

    yield open_page
    close()


async def test_a_position_is_valued_by_the_coachs_python(opening, monkeypatch):
    sent, do = [], jobs.do
    monkeypatch.setattr(jobs, "do", lambda job: sent.append(job) or do(job))
    page, asked = opening(), {"game": "push", "settings": {"target": 20}}
    form = await page.read("positions/form", asked)
    assert [blank["name"] for blank in form["blanks"]] == ["scores", "turn"] and not sent
    advice = await page.read("positions/hint", asked | {"answers": {"turn": ["20"]}})
    assert advice["report"]["parts"][0]["rows"][1][0] == "Bank 20" and len(sent) == 1
    refused = await page.ask("positions/hint", asked | {"answers": {"turn": ["-1"]}})
    assert "“Points this turn” must be 0 to" in json.loads(refused.content)["message"]


async def test_a_move_is_stored_by_the_time_it_is_told(opening):
    page = opening()
    game = await page.begin("push", sitting="real-dice")
    for words in ("4", "6", "bank", "5"):
        game = await page.move(game, words)
        code, page = page.code, opening(page.stored)
        await page.visit(code)
        found = await page.hears("game")
        assert (found["version"], found["scores"]) == (game["version"], game["scores"])
    assert game["scores"] == [10, 0]


async def test_a_joining_and_its_undo_outlast_a_closed_page(opening):
    page = opening()
    await page.begin("push")
    page.say("add", name="Cy", points=20)
    await page.hears("game")
    code, page = page.code, opening(page.stored)
    await page.visit(code)
    game = await page.hears("game")
    assert game["scores"] == [0, 0, 20]
    page.say("undo", version=game["version"])
    assert (await page.hears("game"))["scores"] == [0, 0]


async def test_with_full_storage_nothing_is_told_and_the_game_can_still_be_exported(opening):
    page = opening()
    game = await page.move(await page.begin("push", sitting="real-dice"), "4")
    page.browser.full = True
    page.say("move", version=game["version"], words="6")
    await asyncio.wait_for(page.visiting, 30)
    assert page.browser.told.empty()
    code, page = page.code, opening(page.browser.blocks)
    page.browser.full = True
    assert (await page.ask(f"tables/{code}/record")).content.endswith("Ann: 4\n")
    assert (await page.ask("history/export?form=records")).status == 200
    assert (data_folder() / INDEX).exists()  # It could not be stored, and did not need to be.


@pytest.mark.parametrize("bot", ["easy", "hold-20", "random"])
async def test_bots_hints_and_the_review_cross_to_the_other_python(opening, bot):
    page = opening()
    game = await page.begin("pig", bot, settings={"target": 20}, chances=True)
    while not game["winners"]:
        if game["seat"] == 1:
            game = await page.hears("game")
        elif len(game["moves"]) == 1:
            game = await page.move(game, "roll")
        else:
            page.say("hint", version=game["version"])
            game = await page.move(game, (await page.hears("hint"))["best"])
    review = await page.read(f"tables/{page.code}/review")
    assert review["players"][0]["name"] == "Ann"


async def test_a_practice_game_from_a_review_is_stored_but_not_counted(opening):
    page = opening()
    game = await page.begin("push", sitting="real-dice", settings={"target": 20})
    table, start = f"tables/{page.code}", {"event": 1, "seat": 0}
    game = await page.move(game, "2 bank")
    assert (await page.ask(f"{table}/moves/1")).status == 403  # It would be a hint.
    assert (await page.ask(f"{table}/practice", start)).status == 403
    await page.move(game, "6 6 6 2 bank")
    assert (await page.read(f"{table}/moves/1?words=roll"))["study"]["good"]
    for link, body in [("moves/99", None), ("practice", {"event": 99, "seat": 0})]:
        assert "no such move" in (await page.ask(f"{table}/{link}", body)).content
    code = json.loads((await page.ask(f"{table}/practice", start)).content)["code"]
    page = opening(page.browser.blocks)
    await page.visit(code)
    assert list((await page.hears("game"))["moves"]) == ["roll", "bank"]
    assert (await page.read("history/games"))["count"] == 1


async def test_an_estimate_stands_in_until_the_solver_has_done(opening):
    page = opening()
    game = await page.begin("push", sitting="real-dice", settings={"target": 170})
    game, match = await page.move(game, "4"), GAMES["push"].of(2, {"target": 170}).match
    page.say("hint", version=game["version"])
    assert "≈" in (await page.hears("hint"))["moves"]["roll"]
    assert background.progress(match) == 0
    while page.thinker.solve_on():
        assert 0 <= background.progress(match) <= 1
    page.say("hint", version=game["version"])
    assert "≈" not in (await page.hears("hint"))["moves"]["roll"]


async def test_a_solve_that_was_stopped_can_be_asked_for_again(opening):
    thinker, match = opening().thinker, GAMES["push"].of(2, {"target": 171}).match
    for work, solved in (thinker.stop_solving, False), (thinker.solve_on, True):
        background.prepare(match)
        assert background.progress(match) == 0
        while work():
            pass
        assert background.progress(match) is None
        assert (cache.load("table", match) is not None) == solved


async def test_a_solve_that_runs_out_of_memory_is_not_tried_again(opening, monkeypatch):
    thinker, match = opening().thinker, GAMES["push"].of(2, {"target": 172}).match
    monkeypatch.setattr(tables, "_first_guess", lambda *given: bytes(2**62))
    monkeypatch.setattr(tables, "_plain_gains", lambda match: None)
    for _ in range(2):
        assert library.solution(match, wait=False).method == "approximate"
        assert not thinker.solve_on() and background.progress(match) is None


async def test_the_host_and_the_coach_speak_the_pages_language(opening, marked_language, tmp_path):
    page = opening()
    page.browser.think = partial(think_apart, tmp_path)
    game = await page.move(await page.begin("push", sitting="real-dice"), "4")
    page.host.hear(1)
    await page.visiting
    await page.visit(page.code, "is")
    assert "þReal dice" in (await page.hears("table"))["summary"]
    page.say("hint", version=game["version"])
    assert "þ" in json.dumps(await page.hears("hint"), ensure_ascii=False)
    for link in ("nothing", "history/stats/nothing"):
        assert "þNot Found" in (await page.host.answer("GET", link, b"", "is")).content


async def test_a_refusal_crosses_whole():
    with pytest.raises(Refusal, match="too long") as refused:
        await jobs.send(partial(Limits().check_changes, 10**9), Browser().think)
    assert refused.value.reason == "busy"


async def test_a_job_that_fails_is_refused_in_words():
    with pytest.raises(Refusal, match=r"could not work that out here \(MemoryError\)"):
        await jobs.send(partial(bytes, 2**62), Browser().think)


async def test_the_history_is_coached_from_a_copy_and_outlasts_the_page(opening, tmp_path):
    def reopened(blocks):
        page = opening(blocks)
        page.browser.think = partial(think_apart, tmp_path)
        return page

    page = reopened({})
    library.solution(GAMES["push"].of(2, {"target": 20}).match)
    await page.host.answer("POST", "history/import?name=timid.threes", TIMID.encode())
    while (await page.read("history/grade", {"name": "Ann"}))["share"] < 1:
        pass
    puzzle = await page.read("history/puzzle?name=Ann")
    assert "Ann's own game" in puzzle["origin"]
    attempt = {"name": "Ann", "id": puzzle["id"], "words": "roll"}
    assert (await page.read("history/puzzle", attempt))["right"]

    page = reopened(page.browser.blocks)
    assert puzzle["id"] in Notes().puzzles["ann"]
    (game,) = (await page.read("history/games"))["games"]
    told = await page.read(f"history/games/{game['id']}/delete", {})
    assert told["sentence"] == "The game is deleted from the history."
    assert (await reopened(page.browser.blocks).read("history/stats"))["names"] == []


async def test_an_export_restores_a_pocket_whose_storage_was_cleared(opening):
    page = opening()
    await page.move(await page.begin("push", sitting="real-dice"), "4")
    for record in (TIMID, TIMID.replace("Ann", "Annie")):
        await page.host.answer("POST", "history/import?name=a.threes", record.encode())
    await page.read("history/names", {"name": "Annie", "into": "Ann"})
    before = await page.read("history/games")
    backup = (await page.ask("history/export?form=records")).content
    page = opening()
    await page.host.answer("POST", "history/import?name=all.zip", backup)
    assert await opening(page.browser.blocks).read("history/games") == before


async def test_what_the_first_pocket_stored_still_opens(opening):
    stored = json.loads(gzip.decompress((FIXTURES / "pocket-1.json.gz").read_bytes()))
    page = opening({(name, place): bytes.fromhex(content) for name, place, content in stored})
    games = (await page.read("history/games"))["games"]
    assert sorted(game["finished"] for game in games) == [False, True]
    await page.visit((await page.read("tables/mine", {}))["tables"][0]["code"])
    assert (await page.move(await page.hears("game"), "bank"))["scores"] == [12, 11]


async def echo(call: routing.Call, body: bytes, name: str) -> routing.File:
    return routing.File(body[::-1], name)


async def test_the_server_and_the_pocket_answer_alike(opening, tmp_path, monkeypatch):
    monkeypatch.setattr(routes, "listed", [*routes.listed, routing.Route("POST", "/echo", echo)])
    page, store = opening(), Store(tmp_path / "server.sqlite3")
    requests = [
        ("GET", "games", b""),
        ("GET", "games/push?target=50&head-start=0,5&player=Zo%C3%AB&player=B+b", b""),
        ("GET", "games/push?target=soon", b""),
        ("GET", "games/chess", b""),
        ("GET", "tables/BBBBB/record", b""),
        ("GET", "tables/BBBBB/chances?fair=perhaps", b""),
        ("GET", "nothing", b""),
        ("POST", "tables", b'{"token": "short"}'),
        ("POST", "tables", b"{"),
        ("POST", "tables/mine", b"{}"),
        ("POST", "tables/mine", b"{}" + b" " * 5000),
        ("POST", "echo?name=%C3%A9%22.csv", bytes(range(256)) * 100),
        ("POST", "echo?name=a", bytes(MAX_UPLOAD + 1)),
        ("POST", "echo", b"x"),
    ]
    app = httpx.ASGITransport(create_app(Rooms(store, Limits())))
    async with httpx.AsyncClient(transport=app, base_url="http://localhost") as server:
        for method, link, body in requests:
            as_json = {"Content-Type": "application/json"}
            served = await server.request(method, f"/api/{link}", content=body, headers=as_json)
            status, _, name, content = await page.host.answer(method, link, body)
            assert status == served.status_code, link
            if name:
                assert served.headers["Content-Disposition"].endswith("''%C3%A9%22.csv")
                assert content == served.content == body[::-1]
            elif status == 200:
                assert json.loads(content) == served.json()
            else:
                assert json.loads(content)["reason"] == served.json()["reason"]
    store.close()


def test_any_changes_to_a_folder_come_back_from_its_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "BLOCK", 4)
    luck, stored, files, here = random.Random(1), {}, {}, data_folder()
    (here / "deep").mkdir(parents=True)
    for _ in range(60):
        path = here / luck.choice(["a", "b", "deep/c"])
        path.write_bytes(bytes(luck.choices(b"xy", k=luck.choice([0, 3, 4, 8, 50]))))
        if luck.random() < 0.2:
            path.unlink()
        changes = folder.changes(files, files := folder.read())
        assert all(stored.get((name, place)) != content for name, place, content in changes)
        stored = applied(stored, changes)
        with monkeypatch.context() as patch:
            patch.setenv("THREES_HOME", str(tmp_path / "copy"))
            folder.rewrite(folder.read(), folder.joined(listed(stored)))
            assert folder.read() == files
