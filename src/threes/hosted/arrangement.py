"""Everything about a web table but its moves: the game, who sits where, and the dice's secret."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from threes.bots.kinds import DEFAULT_KIND, bots_for, built_in
from threes.catalogue import Message
from threes.dice import DiceStream, commitment_to, roll_for_order
from threes.errors import SettingError
from threes.escaping import quoted
from threes.games.base import MAX_SEATS, Rules
from threes.games.settings import Value, name_key
from threes.record.model import Header, Proof, Record
from threes.record.names import checked_names
from threes.record.read import read_record
from threes.record.write import write_record
from threes.registry import game_named
from threes.table.seating import bot_name

HEAD_START = "head-start"


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Options(Frozen):
    """What the host chose."""

    game: str
    settings: dict[str, Value | list[int] | dict[str, int]] = Field(
        default={}, description="House rules, as in a record. A `head-start` moves to the seats."
    )
    sitting: Literal["phone-each", "one-phone", "real-dice"] = "phone-each"
    hints: bool = False
    chances: bool = Field(default=False, description="Whether everyone sees the win-chance bar.")


class Seat(Frozen):
    name: str
    owner: str | None = None  # A person's device. It stays while a bot stands in for them.
    bot: str | None = None
    until_back: bool = False  # Whether the bot leaves by itself when the person connects.
    rolled: tuple[int, ...] = ()  # For the order of play.
    head_start: int = 0
    left: bool = False  # Whether they have left the game. Their seat stays, with their score.


class Arrangement(Frozen):
    options: Options
    host: str
    secret: str = Field(repr=False)
    seats: tuple[Seat, ...] = ()
    entropy: dict[str, str] = {}  # By device, in the order given.
    starting: bool = False  # Whether it starts by itself, once the host has added randomness.
    started: bool = False
    began: str | None = None  # When it started, in the server's own time.
    revealed: bool = False  # Whether a player has asked for the secret, after an early end.
    rematch: str | None = None  # The code of the table that follows this one.
    after: str | None = None  # And of the one that it follows.
    practice: str | None = None  # The record that it goes on from, if it is a practice game.

    @classmethod
    def new(cls, options: Options, host: str, before: Self | None = None) -> Self:
        """A table with a fresh secret, and perhaps those who played the game before to its end."""
        last, seats = (before.options, before.seats) if before else (options, ())
        table = cls(options=last, host=host, secret=secrets.token_hex(32))
        stayed = (seat for seat in seats if not seat.left)
        carried = (seat.but(until_back=bool(seat.owner and seat.bot)) for seat in stayed)
        return table._seating(carried).with_next_game(options)

    @classmethod
    def for_practice(cls, record: Record, host: str) -> Self:
        """A table that has started, with the host in the one seat that is no bot's."""
        header, rules = record.header, record.header.rules
        settings = {name: value for name, value in rules.values.items() if name != HEAD_START}
        options = Options(game=rules.name, settings=dict(settings), sitting="one-phone", hints=True)
        starts, left = dict(enumerate(rules.match.head_start or ())), record.state.standing.left
        seats = tuple(
            Seat(name=name, owner=None if bot else host, bot=bot, left=seat in left).but(
                head_start=starts.get(seat, 0)
            )
            for seat, (name, bot) in enumerate(zip(header.players, header.bots, strict=True))
        )
        return cls.new(options, host).but(seats=seats, practice=write_record(record)).with_start()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def real_dice(self) -> bool:
        return self.options.sitting == "real-dice"

    @property
    def members(self) -> list[str]:
        """The devices of the host and the players."""
        return [self.host, *(seat.owner for seat in self.seats if seat.owner)]

    def is_member(self, device: str | None) -> bool:
        return device in self.members

    def name_of(self, device: str | None) -> str | None:
        """The first player on a device."""
        return next((seat.name for seat in self.seats if device and seat.owner == device), None)

    def wants_entropy(self, device: str | None) -> bool:
        closed = self.started or self.real_dice
        return not closed and self.is_member(device) and device not in self.entropy

    def seat_of(self, name: str) -> int:
        for index, seat in enumerate(self.seats):
            if name_key(seat.name) == name_key(name):
                return index
        raise SettingError(Message("lobby-not-here", name=quoted(name)))

    def proof(self, reveal: bool) -> Proof | None:
        if self.real_dice or self.practice:  # Its first dice were another game's.
            return None
        entropy = tuple(self.entropy.values())
        return Proof(commitment_to(self.secret), entropy, self.secret if reveal else None)

    def dice(self) -> DiceStream:
        return DiceStream.from_secret(self.secret, list(self.entropy.values()))

    def rules(self, least: int = 0) -> Rules:
        """For those seated, and empty seats up to `least`: some rules need company."""
        starts = [seat.head_start for seat in self.seats] + [0] * (least - len(self.seats))
        settings = self.options.settings | ({HEAD_START: starts} if any(starts) else {})
        return game_named(self.options.game).of(len(starts), settings)

    @property
    def date(self) -> datetime | None:
        return datetime.fromisoformat(self.began) if self.began else None

    def header(self) -> Header:
        """For a game that starts with these seats."""
        rules, bots = self.rules(), tuple(seat.bot for seat in self.seats)
        proof = self.proof(False)
        return Header(rules, self.names, bots, self.real_dice, proof=proof, date=self.date)

    def opening(self) -> Record:
        return read_record(self.practice) if self.practice else Record(self.header())

    def with_start(self) -> Self:
        began = datetime.now().isoformat(timespec="seconds")
        return self.but(starting=False, started=True, began=began)

    def without_lobby(self) -> Self:
        """The host must still see the commitment and answer it, or the dice would prove nothing."""
        self.header()  # It refuses a game that these seats cannot play.
        return self.with_start() if self.real_dice else self.but(starting=True)

    def with_entropy(self, device: str, entropy: str) -> Self:
        table = self.but(entropy={**self.entropy, device: entropy})
        return table.with_start() if self.starting and device == self.host else table

    def with_options(self, options: Options) -> Self:
        """Another game or other rules. A bot that they lack gives way to the usual one.

        Head starts stay with their players while the game is the same, and still has them.
        """
        game = game_named(options.game)
        settings = {game.setting(name).name: value for name, value in options.settings.items()}
        starts = settings.get(HEAD_START)
        rules = game.of(MAX_SEATS, {name: v for name, v in settings.items() if name != HEAD_START})
        if HEAD_START not in settings and game.name == self.options.game and rules.head_starts:
            starts = {seat.name: seat.head_start for seat in self.seats if seat.head_start} or None
        kinds = {None, *(bot.kind for bot in bots_for(rules))}
        table = self.but(options=options.but(game=rules.name, settings=rules.values))
        table = table.with_head_starts(starts)
        for index, seat in enumerate(self.seats):
            if seat.bot not in kinds:
                name = bot_name(DEFAULT_KIND, table.names)
                table = table.with_seat(index, name=name, bot=DEFAULT_KIND)
        return table

    def with_next_game(self, options: Options) -> Self:
        """Its rules are chosen away from the lobby, so head starts that do not fit are let go."""
        with suppress(SettingError):
            return self.with_options(options)
        return self.with_head_starts(None).with_options(options)

    def with_head_starts(self, given: object) -> Self:
        """By seat or by name, as in a record; None for none."""
        points = (0,) * len(self.seats)
        if given not in (None, "none"):
            if not self.seats:
                advice = "Seat them, and then send head-start in an `options` message."
                raise SettingError(f"A head start is a player's, and there are none yet. {advice}")
            game, settings = game_named(self.options.game), self.options.settings
            rules = game.of(len(self.seats), {**settings, HEAD_START: given}, self.names)
            points = rules.match.head_start or points
        seats = (seat.but(head_start=n) for seat, n in zip(self.seats, points, strict=True))
        return self.but(seats=tuple(seats))

    def with_owner(self, index: int, device: str | None, old_one_here: bool) -> Self:
        """A player on another device. The host's rights go along with the host's last seat."""
        old, table = self.seats[index].owner, self
        # A phone that was passed around, and is gone, is replaced as a whole.
        whole = self.options.sitting != "phone-each" and not old_one_here
        for other, seat in enumerate(self.seats):
            if other == index or (whole and seat.owner == old):
                table = table.with_seat(other, owner=device, bot=None, until_back=False)
        if old == self.host and not table.name_of(old):
            table = table.but(host=device)
        return table if self.started else table._without_strangers_entropy()

    def with_player_back(self, device: str | None) -> Self:
        table = self
        for index, seat in enumerate(self.seats):
            if seat.until_back and seat.owner == device:
                table = table.with_seat(index, bot=None, until_back=False)
        return table

    def with_person(self, typed: str, device: str) -> Self:
        return self._adding(Seat(name=checked_names([*self.names, typed])[-1], owner=device))

    def with_bot(self, kind: str) -> Self:
        kind = built_in(kind, game_named(self.options.game)).kind
        return self._adding(Seat(name=bot_name(kind, self.names), bot=kind))

    def without(self, index: int) -> Self:
        left = self._seating(self.seats[:index] + self.seats[index + 1 :])
        return left._without_strangers_entropy()

    def with_seat(self, index: int, **changes: object) -> Self:
        seat = self.seats[index].but(**changes)
        return self.but(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def in_order(self, names: Sequence[str]) -> Self:
        order = [self.seat_of(name) for name in names]
        if sorted(order) != list(range(len(self.seats))):
            raise SettingError(Message("lobby-order-names-everyone"))
        return self._seating(self.seats[index] for index in order)

    def in_rolled_order(self) -> Self:
        rolls = roll_for_order(len(self.seats), secrets.SystemRandom())
        return self.but(seats=tuple(self.seats[index].but(rolled=faces) for index, faces in rolls))

    def _adding(self, seat: Seat) -> Self:
        if len(self.seats) == MAX_SEATS:
            raise SettingError(Message("lobby-full", seats=MAX_SEATS))
        return self._seating((*self.seats, seat))

    def _without_strangers_entropy(self) -> Self:
        return self.but(entropy={d: e for d, e in self.entropy.items() if self.is_member(d)})

    def _seating(self, seats: Iterable[Seat]) -> Self:
        return self.but(seats=tuple(seat.but(rolled=()) for seat in seats))


def device_of(token: str) -> str:
    """All that is kept of a token, so that not even a copy of the database gives a seat away."""
    return hashlib.sha256(token.encode()).hexdigest()
