"""Who may do what at a table. Each function gives what a request comes to, or refuses it."""

import time
from dataclasses import dataclass
from typing import Literal

from threes.bots.kinds import DEFAULT_KIND
from threes.catalogue import Message, Sentences, Text
from threes.errors import IllegalMove, SettingError
from threes.hosted.arrangement import Arrangement
from threes.hosted.refusal import Refusal
from threes.hosted.stored import StoredTable
from threes.present import corrections
from threes.table.correct import Correction
from threes.table.undo import Rearranged
from threes.web import messages
from threes.web.presence import Client, Presence

PATIENCE = 60  # Seconds that a table waits for someone who is connected, but does nothing.

SeatAction = Literal["bot", "player", "claimant", "refuse", "claim", "unseat"]


def stands_still(stored: StoredTable) -> bool:
    return not stored.finished and time.monotonic() - stored.changed_at >= PATIENCE


def stalled_seat(stored: StoredTable) -> int | None:
    """The person for whom a game has waited too long."""
    if stored.arrangement.started and stands_still(stored) and not stored.table.bot_to_move:
        return stored.table.state.seat
    return None


def ignored_requests(presence: Presence) -> list[str]:
    """The seats that were asked for too long ago."""
    requests = presence.askers.values()
    return [each.name for each in requests if time.monotonic() - each.asked_at >= PATIENCE]


