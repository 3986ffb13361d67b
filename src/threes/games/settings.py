"""A house rule, described once. Flags, the record's header and every menu are built from this.

Its label and help are in the catalogue, under its name.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from inspect import get_annotations
from typing import Any

from threes.catalogue import Listed, Message, Text, has, say
from threes.errors import SettingError
from threes.escaping import quoted


class BySeat(tuple[int, ...]):
    """A number for each player. It prints as a record spells it."""

    def __str__(self) -> str:
        return ", ".join(map(str, self))


Value = int | str | tuple[int, ...] | None
Values = Mapping[str, Value]


@dataclass(frozen=True)
class Needs:
    """What the other settings must be for a setting to apply."""

    words: Text
    met: Callable[[Values], object]
    always: tuple[Value, ...] = ()  # Its own values that need nothing.

    @classmethod
    def setting(cls, name: str, *values: str) -> "Needs":
        """That another has one of these values or, with none listed, any."""
        if not values:
            return cls(name, lambda given: given.get(name) is not None)
        words = Message("setting-needs-value", name=name, values=Listed(values, "or"))
        return cls(words, lambda given: given.get(name) in values)

    def __str__(self) -> str:
        return str(self.words)


@dataclass(frozen=True)
class Labelled:
    """Something that a menu offers."""

    key: str  # In the catalogue, after `setting-`.

    @property
    def label(self) -> str:
        return say(f"setting-{self.key}")

    @property
    def help(self) -> str:
        return say(key) if has(key := f"setting-{self.key}.help") else ""


@dataclass(frozen=True)
class Word(Labelled):
    """One of the values of a setting that is not a number."""

    value: str


@dataclass(frozen=True)
class Setting(Labelled):
    default: Value = None  # None also means that the setting can be switched off.
    limits: tuple[int, int] | None = None  # For a number; otherwise it is one of `words`.
    step: int = 1  # A number is a multiple of this.
    by_seat: bool = False  # Whether it is a number for each player.
    words: tuple[str, ...] = ()
    offers: tuple[int, ...] = ()  # What a menu lists, in order.
    preset: Value = None  # What a menu fills in, where that is not the default.
    rare: bool = False  # Menus fold it away.
    needs: Needs | None = None
    unless: str = ""  # Another setting which, once it is on, puts this one away.
    default_with: tuple[Needs, Value] | None = None  # Another default, under those other settings.
    name: str = ""  # Taken from the field that it describes, with `-` for `_`.

    def field(self, **changes: Any) -> Any:
        """This setting as a field of a turn or a match."""
        setting = replace(self, **changes)
        return field(default=setting.default, metadata={"setting": setting})

    @property
    def choices(self) -> tuple[Word, ...]:
        return tuple(Word(f"{self.key}-{word}", word) for word in self.words)

    def is_put_away(self, values: Values) -> bool:
        return values.get(self.unless) is not None

    def applies(self, values: Values) -> bool:
        if self.is_put_away(values):
            return False
        needs = self.needs
        return needs is None or values.get(self.name) in needs.always or bool(needs.met(values))

    def open_to(self, values: Values) -> list[Value]:
        """Those of its choices and offers that the other settings allow."""
        every: list[Value] = [*self.offers, *self.words]
        return [value for value in every if self.applies({**values, self.name: value})]

    def in_menu(self, values: Values) -> bool:
        """Whether the other settings leave anything to choose."""
        if self.is_put_away(values):
            return False
        return self.needs is None or bool(self.needs.met(values) or self.open_to(values)[1:])

    def default_under(self, values: Values) -> Value:
        if self.default_with and self.default_with[0].met(values):
            return self.default_with[1]
        return self.default

    def follows(self, values: Values) -> bool:
        """Whether another setting gives it this value. A menu then lets it change with that one."""
        led = self.default_with is not None and self.preset is None
        return led and values.get(self.name) == self.default_under(values)

    @property
    def allowed(self) -> Text:
        if not self.limits:
            return Listed(self.words, "or")
        key = "setting-numbers-by-seat" if self.by_seat else "setting-numbers"
        return Message(key, step=self.step, least=self.limits[0], most=self.limits[1])

    def read(self, given: object, names: Sequence[str] = ()) -> Value:
        """The value that was typed or passed, checked. `names` are the players', by seat."""
        word = given.strip().casefold() if isinstance(given, str) else given
        if self.default is None and (word is None or str(word) == "none"):
            return None
        if self.by_seat:
            return BySeat(map(self._number, self._each(given, names)))
        if self.limits:
            return self._number(given)
        if isinstance(word, str) and word in self.words:
            return word
        raise self._refusal(given)

    def _number(self, given: object) -> int:
        number = whole_number(given.strip() if isinstance(given, str) else given)
        assert self.limits
        if number is None or number % self.step or not self.limits[0] <= number <= self.limits[1]:
            raise self._refusal(given)
        return number

    def _each(self, given: object, names: Sequence[str]) -> Iterable[object]:
        """By seat, from `0, 20`, `Bob: 20`, a list or a dictionary."""
        if isinstance(given, Mapping):
            return self._by_name(given.items(), names)
        if not isinstance(given, str):
            return given if isinstance(given, Iterable) else [given]
        if ":" not in given:
            return re.split(r"\s*[,;]\s*|\s+", given.strip().rstrip(",;"))
        # A comma parts players, unless it stands within a number, as in 'Bob: 1,000'.
        items = re.split(r";|,(?![0-9]{3}\s*(?:[,;]|$))", given.strip().rstrip(",;"))
        return self._by_name([item.rpartition(":")[::2] for item in items], names)

    def _by_name(self, pairs: Iterable[tuple[Any, object]], names: Sequence[str]) -> list[object]:
        if not names:
            raise SettingError(Message("refusal-no-names", name=self.name), self.name)
        seats, found = [name_key(name) for name in names], dict[int, object]()
        for name, number in pairs:
            facts = {"name": self.name, "player": quoted(str(name).strip())}
            if (key := name_key(str(name).strip())) not in seats:
                raise SettingError(Message("refusal-names-stranger", **facts), self.name)
            if seats.index(key) in found:
                raise SettingError(Message("refusal-names-twice", **facts), self.name)
            found[seats.index(key)] = number
        return [found.get(seat, 0) for seat in range(len(names))]

    def for_seats(self, value: Value, seats: int) -> Value:
        """A number for each player must be for these players. All zeros is the same as none."""
        if not isinstance(value, BySeat):
            return value
        if len(value) != seats:
            fault = Message("refusal-one-each", name=self.name, numbers=len(value), players=seats)
            raise SettingError(fault, self.name)
        return value if any(value) else None

    def _refusal(self, given: object) -> SettingError:
        fault = Message("refusal-value", name=self.name, allowed=self.allowed, given=quoted(given))
        return SettingError(fault, self.name)


