"""One socket, from its hello to its close."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, Protocol

from pydantic import BaseModel

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.hosted.arrangement import device_of
from threes.hosted.refusal import Refusal, Refused
from threes.web import messages
from threes.web.limits import Allowance, Rate
from threes.web.presence import Client
from threes.web.room import Room
from threes.web.rooms import Rooms

HELLO_SECONDS = 10
REPLAY_COST = 4  # More messages that anything counts as which replays or rewrites the game.


class HungUp(Exception):
    """The client has gone."""


class Socket(Protocol):
    """Its methods raise `HungUp`."""

    address: str  # As limits count it.
    keeper: bool  # Whether its browser has opened the server's private link.

    async def receive(self) -> str | None:
        """The next message's text; None if it was binary."""

    async def send(self, text: str) -> None: ...

    async def turn_away(self) -> None: ...


class Pong(BaseModel):
    """Answers a `ping`."""

    type: Literal["pong"] = "pong"


class Accepted(BaseModel):
    """Follows the `table` that an `options` with an `id` has changed."""

    type: Literal["accepted"] = "accepted"
    entry: str


async def visit(socket: Socket, code: str, rooms: Rooms) -> None:
    """The client is told everything in the language that is being spoken now."""
    address = socket.address
    rooms.connections[address] += 1
    try:
        with suppress(HungUp):
            try:
                room, client = await _admit(socket, code, rooms)
                await _Connection(socket, room, client, rooms.limits.messages).run()
            except ThreesError as error:
                await socket.send(Refused.of(error).model_dump_json())
                await socket.turn_away()
    finally:
        rooms.connections[address] -= 1
        if not rooms.connections[address]:
            del rooms.connections[address]


async def _admit(socket: Socket, code: str, rooms: Rooms) -> tuple[Room, Client]:
    rooms.requests.spend(socket.address)
    if rooms.connections[socket.address] > rooms.limits.connections:
        raise Refusal("busy", Message("server-too-many-connections"))
    hello = None
    with suppress(TimeoutError):
        hello = messages.read_message(await asyncio.wait_for(socket.receive(), HELLO_SECONDS))
    if not isinstance(hello, messages.Hello):
        raise Refusal("invalid", "The first message must be a hello.")
    keeper = hello.token is not None and socket.keeper
    client = Client(device_of(hello.token) if hello.token else None, keeper, hello.unattended)
    room = await rooms.find(code, socket.address, client.device)
    await room.enter(client)
    return room, client


class _Connection:
    """Lasts until the client goes, or falls so far behind that it had better connect again."""

    def __init__(self, socket: Socket, room: Room, client: Client, rate: Rate) -> None:
        self._socket, self._room, self._client = socket, room, client
        self._allowance = Allowance(rate, Message("server-too-many-messages"))
        self._advice: asyncio.Task[None] | None = None

    async def run(self) -> None:
        work = (self._listen(), self._speak())
        tasks = [asyncio.create_task(job) for job in work]
        try:
            await asyncio.wait(
                [*tasks, self._client.left_behind], return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            for task in filter(None, (*tasks, self._advice)):
                task.cancel()
            self._room.leave(self._client)
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception) and not isinstance(outcome, HungUp):
                raise outcome

    async def _listen(self) -> None:
        with self._refusing():
            await self._room.give_seats_back(self._client)
        while True:
            text = await self._socket.receive()
            with self._refusing():
                self._allowance.spend()
                await self._answer(messages.read_message(text))
            await asyncio.sleep(0)  # Many messages in one packet must not crowd out other tables.

    async def _speak(self) -> None:
        """Nothing is shown until the disk has it, so that a power cut takes back no move."""
        outbox = self._client.outbox
        while True:
            first, following = await outbox.get(), outbox.qsize()
            await self._room.stored.store.synced()
            await self._socket.send(first)
            for _ in range(following):
                await asyncio.sleep(0)  # A long scorecard must not crowd out other tables.
                await self._socket.send(outbox.get_nowait())

    async def _answer(self, message: messages.ClientMessage) -> None:
        match message:
            case messages.Ping() | messages.Hello():
                self._client.tell(Pong())
            case messages.Read():
                self._room.mark_read(self._client)
            case messages.Hurry():
                self._room.hurry(self._client)
            case messages.AskHint() if self._advice and not self._advice.done():
                raise Refusal("busy", Message("server-coach-is-thinking"))
            case messages.AskHint():
                self._advice = asyncio.create_task(self._advise(message))
            case messages.AskPreview(turn=turn):
                self._allowance.spend(cost=0 if turn is None else REPLAY_COST)
                await self._room.preview(self._client, message)
            case messages.MakeMove() | messages.Undo() | messages.Correct():
                with self._refusing(message.id):
                    if isinstance(message, messages.Correct):
                        self._allowance.spend(cost=REPLAY_COST)
                    await self._room.play(self._client, message)
            case messages.SetOptions(id=str(entry)):
                with self._refusing(entry):
                    await self._room.rearrange(self._client, message)
                    self._client.tell(Accepted(entry=entry))
            case _ if isinstance(message, messages.Joining):
                with self._refusing(message.id):
                    self._room.see_to_joiner(self._client, message)
            case _ if isinstance(message, messages.Coming):
                with self._refusing(message.id):
                    self._allowance.spend(cost=REPLAY_COST)
                    await self._room.come_or_go(self._client, message)
            case _:
                await self._room.rearrange(self._client, message)

    async def _advise(self, ask: messages.AskHint) -> None:
        with self._refusing():
            await self._room.advise(self._client, ask)

    @contextmanager
    def _refusing(self, entry: str | None = None) -> Iterator[None]:
        try:
            yield
        except ThreesError as error:
            self._client.tell(Refused.of(error, entry))
