"""An export is a whole backup, and what the first release wrote still opens."""

import json
import shutil
import tarfile
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

import threes
from tests.history.keeping import BLUNDER, listed, one_round, save, table_at
from tests.support import ROOT, run_threes
from threes.history import labels
from threes.history.grading import puzzle_id
from threes.history.notes import Notes
from threes.history.past import summary
from threes.hosted.history import history_of
from threes.hosted.store import Store
from threes.present.history import line
from threes.record.read import read_record
from threes.sheets.archive import zipped

NO_COMINGS = {"left": [], "ended_early": False}  # Earlier releases did not list these.


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    return lambda folder: monkeypatch.setenv("THREES_HOME", str(tmp_path / folder))


def everything():
    commands = ("history --json", "stats --json", "stats Ann --json")
    return [run_threes(command).json for command in commands], Notes().merges, Notes().puzzles


def unpacked(fixture):
    """The folder of a release's files, and what that release showed of them."""
    with tarfile.open(ROOT / "tests/fixtures" / fixture) as files:
        files.extraction_filter = lambda member, path: member
        files.extractall("release")
    return json.loads(Path("release/shown.json").read_text())


@pytest.mark.parametrize("unzipped", [False, True])
def test_an_export_makes_the_same_history_in_an_empty_folder(home, move_to, unzipped):
    save(BLUNDER)
    for scores in [(9, 1), (2, 8), (2, 8), (3, 7)]:
        save(one_round(Ann=scores[0], Bob=scores[1]))
    for date in ("2026-01-01", "2026-01-01", None):
        save(one_round(date, Annie=2, Bob=8))
    history_of(device="cy").add([read_record(one_round(Ann=30, Cy=0))])
    with closing(Store(home / "web.sqlite3")) as store:
        table_at(store, "BBBBB", ["ann", "bob"], 2, 8)
        table_at(store, "CCCCC", ["ann", "bob"], 2)
    run_threes("stats Ann --merge Annie")
    puzzles = threes.puzzles("Ann")
    puzzles.answer(puzzles.next().id, "keep 3 3 3 3")
    before = everything()
    run_threes("history --export all.zip")
    if unzipped:
        shutil.unpack_archive("all.zip", "all")
    importing = f"import {'all' if unzipped else 'all.zip'} --json"
    assert run_threes(importing).json["added"] == 1  # The host's own copy of the phone's.
    assert len(listed()) == 11
    move_to("another")
    assert [run_threes(importing).json["added"] for _ in range(2)] == [11, 0]
    assert everything() == before
    Path("another/history/index.sqlite3").unlink()
    assert everything() == before


def test_a_backups_merges_give_way_to_the_owners_and_one_players_has_only_theirs(move_to):
    def play():
        for name in ("Ann", "Annie", "Bob", "Bobby"):
            save(one_round(**{name: 1}))

    play()
    run_threes("stats Ann --merge Annie")
    run_threes("stats Bob --merge Bobby")
    run_threes("history --export all.zip")
    run_threes("history Bob --export bob.zip")
    assert b"Ann" not in ZipFile("bob.zip").read("history.json")
    move_to("another")
    play()
    run_threes("stats Annie --merge Ann")
    assert "Bobby is counted as Bob" in run_threes("import all.zip").out
    assert Notes().merges == {"Ann": "Annie", "Bobby": "Bob"}


@pytest.mark.parametrize(
    "harm",
    [("{", "["), ('"terminal"', '"moon"'), ('"order": ', '"order": 0.5, "was": '), (": {}", ": 7")],
)
def test_a_damaged_list_of_contents_is_named_and_costs_no_game(move_to, harm):
    save(BLUNDER)
    history = history_of()
    files = dict(history.backup(history.games()).files())
    files["history.json"] = files["history.json"].replace(*harm)
    Path("all.zip").write_bytes(zipped(files.items()))
    move_to("another")
    run = run_threes("import all.zip")
    assert run.status == 1 and "history.json" in run.err and len(listed()) == 1


