"""The history for other programs: a table for a spreadsheet, or records that import again."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from threes.errors import SettingError, ThreesError
from threes.escaping import printable, quoted
from threes.files import reason, replacing
from threes.games.settings import whole_number
from threes.history.history import History
from threes.history.past import PastGame
from threes.sheets.archive import zipped


def rows(games: Sequence[PastGame]) -> Iterator[list[object]]:
    """A heading, and a row for each game."""
    seats = range(1, 1 + max((len(game.players) for game in games), default=0))
    each = [f"{what}_{seat}" for seat in seats for what in ("player", "score")]
    yield ["date", "game", "players", "winners", "finished", "rules", "source", "id", *each]
    for game in games:
        scores = (text if (n := whole_number(text)) is None else n for text in game.scores)
        cells = [cell for pair in zip(game.players, scores, strict=True) for cell in pair]
        yield [
            game.date and game.date.replace("T", " "),
            game.game,
            ", ".join(game.players),
            ", ".join(game.winners),
            "yes" if game.finished else "no",
            *(game.rules, game.source, game.id),
            *cells,
            *[None] * (len(each) - len(cells)),
        ]


def records(history: History, games: Sequence[PastGame]) -> Iterator[tuple[str, str]]:
    """The name and text of each file of a backup."""
    return history.backup(games).files()


def save_records(path: Path, history: History, games: Sequence[PastGame]) -> None:
    """As one zip, which is whole or not written at all."""
    if path.suffix.casefold() != ".zip":
        raise SettingError(f"Records are exported to a .zip file, not to {quoted(path.name)}.")
    try:
        with replacing(path) as file:
            file.write(zipped(records(history, games)))
    except OSError as error:
        raise ThreesError(f"Cannot write {printable(path)}: {reason(error)}.") from None
