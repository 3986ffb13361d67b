"""A host and two phones import, delete, restore, merge and export, against a model of sets."""

import random
from contextlib import closing

import pytest

from tests.history.keeping import table_at
from threes.history.backup import backup_in
from threes.history.importing import backup_at
from threes.hosted.history import history_of
from threes.hosted.store import Store
from threes.record.read import read_record
from threes.sheets.archive import MB

HOST, PHONES = None, ("ann", "bob")
TABLE = ("Ann", None, "9")  # A game is who begins it, its date, and their score.
GAMES = [
    (name, date, score)
    for name in ("Ann", "Annie")
    for date in (None, "2026-01-01")
    for score in ("8", "9")
]


def record(game, finished):
    name, date, score = game
    top = f"game = low\nplayers = {name}, Bob\n" + (f"date = {date}\n" if date else "")
    return read_record(f"{top}{name}: score {score}\n" + "Bob: score 5" * finished)


class Model:
    """By owner and game: whether the owner's copy is finished."""

    def __init__(self):
        self.own = {owner: {} for owner in (HOST, *PHONES)}
        self.without_table = set()  # Those who have deleted it.
        self.unseen = set()  # Phones' copies that the host has deleted from its own list.
        self.merged = set()

    def sees(self, viewer):
        games = dict(self.own[viewer])
        for phone in PHONES if viewer is HOST else ():
            for game, finished in self.own[phone].items():
                if (phone, game) not in self.unseen:
                    games[game] = finished or games.get(game, False)
        return games if {HOST, viewer} & self.without_table else games | {TABLE: True}

    def add(self, owner, game, finished):
        if game == TABLE and (owner is HOST or HOST not in self.without_table):
            self.without_table.discard(owner)
        if game != TABLE or owner is not HOST:
            self.own[owner][game] = finished or self.own[owner].get(game, False)

    def delete(self, owner, game):
        if game == TABLE and (owner is HOST or HOST not in self.without_table):
            self.without_table.add(owner)
        self.own[owner].pop(game, None)
        if owner is HOST:
            self.unseen |= {(phone, game) for phone in PHONES if game in self.own[phone]}


def key(history, game):
    name = history.record(game).header.players[0]
    return name, game.date, str(game.scores[0])


@pytest.mark.parametrize("seed", range(6))
def test_everyone_sees_what_the_model_says(home, seed):
    chance, model, deleted = random.Random(seed), Model(), []
    with closing(Store(home / "web.sqlite3")) as store:
        table_at(store, "BBBBB", PHONES, 9, 5)
    for _ in range(40):
        owner, other = chance.choices([HOST, *PHONES], k=2)
        history = history_of(device=owner)
        step = chance.choice(["import", "import", "delete", "delete", "restore", "export", "merge"])
        if step == "import":
            game, finished = chance.choice(GAMES), chance.random() < 0.5
            history.add([record(game, finished)])
            model.add(owner, game, finished)
        elif step == "delete" and history.games():
            past = chance.choice(sorted(history.games(), key=lambda g: (g.checksums, g.date or "")))
            if (owner, game := key(history, past)) in model.unseen:
                continue  # Imported again, it may be shown to the host or not: nobody loses it.
            model.delete(owner, game)
            if path := history.delete(past).kept:
                deleted.append((path, game, past.finished))
        elif step == "restore" and deleted:
            path, game, finished = deleted.pop(chance.randrange(len(deleted)))
            history_of().add(backup_at(path))
            model.add(HOST, game, finished)
        elif step == "export":
            data = history.backup(history.games()).zipped()
            history_of(device=other).add(backup_in(data, "all.zip", MB))
            for game, finished in model.sees(owner).items():
                model.add(other, game, finished)
            model.merged |= {other} if owner in model.merged else set()
        elif step == "merge" and {"Ann", "Annie"} <= set(history.names()):
            history.merge("Annie", "Ann")
            model.merged.add(owner)
        for viewer in (HOST, *PHONES):
            history = history_of(device=viewer)
            seen = [(key(history, game), game.finished) for game in history.games()]
            assert (dict(seen), len(seen)) == (model.sees(viewer), len(model.sees(viewer)))
            assert bool(history.merges) == (viewer in model.merged)