@dataclass(slots=True)
class Rights:
    """Of one client at one table, at this moment."""

    client: Client
    stored: StoredTable
    presence: Presence

    @property
    def is_host(self) -> bool:
        host = self.presence.acting_host(self.stored.arrangement)
        return host is not None and host == self.client.device

    @property
    def may_start(self) -> bool:
        waited = self._member and stands_still(self.stored)
        return not self.stored.arrangement.started and (
            self.is_host or self.client.keeper or waited
        )

    @property
    def has_a_seat(self) -> bool:
        """Whether anyone on this device is still in the game."""
        seats = self.stored.arrangement.seats
        return any(self._owns(index) and not seat.left for index, seat in enumerate(seats))

    @property
    def may_rearrange(self) -> bool:
        """Whether it may change who is playing, or end the game."""
        trusted = self.has_a_seat or self.is_host or self.client.keeper
        return self.stored.arrangement.started and trusted

    def may_take_out(self, index: int) -> bool:
        seat = self.stored.arrangement.seats[index]
        if seat.left or self.stored.finished or not self.may_rearrange:
            return False
        return self.is_host or seat.bot is not None or self._looks_after(index)

    def may(self, index: int) -> list[SeatAction]:
        seat, own = self.stored.arrangement.seats[index], self._owns(index)
        actions: list[SeatAction] = []
        if self.client.device is None:
            return actions
        if seat.owner is not None:
            asked = seat.name in self.presence.askers
            if not (self.stored.finished or seat.left) and self._looks_after(index):
                actions.append("player" if seat.bot else "bot")
            if asked and self.decides(index):
                actions += ["claimant", "refuse"]
            if not own and (self.client.keeper or not self.presence.is_asked_for(seat.name)):
                actions.append("claim")
        if not self.stored.arrangement.started and (own or self.is_host or self.client.keeper):
            actions.append("unseat")
        return actions

    def may_amend(self, index: int) -> bool:
        """Whether this client may undo or correct what was entered for a seat."""
        return self._owns(index) or self.is_host

    def decides(self, index: int) -> bool:
        """Whether a request for a seat comes to this client."""
        seat = self.stored.arrangement.seats[index]
        if self._owns(index) or self.client.keeper:
            return True
        if not self.presence.has(seat.owner):
            return self._member
        asker = self.presence.askers.get(seat.name)
        impartial = self._member and asker is not None and asker.device != self.client.device
        return impartial and seat.name in ignored_requests(self.presence)

    def arranged(self, message: messages.Arranging) -> Arrangement:
        now, device = self.stored.arrangement, self._device
        require(not now.started, Message("rights-started"))
        match message:
            case messages.Sit(name=name):
                return now.with_person(name, device)
            case messages.Entropy(entropy=entropy):
                require(now.wants_entropy(device), Message("rights-entropy-once"))
                return now.with_entropy(device, entropy)
            case messages.Unseat(name=name):
                seat = now.seat_of(name)
                require("unseat" in self.may(seat), Message("rights-host-unseats"))
                return now.without(seat)
            case messages.Start():
                require(self.may_start, Message("rights-host-only"))
                return now.with_start()
        require(self.is_host, Message("rights-host-only"))
        match message:
            case messages.AddBot(kind=kind):
                return now.with_bot(kind)
            case messages.Order(names=names):
                return now.in_rolled_order() if names is None else now.in_order(names)
            case messages.SetOptions(options=options):
                return now.with_options(options)
            case messages.HeadStarts(points=points):
                named = {now.names[now.seat_of(name)]: n for name, n in points.items()}
                return now.with_head_starts({s.name: s.head_start for s in now.seats} | named)

    def claimed(self, name: str) -> int:
        """A seat that this client may ask for."""
        device, index = self._device, self._persons_seat(name)
        owner = self.stored.arrangement.seats[index].owner
        require(owner != device, Message("rights-already-yours"))
        require("claim" in self.may(index), Message("rights-already-asked"))
        return index

    def handed(self, message: messages.HandOver) -> Arrangement:
        """Unchanged for a no. Asking for a seat to stay as it is counts as one."""
        now, index = self.stored.arrangement, self._persons_seat(message.name)
        seat = now.seats[index]
        trusted = self._member or self.client.keeper
        require(trusted, Message("rights-player-hands-over"))
        if message.to in ("claimant", "refuse"):
            if not (asker := self.presence.askers.get(seat.name)):
                raise Refusal("stale", Message("rights-nobody-asks", name=seat.name))
            require(self.decides(index), Message("rights-may-answer", name=seat.name))
            if message.to == "refuse":
                return now
            return now.with_owner(index, asker.device, self.presence.has(seat.owner))
        require(self._looks_after(index), Message("rights-may-move", name=seat.name))
        if (message.to == "bot") == bool(seat.bot):
            return now
        require(not self.stored.finished, Message("rights-game-over"))
        require(not seat.left, Message("coming-has-left"))
        if message.to == "player":
            return now.with_seat(index, bot=None, until_back=False)
        # A page that was open all along may reload by itself, which shows nobody to be back.
        away = not self.presence.has(seat.owner)
        return now.with_seat(index, bot=DEFAULT_KIND, until_back=away)

    def revealed(self) -> Arrangement:
        require(self.may_rearrange, Message("rights-watching"))
        require(self.stored.finished, Message("rights-secret-at-the-end"))
        return self.stored.arrangement.but(revealed=True)

    def check_version(self, version: int) -> None:
        require(self._member, Message("rights-watching"))
        if version != self.stored.version:
            raise Refusal("stale", Message("rights-moved-on"))

    def check_turn(self, version: int) -> None:
        table = self.stored.table
        self.check_version(version)
        if table.state.finished:
            raise IllegalMove(Message("rights-game-over"))
        name = table.names[table.state.seat]
        require(self._owns(table.state.seat), Message("rights-whose-turn", name=name))
        require(not table.bot_to_move, Message("rights-bot-stands-in", name=name))

    def check_hurrying(self) -> None:
        require(self.may_rearrange, Message("rights-only-players-hurry"))

    def check_undo(self, version: int) -> None:
        self.check_version(version)
        if undoable := self.stored.table.undoable:
            require(self.stored.undoable is not None, Message("rights-secret-is-out"))
            shared = isinstance(undoable.done, Rearranged) and self.may_rearrange
            require(shared or self.may_amend(undoable.seat), Message("rights-host-undoes"))

    def check_correcting(self, version: int, turn: int) -> None:
        self.check_version(version)
        turns = self.stored.table.record.turns
        if 0 <= turn < len(turns):
            require(self.may_amend(turns[turn].seat), Message("rights-host-corrects"))

    def check_loss(self, correction: Correction, drop: bool) -> None:
        """What a correction does to later turns must be asked for, and by the host."""
        if not (correction.needs_drop or correction.supplied):
            return
        loss = corrections.loss(correction)
        require(self.is_host, Sentences(loss, Message("rights-ask-the-host")))
        if correction.needs_drop and not drop:
            raise Refusal("misfit", loss)

    @property
    def _device(self) -> str:
        if self.client.device is None:
            raise Refusal("forbidden", Message("rights-watching"))
        return self.client.device

    @property
    def _member(self) -> bool:
        return self.stored.arrangement.is_member(self.client.device)

    def _owns(self, index: int) -> bool:
        owner = self.stored.arrangement.seats[index].owner
        return owner is not None and owner == self.client.device

    def _looks_after(self, index: int) -> bool:
        """Any player may see to a seat that is left, since the host may be the one who left."""
        if self._owns(index) or self.client.keeper:
            return True
        away = not self.presence.has(self.stored.arrangement.seats[index].owner)
        return self._member and (away or stalled_seat(self.stored) == index)

    def _persons_seat(self, name: str) -> int:
        index = self.stored.arrangement.seat_of(name)
        if self.stored.arrangement.seats[index].owner is None:
            raise SettingError(Message("rights-bots-seat"))
        return index


def require(allowed: bool, otherwise: Text) -> None:
    if not allowed:
        raise Refusal("forbidden", otherwise)
