"""Keeps the tables, with the page for their one client. Nothing is told until it is stored."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing, nullcontext
from functools import partial
from urllib.parse import parse_qsl, unquote

from threes.catalogue import ENGLISH, best_language, language, speaking
from threes.errors import ThreesError
from threes.hosted import DATABASE
from threes.pocket import folder, jobs
from threes.pocket.browser import Browser
from threes.pocket.folder import Block, Files
from threes.pocket.rooms import open_rooms
from threes.web.replies import Reply, refusing, reply_to
from threes.web.rooms import PACE, Rooms
from threes.web.routing import Call
from threes.web.visit import HungUp, visit

# These need both the games and the solver, which this Python never loads: a tap would wait for it.
COACHED = ("history/stats", "history/grade", "history/puzzle")
TOKEN = "0" * 32  # The one device's. It guards nothing, so it cannot be lost. Also in edition.js.
INDEX = "history/index.sqlite3"  # It can be worked out again.


class Host:
    def __init__(self, browser: Browser, stored: Iterable[Block], pace: float = PACE) -> None:
        self._browser, self._stored = browser, folder.joined(stored)
        self._storing, self._changing_history = asyncio.Lock(), asyncio.Lock()
        self._sockets: dict[int, _Socket] = {}
        folder.rewrite({}, self._stored)
        self.rooms = open_rooms(browser.think, pace)

    async def keep(self) -> None:
        await self.rooms.keep_house()

    async def answer(self, method: str, link: str, body: bytes, asked: str = ENGLISH) -> Reply:
        """`asked` is the page's language."""
        coached = link.startswith(COACHED)
        changes_history = coached or (method == "POST" and link.startswith("history/"))
        ask = self._ask_the_coach if coached else partial(_reply, self.rooms)
        async with self._changing_history if changes_history else nullcontext():
            with speaking(best_language(asked)):
                given = await ask(method, link, bytes(body))
        await self._store(folder.read)
        return given

    def visit(self, number: int, code: str, asked: str = ENGLISH) -> Awaitable[None]:
        """Lasts as long as the socket, which can hear from this moment."""

        async def tell(text: str) -> None:
            await self._store(lambda: self._stored | folder.read(DATABASE))  # All a move changes.
            self._browser.tell(number, text)

        async def stay(socket: _Socket) -> None:
            try:
                with speaking(best_language(asked)):
                    await visit(socket, code, self.rooms)
            finally:
                del self._sockets[number]

        self._sockets[number] = _Socket(tell)
        return asyncio.ensure_future(stay(self._sockets[number]))

    def hear(self, number: int, text: str | None = None) -> None:
        """Without a text, the page has hung up."""
        if socket := self._sockets.get(number):
            socket.heard.put_nowait(text)

    async def _ask_the_coach(self, method: str, link: str, body: bytes) -> Reply:
        job = partial(_answer_from_a_copy, folder.read(), language(), method, link, body)
        try:
            outcome: tuple[Reply, Files] = await jobs.send(job, self._browser.think)
        except ThreesError as error:
            return refusing(error)
        given, written = outcome
        folder.rewrite({}, written)
        return given

    async def _store(self, files: Callable[[], Files]) -> None:
        await asyncio.shield(self._store_changes(files))  # A write outlasts a socket that closes.

    async def _store_changes(self, read: Callable[[], Files]) -> None:
        async with self._storing:
            changes = folder.changes(self._stored, files := read())
            vital = any(name != INDEX for name, _, _ in changes)  # So a full device can export.
            if not changes or await self._browser.store(changes, vital):
                self._stored = files
            elif vital:
                raise HungUp


async def _reply(rooms: Rooms, method: str, link: str, body: bytes) -> Reply:
    path, _, query = link.partition("?")
    fields = parse_qsl(query, keep_blank_values=True)
    call = Call(rooms, "", fields, TOKEN, keeper=True, sees_files=False)
    return await reply_to(call, method, f"/{unquote(path)}", body)


async def _answer_from_a_copy(
    lent: Files, code: str, method: str, link: str, body: bytes
) -> tuple[Reply, Files]:
    """In the coach's Python. Also returns the files that it wrote, which are never the tables'."""
    folder.rewrite(folder.read(), lent)
    rooms = open_rooms()
    with closing(rooms.store), speaking(code):
        given = await _reply(rooms, method, link, body)
    now = folder.read()
    return given, {
        name: now[name] for name in now.keys() - {DATABASE} if now[name] != lent.get(name)
    }


class _Socket:
    address, keeper = "", False  # There is no other device to hand a seat to.

    def __init__(self, tell: Callable[[str], Awaitable[None]]) -> None:
        self._tell = tell
        self.heard: asyncio.Queue[str | None] = asyncio.Queue()

    async def receive(self) -> str:
        if (text := await self.heard.get()) is None:
            raise HungUp
        return text

    async def send(self, text: str) -> None:
        await self._tell(text)

    async def turn_away(self) -> None:
        """The page sees the visit end."""
