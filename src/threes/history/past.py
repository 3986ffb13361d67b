"""A game as the history lists it: all that statistics need, without its moves."""

import base64
import hashlib
import zlib
from collections.abc import Container, Iterable, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from threes.escaping import printable
from threes.files import data_folder
from threes.games.events import Score
from threes.games.settings import name_key
from threes.grammar import listed
from threes.present.labels import rules_title
from threes.present.scene import Scene
from threes.record.header import date_text
from threes.record.model import Record

Origin = Literal["terminal", "web", "import"]
WON = "★"
TELLING = 10  # So many dice or scores do not come out alike twice by chance.
LINEUP, MOVE = 8, 2  # The letters of `moves` that stand for the rules and players, and for a move.


class PastGame(NamedTuple):
    """Plain data, since ten thousand may be read from the index at once."""

    id: str
    source: Origin  # Where it came from. A backup keeps that, though it is then among the imports.
    place: str  # A web table's code, or a file's path from the data folder.
    stamp: str  # It changes whenever the record does.
    order: int  # Among games of one date, or of none, the greater is the later.
    game: str
    title: str
    date: str | None  # As in "2026-05-03T19:30:00", or the day alone.
    players: Sequence[str]
    winners: Sequence[str]
    finished: bool
    scores: Sequence[str]  # By seat, as the standings show them.
    bots: Sequence[bool]
    rules: str  # The title with any house rules.
    terms: str  # Equal where the seats have the same chances.
    content: str  # Equal where the players, the rules and every move are.
    moves: str  # An earlier copy's are the start of a later one's.
    telling: bool  # Whether it has enough dice or scores to be known by them alone.
    rolled: bool  # Whether it has dice, and not only turns' scores.
    best: Sequence[tuple[int, str] | None]  # Each seat's best turn: more is better, and in words.
    perfect: Sequence[int]  # How many perfect turns each had.
    cheer: str

    @property
    def table(self) -> str | None:
        """The code of the web table that holds it."""
        return self.place if self.place.isalpha() else None

    @property
    def imported(self) -> bool:
        return self.place.startswith("imports/")

    @property
    def device(self) -> str | None:
        """The phone whose import it is. Any other game is the host's."""
        folders = self.place.split("/")[:-1]
        return folders[1] if self.imported and folders[1:] else None

    @property
    def when(self) -> str:
        return self.date[:16].replace("T", " ") if self.date else "undated"

    @property
    def began(self) -> datetime | None:
        return datetime.fromisoformat(self.date) if self.date else None

    @property
    def standing(self) -> str:
        """The players and their scores, with a mark on any who beat the others."""
        won = self.winners if self.players[1:] else ()
        scores = zip(self.players, self.scores, strict=True)
        return ", ".join(f"{WON if name in won else ''}{name} {n}".rstrip() for name, n in scores)

    @property
    def line(self) -> str:
        return self.standing if self.finished else f"{self.standing} (unfinished)"

    @property
    def reviewable(self) -> bool:
        """A web game's review waits for its end, since its table may allow no hints."""
        return self.finished or self.source != "web"

    @property
    def whereabouts(self) -> str:
        """For the host, who can go on with it there."""
        if self.table:
            how = "" if self.finished else " To go on, run 'threes serve' and join that table."
            return f"It was played at the web table {self.place}.{how}"
        path = printable(data_folder() / self.place)
        if self.device and not self.finished:
            return f"It is a phone's. For a copy of your own to go on with, import {path}"
        return f"Its record is {path}" if self.finished else f'To go on: threes resume "{path}"'

    @property
    def result(self) -> str:
        if not self.finished:
            return "unfinished"
        if len(self.players) == 1:
            return "finished"
        return f"{listed(self.winners)} {'shared the win' if self.winners[1:] else 'won'}"


def summary(record: Record, source: Origin, place: str, stamp: str) -> PastGame:
    header, rules, state = record.header, record.header.rules, record.state
    best: list[tuple[int, str] | None] = [None] * rules.seats
    perfect = [0] * rules.seats
    for turn in record.turns:
        if (end := turn.end) and end.ending not in ("beaten", "bust", "wipeout"):
            made = rules.match.sign * end.points, rules.turn.label(end.points)
            best[turn.seat] = max(made, best[turn.seat] or made)
            perfect[turn.seat] += end.ending == "perfect"
    lineup, moves = [rules, *map(name_key, header.players)], list(map(str, record.events()))
    scores = sum(isinstance(event, Score) for event in record.events())
    return PastGame(
        id=digest([source, place], 8),
        source=source,
        place=place,
        stamp=stamp,
        order=int(stamp.partition(" ")[0] or 0),
        game=rules.name,
        title=rules.title,
        date=date_text(header.date, "T") if header.date else None,
        players=list(header.players),
        winners=[header.players[seat] for seat in state.winners],
        finished=state.finished,
        scores=[standing.text for standing in Scene(record).standings],
        bots=[seat not in record.people for seat in range(rules.seats)],
        rules=rules_title(rules, header.players),
        terms=f"{rules.name} {digest([rules])}",
        content=digest([*lineup, *moves]),
        moves=digest(lineup, LINEUP) + _trail(moves),
        telling=sum(record.dice_rolled) + scores >= TELLING,
        rolled=any(record.dice_rolled),
        best=best,
        perfect=perfect,
        cheer=rules.cheer,
    )


def _trail(moves: Iterable[str]) -> str:
    """For each move, a checksum of the game so far."""
    letters, so_far = [], 0
    for move in moves:
        so_far = zlib.crc32(f"{move}\n".encode(), so_far)
        letters.append(base64.b64encode(so_far.to_bytes(4))[:MOVE])
    return b"".join(letters).decode()


def unused_id(id: str, taken: Container[str]) -> str:
    while id in taken:
        id = digest([id], 8)
    return id


def digest(parts: Iterable[object], length: int = 16) -> str:
    text = "\n".join(map(str, parts)).encode(errors="backslashreplace")
    return base64.b32encode(hashlib.sha256(text).digest()).decode()[:length].lower()
