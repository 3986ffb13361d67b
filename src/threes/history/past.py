"""A `PastGame` is a game as the history lists it: all that statistics need, without its moves."""

import base64
import hashlib
import zlib
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from threes.games import GAMES
from threes.games.base import Rules, State
from threes.games.comings import Join, Leave
from threes.games.events import Score
from threes.games.outcome import LOSES_ALL
from threes.games.settings import name_key
from threes.record.header import date_text
from threes.record.model import Record
from threes.registry import all_games

Origin = Literal["terminal", "web", "import"]
DISTINCTIVE = 10  # So many dice or scores do not come out alike twice by chance.
LINEUP, MOVE = 8, 2  # The letters of `checksums` for the rules and players, and for each move.


class PastGame(NamedTuple):
    """A past game is plain data, since ten thousand may be read from the index at once."""

    id: str
    source: Origin  # Where it came from. A backup keeps that, though it is then among the imports.
    place: str  # A web table's code, or a file's path from the data folder.
    stamp: str  # It changes whenever the record does.
    order: int  # Among games of one date, or of none, the greater is the later.
    game: str
    own_title: str  # As its author wrote it. A built-in game's title is in the catalogue.
    house_rules: Mapping[str, str]  # As the record writes them.
    date: str | None  # As in "2026-05-03T19:30:00", or the day alone.
    players: Sequence[str]
    kinds: Sequence[str | None]  # By seat: a bot's kind, or None for a person.
    winners: Sequence[str]
    finished: bool
    scores: Sequence[int]  # By seat.
    in_chips: bool  # Whether the scores are chips, and not turns' results.
    best_turns: Sequence[tuple[int, int] | None]  # By seat: more is better, and then its points.
    perfect_turns: Sequence[int]  # How many each seat had.
    has_dice: bool  # If not, it has only turns' scores.
    distinctive: bool  # Whether it has enough dice or scores to be known by them alone.
    rules_key: str  # It is equal where the seats have the same chances.
    game_key: str  # It is equal where the players, the rules and every move are.
    checksums: str  # An earlier copy's are the start of a later one's.
    joiners: int  # How many of the last seats were taken after the start.
    left: Sequence[str]  # They have neither won nor lost.
    ended_early: bool

    @property
    def bots(self) -> list[bool]:
        return [kind is not None for kind in self.kinds]

    @property
    def stayed(self) -> list[str]:
        return [name for name in self.players if name not in self.left]

    @property
    def played_out(self) -> bool:
        return self.finished and not self.ended_early

    @property
    def game_class(self) -> type[Rules] | None:
        """A game of one's own that is not loaded has none."""
        return GAMES.get(self.game) or all_games().get(self.game)

    @property
    def table(self) -> str | None:
        """A web game has its table's code."""
        return self.place if self.place.isalpha() else None

    @property
    def imported(self) -> bool:
        return self.place.startswith("imports/")

    @property
    def device(self) -> str | None:
        """A phone's import belongs to that phone. Any other game is the host's."""
        folders = self.place.split("/")[:-1]
        return folders[1] if self.imported and folders[1:] else None

    @property
    def began(self) -> datetime | None:
        return datetime.fromisoformat(self.date) if self.date else None

    @property
    def reviewable(self) -> bool:
        """A web game's review waits for its end, since its table may allow no hints."""
        return self.finished or self.source != "web"

    def with_names(self, names: Sequence[str]) -> "PastGame":
        """This is the same game, with these names for its players, by seat."""
        if list(names) == list(self.players):
            return self
        new = dict(zip(self.players, names, strict=True))
        winners, left = [new[name] for name in self.winners], [new[name] for name in self.left]
        return self._replace(players=list(names), winners=winners, left=left)

    def file_name(self, tag: str) -> str:
        return f"{(self.date or 'undated')[:10]}-{self.game}-{tag}.threes"


