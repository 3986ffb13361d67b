import json

import pytest

import threes
from tests.support import ROOT, run_threes


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "night.csv").write_text("Round,Ann,Bob\n1,2,5\n2,4,9\n3,10,9\n4,20,12\n")
    (tmp_path / "ours.threes").write_text("game = push\ntarget = 20\n")


@pytest.mark.parametrize(
    ("flags", "scores", "winners"),
    [
        ("--game low --cells turns", [36, 35], ["Bob"]),
        ("--game LOW --cells totals --lead rotate", [20, 12], ["Bob"]),
        ("--game push --cells turns --head-start Bob:10", [36, 45], []),
        ("--rules ours.threes --cells totals --finish round", [20, 12], ["Ann"]),
    ],
)
def test_replay_reads_a_sheet_under_any_house_rules(flags, scores, winners):
    told = json.loads(run_threes(f"replay night.csv {flags} --json").out)
    assert ([*told["scores"].values()], told["winners"]) == (scores, winners)


def test_a_sheet_can_be_of_ones_own_game():
    own = ROOT / "examples" / "big_pig.py"
    run = run_threes(f"replay night.csv --game {own.as_posix()} --cells turns --json")
    assert json.loads(run.out)["game"] == "big-pig"


def test_review_reads_a_sheet():
    run = run_threes("review night.csv --game low --cells turns --json")
    assert list(json.loads(run.out)["players"]) == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [("", "--game"), ("--game low", "--cells"), ("--game low --targit 5", "--target")],
)
def test_what_is_missing_is_named(flags, words):
    run = run_threes(f"replay night.csv {flags}")
    assert run.status and words in run.err


def test_the_api_loads_a_sheet_and_plays_on():
    game = threes.Game.load("night.csv", "push", cells="totals", target=25)
    game.play("5 bank")
    assert game.winners == ("Ann",)


def test_the_api_warns_of_what_it_leaves_out(tmp_path):
    (tmp_path / "legs.csv").write_text("Leg,Ann,Bob\n1,8,5\n2,4,9\n3,7,2\n")
    with pytest.warns(UserWarning, match="'Leg' numbers the rows"):
        assert threes.Game.load("legs.csv", "low").winners == ("Bob",)
