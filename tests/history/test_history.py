"""What the history lists, whatever has happened to the files."""

import csv
import io
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

import threes
from tests.history.keeping import BLUNDER, listed, one_round, save, table_at
from tests.support import ROOT, run_threes
from threes.history import sources
from threes.hosted.history import history_of, rematches
from threes.hosted.store import Store
from threes.hosted.stored import StoredTable
from threes.record.read import read_record
from threes.record.write import write_record


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("written", ["2026-05-03", "2026-05-03 19:30:05"])
def test_a_date_is_written_as_it_was_read(written):
    assert f"date = {written}\n" in write_record(read_record(one_round(written, A=1)))


def test_a_date_that_is_a_title_stays_one_and_a_bad_setting_is_refused():
    assert read_record("Date: 3 May\n" + one_round(A=1)).header.date is None
    with pytest.raises(threes.RecordError, match="line 3: date is written as"):
        read_record(one_round("03/05/2026", A=1))


@pytest.mark.parametrize("flags", ["", "--seed 1", "--save g.threes", "--seed 1 --save g.threes"])
def test_a_game_played_in_the_terminal_is_dated(flags):
    before = date.today()
    run_threes(f"play low bot:folk bot:folk --plain {flags}")
    (game,) = listed()
    assert game["finished"] and game["date"][:10] in (str(before), str(date.today()))


def test_the_first_releases_games_are_whole_and_dated_only_by_their_names(home):
    save(one_round(Ann=1, Bob=2), "2025-02-03-101112-low")
    shutil.copy(ROOT / "tests/web/fixtures/version-1.sqlite3", home / "web.sqlite3")
    first, *tables = listed()
    assert first["date"] == "2025-02-03T10:11:12"
    assert tables and all(game["date"] is None for game in tables)
    with closing(Store(home / "web.sqlite3")) as store:
        for game in history_of().games()[1:]:
            served = StoredTable.load(store, game.place).table.record
            assert list(history_of().record(game).events()) == list(served.events())


def test_only_what_has_changed_is_read_again(monkeypatch):
    paths, read = [save(one_round(Ann=n, Bob=9)) for n in range(3)], []
    listed()
    monkeypatch.setattr(
        sources, "load_record", lambda p: read.append(p) or read_record(p.read_text())
    )
    paths[0].write_text(one_round(Ann=9, Bob=1))
    paths[1].unlink()
    assert sorted(game["winners"] for game in listed()) == [["Ann"], ["Bob"]]
    assert read == paths[:1]


def edited(change):
    def harm(path):
        with closing(sqlite3.connect(path)) as database, database:
            assert database.execute(f"UPDATE entries SET {change}").rowcount

    return harm


@pytest.mark.parametrize(
    "harm",
    [
        Path.unlink,
        *(edited(f"value = {value}") for value in ("'[{'", "'[1]'", "'null'", "7", "NULL")),
        edited("value = replace(value, 'Bob', 'Rob')"),
        edited("value = replace(value, '0.', '9.')"),
        edited("sum = 'no number'"),
        lambda path: path.write_bytes(b"no database" * 999),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: shutil.rmtree(path.parent) or path.parent.touch(),
    ],
)
def test_the_index_is_never_the_truth(home, harm):
    save(BLUNDER)
    before = listed(), run_threes("stats Ann --json").json
    harm(home / "history" / "index.sqlite3")
    assert (listed(), run_threes("stats Ann --json").json) == before


def test_what_is_damaged_is_named_every_time_and_skipped(home):
    save(one_round(Ann=1, Bob=2))
    save("game = low\nplayers = A\nA: 7", "torn")
    (home / "games" / "folder.threes").mkdir()
    (home / "web.sqlite3").write_bytes(b"no database" * 999)
    for _ in range(2):
        run = run_threes("history --json")
        assert len(run.json["games"]) == 1
        assert all(name in run.err for name in ("torn.threes", "folder.threes", "web.sqlite3"))


def test_a_running_servers_games_are_followed_and_its_secrets_kept(home):
    with closing(Store(home / "web.sqlite3")) as store:
        playing = table_at(store, "BBBBB", ["ann", "bob"], 4)
        secret = table_at(store, "CCCCC", ["ann", "bob"], sitting="phone-each").arrangement.secret
        assert [game["finished"] for game in listed()] == [False, False]
        playing.apply(playing.table.check_entry("score 3"))
        assert sorted(game["winners"] for game in listed()) == [[], ["Bob"]]
        shown = ""
        for game in listed():
            shown += run_threes(f"history --show {game['id']} --json").out
            run_threes(f"history --delete {game['id']}")
    written = [path for path in home.rglob("*") if path.is_file() and "web." not in path.name]
    assert "commitment" in shown and secret not in shown and not listed()
    assert not any(secret.encode() in path.read_bytes() for path in written)


