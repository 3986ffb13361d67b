"""All the tables of one server: creating them, finding them by code, and closing idle ones."""

import asyncio
import secrets
import time
from collections import Counter

from threes.errors import quoted
from threes.web.arrangement import Arrangement, device_of
from threes.web.limits import Allowance, Limits
from threes.web.messages import NewTable
from threes.web.refusal import Refusal
from threes.web.room import Room
from threes.web.store import Store
from threes.web.stored import StoredTable
from threes.web.thinking import Thinking

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so no words, and nothing like a 0 or a 1.
CODE_LENGTH = 5
IDLE_SECONDS = 120
PACE = 1.1  # Seconds between a bot's moves.


class House:
    def __init__(self, store: Store, limits: Limits, pace: float = PACE) -> None:
        self.limits = limits
        self.connections: Counter[str] = Counter()  # By address.
        self.requests = Allowance(limits.requests, "Too many requests. Wait a moment.")
        self._guesses = Allowance(limits.wrong_codes, "Too many wrong codes. Wait a minute.")
        self._new_tables = Allowance(limits.new_tables, "Too many new tables. Wait a minute.")
        self._store, self._pace, self._lanes = store, pace, Thinking(limits)
        self._rooms: dict[str, Room] = {}

    def create(self, request: NewTable, address: str) -> str:
        """The code of a new table. Asking twice for one table's rematch gives the same code."""
        host = device_of(request.token)
        if request.after is None:
            return self._create(Arrangement.new(request.options, host), address)
        room = self.find(request.after, address, host)
        before = room.stored.arrangement
        if not (before.is_member(host) and room.stored.finished):
            raise Refusal("forbidden", "A rematch is for a finished game's players to call.")
        if before.rematch:
            return before.rematch
        code = self._create(Arrangement.new(request.options, host, before.seats), address)
        room.arrange(before.but(rematch=code))
        return code

    def find(self, typed: str, address: str, device: str | None = None) -> Room:
        code = typed.strip().upper()
        plausible = len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS)
        room = self._rooms.get(code)
        stored = room.stored if room else plausible and StoredTable.load(self._store, code)
        if not stored:
            self._guesses.spend(address)
            raise Refusal("missing", f"There is no table {quoted(code)}. Check the code.")
        # A guesser must not learn that a guess was right, but must not lock players out either.
        if not stored.arrangement.is_member(device):
            self._guesses.check(address)
        if room is None:
            self._make_space()
            room = self._open(stored)
        room.last_visit = time.monotonic()
        return room

    async def keep(self) -> None:
        """Housekeeping, for as long as the server runs."""
        try:
            while True:
                for _ in range(30):
                    await asyncio.sleep(1)
                    await asyncio.to_thread(self._store.flush)
                self._close_idle(IDLE_SECONDS)
                for allowance in (self.requests, self._guesses, self._new_tables):
                    allowance.forget_idle()
        finally:
            self._lanes.close()

    def _create(self, arrangement: Arrangement, address: str) -> str:
        self._new_tables.spend(address)
        self._make_space()
        while self._store.read(code := "".join(map(secrets.choice, [CODE_LETTERS] * CODE_LENGTH))):
            continue
        stored = StoredTable(self._store, code, arrangement)
        stored.arrange(arrangement)
        self._open(stored)
        return code

    def _open(self, stored: StoredTable) -> Room:
        self._rooms[stored.code] = Room(stored, self.limits, self._lanes, self._pace)
        return self._rooms[stored.code]

    def _make_space(self) -> None:
        if len(self._rooms) >= self.limits.open_tables:
            self._close_idle(0)
        if len(self._rooms) >= self.limits.open_tables:
            raise Refusal("busy", "The server has as many tables open as it can. Try again later.")

    def _close_idle(self, seconds: float) -> None:
        """A closed table is only out of memory: its code opens it again."""
        since = time.monotonic() - seconds
        self._rooms = {
            code: room
            for code, room in self._rooms.items()
            if room.company.clients or room.last_visit > since
        }
