"""The settings at the top of a record."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from threes.catalogue import Message
from threes.errors import RecordError, SettingError
from threes.escaping import quoted
from threes.games import GAMES
from threes.games.base import Rules
from threes.games.description import within
from threes.games.settings import Setting, Value, name_key, setting_name, whole_number
from threes.record.model import FORMAT, Header, Proof
from threes.record.names import checked_names
from threes.registry import UnknownGame, game_named

OWN_SETTINGS = (
    *("format", "game", "players", "bots", "real-dice", "seed", "date"),
    *("commitment", "entropy", "secret", "practice"),
)
KNOWN_SETTINGS = {*OWN_SETTINGS, *(name for game in GAMES.values() for name in game.settings())}
KNOWN_SETTINGS.remove("date")  # Above the settings, "Date: 3 May" has always been a title.

# Only built-in kinds fit, so a record can never name code to load.
BOT_KIND = r"[a-z]{1,20}(?:-[0-9]{1,5})?"
_HEX = re.compile(r"[0-9a-f]{2,128}")


class NotLoaded(RecordError):
    """A record that may be sound, of a game that is not known here."""


class Settings:
    """A record's settings as they are read, each with its line for the sake of errors."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self.lines: dict[str, int] = {}
        self.players: tuple[str, ...] = ()

    def add(self, key: str, value: str, line: int) -> None:
        name = setting_name(key)
        if name in self.values:
            fault = Message("record-set-twice", given=quoted(key), line=str(self.lines[name]))
            raise RecordError(fault, line)
        self.values[name], self.lines[name] = value, line
        with self._blaming(line):
            if name == "format":
                _check_format(value)
            elif name == "players":
                self.players = checked_names(_items(value), saved="format" in self.values)
            elif "game" in self.values:
                self.house_rules()

    def game(self, line: int | None = None) -> type[Rules]:
        if "game" not in self.values:
            raise RecordError(Message("record-no-game"), line)
        return game_named(self.values["game"])

    def house_rules(self, game: type[Rules] | None = None) -> dict[str, Value]:
        game = game or self.game()
        with self._blaming(None):
            return {
                name: _read(game.setting(name), value, self.players)
                for name, value in self.values.items()
                if name not in OWN_SETTINGS
            }

    def header(self, line: int | None) -> Header:
        """The whole header; `line` is where it ended, for what is missing from it."""
        game = self.game(line)
        if not self.players:
            raise RecordError(Message("record-no-players"), line)
        with self._blaming(line):
            rules = game.of(len(self.players), self.house_rules(), self.players)
            return Header(
                rules,
                self.players,
                self._bots(),
                self._is_on("real-dice"),
                checked_seed(self.values.get("seed")),
                self._proof(),
                self._date(),
                within("practice", self.values.get("practice", 0), 0, 10**9),
            )

    def _bots(self) -> tuple[str | None, ...]:
        kinds: dict[str, str | None] = dict.fromkeys(map(name_key, self.players))
        for item in _items(self.values.get("bots", "")):
            name, _, kind = (part.strip() for part in item.casefold().partition(":"))
            if name_key(name) not in kinds:
                raise SettingError(Message("record-bot-not-seated", given=quoted(name)), "bots")
            if kinds[name_key(name)] or not re.fullmatch(BOT_KIND, kind):
                raise SettingError(Message("record-bots", given=quoted(item)), "bots")
            kinds[name_key(name)] = kind
        return tuple(kinds.values())

    def _is_on(self, name: str) -> bool:
        word = self.values.get(name, "no").casefold()
        if word not in ("yes", "no", "true", "false"):
            raise SettingError(Message("record-yes-or-no", setting=name, given=quoted(word)), name)
        return word in ("yes", "true")

    def _date(self) -> datetime | None:
        if (written := self.values.get("date")) is None:
            return None
        if date := read_date(written):
            return date
        raise SettingError(Message("record-date", given=quoted(written)), "date")

    def _proof(self) -> Proof | None:
        parts = {
            name: _items(self.values.get(name, "").casefold())
            for name in ("commitment", "entropy", "secret")
        }
        for name, items in parts.items():
            if not all(map(_HEX.fullmatch, items)) or (name != "entropy" and len(items) > 1):
                raise SettingError(Message("record-hexadecimal", setting=name), name)
            if items and not parts["commitment"]:
                raise SettingError(Message("record-needs-commitment", setting=name), name)
        if not parts["commitment"]:
            return None
        return Proof(parts["commitment"][0], tuple(parts["entropy"]), *parts["secret"])

    @contextmanager
    def _blaming(self, line: int | None) -> Iterator[None]:
        try:
            yield
        except SettingError as error:
            kind = NotLoaded if isinstance(error, UnknownGame) else RecordError
            raise kind(error.args[0], self.lines.get(error.setting or "", line)) from None


def _read(setting: Setting, value: str, players: tuple[str, ...]) -> Value:
    """A setting that may name players waits, as it was written, until they are known."""
    return value if setting.by_seat and not players else setting.read(value, players)


def checked_seed(given: object) -> int | None:
    seed = whole_number(given)
    if given is not None and (seed is None or abs(seed) >= 10**40):
        raise SettingError(Message("record-seed", given=quoted(given)), "seed")
    return seed


def read_date(written: str) -> datetime | None:
    """A date is in the time of the place where the game was played, so a zone is left out."""
    with suppress(ValueError):
        return datetime.fromisoformat(written.upper()).replace(microsecond=0, tzinfo=None)
    return None


def date_text(date: datetime, separator: str = " ") -> str:
    """Midnight stands for a day whose time is not known."""
    return date.isoformat(separator, "seconds").removesuffix(f"{separator}00:00:00")


def header_lines(header: Header, format: int = 1) -> Iterator[str]:
    starters = header.players[: header.rules.seats]
    seats = zip(starters, header.bots, strict=False)
    proof = header.proof
    settings = {
        "format": format,
        "game": header.rules.name,
        "players": ", ".join(starters),
        "date": header.date and date_text(header.date),
        **header.rules.house_rules,
        "bots": ", ".join(f"{name}: {kind}" for name, kind in seats if kind) or None,
        "real-dice": "yes" if header.real_dice else None,
        "practice": header.practice or None,
        "seed": header.seed,
        "commitment": proof and proof.commitment,
        "entropy": (proof and ", ".join(proof.entropy)) or None,
        "secret": proof and proof.secret,
    }
    return (f"{name} = {value}" for name, value in settings.items() if value is not None)


def _items(value: str) -> list[str]:
    items = [item.strip(" ") for item in re.split("[,;]", value, maxsplit=1000)]
    return items if items[-1] else items[:-1]  # A list may end with its separator.


def _check_format(value: str) -> None:
    version = whole_number(value)
    if version is None or version < 1:
        raise SettingError(Message("record-format", given=quoted(value)))
    if version > FORMAT:
        raise SettingError(Message("record-newer-format", format=str(version)))
