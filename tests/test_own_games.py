"""A game in a file outside the package, written with public names only."""

from pathlib import Path

import pytest

import threes
from tests.support import ROOT, run_threes
from threes import registry
from threes.solver import background, library

BIG_PIG = (ROOT / "examples" / "big_pig.py").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_loaded", {})


def write(
    turn="RollOrBank(1, lambda f: f[0] - 1 or 'bust')", match="Race(12)", name="mine", top=""
):
    Path("mine.py").write_text(
        f"from threes import *\n{top}\n"
        "class Mine(Rules):\n"
        f"    name, title, summary = {name!r}, 'Mine', 'My game.'\n"
        f"    turn, match = {turn}, {match}\n"
    )
    return "mine.py"


def test_big_pig_has_its_true_value_though_a_roll_can_gain_more_than_12():
    Path("big_pig.py").write_text(BIG_PIG)
    assert len(BIG_PIG.splitlines()) <= 40
    assert threes.solve("big_pig.py", target=20).win[0] == pytest.approx(0.6452, abs=5e-5)


@pytest.mark.parametrize(
    ("turn", "match"),
    [
        ("RollOrBank(2, lambda f: 'bust' if f[0] == f[1] else f[1])", "Race(20, finish='round')"),
        ("RollOrBank(1, lambda f: f[0] if f[0] > 3 else 'bust')", "Rounds(rounds=2)"),
        ("KeepOne(3, lambda f: f[2] - f[0])", "Rounds(lowest_wins=True)"),
        ("KeepOne(2, sum)", "Race(25)"),
        ("Reroll(2, sum, rolls=2)", "Race(25)"),
        ("Reroll(3, lambda f: len(set(f)))", "Rounds()"),
        ("Reroll(2, boxes={'high': max, 'low-die': min}, rolls=2)", "Scorecard()"),
    ],
)
def test_any_turn_in_any_match_is_played_recorded_and_coached(turn, match):
    file = write(turn, match)
    game = threes.Game(file, ["bot:easy", "bot:random", "bot:optimal"], seed=1)
    assert game.finished and threes.Game.read(game.record).position == game.position
    assert game.review().players["optimal"].lost == pytest.approx(0, abs=1e-8)
    assert threes.hint(threes.start(file)).sentence and run_threes(f"solve {file}").status == 0
    best, worst = threes.arena(file, ["optimal", "random"], games=2000, seed=1).bots
    assert best.interval[0] > worst.interval[1]


def test_an_edit_is_noticed_even_in_a_file_that_the_game_imports():
    values = []
    for dead in (1, 6):
        Path("helper.py").write_text(f"DEAD = {dead}{' ' * dead}")
        write(
            "RollOrBank(1, lambda f: 'bust' if f[0] == helper.DEAD else f[0])", top="import helper"
        )
        values.append(threes.solve("mine.py").win)
        assert values[-1] == pytest.approx(
            threes.solve("push", target=12, dead=dead).win, abs=1e-12
        )
    assert values[0] != pytest.approx(values[1])