def test_stray_files_in_a_backup_cost_it_nothing_and_a_sheet_among_them_is_named(move_to):
    for name in ("Ann", "Annie"):
        save(one_round(**{name: 1}))
    run_threes("stats Ann --merge Annie")
    before = everything()
    run_threes("history --export all.zip")
    shutil.unpack_archive("all.zip", "all")
    for stray in ("Thumbs.db", "night.csv"):
        Path("all", stray).write_text("Ann,Bob\n1,2")
    move_to("another")
    run = run_threes("import all")
    assert "night.csv" in run.err and "Thumbs" not in run.err and everything() == before


def test_the_first_releases_history_opens_whole(move_to):
    shown = unpacked("history-1.tar.gz")
    move_to("release/home")
    assert listed() == [game | NO_COMINGS for game in shown["history"]]
    players = {name: results | {"left": 0} for name, results in shown["players"].items()}
    assert run_threes("stats --json").json["players"] == players
    assert json.loads(json.dumps(Notes().puzzles)) == shown["puzzles"]
    for device, lines in shown["phones"].items():
        assert [line(game) for game in history_of(device=device).games()] == lines
    assert run_threes("import release/home/deleted --json").json["added"] == 2
    assert "CCCCC" in [game.table for game in history_of(device="bob").games()]


def test_the_first_releases_export_comes_back_in_its_order():
    shown = unpacked("history-1.tar.gz")
    assert [run_threes("import release/export.zip --json").json["added"] for _ in "ab"] == [11, 0]
    run_threes("stats Ann --merge Annie")
    assert listed() == [game | NO_COMINGS | {"source": "import"} for game in shown["history"]]


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize("format", [1, 2])
def test_labels_and_backups_of_each_format_open_whole(move_to, format, zipped):
    shown = unpacked(f"labels-{format}.tar.gz")
    move_to("another" if zipped else "release/home")
    if zipped:
        run_threes("import release/export.zip")
    assert listed() == [game | NO_COMINGS for game in shown]
    assert "doubles" in [game["game"] for game in shown]
    (own,) = (game for game in history_of().games() if game.game == "doubles")
    assert (own.own_title, line(own)) == ("Doubles", "Ann 0, ★Bob 12")
    assert threes.stats("Bob", grade=False).by_game["doubles"].best_turn == "12"
    assert json.loads(labels._path(own.place).read_bytes())["format"] == labels.FORMAT


@pytest.mark.parametrize(
    ("game", "moves", "puzzle", "key"),
    [
        ("push", "5 5 bank\nBob: 4", "a7zrnxiy", "2obx43yh"),
        ("low", "score 9\nBob: 1 2 3 4 5 keep 3 / 1 1 6 6", "6udvcz66", "jxfcevml"),
        ("yacht", "1 1 2 3 4 box ones\nBob: 2 2 3 4 4 keep 2 2 / 2 5 6", "sbio5erl", "nfhsewge"),
        ("farkle", "1 1 1 2 3 4 keep 1 1 1 / 5 2 3", "ibxid4qs", "cs7niene"),
        ("poker-dice", "A A K J 9 keep A A / K K 10", "5vc4qgwb", "ko6qjfnk"),
    ],
)
def test_the_keys_that_notes_and_labels_hold_stay_the_same(game, moves, puzzle, key):
    record = read_record(f"game = {game}\nplayers = Ann, Bob\nAnn: {moves}")
    assert puzzle_id(record.state) == puzzle
    assert summary(record, "import", "", "").game_key.startswith(key)


def test_a_new_setting_changes_no_puzzles_id():
    ids = {"push": "ucnphi5d", "low": "oog6gqy4", "pig": "uunmjoib", "two-dice-pig": "4os46hkx"}
    ids |= {
        "midnight": "zildagpu",
        "yacht": "adg2rog4",
        "farkle": "tfwzt4o2",
        "poker-dice": "sh5v55ou",
    }
    assert {game: puzzle_id(threes.start(game)) for game in ids} == ids
    assert (
        puzzle_id(threes.position("farkle", scoring="simple", turn=300, roll=[1, 5])) == "sa6w4gzw"
    )
    assert puzzle_id(threes.start("farkle", straight=0)) != ids["farkle"]
