"""Tonight's tally counts who has won how many, across rematches."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from threes.history.past import PastGame
from threes.history.players import key_of, usual_spellings
from threes.history.reading import indexed, newest_first
from threes.history.sources import Saves

BREAK = timedelta(hours=5)  # With no game begun for so long, a sitting is over.


class Tally(NamedTuple):
    games: int
    wins: dict[str, int]  # Most first.


def tally(games: Iterable[PastGame]) -> Tally:
    """Only finished games with rivals count. A shared win counts for each who shares it."""
    won = [game for game in games if game.winners and len(game.players) > 1]
    names = usual_spellings(name for game in won for name in game.players)
    wins = Counter[str]()
    for game in won:
        for name in game.players:
            wins[names[key_of(name)]] += name in game.winners
    return Tally(len(won), dict(wins.most_common()))


def tally_at(players: Sequence[str]) -> Tally:
    """The terminal's tally is of tonight and just these players, so no older game is read."""
    lineup, today = set(map(key_of, players)), Saves(since=datetime.now() - timedelta(days=1))
    games = tonight(newest_first(indexed([today])))
    return tally(game for game in games if _was_among(game, lineup))


def _was_among(game: PastGame, lineup: set[str]) -> bool:
    """Someone who left may be back for the next game, or not."""
    return set(map(key_of, game.stayed)) <= lineup <= set(map(key_of, game.players))


def tonight(games: Iterable[PastGame], now: datetime | None = None) -> list[PastGame]:
    """The games come newest first, and those of the sitting that is still going on are kept."""
    sitting, now = [], now or datetime.now()
    since = now
    for game in games:
        if game.began is None or since - game.began > BREAK:
            break
        if game.began <= now:
            sitting.append(game)
            since = game.began
    return sitting
