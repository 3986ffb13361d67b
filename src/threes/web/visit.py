"""One WebSocket, from its hello to its close."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from pydantic import BaseModel
from starlette.websockets import WebSocket, WebSocketDisconnect

from threes.errors import ThreesError
from threes.web.arrangement import device_of
from threes.web.company import Client
from threes.web.house import House
from threes.web.limits import Allowance, Rate, household
from threes.web.messages import AskHint, Correct, Hello, Message, Ping, Undo, read_message
from threes.web.refusal import Refusal, Refused
from threes.web.room import Room

HELLO_SECONDS = 10
REWRITE_COST = 4  # More messages that an undo or a correction counts as: it redoes the game.


class Pong(BaseModel):
    """Answers a `ping`."""

    type: Literal["pong"] = "pong"


async def visit(socket: WebSocket, code: str, house: House) -> None:
    address = household(socket.client)
    house.connections[address] += 1
    try:
        with suppress(WebSocketDisconnect):
            await socket.accept()
            try:
                room, client = await _admit(socket, code, house, address)
            except ThreesError as error:
                await socket.send_text(Refused.of(error).model_dump_json())
                await socket.close(1008)
            else:
                await _Stay(socket, room, client, house.limits.messages).run()
    finally:
        house.connections[address] -= 1
        if not house.connections[address]:
            del house.connections[address]


async def _admit(socket: WebSocket, code: str, house: House, address: str) -> tuple[Room, Client]:
    house.requests.spend(address)
    if house.connections[address] > house.limits.connections:
        raise Refusal("busy", "There are too many connections from your address.")
    hello = None
    with suppress(TimeoutError):
        hello = read_message(await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
    if not isinstance(hello, Hello):
        raise Refusal("invalid", "The first message must be a hello.")
    client = Client(device_of(hello.token) if hello.token else None)
    room = house.find(code, address, client.device)
    room.enter(client)
    return room, client


class _Stay:
    """Lasts until the client goes, or falls so far behind that it had better connect again."""

    def __init__(self, socket: WebSocket, room: Room, client: Client, messages: Rate) -> None:
        self._socket, self._room, self._client = socket, room, client
        self._allowance = Allowance(messages, "Too many messages. Wait a moment.")
        self._advice: asyncio.Task[None] | None = None

    async def run(self) -> None:
        work = (self._listen(), _speak(self._socket, self._client))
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
            if isinstance(outcome, Exception) and not isinstance(outcome, WebSocketDisconnect):
                raise outcome

    async def _listen(self) -> None:
        while True:
            text = await _receive(self._socket)
            with self._refusing():
                self._allowance.spend()
                self._answer(read_message(text))
            await asyncio.sleep(0)  # Many messages in one packet must not crowd out other tables.

    def _answer(self, message: Message) -> None:
        match message:
            case Ping() | Hello():
                self._client.tell(Pong())
            case AskHint() if self._advice and not self._advice.done():
                raise Refusal("busy", "The coach is still thinking.")
            case AskHint():
                self._advice = asyncio.create_task(self._advise(message))
            case _:
                if isinstance(message, Undo | Correct):
                    self._allowance.spend(cost=REWRITE_COST)
                self._room.act(self._client, message)

    async def _advise(self, ask: AskHint) -> None:
        with self._refusing():
            await self._room.advise(self._client, ask)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except ThreesError as error:
            self._client.tell(Refused.of(error))


async def _speak(socket: WebSocket, client: Client) -> None:
    while True:
        await socket.send_text(await client.outbox.get())


async def _receive(socket: WebSocket) -> str | None:
    """The next message's text; None if it was binary."""
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return event.get("text")
