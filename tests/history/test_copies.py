"""One identity for each game, and a copy for each owner."""

import subprocess
import sys
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from tests.history.keeping import BLUNDER, listed, one_round, save, table_at
from tests.support import run_threes
from threes.hosted.history import history_of
from threes.hosted.store import Store
from threes.present import history as present
from threes.record.read import read_record

BEGUN = "game = push\nplayers = Ann, Bob\ntarget = 20\n{}Ann: 6 6 bank\nBob: 4 5"


@pytest.fixture
def store(home):
    with closing(Store(home / "web.sqlite3")) as store:
        yield store


def add(text, device=None):
    return history_of(device=device).add([read_record(text)])


def lines(device=None):
    return [present.line(game) for game in history_of(device=device).games()]


def delete(device=None, number=0):
    history = history_of(device=device)
    return present.delete(history, history.games()[number])


def restore(told):
    return run_threes(["import", told.partition(", import ")[2], "--json"]).json["added"]


@pytest.mark.parametrize(("deletes", "keeps"), [("ann", None), (None, "ann")])
def test_a_phone_and_the_host_each_keep_their_own_import(store, deletes, keeps):
    assert [add(BLUNDER, device).added for device in ("ann", None)] == [1, 1]
    assert len(lines()) == 1
    delete(deletes)
    assert (lines(deletes), lines(keeps)) == ([], ["Ann 6, ★Bob 5"])


def test_a_table_that_the_host_deletes_leaves_the_phones_and_comes_back_to_them(store):
    table_at(store, "BBBBB", ["ann", "bob"], 4, 5)
    before, told = listed(), delete()
    assert "leaves every phone" in told and lines("ann") == lines() == []
    assert (restore(told), restore(told)) == (1, 0)
    assert listed() == before and lines("ann") == lines("bob") == ["★Ann 4, Bob 5"]


def test_a_phone_that_imported_its_own_table_keeps_that(store):
    table_at(store, "BBBBB", ["ann", "bob"], 4, 5)
    assert add(one_round(Ann=4, Bob=5), "ann").known == 1 and len(lines("ann")) == 1
    delete()
    assert (lines(), len(lines("ann")), lines("bob")) == ([], 1, [])


@pytest.mark.parametrize("dates", [*permutations([None, "2026-01-01", "2026-01-02"])])
def test_scores_alone_do_not_make_an_undated_game_a_dated_one_but_dice_do(dates):
    for date in dates:
        add(one_round(date, Ann=8, Bob=5))
        add(BLUNDER.replace("Ann: 3", f"date = {date}\nAnn: 3") if date else BLUNDER)
    games = history_of().games()
    dated = ["2026-01-02", "2026-01-01"]
    assert [game.date for game in games if not game.has_dice] == [*dated, None]
    assert [game.date for game in games if game.has_dice] == dated


def test_an_undated_import_outlasts_a_new_game_with_its_scores():
    add(one_round(Ann=8, Bob=5))
    save(one_round("2026-01-01 19:00:01", Ann=8, Bob=5))
    assert len(lines()) == 2


@pytest.mark.parametrize("date", ["", "date = 2026-01-01\n", "date = 2026-01-01 19:00:01\n"])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("devices", [(None, None), ("ann", None), ("ann", "bob")])
def test_a_game_that_is_imported_unfinished_and_finished_is_one(date, order, devices):
    texts = [BEGUN.format(date), BEGUN.format(date) + " 6 6 bank"][::order]
    for text, device in zip(texts, devices, strict=True):
        add(text, device)
    assert lines() == ["Ann 12, ★Bob 21"]
    delete()
    assert lines() == []


def test_a_move_that_was_taken_back_makes_no_second_game_but_another_ending_does():
    begun = BEGUN.format("date = 2026-01-01 19:00:01\n")
    add(begun)
    assert "brought up to date" in present.imported(add(begun.replace("4 5", "6 6 6 6 bank")))
    assert add(begun.replace("4 5", "5 5 5 5 bank")).added and len(lines()) == 2


def test_lookalikes_in_one_file_are_two_games_and_each_is_deleted_and_restored():
    alike = [read_record(one_round(Ann=8, Bob=5))] * 2
    assert [history_of().add(alike).added for _ in range(2)] == [2, 0]
    before, told = listed(), [delete(), delete()]
    assert [restore(each) for each in told * 2] == [1, 1, 0, 0]
    assert listed() == before


def test_a_seeded_save_of_ones_own_comes_back_with_its_date(tmp_path):
    run_threes(
        ["play", "low", "bot:folk", "--plain", "--seed=1", f"--save={tmp_path / 'g.threes'}"]
    )
    before = listed()
    assert before[0]["date"] and restore(delete()) and listed() == before


def test_the_host_goes_on_with_a_copy_of_a_phones_import():
    add(BEGUN.format(""), "ann")
    history = history_of()
    copy = history.own_copy(history.games()[0])
    assert copy.device is None and len(lines()) == len(lines("ann")) == 1


MERGING = """
import sys
from threes.hosted.history import history_of
for name in sys.argv[1:]:
    history_of().merge(name, "Ann")
"""


def test_programs_that_merge_names_at_once_lose_none():
    names = [f"P{number}" for number in range(45)]
    for name in ["Ann", *names]:
        save(one_round(**{name: 1}))
    listed()
    programs = [subprocess.Popen([sys.executable, "-c", MERGING, *names[n::3]]) for n in range(3)]
    assert [program.wait() for program in programs] == [0, 0, 0]
    assert history_of().merges == dict.fromkeys(names, "Ann")


def test_a_damaged_label_is_named(home):
    add(BLUNDER)
    (label,) = home.glob("history/labels/*")
    label.write_text("[]")
    Path(home, "history", "index.sqlite3").unlink()
    assert label.name in run_threes("history").err
    label.unlink()
    assert len(listed()) == 1