def test_a_device_has_only_its_own_tables_imports_merges_and_deletions(home):
    save(one_round(Host=1, Ann=2))
    with closing(Store(home / "web.sqlite3")) as store:
        table_at(store, "BBBBB", ["ann", "bob"], 4, 5)
        table_at(store, "CCCCC", ["bob", "cy"], 4, 5, after="BBBBB")
        for device in ("ann", "cy"):
            assert history_of(store, device).add([read_record(one_round(Annie=1, Di=2))]).added
        ann = history_of(store, "ann")
        assert sorted(ann.names()) == ["Ann", "Annie", "Bob", "Di"]
        ann.merge("Annie", "Ann")
        ann.delete(next(game for game in ann.games() if game.source == "web"))
        assert history_of(store, "ann").names() == ["Ann", "Di"]
        assert len(history_of(store, "bob").games()) == 2
        assert len(history_of(store).games()) == 4 and "Annie" in history_of(store).names()
        with pytest.raises(threes.SettingError):
            ann.find(history_of(store, "bob").games()[0].id)
        assert [game.place for game in rematches(store, "CCCCC")] == ["CCCCC", "BBBBB"]


def test_the_same_game_is_added_once_but_the_same_scores_on_another_day_are_another():
    save(one_round("2026-01-01", Ann=1, Bob=2))
    texts = [one_round(day, ANN=1, bob=2) for day in (None, "2026-01-01", "2026-01-02")]
    for number, text in enumerate(texts):
        Path(f"{number}.txt").write_text(text)
    report = run_threes("import 0.txt 1.txt 2.txt 2.txt --json").json
    assert (report["added"], report["known"], len(listed())) == (2, 2, 3)


def test_a_bad_file_stops_no_other_in_the_command_and_all_in_the_api():
    Path("sheet.csv").write_text("Round,Ann,Bob\n1,8,5\n2,4,9\n")
    with pytest.raises(threes.RecordError, match="lost"):
        threes.import_games("sheet.csv", "lost.csv", game="low")
    assert not listed() and run_threes("import lost.csv").refused("lost.csv")
    run = run_threes("import lost.csv sheet.csv --game low")
    assert run.status == 1 and "lost.csv" in run.err and "Added 1 game" in run.out
    assert [game.winners for game in threes.past_games("ann")] == [["Ann"]]


def test_an_export_imports_again(tmp_path, monkeypatch):
    save(one_round(**{"Zoë": 1, "@Bob": 2}), "2025-02-03-101112-low")
    save(one_round(**{"Zoë": 1, "@Bob": 2}), "2025-02-04-101112-low")
    save("game = push\nplayers = A\nA: 6 6")
    before = listed()
    run_threes("history --export all.zip")
    run_threes("history --csv all.csv")
    rows = list(csv.DictReader(io.StringIO(Path("all.csv").read_text("utf-8-sig"))))
    assert (rows[0]["player_1"], rows[0]["player_2"], rows[2]["date"]) == ("Zoë", "'@Bob", "")
    assert run_threes("import all.zip --json").json["added"] == 0
    monkeypatch.setenv("THREES_HOME", str(tmp_path / "another"))
    run_threes("import all.zip")
    assert listed() == before


def test_a_deleted_game_can_be_brought_back(home):
    save("game = push\nplayers = A\nA: 6 6", "2025-02-03-101112-push")
    told = run_threes(f"history --delete {listed()[0]['id']}").out
    assert not listed() and run_threes("resume").refused("no unfinished game")
    run_threes(["import", told.partition("import ")[2].strip()])
    assert listed()[0]["date"] == "2025-02-03T10:11:12"


def test_a_file_of_ones_own_is_never_deleted():
    run_threes("play push Ann --plain --save mine.threes")
    run_threes(f"history --delete {listed()[0]['id']}")
    assert not listed() and Path("mine.threes").exists()


def test_an_import_that_is_resumed_stays_one_game(home):
    Path("g.txt").write_text("game = low\nplayers = A, B\nreal-dice = yes\nA: score 4")
    run_threes("import g.txt")
    run_threes(["resume", str(next(home.glob("imports/*")))], "score 3\n")
    assert [game["winners"] for game in listed()] == [["B"]]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("history --show nothing", "no game with the id"),
        ("history --csv --json", "do not go together"),
        ("history --export games.csv", ".zip"),
        ("history Anne", "Did you mean 'Ann'"),
        ("stats Zed", "no player called"),
        ("stats --merge Ann", "Name the player"),
        ("stats Ann --merge Bob", "two people"),
        ("stats Ann --merge ann", "one player already"),
        ("stats Ann --unmerge", "not been merged"),
    ],
)
def test_refusals(command, cause):
    save(one_round(Ann=1, Bob=2))
    assert run_threes(command).refused(cause)
