"""Results count games played and won: by player, by game and by pair. Only finished ones count.

The games are a history's `respelled` ones, so a player has one name throughout.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from typing import NamedTuple, TypeVar

from threes.history.past import PastGame
from threes.history.players import key_of

T = TypeVar("T")
Seat = tuple[PastGame, int]


class Chances(NamedTuple):
    """With best play, each seat has a chance from the start, or the last change of players."""

    by_seat: Sequence[float]
    exact: bool
    final: bool  # If not, a slow solve may yet do better.


KnownChances = Mapping[str, Chances | None]  # By `rules_key`, and None where no solver can tell.


@dataclass(frozen=True)
class Likely:
    """Seats and head starts made so many wins likely."""

    wins: float
    spread: float  # The standard deviation that luck gives them.
    exact: bool


@dataclass(frozen=True)
class Results:
    games: int
    wins: int  # Shared ones too, except against one rival.
    losses: int
    alone: int  # Games with nobody to beat, which are neither won nor lost.
    left: int  # Nor is a game that the player left.
    streak: int  # The wins since the last game that was not won.
    longest_streak: int
    likely: Likely | None  # None until every game's chances are known.

    @property
    def contests(self) -> int:
        """So many games could be won."""
        return self.games - self.alone - self.left


@dataclass(frozen=True)
class GameResults(Results):
    latest: PastGame
    best_points: int | None  # Of the best turn.
    perfect_turns: int


class Pair(NamedTuple):
    names: tuple[str, str]
    games: int
    wins: tuple[int, int]  # Of each over the other.


def seats_by_player(games: Iterable[PastGame]) -> dict[str, list[Seat]]:
    """Each player's seats in the finished games go under their name."""
    seats = defaultdict(list)
    for game in games:
        if game.finished:
            for seat, name in enumerate(game.players):
                seats[name].append((game, seat))
    return _most_first(seats)


def seats_of(name: str, games: Iterable[PastGame]) -> list[Seat]:
    key = key_of(name)
    return [(g, seat) for g in games for seat, who in enumerate(g.players) if key_of(who) == key]


def results(seats: Sequence[Seat], chances: KnownChances) -> Results:
    """The seats are in one player's finished games, with the newest first."""
    left, played = sum(game.players[seat] in game.left for game, seat in seats), contests(seats)
    edges = [1 if game.players[seat] in game.winners else -1 for game, seat in played]
    return _results(len(seats), edges, _likely(played, chances), left)


def contests(seats: Sequence[Seat]) -> list[Seat]:
    """A game could be won if it had a rival, and the player stayed."""
    return [(g, seat) for g, seat in seats if len(g.players) > 1 and g.players[seat] not in g.left]


def by_game(seats: Sequence[Seat], chances: KnownChances) -> dict[str, GameResults]:
    """The most played game comes first."""
    groups = defaultdict(list)
    for game, seat in seats:
        groups[game.game].append((game, seat))
    return {game: _of_game(own, chances) for game, own in _most_first(groups).items()}


def against(seats: Sequence[Seat], chances: KnownChances) -> dict[str, Results]:
    """The rival who was met most comes first. A game that either left was no meeting."""
    met = defaultdict(list)
    for game, seat in seats:
        for other, rival in enumerate(game.players):
            if other != seat and rival not in game.left and game.players[seat] not in game.left:
                met[rival].append((game, seat, other))
    return {rival: _head_to_head(own, chances) for rival, own in _most_first(met).items()}


def pairs(games: Iterable[PastGame], names: Sequence[str]) -> list[Pair]:
    """The pair that met most comes first. The two in a pair keep the order of `names`."""
    places = {key_of(name): place for place, name in enumerate(names)}
    met, beat = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    alike = Counter((tuple(g.stayed), tuple(g.winners)) for g in games if g.finished)
    for (players, winners), count in alike.items():
        seated = sorted((places[key_of(name)], name in winners) for name in players)
        for (one, won), (other, also_won) in combinations(seated, 2):
            met[one, other] += count
            if won != also_won:
                beat[(one, other) if won else (other, one)] += count
    return [
        Pair((names[a], names[b]), count, (beat[a, b], beat[b, a]))
        for (a, b), count in met.most_common()
    ]


def _of_game(seats: Sequence[Seat], chances: KnownChances) -> GameResults:
    best = max(
        filter(None, (game.best_turns[seat] for game, seat in seats)), key=tuple, default=None
    )
    return GameResults(
        **vars(results(seats, chances)),
        latest=seats[0][0],
        best_points=best[1] if best else None,
        perfect_turns=sum(game.perfect_turns[seat] for game, seat in seats),
    )


def _head_to_head(met: Sequence[tuple[PastGame, int, int]], chances: KnownChances) -> Results:
    """A game that a third player won, or that these two shared, is neither a win nor a loss."""
    edges = [(g.players[me] in g.winners) - (g.players[you] in g.winners) for g, me, you in met]
    return _results(len(met), edges, _likely([(game, seat) for game, seat, _ in met], chances))


def _results(games: int, edges: list[int], likely: Likely | None, left: int = 0) -> Results:
    """Each game with rivals has an edge: 1 for a win, -1 for a loss, and 0 for neither."""
    streaks = [len(list(run)) for edge, run in groupby(edges) if edge == 1]
    streak, longest = streaks[0] if edges[:1] == [1] else 0, max(streaks, default=0)
    wins, losses, alone = edges.count(1), edges.count(-1), games - left - len(edges)
    return Results(games, wins, losses, alone, left, streak, longest, likely)


def _likely(seats: Sequence[Seat], chances: KnownChances) -> Likely | None:
    wins, variance, exact = 0.0, 0.0, True
    for game, seat in seats:
        if not (known := chances.get(game.rules_key)):
            return None
        chance = known.by_seat[seat]
        wins, variance = wins + chance, variance + chance * (1 - chance)
        exact = exact and known.exact
    return Likely(wins, variance**0.5, exact) if seats else None


def _most_first(groups: Mapping[str, list[T]]) -> dict[str, list[T]]:
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))
