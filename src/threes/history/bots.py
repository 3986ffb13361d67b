"""In a history each kind of bot goes by one name, which is never a person's.

A menu seats `Pip` where a command seats `easy`, and seats `Squeak` beside a person called Pip.
Each language has its own names. A kind keeps those of the menu that first seated it.
"""

import re
from collections.abc import Sequence
from functools import cache

from threes.bots.kinds import names_in_any_language
from threes.catalogue import say
from threes.history.past import PastGame
from threes.history.players import key_of
from threes.table.seating import free_name


class BotNames:
    def __init__(self, games: Sequence[PastGame]) -> None:
        oldest_first = sorted(games, key=lambda game: game.date or "")
        lineups = dict.fromkeys((tuple(game.players), tuple(game.kinds)) for game in oldest_first)
        seats = dict.fromkeys(seat for lineup in lineups for seat in zip(*lineup, strict=True))
        self._people = {key_of(name) for name, kind in seats if not kind}
        # A kind that has only been seated by commands keeps the name that programs know.
        self._from_menus = {
            kind: names for name, kind in reversed(seats) if kind and (names := _menus(name, kind))
        }

    def of_kind(self, kind: str) -> str:
        return self._apart(self._names(kind)[0])

    def renamed(self, games: Sequence[PastGame]) -> list[PastGame]:
        names = cache(self._at_table)  # Thousands of games have a few line-ups between them.
        return [game.with_names(names(tuple(game.players), tuple(game.kinds))) for game in games]

    def _at_table(self, players: Sequence[str], kinds: Sequence[str | None]) -> list[str]:
        """A bot that somebody named keeps that name. Two of a kind stay two players."""
        names, unnamed = list(players), []
        for seat, (name, kind) in enumerate(zip(players, kinds, strict=True)):
            if kind and _unnumbered(name) in (usual := [kind, *_menus(name, kind)]):
                unnamed.append((usual.index(_unnumbered(name)), len(name), name, seat, kind))
                names[seat] = ""
        for *_, seat, kind in sorted(unnamed):  # Pip comes before Squeak, wherever they sat.
            bots = [name for name, is_bot in zip(names, kinds, strict=True) if is_bot]
            names[seat] = free_name(self._names(kind), bots)
        return [self._apart(n) if kind else n for n, kind in zip(names, kinds, strict=True)]

    def _names(self, kind: str) -> list[str]:
        return self._from_menus.get(kind, [kind])

    def _apart(self, name: str) -> str:
        while key_of(name) in self._people:
            name = say("bot-namesake", name=name)
        return name


def _menus(name: str, kind: str) -> list[str]:
    """If a menu gave this name, it has these for the kind."""
    return names_in_any_language(kind).get(_unnumbered(name), [])


def _unnumbered(name: str) -> str:
    return re.sub(r" [0-9]+$", "", name)
