"""A game of one's own keeps the result that it had, whatever becomes of its file."""

from contextlib import closing
from pathlib import Path

import pytest

from tests.history.keeping import listed, one_round, table_at
from tests.support import run_threes
from threes import registry
from threes.hosted.history import history_of
from threes.hosted.refusal import Refusal
from threes.hosted.store import Store
from threes.hosted.stored import StoredTable
from threes.present.history import line
from threes.sheets.archive import zipped

GAME = """
import threes

class Doubles(threes.Rules):
    name, title, summary = "doubles", "Doubles", "Two dice, added up."
    turn = threes.RollOrBank(dice=2, worth=lambda faces: "bust" if 1 in faces else sum(faces))
    match = threes.Race(target=10)
"""
EDITS = [("sum(faces)", "2 * sum(faces)"), ("sum(faces)", "max(faces)"), ("=10", "=11")]


@pytest.fixture(autouse=True)
def loaded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_loaded", {})
    load(GAME)


def load(source):
    Path("doubles.py").write_text(source)
    registry.load_games("doubles.py")


def play():
    run_threes("play doubles.py Ann Bob --plain --real-dice", "1 2\n6 6\nbank\n")


def lines():
    return [line(game) for game in history_of().games()]


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("way", ["played", "imported"])
def test_an_edit_changes_no_result_in_the_list_or_on_the_card(home, edit, way):
    if way == "played":
        play()
    else:
        Path("g.txt").write_text("game = doubles\nplayers = Ann, Bob\nAnn: 1 2\nBob: 6 6 bank")
        run_threes("import g.txt")
    load(GAME.replace(*edit))
    (home / "history" / "index.sqlite3").unlink(missing_ok=True)
    assert lines() == ["Ann 0, ★Bob 12"]
    card = f"history --show {listed()[0]['id']}"
    assert "Total 0 12 The result stands" in " ".join(run_threes(card).out.split())
    assert run_threes("stats Bob --json").json["wins"] == 1
    load(GAME)
    assert "bust" in run_threes(card).out


def test_a_finished_table_is_not_scored_again(home):
    with closing(Store(home / "web.sqlite3")) as store:
        stored = table_at(store, "BBBBB", ["ann", "bob"], game="doubles")
        for words in ("6 6", "bank"):
            stored.apply(stored.table.check_entry(words))
        stored.arrange(stored.arrangement.but(rematch="CCCCC"))
        load(GAME.replace(*EDITS[0]))
        assert lines() == ["★Ann 12, Bob 0"]
        with pytest.raises(Refusal, match="whose file has changed"):
            StoredTable.load(store, "BBBBB")
        load(GAME)
        assert StoredTable.load(store, "BBBBB").finished


def test_a_record_that_is_corrected_by_hand_is_scored_again(home):
    play()
    (path,) = home.glob("games/*")
    path.write_text(path.read_text().replace("6 6", "6 5"))
    assert lines() == ["Ann 0, ★Bob 11"]


def test_a_backups_result_is_not_put_on_another_games_record(tmp_path, monkeypatch):
    play()
    history = history_of()
    (name, _), contents = history.backup(history.games()).files()
    Path("all.zip").write_bytes(zipped([(name, one_round(Ann=1, Bob=2)), contents]))
    monkeypatch.setenv("THREES_HOME", str(tmp_path / "another"))
    run_threes("import all.zip")
    assert lines() == ["★Ann 1, Bob 2"]


def test_it_is_exported_imported_deleted_and_restored_without_its_file(tmp_path, monkeypatch):
    play()
    registry._loaded.clear()
    before = listed()
    assert run_threes("history --export all.zip").status == 0
    monkeypatch.setenv("THREES_HOME", str(tmp_path / "another"))
    run_threes("import all.zip")
    told = run_threes(f"history --delete {before[0]['id']}").out
    assert not listed()
    run_threes(["import", told.partition(", import ")[2].strip()])
    assert listed() == before
    assert "bust" in run_threes(f"history --show {before[0]['id']} --game doubles.py").out
