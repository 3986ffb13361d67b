"""The devices that are connected to a table at this moment."""

import asyncio
from collections import Counter

from pydantic import BaseModel

from threes.web.arrangement import Arrangement

MAX_BACKLOG = 256


class Client:
    """One connection. Telling it something never waits, so a slow one holds nobody up."""

    def __init__(self, device: str | None) -> None:
        self.device = device
        self.outbox: asyncio.Queue[str] = asyncio.Queue(MAX_BACKLOG)
        self.left_behind: asyncio.Future[None] = asyncio.Future()  # Once it has missed a message.

    def tell(self, view: BaseModel | str) -> None:
        if self.left_behind.done():
            return
        if self.outbox.full():
            self.left_behind.set_result(None)
        else:
            self.outbox.put_nowait(view if isinstance(view, str) else view.model_dump_json())


class Company:
    def __init__(self) -> None:
        self.clients: list[Client] = []
        self.devices: Counter[str | None] = Counter()
        self.claims: dict[str, Client] = {}  # By the name on the seat.

    def add(self, client: Client) -> None:
        self.clients.append(client)
        self.devices[client.device] += 1

    def remove(self, client: Client) -> None:
        self.clients.remove(client)
        self.devices -= Counter([client.device])
        self.claims = {name: asker for name, asker in self.claims.items() if asker is not client}

    def has(self, device: str | None) -> bool:
        return device is not None and device in self.devices

    def is_host(self, device: str | None, arrangement: Arrangement) -> bool:
        """While the host is away, the first player who is here stands in."""
        line = (arrangement.host, *(seat.owner for seat in arrangement.seats))
        return device is not None and device == next(filter(self.has, line), None)

    def tell(self, view: BaseModel) -> None:
        text = view.model_dump_json()
        for client in self.clients:
            client.tell(text)
