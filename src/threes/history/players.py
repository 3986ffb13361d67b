"""A name is a player, whatever its case, and two names can be merged into one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from threes.bots.kinds import bots_for, built_in
from threes.errors import SettingError
from threes.games.base import Rules
from threes.games.settings import name_key
from threes.history.notes import Notes
from threes.record.model import Record
from threes.record.saves import saved_games
from threes.table.seating import Player, bot_name

GAMES_RECALLED = 12

key_of = lru_cache(4096)(name_key)


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """Each player's key gives the spelling that is most used, in the order that they first come.

    Of two that are used equally, "Ann" beats "ann" and "ANN", and otherwise the first stands.
    """
    uses, usual = Counter(names), dict[str, str]()

    def claim(name: str) -> tuple[int, bool]:
        return uses[name], not (name.islower() or name.isupper())

    for name in uses:
        key = key_of(name)
        usual[key] = max(usual.get(key, name), name, key=claim)
    return usual


class Merges:
    def __init__(self, merges: Mapping[str, str]) -> None:
        self._into = {key_of(name): into for name, into in merges.items()}

    def name(self, name: str) -> str:
        """A name that has been merged now goes by another."""
        for _ in self._into:  # No chain is longer, unless a hand has edited it into a ring.
            if key_of(name) not in self._into:
                break
            name = self._into[key_of(name)]
        return name

    def names(self, names: Sequence[str]) -> Sequence[str]:
        """Players at one table are different people, whatever has been merged."""
        merged = [self.name(name) for name in names]
        keys = [key_of(name) for name in merged]
        return [
            new if keys.count(key) == 1 else old
            for old, new, key in zip(names, merged, keys, strict=True)
        ]


def recent_games() -> list[Record]:
    """The terminal's last few games in which a person played, the latest first."""
    return [record for _, record in islice(saved_games(), GAMES_RECALLED) if record.people]


def recent_players(game: type[Rules]) -> tuple[list[Player], list[str]]:
    """Set-up offers the terminal's last line-up, and its latest people, without the index."""
    merges, records = Merges(Notes().merges), recent_games()
    people = (record.header.players[seat] for record in records for seat in record.people)
    names = usual_spellings(map(merges.name, people))
    return lineup_of(records[0], game) if records else [], list(names.values())


def lineup_of(record: Record, game: type[Rules]) -> list[Player]:
    """A bot that this game lacks gives way to the usual one. Whoever left is not offered."""
    names, lineup = Merges(Notes().merges).names(record.header.players), list[Player]()
    for seat, (name, kind) in enumerate(zip(names, record.header.bots, strict=True)):
        if seat in record.state.standing.left:
            continue
        try:
            bot = built_in(kind, game) if kind and seat not in record.people else None
        except SettingError:
            bot = bots_for(game)[0]
            name = bot_name(bot.kind, [*names, *(player.name for player in lineup)])
        lineup.append(Player(name, bot))
    return lineup
