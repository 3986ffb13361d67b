"""Tonight's tally: who has won how many, across rematches."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from threes.grammar import counted
from threes.history.past import PastGame
from threes.history.players import key_of
from threes.history.reading import indexed, newest_first
from threes.history.sources import Saves

BREAK = timedelta(hours=5)  # With no game begun for so long, a sitting is over.


class Played(Protocol):
    @property
    def players(self) -> Sequence[str]: ...

    @property
    def winners(self) -> Sequence[str]: ...


class Tally(NamedTuple):
    games: int
    wins: dict[str, int]  # Most first.

    @property
    def sentence(self) -> str:
        """Empty until a game has been won."""
        wins = ", ".join(f"{name} {count}" for name, count in self.wins.items())
        return f"Tonight, after {counted(self.games, 'game')}: {wins}." if self.games else ""


def tally(games: Iterable[Played]) -> Tally:
    """Of the finished games that had rivals. A shared win counts for each who shares it."""
    won = [game for game in games if game.winners and len(game.players) > 1]
    names: dict[str, str] = {}
    wins: dict[str, int] = {}
    for game in won:
        for name in game.players:
            shown = names.setdefault(key_of(name), name)
            wins[shown] = wins.get(shown, 0) + (name in game.winners)
    return Tally(len(won), dict(sorted(wins.items(), key=lambda entry: -entry[1])))


def tally_at(players: Sequence[str]) -> Tally:
    """Tonight's in the terminal, among just these players. It reads no older game."""
    lineup, today = set(map(key_of, players)), Saves(since=datetime.now() - timedelta(days=1))
    games = tonight(newest_first(indexed([today])))
    return tally(game for game in games if set(map(key_of, game.players)) == lineup)


def tonight(games: Iterable[PastGame], now: datetime | None = None) -> list[PastGame]:
    """Of games that come newest first, those of the sitting that is still going on."""
    sitting, now = [], now or datetime.now()
    since = now
    for game in games:
        if game.began is None or since - game.began > BREAK:
            break
        if game.began <= now:
            sitting.append(game)
            since = game.began
    return sitting
