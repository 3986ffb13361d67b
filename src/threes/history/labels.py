"""What the history knows of a game that its record does not say. Unlike the index, it is kept.

An import's label has its id, where it was played and its order among games of one date. A game of
one's own has its result there too, since the file that scores it may be edited, or not be loaded.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

from threes.errors import ThreesError
from threes.escaping import printable
from threes.files import data_folder, delete, reason, replacing
from threes.games import GAMES
from threes.games.base import GAME_NAME
from threes.history.past import Origin, PastGame, digest, summary
from threes.record.header import date_text
from threes.record.model import Record
from threes.record.names import checked_names
from threes.record.write import write_record

T = TypeVar("T")

FORMAT = 1
ID = "[a-z2-7]{8}"
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)

_TEXTS = ("game", "title", "rules", "terms", "content", "moves", "cheer")
_FLAGS = ("finished", "rolled", "telling")
_RESULT = (*_TEXTS, *_FLAGS, "date", "players", "winners", "scores", "bots", "best", "perfect")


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


def label_for(game: PastGame, text: str = "", mark: str = "") -> Label:
    label = Label(game.id, game.source, game.order)
    return label if game.game in GAMES else label._replace(result=game, text=text, mark=mark)


def read(place: str) -> Label | None:
    path = _path(place)
    try:
        page = json.loads(path.read_bytes())
        if page["format"] != FORMAT:
            raise ValueError("It needs a newer Threes.")
        text, mark, apart = _is(str, page["text"]), _is(str, page["mark"]), _is(list, page["apart"])
        return from_json(page)._replace(text=text, mark=mark, apart=apart)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ThreesError, *DAMAGE):
        fault = f"{printable(path)}, the label of {printable(place)}, cannot be read."
        raise ThreesError(f"{fault} Delete it to list the game as it is scored now.") from None


def write(place: str, label: Label) -> None:
    page = {"format": FORMAT, **to_json(label)}
    page |= {"text": label.text, "mark": label.mark, "apart": label.apart}
    try:
        (path := _path(place)).parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(json.dumps(page).encode())
    except OSError as error:
        raise ThreesError(f"That could not be saved: {reason(error)}.") from None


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
    """Refuses a record that no longer comes to the result that its game had."""
    now = summary(record, game.source, game.place, "")
    if any(getattr(now, part) != getattr(game, part) for part in ("terms", "scores", "finished")):
        raise ThreesError("Its moves now come to other scores, or are under other rules.")
    if [game.players.index(name) for name in game.winners] != list(record.state.winners):
        raise ThreesError("Its moves now have another winner.")


def to_json(label: Label) -> dict[str, Any]:
    page: dict[str, Any] = {"id": label.id, "source": label.source, "order": label.order}
    if label.result:
        page["result"] = {name: getattr(label.result, name) for name in _RESULT}
    return page


def from_json(page: Mapping[str, Any]) -> Label:
    """It may come from anyone's backup, so every value is checked. Raises one of DAMAGE."""
    if not re.fullmatch(ID, page["id"]) or page["source"] not in get_args(Origin):
        raise ValueError("This is no label.")
    result = _result(page["result"]) if "result" in page else None
    return Label(page["id"], page["source"], _is(int, page["order"]), result)


def _result(given: Mapping[str, Any]) -> PastGame:
    players = list(checked_names(_is(list, given["players"]), saved=True))
    fields: dict[str, Any] = {
        **{name: printable(_is(str, given[name])) for name in _TEXTS},
        **{name: _is(bool, given[name]) for name in _FLAGS},
        "date": date_text(_date(given["date"]), "T") if given["date"] else None,
        "players": players,
        "winners": [players[players.index(name)] for name in given["winners"]],
        "scores": [printable(_is(str, score)) for score in given["scores"]],
        "bots": [_is(bool, bot) for bot in given["bots"]],
        "best": [(int(best[0]), printable(best[1])) if best else None for best in given["best"]],
        "perfect": [_is(int, count) for count in given["perfect"]],
    }
    game = PastGame(id="", source="import", place="", stamp="", order=0, **fields)
    seats = {len(each) for each in (players, game.scores, game.bots, game.best, game.perfect)}
    own = GAME_NAME.fullmatch(game.game) and game.game not in GAMES
    if len(seats) > 1 or not own or not game.terms.startswith(f"{game.game} "):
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
