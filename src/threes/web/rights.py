"""Who may do what at a table. Each function gives what a request comes to, or refuses it."""

import time
from dataclasses import dataclass

from threes.bots.kinds import DEFAULT_KIND
from threes.errors import IllegalMove, SettingError, counted
from threes.record.model import Record
from threes.table.correct import corrected
from threes.web.arrangement import Arrangement
from threes.web.company import Company
from threes.web.messages import AddBot, Arranging, Correct, Entropy, Hand, Order, Sit, Start, Unseat
from threes.web.refusal import Refusal
from threes.web.stored import StoredTable

PATIENCE = 60  # Seconds without a move, after which a player who is connected counts as absent.


@dataclass(frozen=True)
class Rights:
    """Of one device at one table."""

    device: str
    stored: StoredTable
    company: Company

    def arranged(self, message: Arranging) -> Arrangement:
        now = self.stored.arrangement
        _require(not now.started, "The game has started. You can watch, and join the rematch.")
        match message:
            case Sit(name=name):
                return now.with_person(name, self.device)
            case Entropy(entropy=entropy):
                _require(
                    now.wants_entropy(self.device), "Each player's device adds to the dice once."
                )
                return now.but(entropy={**now.entropy, self.device: entropy})
            case Unseat(name=name):
                seat = now.seat_of(name)
                _require(self._owns(seat) or self._hosts, "Only the host can unseat someone else.")
                return now.without(seat)
        _require(self._hosts, "Only the host can do that.")
        match message:
            case AddBot(kind=kind):
                return now.with_bot(kind)
            case Order(names=names):
                return now.in_rolled_order() if names is None else now.in_order(names)
            case Start():
                return now.but(started=True)

    def claimed(self, name: str) -> str:
        """The name on a seat that this device may ask for."""
        seat = self.stored.arrangement.seats[self._persons_seat(name)]
        _require(seat.owner != self.device, "That seat is already yours.")
        _require(seat.name not in self.company.claims, "Someone is already asking for that seat.")
        return seat.name

    def handed(self, message: Hand) -> Arrangement:
        now, index = self.stored.arrangement, self._persons_seat(message.name)
        seat = now.seats[index]
        if not self._owns(index):
            _require(self._hosts, "Only the host can hand on someone else's seat.")
            stalled = message.to == "bot" and self._holds_up_the_game(index)
            here = f"{seat.name} is here. A bot can stand in after a minute without a move."
            _require(stalled or not self.company.has(seat.owner), here)
        if message.to != "claimant":
            return now.with_seat(index, bot=DEFAULT_KIND if message.to == "bot" else None)
        if seat.name not in self.company.claims:
            raise Refusal("stale", f"Nobody is asking for {seat.name}'s seat now.")
        return now.with_seat(index, owner=self.company.claims[seat.name].device, bot=None)

    def check_turn(self, version: int) -> None:
        table = self.stored.table
        _require(self.stored.arrangement.is_member(self.device), "You are watching, not playing.")
        self._check_version(version)
        if table.state.finished:
            raise IllegalMove("The game is over.")
        name = table.names[table.state.seat]
        _require(self._owns(table.state.seat), f"It is {name}'s turn.")
        _require(not table.bot_to_move, f"A bot is playing for {name}: take the seat back first.")

    def check_undo(self, version: int) -> None:
        self._check_version(version)
        table = self.stored.table
        entered = (turn.seat for turn in reversed(table.record.turns) if not table.bots[turn.seat])
        own = self._owns(next(entered, table.state.seat))
        _require(own or self._hosts, "Only the host can take back someone else's entry.")

    def correction(self, message: Correct) -> Record:
        self._check_version(message.version)
        record = self.stored.table.record
        _require(self.stored.arrangement.is_member(self.device), "You are watching, not playing.")
        mended = corrected(record, message.turn, message.words)
        own = self._owns(record.turns[message.turn].seat)
        _require(own or self._hosts, "Only the host can correct someone else's turn.")
        if mended.dropped:
            loss = f"{mended.why} {counted(len(mended.dropped), 'later turn')} would be dropped."
            _require(self._hosts, f"{loss} Ask the host to make this correction.")
            if not message.drop:
                raise Refusal("misfit", loss)
        return mended.record

    @property
    def _hosts(self) -> bool:
        return self.company.is_host(self.device, self.stored.arrangement)

    def _owns(self, seat: int) -> bool:
        return self.stored.arrangement.seats[seat].owner == self.device

    def _holds_up_the_game(self, seat: int) -> bool:
        to_move = self.stored.arrangement.started and self.stored.table.state.seat == seat
        return to_move and time.monotonic() - self.stored.changed_at >= PATIENCE

    def _persons_seat(self, name: str) -> int:
        index = self.stored.arrangement.seat_of(name)
        if self.stored.arrangement.seats[index].owner is None:
            raise SettingError("That seat is a bot's own.")
        return index

    def _check_version(self, version: int) -> None:
        if version != self.stored.version:
            raise Refusal("stale", "The table has moved on since then, so that was not done.")


def _require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refusal("forbidden", otherwise)