def test_a_game_with_no_file_at_all_is_solved_in_the_background(monkeypatch):
    class Typed(threes.Rules):
        name, title, summary = "typed", "Typed", "As in a notebook."
        turn, match = threes.RollOrBank(1, lambda f: f[0] - 1 or "bust"), threes.Race(17)

    monkeypatch.setattr(background, "_jobs", {})
    match = Typed.of().match
    with background._running:
        assert library.solution(match, wait=False).method == "approximate"
    job = background._jobs[match]
    assert library.solution(match).method == "exact" and not job.failed


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (
            {"turn": "RollOrBank(1, lambda f: 1 / 0)"},
            "For the dice 1, worth raised ZeroDivisionError",
        ),
        ({"turn": "RollOrBank(2, lambda f: 2.5)"}, "For the dice 1 1, worth gave 2.5"),
        (
            {"turn": "RollOrBank(1, lambda f: 0)"},
            "a whole number from 1 to 1,000, 'bust' or 'wipeout'",
        ),
        ({"turn": "RollOrBank(1, lambda f: 'bust')"}, "would never end"),
        ({"turn": "Reroll(2, sum, rolls=1, faces=(2, 3, 3, 4, 4, 5))"}, "once each"),
        ({"turn": "KeepOne(2, sum, faces=(6, 5, 4))"}, "in order"),
        ({"turn": "RollOrBank(1, sum, faces=(0, 7))"}, "a tuple of 1 to 6"),
        ({"turn": "KeepOne(1, lambda f: __import__('random').randint(1, 2))"}, "no randomness"),
        ({"turn": "KeepOne(2, lambda f, seen=[]: seen.append(f) or len(seen))"}, "1 and then"),
        ({"turn": "RollOrBank(9, sum)"}, "1 to 6 dice"),
        ({"turn": "RollOrBank(1, 5)"}, "worth is a function"),
        ({"turn": "RollOrBank"}, "Mine needs a turn"),
        ({"turn": "RollOrBank(1, sum)", "match": "Rounds()"}, "need never end"),
        ({"turn": "RollOrBank(1, sum)", "match": "Race(9, 'round')"}, "a turn that must end"),
        ({"turn": "KeepOne(2, len)", "match": "Rounds()"}, "roll-off would never end"),
        ({"turn": "KeepOne(2, lambda f: 0)"}, "would never end"),
        (
            {"turn": "KeepOne(2, lambda f: 1 if f == (6, 6) else -50)", "match": "Race(60)"},
            "hardly ever end",
        ),
        (
            {"turn": "RollOrBank(4, lambda f: 'bust' if f[3] == 1 else 900)", "match": "Rounds()"},
            "too long to solve",
        ),
        ({"turn": "Reroll(2, boxes={'Big One': sum})", "match": "Scorecard()"}, "A box is named"),
        ({"turn": "Reroll(2, boxes={'all': sum})"}, "ends in points"),
        ({"match": "Scorecard()"}, "needs a turn with boxes"),
        ({"match": "Race(5000)"}, "target must be a whole number from 1 to 1,000"),
        ({"match": "Race(goal=5)"}, "TypeError"),
        ({"name": "push"}, "a game called push already"),
        ({"name": "My Game"}, "named as in 'big-pig'"),
    ],
)
def test_a_game_that_is_ill_formed_endless_or_too_large_is_told_why(parts, cause):
    run = run_threes(f"solve {write(**parts)}")
    assert run.refused(cause), run.err


def test_a_file_with_several_games_needs_a_name():
    Path("two.py").write_text(
        BIG_PIG + "\nclass Short(BigPig):\n name = 'short'\n match = threes.Race(9)"
    )
    assert run_threes("rules two.py").refused("has big-pig and short: name one")
    assert run_threes("rules two.py:short --json").json["settings"]["target"] == 9
    assert run_threes("rules two.py:long").refused("no game 'long'")
    assert run_threes("rules none.py").refused("There is no file none.py")


def test_a_record_names_a_game_and_never_a_file():
    Path("big_pig.py").write_text(BIG_PIG)
    for name in ("big-pig", "big_pig.py"):
        with pytest.raises(threes.RecordError, match=r"--game FILE\.py"):
            threes.Game.read(f"game = {name}\nplayers = Ann\nAnn: 1 1 bank")
    game = threes.Game.read("game = big-pig\nplayers = Ann\nAnn: 1 1 bank", game="big_pig.py")
    assert game.position.scores == (25,)


def test_a_package_registers_its_games_and_a_broken_one_stops_nothing(tmp_path, monkeypatch):
    (info := tmp_path / "extra-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: extra\nVersion: 1")
    (info / "entry_points.txt").write_text(
        "[threes.games]\nbig-pig = extra_games:BigPig\nlost = extra_games:Lost"
    )
    Path("extra_games.py").write_text(BIG_PIG)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(registry, "_broken", {})
    monkeypatch.setattr(registry, "_installed", registry._installed.__wrapped__)
    assert threes.start("big-pig").rules.title == "Big Pig"
    with pytest.raises(threes.SettingError, match="lost is installed, but loading it raised"):
        threes.start("lost")
