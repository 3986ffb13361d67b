"""A house rule, described once. Flags, the record's header and every menu are built from this."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from threes.errors import SettingError, listed, quoted

Value = int | str | None


@dataclass(frozen=True)
class Needs:
    """A setting applies only if another has one of these values or, with none listed, any."""

    setting: str
    values: tuple[str, ...] = ()

    def met(self, values: Mapping[str, Value]) -> bool:
        value = values.get(self.setting)
        return value in self.values if self.values else value is not None

    def __str__(self) -> str:
        return f"{self.setting} = {listed(self.values, 'or')}" if self.values else self.setting


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    help: str


@dataclass(frozen=True)
class Setting:
    label: str
    help: str
    default: Value = None  # None also means that the setting can be switched off.
    limits: tuple[int, int] | None = None  # For a number; otherwise it is one of `choices`.
    choices: tuple[Choice, ...] = ()
    offers: tuple[int, ...] = ()  # What a menu lists, in order.
    preset: Value = None  # What a menu fills in, where that is not the default.
    needs: Needs | None = None
    default_with: tuple[str, int] | None = None  # Another default, once that other setting is on.
    name: str = ""  # Taken from the field that it describes, with `-` for `_`.

    def field(self, **changes: Any) -> Any:
        """This setting as a field of a game's dataclass."""
        setting = replace(self, **changes)
        return field(default=setting.default, metadata={"setting": setting})

    def applies(self, values: Mapping[str, Value]) -> bool:
        return self.needs is None or self.needs.met(values)

    def default_under(self, values: Mapping[str, Value]) -> Value:
        if self.default_with and values.get(self.default_with[0]) is not None:
            return self.default_with[1]
        return self.default

    @property
    def allowed(self) -> str:
        if self.limits:
            return f"a whole number from {self.limits[0]:,} to {self.limits[1]:,}"
        return listed([choice.value for choice in self.choices], "or")

    def read(self, given: object) -> Value:
        """The value that was typed or passed, checked."""
        word = given.strip().casefold() if isinstance(given, str) else given
        if self.default is None and word in (None, "none"):
            return None
        if self.limits:
            number = whole_number(word)
            if number is not None and self.limits[0] <= number <= self.limits[1]:
                return number
        for choice in self.choices:
            if word == choice.value:
                return choice.value
        raise SettingError(f"{self.name} must be {self.allowed}, not {quoted(given)}.", self.name)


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