def summary(record: Record, source: Origin, place: str, stamp: str) -> PastGame:
    header, rules, state = record.header, record.header.rules, record.state
    seats, starters = state.rules.seats, header.players[: rules.seats]
    best: list[tuple[int, int] | None] = [None] * seats
    perfect = [0] * seats
    for turn in record.turns[: record.uncounted.start]:
        if (end := turn.end) and end.ending not in ("beaten", *LOSES_ALL):
            made = rules.match.sign * end.points, end.points
            best[turn.seat] = max(made, best[turn.seat] or made)
            perfect[turn.seat] += end.ending == "perfect"
    terms = lasting_text(rules)
    lineup, moves = [terms, *map(name_key, starters)], list(_moves(record))
    written_scores = sum(isinstance(event, Score) for event in record.events())
    chips = rules.match.chips_of(state.standing)
    changed = last_change_of_players(record)
    return PastGame(
        id=digest([source, place], 8),
        source=source,
        place=place,
        stamp=stamp,
        order=int(stamp.partition(" ")[0] or 0),
        game=rules.name,
        own_title="" if rules.name in GAMES else rules.title,
        house_rules={name: str(value) for name, value in rules.house_rules.items()},
        date=date_text(header.date, "T") if header.date else None,
        players=list(header.players),
        kinds=[None if seat in record.people else kind for seat, kind in enumerate(header.bots)],
        winners=[header.players[seat] for seat in state.winners],
        finished=state.finished,
        scores=list(chips or state.scores),
        in_chips=bool(chips),
        best_turns=best,
        perfect_turns=perfect,
        has_dice=any(record.dice_rolled),
        distinctive=sum(record.dice_rolled) + written_scores >= DISTINCTIVE,
        rules_key=f"{rules.name} {digest([terms, changed] if changed else [terms])}",
        game_key=digest([*lineup, *moves]),
        checksums=digest(lineup, LINEUP) + _checksums(moves),
        joiners=seats - rules.seats,
        left=[header.players[seat] for seat in state.standing.left],
        ended_early=state.standing.ended_early,
    )


def last_change_of_players(record: Record) -> State | None:
    """Chances are counted from the last joining or leaving, since earlier ones no longer hold."""
    changes = (each for each in record.interludes[::-1] if isinstance(each.coming, Join | Leave))
    return next((each.after for each in changes), None)


def _moves(record: Record) -> Iterator[str]:
    """Comings and goings are among the moves, with no name in them."""
    comings = defaultdict(list)
    for interlude in record.interludes:
        comings[interlude.turn].append(str(interlude.coming))
    for index, turn in enumerate(record.turns):
        yield from comings.pop(index, ())
        yield from map(str, turn.events)
    yield from comings[len(record.turns)]


def _checksums(moves: Iterable[str]) -> str:
    """Each move adds a checksum of the game so far."""
    letters, so_far = [], 0
    for move in moves:
        so_far = zlib.crc32(f"{move}\n".encode(), so_far)
        letters.append(base64.b64encode(so_far.to_bytes(4))[:MOVE])
    return b"".join(letters).decode()


def unused_id(id: str, taken: Container[str]) -> str:
    while id in taken:
        id = digest([id], 8)
    return id


# A stored key always has these. A later setting is in it only as a house rule, so keys last.
FIRST_SETTINGS = {
    **dict.fromkeys(("push", "pig"), "target dead bust penalty safety-on finish"),
    **dict.fromkeys(("low", "midnight", "poker-dice"), "rounds ties lead beaten five-sixes"),
    "two-dice-pig": "target finish",
    "yacht": "scoring",
    "farkle": "target opening scoring finish",
}


def lasting_text(rules: Rules) -> str:
    """The rules have this text in every release, for the keys that notes and labels hold."""
    named = {*FIRST_SETTINGS.get(rules.name, " ".join(rules.values)).split(), *rules.house_rules}
    values = {name: value for name, value in rules.values.items() if name in named}
    return f"<Rules {rules.name}: seats={rules.seats}, {values}>"


def digest(parts: Iterable[object], length: int = 16) -> str:
    text = "\n".join(map(str, parts)).encode(errors="backslashreplace")
    return base64.b32encode(hashlib.sha256(text).digest()).decode()[:length].lower()
