"""The devices that are connected to a table at this moment, what they ask for, and are told."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from threes.catalogue import language, speaking
from threes.hosted.arrangement import Arrangement
from threes.web.notices import Notice

MAX_BACKLOG = 256
DEVICES_REMEMBERED = 256  # Anyone can make up a device, so the oldest are forgotten.


@dataclass(eq=False)
class SeatRequest:
    """It is a device's, so it lasts through a dropped link or a reload."""

    device: str
    name: str
    joining: bool = False  # Whether it is for a new seat, in a game that has started.
    asked_at: float = field(default_factory=time.monotonic)
    answer: Literal["allowed", "refused"] | None = None
    answered_by: str | None = None  # None for a device with no seat.


class Client:
    """One connection. Telling it something never waits, so a slow one holds nobody up."""

    def __init__(self, device: str | None, keeper: bool = False, unattended: bool = False) -> None:
        self.device, self.language = device, language()
        self.keeper = keeper  # Whether it has the key that only the server's computer is shown.
        self.unattended = unattended  # Whether it connected with nobody looking.
        self.outbox: asyncio.Queue[str] = asyncio.Queue(MAX_BACKLOG)
        self.left_behind: asyncio.Future[None] = asyncio.Future()  # Once it has missed a message.

    def tell(self, view: BaseModel | str) -> None:
        if self.left_behind.done():
            return
        if self.outbox.full():
            self.left_behind.set_result(None)
        else:
            self.outbox.put_nowait(view if isinstance(view, str) else view.model_dump_json())


def by_language(clients: Iterable[Client]) -> dict[str, list[Client]]:
    """What is told to many is put into words once for each of these groups."""
    readers: dict[str, list[Client]] = {}
    for client in clients:
        readers.setdefault(client.language, []).append(client)
    return readers


class Presence:
    def __init__(self) -> None:
        self.clients: list[Client] = []
        self.devices: Counter[str | None] = Counter()
        self.requests: dict[str | None, SeatRequest] = {}  # Each device's latest, oldest first.
        self.askers: dict[str, SeatRequest] = {}  # Those unanswered, by the name on the seat.
        self.notices: dict[str | None, list[Notice]] = {}  # Unread, by device.

    def add(self, client: Client) -> None:
        self.clients.append(client)
        self.devices[client.device] += 1

    def remove(self, client: Client) -> None:
        self.clients.remove(client)
        self.devices -= Counter([client.device])

    def has(self, device: str | None) -> bool:
        return device is not None and device in self.devices

    def acting_host(self, arrangement: Arrangement) -> str | None:
        """The host, unless away or sitting out. Then it is the first player who is here."""
        seats, host = arrangement.seats, arrangement.host
        playing = [seat.owner for seat in seats if not (seat.bot or seat.left)]
        sitting_out = {seat.owner for seat in seats}.difference(playing)
        first = None if host in sitting_out else host
        line = (first, *playing, host, *(seat.owner for seat in seats))
        return next(filter(self.has, line), None)

    def ask(self, client: Client, name: str, joining: bool = False) -> None:
        """This takes the place of the device's last request, and of any other for the seat."""
        assert client.device
        self._withdraw(client.device)
        self.answer(name, False, None)
        if len(self.requests) == DEVICES_REMEMBERED:
            self._withdraw(next(iter(self.requests)))
        request = SeatRequest(client.device, name, joining)
        self.requests[client.device] = self.askers[name] = request

    def is_asked_for(self, name: str) -> bool:
        """Whether a device that is here waits for this seat. One that has gone keeps nobody out."""
        return name in self.askers and self.has(self.askers[name].device)

    def answer(self, name: str, allowed: bool, by: str | None) -> None:
        if request := self.askers.pop(name, None):
            request.answer, request.answered_by = "allowed" if allowed else "refused", by

    def notify(self, device: str, notice: Notice) -> None:
        """It takes the place of an unread one that says the same of the same seat."""
        unread = self.notices.pop(device, [])
        if len(self.notices) == DEVICES_REMEMBERED:
            del self.notices[next(iter(self.notices))]
        others = (old for old in unread if (old.kind, old.name) != (notice.kind, notice.name))
        self.notices[device] = [*others, notice]

    def has_news_for(self, device: str | None) -> bool:
        return device in self.requests or device in self.notices

    def mark_read(self, device: str | None) -> None:
        self.notices.pop(device, None)
        if (request := self.requests.get(device)) and request.answer:
            self._withdraw(device)

    def settle(self, arrangement: Arrangement, by: str | None) -> None:
        """Answer the requests for seats that have gone to their askers, or gone altogether."""
        owners = {seat.name: seat.owner for seat in arrangement.seats}
        for name, asker in list(self.askers.items()):
            if not asker.joining:
                if name not in owners or owners[name] == asker.device:
                    self.answer(name, name in owners, by)
            elif owners.get(name) == asker.device:
                self._withdraw(asker.device)  # The game itself tells everyone.
            elif name in owners:
                self.answer(name, False, by)

    def tell(self, view: Callable[[], BaseModel]) -> None:
        for code, readers in by_language(self.clients).items():
            with speaking(code):
                text = view().model_dump_json()
            for client in readers:
                client.tell(text)

    def _withdraw(self, device: str | None) -> None:
        if (request := self.requests.pop(device, None)) and not request.answer:
            del self.askers[request.name]
