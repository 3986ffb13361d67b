"""A set of rules is a game's house rules under a name. It is written as a file, or as a link."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl, urlencode

from threes.catalogue import Message
from threes.errors import SettingError
from threes.games.base import Rules
from threes.games.settings import Values, name_key, whole_number
from threes.record.names import checked_name
from threes.record.read import read_house_rules
from threes.record.text import lines
from threes.registry import game_named

LINK_FORMAT = 1

_NAME = re.compile(r"name\s*=\s*(.+)", re.IGNORECASE)
_END = re.compile(r"&end\W*\Z")  # A message may have put a full stop after it.


@dataclass(frozen=True)
class RuleSet:
    name: str
    game: type[Rules]
    values: Values
    help: str = ""

    @classmethod
    def of(cls, name: str, game: type[Rules], settings: Mapping[str, object]) -> Self:
        """The name and the settings are checked. Those for each player are no part of a set."""
        rules = game.of(2, {key: v for key, v in settings.items() if not game.setting(key).by_seat})
        every = game.filled(rules.values)
        # Where a menu would fill in something else, even the default has to be said.
        values = {
            key: every[key]
            for key, setting in game.settings().items()
            if key in rules.house_rules or (setting.preset is not None and setting.applies(every))
        }
        return cls(checked_name(name, reserved=""), game, values)

    @classmethod
    def built_in(cls, game: type[Rules]) -> list[Self]:
        return [cls(preset.label, game, preset.values, preset.help) for preset in game.presets]

    @property
    def rules(self) -> Rules:
        return self.game.of(2, self.values)

    @property
    def settings(self) -> dict[str, str]:
        """The values are spelled as a record has them."""
        return {key: "none" if value is None else str(value) for key, value in self.values.items()}

    @classmethod
    def read(cls, text: str, unnamed: str) -> Self:
        """Any file that `--rules` takes is a set, if it names its game."""
        return cls.of(name_in(text) or unnamed, *read_house_rules(text))

    @property
    def text(self) -> str:
        """The name is in a comment, where it may hold any mark and no reader trips on it."""
        settings = {"# name": self.name, "game": self.game.name, **self.settings}
        return "".join(f"{key} = {value}\n" for key, value in settings.items())

    @property
    def file_name(self) -> str:
        """It has only letters that every disk and every shell takes."""
        words = re.findall("[a-z0-9]+", re.sub(r"[\u0300-\u036f']", "", set_key(self.name)))
        return f"{'-'.join(dict.fromkeys([self.game.name, *words]))[:80]}.txt"

    @classmethod
    def linked(cls, link: str) -> Self:
        """`link` is what follows the `?`. Its last word shows that none of it has been lost."""
        fields = parse_qsl(_END.sub("", link), keep_blank_values=True)
        head, settings = dict(fields[:3]), dict(fields[3:])
        if (whole_number(head.get("format")) or 0) > LINK_FORMAT:
            raise SettingError(Message("sets-link-newer"))
        if not _END.search(link):
            raise SettingError(Message("sets-link-short"))
        if [*head] != ["format", "game", "name"] or len(settings) < len(fields[3:]):
            raise SettingError(Message("sets-link-damaged"))
        try:
            return cls.of(head["name"], game_named(head["game"]), settings)
        except SettingError as error:
            raise SettingError(Message("sets-link-unusable", fault=error)) from None

    @property
    def link(self) -> str:
        head = {"format": LINK_FORMAT, "game": self.game.name, "name": self.name}
        return f"{urlencode([*head.items(), *self.settings.items()])}&end"


def name_in(text: str) -> str | None:
    found = (_NAME.fullmatch(comment or "") for _, _, comment in lines(text))
    return next((name[1] for name in found if name), None)


def set_key(name: str) -> str:
    """A name is the same in any case, and with a phone's curled quotes or a keyboard's."""
    straight = name.translate(str.maketrans("\u2018\u2019\u201c\u201d", "''\"\""))
    return name_key("".join(char for char in straight if unicodedata.category(char) != "Cf"))
