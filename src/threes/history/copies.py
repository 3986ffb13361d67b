"""Several records may be copies of one game.

A game is its rules, its players, its date and its moves. A copy may be an earlier one, which lacks
the last moves or, if the rest could not be chance, the date. Games that are kept side by side are
never copies of each other, however alike: two nights can end 8 to 5. A player may have been
renamed since a copy was made, or an early end taken back.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain

from threes.history.past import LINEUP, MOVE, PastGame

Copies = list[PastGame]  # Of one game.


def fullest(copies: Copies) -> PastGame:
    """The fullest copy is the one that says most or, of several, the first."""
    return max(copies, key=fullness)


def fullness(game: PastGame) -> tuple[bool, int, int]:
    return game.finished, len(game.checksums), len(game.date or "")


def are_copies(one: PastGame, other: PastGame) -> bool:
    early, late = sorted((one, other), key=fullness)
    if early.date != late.date and not (
        early.distinctive and (late.date or "").startswith(early.date or "")
    ):
        return False
    if _differ_only_in_names(early, late):
        return True
    if early.played_out:
        return early.game_key == late.game_key
    if late.checksums.startswith(early.checksums):
        return True
    # Moves may have been taken back since, but one table starts only one game in a second.
    by_the_clock = early.began is not None and early.began.second > 0
    return by_the_clock and late.finished and late.checksums.startswith(early.checksums[:LINEUP])


def _differ_only_in_names(early: PastGame, late: PastGame) -> bool:
    """Two tables do not begin at one time and then have the same dice."""
    same_rules = (early.game, early.house_rules) == (late.game, late.house_rules)
    moves, later_moves = early.checksums[LINEUP:], late.checksums[LINEUP:]
    same_moves = moves == later_moves if early.finished else later_moves.startswith(moves)
    return same_rules and same_moves and early.date == late.date and _is_known_without_names(early)


def _is_known_without_names(game: PastGame) -> bool:
    return game.distinctive and "T" in (game.date or "")


class CopyGroups:
    """Each game has a group of copies. Finding one takes no longer as they grow in number."""

    def __init__(self, batches: Iterable[Sequence[PastGame]] = ()) -> None:
        """The games within each batch are all different."""
        self.games: list[Copies] = []
        self._filed: dict[tuple[object, ...], list[Copies]] = defaultdict(list)
        for batch in batches:
            for game, copies in zip(batch, self.find(batch), strict=True):
                self.add(game, copies)

    def add(self, game: PastGame, copies: Copies | None) -> None:
        """A game joins its copies or, with none, the games."""
        if copies is None:
            self.games.append(copies := [])
        copies.append(game)
        keys = [("id", game.id), ("all", game.game_key, game.date)]
        for key in (*keys, *_starts(game, game.played_out), *_nameless(game)):
            self._filed[key].append(copies)

    def find(self, batch: Sequence[PastGame], apart: Container[str] = ()) -> list[Copies | None]:
        """Each of some different games gets its copies, among which no id is in `apart`.

        The surest matches are made first.
        """
        found: list[Copies | None] = [None] * len(batch)
        taken: set[int] = set()
        for look in (self._by_id, self._exactly, self._by_start) if self.games else ():
            for number, game in enumerate(batch):
                for copies in () if found[number] else look(game):
                    free = id(copies) not in taken and not any(c.id in apart for c in copies)
                    if free and are_copies(game, fullest(copies)):
                        found[number] = copies
                        taken.add(id(copies))
                        break
        return found

    def _by_id(self, game: PastGame) -> Iterable[Copies]:
        return self._filed.get(("id", game.id), ())

    def _exactly(self, game: PastGame) -> Iterable[Copies]:
        return self._filed.get(("all", game.game_key, game.date), ())

    def _by_start(self, game: PastGame) -> Iterable[Copies]:
        keys = [*_starts(game, finished=False), *_starts(game, finished=True)]
        if game.played_out:  # Another finished copy has all of its moves.
            keys = [*_starts(game, finished=False), ("moves", game.game_key)]
        return chain.from_iterable(self._filed.get(key, ()) for key in (*keys, *_nameless(game)))


def _starts(game: PastGame, finished: bool) -> Iterator[tuple[object, ...]]:
    """An earlier copy of a game has one of these keys in common with a later one."""
    yield "date", finished, game.checksums[:LINEUP], game.date
    if game.distinctive:
        yield "first move", finished, game.checksums[: LINEUP + MOVE]
    if game.finished:
        yield "moves", game.game_key


def _nameless(game: PastGame) -> Iterator[tuple[object, ...]]:
    """A copy that has other names has this key in common."""
    if _is_known_without_names(game):
        yield "time", game.date, game.checksums[LINEUP : LINEUP + 2 * MOVE]
