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

from threes.catalogue import Message
from threes.errors import ThreesError
from threes.escaping import printable
from threes.files import data_folder, delete, reason, replacing
from threes.games import GAMES
from threes.games.base import GAME_NAME
from threes.history.past import Origin, PastGame, digest, summary
from threes.record.header import OWN_SETTINGS, date_text
from threes.record.model import Record
from threes.record.names import checked_names
from threes.record.write import write_record

T = TypeVar("T")

FORMAT = 2  # Of a label, and so of the backup that lists them.
ID = "[a-z2-7]{8}"
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)

_TEXTS = ("game", "own_title", "rules_key", "game_key", "checksums")
_FLAGS = ("finished", "in_chips", "has_dice", "distinctive")
_LISTS = ("players", "winners", "scores", "bots", "best_turns", "perfect_turns")
_NAMES_IN_FORMAT_1 = {
    "own_title": "title",
    "rules_key": "terms",
    "game_key": "content",
    "checksums": "moves",
    "has_dice": "rolled",
    "distinctive": "telling",
    "perfect_turns": "perfect",
}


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
    path = _path(place)
    try:
        page = json.loads(path.read_bytes())
        check_format(page["format"])
        text, mark, apart = _is(str, page["text"]), _is(str, page["mark"]), _is(list, page["apart"])
        return from_json(page, page["format"])._replace(text=text, mark=mark, apart=apart)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ThreesError, *DAMAGE):
        fault = Message("history-label-damaged", path=printable(path), place=printable(place))
        raise ThreesError(fault) from None


def write(place: str, label: Label) -> None:
    page = {"format": FORMAT, **to_json(label)}
    page |= {"text": label.text, "mark": label.mark, "apart": label.apart}
    try:
        (path := _path(place)).parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(json.dumps(page).encode())
    except OSError as error:
        raise ThreesError(Message("history-cannot-save", reason=reason(error))) from None


def remove(place: str) -> None:
    delete(_path(place))


def keep_result(record: Record, source: Origin, place: str, stamp: str, mark: str) -> None:
    """A game of one's own keeps the result that it has now. A full disk stops no game for that."""
    with suppress(ThreesError):
        game = summary(record, source, place, stamp)
        if label := read(place):
            game = label.on(game)
        write(place, label_for(game, write_record(record), mark))


def check_result(game: PastGame, record: Record) -> None:
    """This refuses a record that no longer comes to the result that its game had."""
    now = summary(record, game.source, game.place, "")
    if (now.rules_key, now.scores, now.finished) != (game.rules_key, game.scores, game.finished):
        raise ThreesError(Message("history-other-scores"))
    if [game.players.index(name) for name in game.winners] != list(record.state.winners):
        raise ThreesError(Message("history-other-winner"))


def to_json(label: Label) -> dict[str, Any]:
    page: dict[str, Any] = {"id": label.id, "source": label.source, "order": label.order}
    if label.result:
        kept = (*_TEXTS, *_FLAGS, *_LISTS, "date")
        page["result"] = {name: getattr(label.result, name) for name in kept}
    return page


def check_format(format: object) -> None:
    if format not in (1, FORMAT):
        raise ValueError("It needs a newer Threes.")


def from_json(page: Mapping[str, Any], format: int) -> Label:
    """A label may come from anyone's backup, so this checks it all, and raises one of DAMAGE."""
    if not re.fullmatch(ID, page["id"]) or page["source"] not in get_args(Origin):
        raise ValueError("This is no label.")
    given = page.get("result")
    if given and format == 1:
        given = _from_format_1(given)
    result = _result(given) if given else None
    return Label(page["id"], page["source"], _is(int, page["order"]), result)


def _from_format_1(old: Mapping[str, Any]) -> dict[str, Any] | None:
    """Format 1 kept scores as they were shown. A game of hands, not numbers, is scored again."""
    try:
        scores = [int(score) for score in old["scores"]]
        best = [turn and [turn[0], int(turn[1])] for turn in old["best"]]
    except ValueError:
        return None
    renamed = {name: old[was] for name, was in _NAMES_IN_FORMAT_1.items()}
    return {**old, **renamed, "scores": scores, "best_turns": best, "in_chips": False}


def _result(given: Mapping[str, Any]) -> PastGame:
    players = list(checked_names(_is(list, given["players"]), saved=True))
    by_seat = {
        "scores": [_is(int, score) for score in given["scores"]],
        "bots": [_is(bool, bot) for bot in given["bots"]],
        "best_turns": [
            (int(turn[0]), int(turn[1])) if turn else None for turn in given["best_turns"]
        ],
        "perfect_turns": [_is(int, count) for count in given["perfect_turns"]],
    }
    fields: dict[str, Any] = {
        **{name: printable(_is(str, given[name])) for name in _TEXTS},
        **{name: _is(bool, given[name]) for name in _FLAGS},
        **by_seat,
        "date": date_text(_date(given["date"]), "T") if given["date"] else None,
        "players": players,
        "winners": [players[players.index(name)] for name in given["winners"]],
    }
    game = PastGame(id="", source="import", place="", stamp="", order=0, house_rules={}, **fields)
    seated = all(len(fields[name]) == len(players) for name in by_seat)
    own = GAME_NAME.fullmatch(game.game) and game.game not in GAMES
    if not (seated and own and game.rules_key.startswith(f"{game.game} ")):
        raise ValueError("This is no result of a game of one's own.")
    return game


def _date(written: str) -> datetime:
    return datetime.fromisoformat(written).replace(tzinfo=None)


def _is(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"This is no {kind.__name__}.")
    return value


def _path(place: str) -> Path:
    return data_folder() / "history" / "labels" / f"{digest([place])}.json"
