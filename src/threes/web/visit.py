"""One WebSocket, from its hello to its close."""

import asyncio
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel
from starlette.websockets import WebSocket, WebSocketDisconnect

from threes.errors import ThreesError
from threes.web.arrangement import device_of
from threes.web.company import Client
from threes.web.house import House
from threes.web.limits import Allowance, household
from threes.web.messages import AskHint, Correct, Hello, Ping, Undo, read_message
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
                await _stay(socket, room, client, house)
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


async def _stay(socket: WebSocket, room: Room, client: Client, house: House) -> None:
    """Until the client goes, or falls so far behind that it is better off connecting again."""
    allowance = Allowance(house.limits.messages, "Too many messages. Wait a moment.")
    work = (_listen(socket, room, client, allowance), _speak(socket, client), client.lagging.wait())
    tasks = [asyncio.create_task(job) for job in work]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        room.leave(client)
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception) and not isinstance(outcome, WebSocketDisconnect):
            raise outcome


async def _listen(socket: WebSocket, room: Room, client: Client, allowance: Allowance) -> None:
    while True:
        text = await _receive(socket)
        try:
            allowance.spend()
            match message := read_message(text):
                case Ping() | Hello():
                    client.tell(Pong())
                case AskHint():
                    await room.advise(client, message)
                case Undo() | Correct():
                    allowance.spend(cost=REWRITE_COST)
                    room.act(client, message)
                case _:
                    room.act(client, message)
        except ThreesError as error:
            client.tell(Refused.of(error))
        await asyncio.sleep(0)  # Messages that came in one packet must not crowd out other tables.


async def _speak(socket: WebSocket, client: Client) -> None:
    while True:
        await socket.send_text(await client.outbox.get())


async def _receive(socket: WebSocket) -> str | None:
    """The next message's text; None if it was binary."""
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return event.get("text")
