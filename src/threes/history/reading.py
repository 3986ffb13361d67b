"""This reads the games of some sources, each only once."""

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
    unread: list[tuple[Source, list[tuple[str, str]]]] = []
    for source in sources:
        try:
            stamps = source.stamps()
        except ThreesError as error:
            skip(error)
            continue
        known = index.look_up(source.name, {ascii(place): s for place, s in stamps.items()})
        games += map(PastGame._make, filter(None, known.values()))
        if len(known) < len(stamps):
            new = [item for item in stamps.items() if ascii(item[0]) not in known]
            unread.append((source, new))
    done, total = 0, sum(len(places) for _, places in unread)
    for source, places in unread:
        for start in range(0, len(places), STORED_AT_ONCE):
            entries = {}
            for place, stamp in places[start : start + STORED_AT_ONCE]:
                try:
                    entries[ascii(place)] = stamp, _game_at(source, place, stamp)
                except ThreesError as error:
                    skip(error)
                progress((done := done + 1) / total)
            index.store(source.name, entries)
            games += (game for _, game in entries.values() if game)
    return games


def newest_first(games: Iterable[PastGame]) -> list[PastGame]:
    return sorted(games, key=lambda game: (game.date or "", game.order, game.id), reverse=True)


def _game_at(source: Source, place: str, stamp: str) -> PastGame | None:
    label = labels.read(place)
    kept = label.result_of(label.text) if label else None
    if label and kept and label.mark == source.mark(place):
        return kept._replace(place=place, stamp=stamp)
    if not (record := source.read(place)):
        return None
    game = summary(record, source.name, place, stamp)
    if game.game not in GAMES:
        labels.keep_result(record, source.name, place, stamp, source.mark(place))
    return label.on(game) if label else game
