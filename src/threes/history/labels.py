"""A label is what the history knows of a game that its record does not say. It is no cache.

An import's label has its id, where it was played and its order among games of one date. A game of
one's own has its result there too, since the file that scores it may be edited, or not be loaded.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

from threes import files
from threes.catalogue import Message
from threes.errors import ThreesError
from threes.escaping import printable
from threes.games import GAMES
from threes.games.base import GAME_NAME
from threes.history.migrations import FORMAT, upgraded
from threes.history.past import Origin, PastGame, digest, summary
from threes.record.header import OWN_SETTINGS, date_text
from threes.record.model import Record
from threes.record.names import checked_names
from threes.record.write import write_record

T = TypeVar("T")

ID = "[a-z2-7]{8}"
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)

_TEXTS = ("game", "own_title", "rules_key", "game_key", "checksums")
_FLAGS = ("finished", "in_chips", "has_dice", "distinctive")
_LISTS = ("players", "winners", "scores", "bots", "best_turns", "perfect_turns")
# A result that was kept before players could come and go lacks these.
_NO_COMINGS = {"joiners": 0, "left": [], "ended_early": False}


class Label(NamedTuple):
    id: str
    source: Origin
    order: int
    result: PastGame | None = None
    text: str = ""  # The record that the result is of.
    mark: str = ""  # Its source's mark then. Once that changes, the result is of other moves.
    apart: Sequence[str] = ()  # For a deleted game, the ids of the lookalikes that stayed.

    def on(self, game: PastGame) -> PastGame:
        return game._replace(id=self.id, source=self.source, order=self.order)

    def result_of(self, text: str) -> PastGame | None:
        """The kept result stands for a written record of its game, and takes its house rules."""
        top = (line.partition(" = ") for line in takewhile(bool, text.splitlines()))
        settings = {name: value for name, equals, value in top if equals and "#" not in name}
        if not self.result or settings.get("game") != self.result.game:
            return None
        house_rules = {name: settings[name] for name in settings if name not in OWN_SETTINGS}
        return self.on(self.result)._replace(house_rules=house_rules)


def label_for(game: PastGame, text: str = "", mark: str = "") -> Label:
    label = Label(game.id, game.source, game.order)
    return label if game.game in GAMES else label._replace(result=game, text=text, mark=mark)


def read(place: str) -> Label | None:
    """A label in an earlier format is written again in today's."""
    path = _path(place)
    try:
        page = json.loads(path.read_bytes())
        label = from_json(upgraded(page, page["format"]))._replace(
            text=_is(str, page["text"]), mark=_is(str, page["mark"]), apart=_is(list, page["apart"])
        )
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ThreesError, *DAMAGE):
        fault = Message("history-label-damaged", path=printable(path), place=printable(place))
        raise ThreesError(fault) from None
    if page["format"] != FORMAT:
        with suppress(ThreesError):  # A disk that is read-only still has its history.
            write(place, label)
    return label


def write(place: str, label: Label) -> None:
    page = {"format": FORMAT, **label._asdict(), **to_json(label)}
    with files.failing_as("history-cannot-save"):
        files.write(_path(place), json.dumps(page).encode())


def remove(place: str) -> None:
    files.delete(_path(place))


def keep_result(record: Record, source: Origin, place: str, stamp: str, mark: str) -> None:
    """A game of one's own keeps the result that it has now. A full disk stops no game for that."""
    if record.header.practice:
        return
    with suppress(ThreesError):
        game = summary(record, source, place, stamp)
        if label := read(place):
            game = label.on(game)
        write(place, label_for(game, write_record(record), mark))


def check_result(game: PastGame, record: Record) -> None:
    """A record is refused if it no longer comes to the result that its game had."""
    now = summary(record, game.source, game.place, "")
    if (now.rules_key, now.scores, now.finished) != (game.rules_key, game.scores, game.finished):
        raise ThreesError(Message("history-other-scores"))
    if [game.players.index(name) for name in game.winners] != list(record.state.winners):
        raise ThreesError(Message("history-other-winner"))


def to_json(label: Label) -> dict[str, Any]:
    page: dict[str, Any] = {"id": label.id, "source": label.source, "order": label.order}
    if label.result:
        kept = (*_TEXTS, *_FLAGS, *_LISTS, *_NO_COMINGS, "date", "kinds")
        page["result"] = {name: getattr(label.result, name) for name in kept}
    return page


def from_json(page: Mapping[str, Any]) -> Label:
    """A label may come from anyone's backup, so all is checked. A fault is one of DAMAGE."""
    if not re.fullmatch(ID, page["id"]) or page["source"] not in get_args(Origin):
        raise ValueError("This is no label.")
    result = _result(_NO_COMINGS | page["result"]) if page.get("result") else None
    return Label(page["id"], page["source"], _is(int, page["order"]), result)


def _result(given: Mapping[str, Any]) -> PastGame:
    players = list(checked_names(_is(list, given["players"]), saved=True))
    date = given["date"] and datetime.fromisoformat(given["date"]).replace(tzinfo=None)
    # A result that was kept without kinds says only who was a bot. Most were named after theirs.
    bots = zip(players, given["bots"], strict=True)
    kinds = given.get("kinds") or [name if _is(bool, bot) else None for name, bot in bots]
    by_seat = {
        "scores": [_is(int, score) for score in given["scores"]],
        "kinds": [None if kind is None else printable(_is(str, kind)) for kind in kinds],
        "best_turns": [
            (int(turn[0]), int(turn[1])) if turn else None for turn in given["best_turns"]
        ],
        "perfect_turns": [_is(int, count) for count in given["perfect_turns"]],
    }
    fields: dict[str, Any] = {
        **{name: printable(_is(str, given[name])) for name in _TEXTS},
        **{name: _is(bool, given[name]) for name in _FLAGS},
        **by_seat,
        "date": date_text(date, "T") if date else None,
        "players": players,
        "winners": [players[players.index(name)] for name in given["winners"]],
        "joiners": range(len(players)).index(given["joiners"]),
        "left": [players[players.index(name)] for name in given["left"]],
        "ended_early": _is(bool, given["ended_early"]),
    }
    game = PastGame(id="", source="import", place="", stamp="", order=0, house_rules={}, **fields)
    seated = all(len(fields[name]) == len(players) for name in by_seat)
    own = GAME_NAME.fullmatch(game.game) and game.game not in GAMES
    if not (seated and own and game.rules_key.startswith(f"{game.game} ")):
        raise ValueError("This is no result of a game of one's own.")
    return game


def _is(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"This is no {kind.__name__}.")
    return value


def _path(place: str) -> Path:
    return files.data_folder() / "history" / "labels" / f"{digest([place])}.json"
