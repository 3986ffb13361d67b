"""All the tables of one server: creating them, finding them by code, and closing idle ones."""

import asyncio
import secrets
import time
from collections import Counter
from uuid import uuid4

from threes.catalogue import Message
from threes.escaping import quoted
from threes.history.notes import deleted_tables
from threes.hosted.arrangement import Arrangement, device_of
from threes.hosted.refusal import Refusal
from threes.hosted.store import Store
from threes.hosted.stored import StoredTable
from threes.web.limits import Allowance, Limits
from threes.web.messages import NewTable, Person
from threes.web.room import Room
from threes.web.thinking import Lanes

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so no words, and nothing like a 0 or a 1.
CODE_LENGTH = 5
IDLE_SECONDS = 120
CHECKPOINT_SECONDS = 10
OPENINGS_KEPT = 1000  # How many requests for a table are known again, if they are repeated.
PACE = 1.1  # Seconds between a bot's moves.


class Rooms:
    def __init__(
        self, store: Store, limits: Limits, pace: float = PACE, lanes: Lanes | None = None
    ) -> None:
        self.store, self.limits, self.lanes = store, limits, lanes or Lanes(limits)
        self.keeper_key = uuid4().hex
        self.connections: Counter[str] = Counter()  # By address.
        self.requests = Allowance(limits.requests, Message("server-too-many-requests"))
        self.imports = Allowance(limits.imports, Message("server-too-much-imported"))
        self._guesses = Allowance(limits.wrong_codes, Message("server-too-many-wrong-codes"))
        self._new_tables = Allowance(limits.new_tables, Message("server-too-many-new-tables"))
        self._pace = pace
        self._open: dict[str, Room] = {}
        self._openings: dict[int, str] = {}  # Codes, by the hash of their request. Oldest first.
        self._loading: dict[str, asyncio.Task[StoredTable | None]] = {}

    def is_keeper(self, key: str | None) -> bool:
        return secrets.compare_digest((key or "").encode(), self.keeper_key.encode())

    async def create(self, request: NewTable, address: str) -> str:
        """The code of a new table. A request with an id, or for a rematch, can be repeated."""
        host = device_of(request.token)
        if request.after is not None:
            room = await self.find(request.after, address, host)
            return await self._rematch(room, request, address)
        await self.store.ready()
        if request.id is None:
            return self.add(_arranged(request), address)
        opening = hash(request.model_dump_json())
        if opening not in self._openings or self._openings[opening] in deleted_tables():
            self._openings[opening] = self.add(_arranged(request), address)
        if len(self._openings) > OPENINGS_KEPT:
            del self._openings[next(iter(self._openings))]
        return self._openings[opening]

    async def find(self, typed: str, address: str, device: str | None = None) -> Room:
        code, stored = typed.strip().upper(), None
        if code not in self._open and len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS):
            stored = await self._load(code)
        if room := self._open.get(code):  # Someone else may have opened it meanwhile.
            stored = room.stored
        if stored is None:
            self._guesses.spend(address)
            raise Refusal("missing", Message("server-no-table", code=quoted(code)))
        # A guesser must not learn that a guess was right, but must not lock players out either.
        if not stored.arrangement.is_member(device):
            self._guesses.check(address)
        if code in deleted_tables():
            raise Refusal("missing", Message("server-table-deleted", code=code))
        if room is None:
            self._make_space()
            room = self._open_room(stored)
        room.last_visit = time.monotonic()
        return room

    async def keep_house(self) -> None:
        """Housekeeping, for as long as the server runs."""
        try:
            while True:
                for second in range(1, 31):
                    await asyncio.sleep(1)
                    if second % CHECKPOINT_SECONDS == 0:
                        await self.store.checkpoint()
                    for count, room in enumerate(list(self._open.values())):
                        room.check_clock()
                        if count % 20 == 0:
                            await asyncio.sleep(0)  # Or moves would wait for every table's clock.
                self._close_idle(IDLE_SECONDS)
                for allowance in (self.requests, self.imports, self._guesses, self._new_tables):
                    allowance.forget_idle()
        finally:
            self.lanes.close()

    async def _rematch(self, room: Room, request: NewTable, address: str) -> str:
        await self.store.ready()
        host, before = device_of(request.token), room.stored.arrangement
        if not (before.is_member(host) and room.stored.finished):
            raise Refusal("forbidden", Message("server-rematch-is-for-players"))
        if before.rematch is None or before.rematch in deleted_tables():
            carried = Arrangement.new(request.options, host, before)
            carried = carried.without_lobby() if request.start else carried
            code = self.add(carried.but(after=room.stored.code), address)
            room.arrange(before.but(rematch=code))
            return code
        if request.as_asked:
            following = await self.find(before.rematch, address, host)
            await self.store.ready()
            if following.stored.arrangement.started:
                raise Refusal("stale", Message("server-rematch-begun", code=before.rematch))
            following.change_game(request.options, host)
        return before.rematch

    def add(self, arrangement: Arrangement, address: str) -> str:
        self._new_tables.spend(address)
        self._make_space()
        code = _new_code()
        while self.store.has(code):
            code = _new_code()
        stored = StoredTable(self.store, code, arrangement)
        stored.arrange(arrangement)
        self._open_room(stored)
        return code

    async def _load(self, code: str) -> StoredTable | None:
        """Everyone who comes back to a table at once waits for the same reading of it."""
        if code not in self._loading:
            task = asyncio.create_task(self.lanes.replays.run(StoredTable.load, self.store, code))
            task.add_done_callback(lambda _: self._loading.pop(code))
            self._loading[code] = task
        return await asyncio.shield(self._loading[code])

    def _open_room(self, stored: StoredTable) -> Room:
        room = Room(stored, self.limits, self.lanes, self._pace, self._tell_table_at)
        self._open[stored.code] = room
        return room

    def _tell_table_at(self, code: str) -> None:
        if room := self._open.get(code):
            room.tell_table()

    def _make_space(self) -> None:
        if len(self._open) >= self.limits.open_tables:
            self._close_idle(0)
        if len(self._open) >= self.limits.open_tables:
            raise Refusal("busy", Message("server-too-many-open-tables"))

    def _close_idle(self, seconds: float) -> None:
        """A closed table is only out of memory: its code opens it again."""
        since = time.monotonic() - seconds
        for code, room in list(self._open.items()):
            if not room.in_use and room.last_visit <= since:
                self._open.pop(code).close()


def _arranged(request: NewTable) -> Arrangement:
    host = device_of(request.token)
    table = Arrangement.new(request.options, host)
    # People first, so that it is a bot that is numbered if it shares a name with one of them.
    people = [player for player in request.players if isinstance(player, Person)]
    for person in people:
        table = table.with_person(person.name, host)
    names = list(table.names)
    for seat, player in enumerate(request.players):
        if not isinstance(player, Person):
            table = table.with_bot(player.bot)
            names.insert(seat, table.names[-1])
    table = table.in_order(names)
    return table.without_lobby() if request.start else table


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