@dataclass(frozen=True)
class Preset(Labelled):
    """Some house rules that go by one name."""

    values: Values


def settings_of(part: Any) -> dict[str, Setting]:
    """The settings among the fields of a turn or a match, whose values are the defaults."""
    # A dataclass puts inherited fields first, but menus should follow the class as it is written.
    written = {name: place for place, name in enumerate(get_annotations(type(part)))}
    found = {}
    for each in sorted(fields(part), key=lambda each: written.get(each.name, len(written))):
        if setting := each.metadata.get("setting"):
            name, default = setting_name(each.name), getattr(part, each.name)
            changed = {"default": default, "preset": None} if default != setting.default else {}
            found[name] = replace(setting, name=name, **changed)
    return found


def name_key(name: str) -> str:
    """Players' names are the same whatever their case, spacing or Unicode form."""
    spaced = " ".join(name.split())[:400]  # Normalising much longer text could take very long.
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", spaced).casefold())


def setting_name(typed: str) -> str:
    """`Safety_On` and `safety on` both name `safety-on`."""
    return "-".join(typed.casefold().replace("_", " ").replace("-", " ").split())


def whole_number(given: object) -> int | None:
    if isinstance(given, str):
        written = re.fullmatch(r"[+-]?([0-9]{1,40}|[0-9]{1,3}(,[0-9]{3}){1,9})", given)
        return int(given.replace(",", "")) if written else None
    if isinstance(given, bool) or not hasattr(given, "__index__"):  # NumPy's integers count.
        return None
    return int(given.__index__())
