"""What one address, one connection or the whole server may ask for."""

import time
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from threes.catalogue import Message
from threes.hosted.refusal import Refusal
from threes.table.change import Checked
from threes.table.table import Table

MAX_MESSAGE = 4096  # Bytes in a socket message or a request's body.
MAX_UPLOAD = 4_000_000  # Bytes in a file.
BLOCK = 4  # Kilobytes that even the least file takes on a disk.


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Each is above what a big party behind one address brings."""

    requests: Rate = Rate(1000, 100)  # From one address.
    wrong_codes: Rate = Rate(60, 1 / 6)  # From one address.
    new_tables: Rate = Rate(100, 1 / 10)  # From one address.
    imports: Rate = Rate(50_000, 1)  # Kilobytes of games kept for one address.
    messages: Rate = Rate(100, 20)  # On one connection.
    connections: int = 300  # From one address.
    watchers: int = 100  # At one table.
    tabs: int = 8  # Connections of one player's device to one table.
    open_tables: int = 2000
    changes: int = 50_000  # In the life of one table.
    entry: int = 256  # Characters in one entry of real dice.
    turn: int = 1000  # Events in one turn of real dice.
    events: int = 20_000  # In one game. A hundred rounds at twelve seats take up to 13,200.
    history: int = 150_000  # Events in the life of one table: those undone or replayed count too.
    waiting_hints: int = 64
    waiting_reviews: int = 16  # Short ones, and as many long.
    waiting_chances: int = 8  # Lobbies' chances, and as many searches for fair head starts.

    def check_changes(self, version: int) -> None:
        if version >= self.changes:
            raise Refusal("busy", Message("server-game-too-long"))

    def check_entry(self, words: str) -> None:
        if len(words) > self.entry:
            raise Refusal("large", Message("server-entry-too-long", most=self.entry))

    def check_events(self, table: Table, checked: Checked) -> None:
        """Whatever the table's size, an undo is allowed."""
        record, kind, added = table.record, checked.change.kind, len(checked.steps)
        if kind == "undo":
            return
        # Room is kept for a whole game, so that corrections never stop one from ending.
        if checked.record and table.size > self.history - 2 * self.events:
            raise Refusal("busy", Message("server-too-many-corrections"))
        length = checked.record.length if checked.record else record.length + added
        if length > self.events or table.size + added > self.history:
            raise Refusal("busy", Message("server-game-too-long"))
        goes_on = kind == "entry" and checked.basis.turn_begun and not checked.steps[-1].end
        if goes_on and len(record.turns[-1].events) + added > self.turn:
            raise Refusal("large", Message("server-turn-too-long", most=self.turn))


class Allowance:
    """A token bucket for each key. A bucket that has refilled is forgotten."""

    def __init__(self, rate: Rate, complaint: Message) -> None:
        self._rate, self._complaint = rate, complaint
        self._spent: dict[str, tuple[float, float]] = {}  # How much, as of when.

    def check(self, key: str = "", cost: int = 1) -> float:
        """Refuse if `cost` is more than is left; otherwise say how much is in use."""
        used = self._used(key)
        if used + cost > self._rate.burst:
            raise Refusal("busy", self._complaint)
        return used

    def spend(self, key: str = "", cost: int = 1) -> None:
        self._spent[key] = (self.check(key, cost) + cost, time.monotonic())

    def forget_idle(self) -> None:
        self._spent = {key: spent for key, spent in self._spent.items() if self._used(key)}

    def _used(self, key: str) -> float:
        amount, when = self._spent.get(key, (0.0, 0.0))
        return max(0.0, amount - (time.monotonic() - when) * self._rate.per_second)


def check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal("large", Message("server-body-too-large", most=most))


def household(client: tuple[str, int] | None) -> str:
    """The address that limits count. One home has a whole IPv6 network to choose from."""
    host = client[0] if client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
