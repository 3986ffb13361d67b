"""Each game of a source is read once, and from then on comes from the index."""

from collections.abc import Callable, Iterable

from threes.errors import ThreesError
from threes.games import GAMES
from threes.history import index, labels
from threes.history.past import PastGame, summary
from threes.history.sources import Source

STORED_AT_ONCE = 200  # So that indexing which is interrupted goes on from where it was.

OnProgress = Callable[[float], None]  # It is told the share that is done.


def indexed(
    sources: Iterable[Source],
    skip: Callable[[ThreesError], None] = lambda fault: None,
    progress: OnProgress = lambda share: None,
) -> list[PastGame]:
    """Only the games that are new, or have changed, are read. The index has the others."""
    games: list[PastGame] = []
    unread: list[tuple[Source, str, str]] = []
    for source in sources:
        try:
            stamps = source.stamps()
        except ThreesError as error:
            skip(error)
            continue
        known = index.look_up("games", {ascii(place): stamp for place, stamp in stamps.items()})
        games += map(PastGame._make, filter(None, known.values()))
        unread += ((source, place, stamps[place]) for place in stamps if ascii(place) not in known)
    entries = {}
    for done, (source, place, stamp) in enumerate(unread, 1):
        try:
            entries[ascii(place)] = stamp, _game_at(source, place, stamp)
        except ThreesError as error:
            skip(error)
        progress(done / len(unread))
        if len(entries) == STORED_AT_ONCE or done == len(unread):
            index.store("games", entries)
            games += (game for _, game in entries.values() if game)
            entries = {}
    return games


def remember(games: Iterable[PastGame]) -> None:
    """A game that has just been written need not be read."""
    index.store("games", {ascii(game.place): (game.stamp, game) for game in games})


def newest_first(games: Iterable[PastGame]) -> list[PastGame]:
    return sorted(games, key=lambda game: (game.date or "", game.order, game.id), reverse=True)


def _game_at(source: Source, place: str, stamp: str) -> PastGame | None:
    label = labels.read(place)
    kept = label.result_of(label.text) if label else None
    if label and kept and label.mark == source.mark(place):
        return kept._replace(place=place, stamp=stamp)
    if not (record := source.read(place)) or record.header.practice:
        return None
    game = summary(record, source.name, place, stamp)
    if game.game not in GAMES:
        labels.keep_result(record, source.name, place, stamp, source.mark(place))
    return label.on(game) if label else game
