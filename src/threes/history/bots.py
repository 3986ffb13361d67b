"""In a history each kind of bot goes by one name, which is never a person's.

A menu seats `Pip` where a command seats `easy`, and seats `Squeak` beside a person called Pip.
A menu in another language has other names, and the history gives the reader's.
"""

import re
from collections.abc import Sequence
from functools import cache

from threes.bots.kinds import names_of, places_of_names
from threes.catalogue import say
from threes.history.past import PastGame
from threes.history.players import key_of
from threes.table.seating import free_name


class BotNames:
    def __init__(self, games: Sequence[PastGame]) -> None:
        lineups = {(tuple(game.players), tuple(game.kinds)) for game in games}
        seats = {seat for lineup in lineups for seat in zip(*lineup, strict=True)}
        self._people = {key_of(name) for name, kind in seats if not kind}
        # A kind that has only been seated by commands keeps the name that programs know.
        self._from_menus = {k for name, k in seats if k and _place(name, k)}

    def of_kind(self, kind: str) -> str:
        return self._apart(self._names(kind)[0])

    def renamed(self, games: Sequence[PastGame]) -> list[PastGame]:
        names = cache(self._at_table)  # Thousands of games have a few line-ups between them.
        return [game.with_names(names(tuple(game.players), tuple(game.kinds))) for game in games]

    def _at_table(self, players: Sequence[str], kinds: Sequence[str | None]) -> list[str]:
        """A bot that somebody named keeps that name. Two of a kind stay two players."""
        names, unnamed = list(players), []
        for seat, (name, kind) in enumerate(zip(players, kinds, strict=True)):
            if kind and (place := _place(name, kind)) is not None:
                unnamed.append((place, len(name), name, seat, kind))
                names[seat] = ""
        for *_, seat, kind in sorted(unnamed):  # Pip comes before Squeak, wherever they sat.
            bots = [name for name, is_bot in zip(names, kinds, strict=True) if is_bot]
            names[seat] = free_name(self._names(kind), bots)
        return [self._apart(n) if kind else n for n, kind in zip(names, kinds, strict=True)]

    def _names(self, kind: str) -> list[str]:
        return names_of(kind) if kind in self._from_menus else [kind]

    def _apart(self, name: str) -> str:
        while key_of(name) in self._people:
            name = say("bot-namesake", name=name)
        return name


def _place(name: str, kind: str) -> int | None:
    """A command's name for a bot has the place 0, and one that somebody chose has none."""
    name = re.sub(r" [0-9]+$", "", name)
    return 0 if name == kind else places_of_names(kind).get(name)
