"""Putting games where the history finds them."""

from tests.support import run_threes
from threes.files import data_folder
from threes.hosted.arrangement import Arrangement, Options
from threes.hosted.stored import StoredTable


def one_round(date=None, **scores):
    """A finished game of five-dice Threes, in which the lowest score wins."""
    top = f"game = low\nplayers = {', '.join(scores)}\n" + (f"date = {date}\n" if date else "")
    return top + "".join(f"{name}: score {score}\n" for name, score in scores.items())


def save(text, name=None):
    (folder := data_folder() / "games").mkdir(parents=True, exist_ok=True)
    path = folder / f"{name or len(list(folder.iterdir()))}.threes"
    path.write_text(text, encoding="utf-8")
    return path


# Ann keeps the 6 and throws the 3s back, and then plays well.
BLUNDER = """game = low
players = Ann, Bob
Ann: 3 3 3 3 6 keep 6 / 3 3 3 3 keep all
Bob: score 5
"""
FAULTLESS = """game = low
players = Ann, Bob
Ann: 3 6 6 6 6 keep 3 / 3 6 6 6 keep 3 / 3 6 6 keep 3 / 3 6 keep 3 / 3
Bob: score 5
"""


def table_at(store, code, devices, *scores, sitting="real-dice", after=None, game="low"):
    table = Arrangement.new(Options(game=game, sitting=sitting), devices[0]).but(after=after)
    for device in devices:
        table = table.with_person(device.title(), device)
    stored = StoredTable(store, code, table)
    stored.arrange(table)
    stored.arrange(table.but(started=True))
    for score in scores:
        stored.apply(stored.table.check_entry(f"score {score}"))
    return stored


def listed(words=""):
    return run_threes(f"history --json {words}").json["games"]
