"""What a screen posts to go elsewhere, so that screens need not know each other."""

from dataclasses import dataclass

from textual.message import Message

from threes.games.base import Rules
from threes.table.table import Table


class GoHome(Message):
    pass


@dataclass
class SetUp(Message):
    game: type[Rules]
    rematch_of: Table | None = None


@dataclass
class Play(Message):
    table: Table
