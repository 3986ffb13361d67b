"""A game in a file outside the package, written with public names only."""

from pathlib import Path

import pytest

import threes
from tests.support import ROOT, run_threes
from threes import registry
from threes.present.scene import Scene
from threes.record.read import read_record
from threes.record.words import read_steps
from threes.solver import background, library
from threes.table.typos import typo_warning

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
        turn, match = threes.RollOrBank(1, lambda f: f[0] - 1 or "bust"), threes.Race(7)

    monkeypatch.setattr(background, "_jobs", {})
    match = Typed.of(3).match
    with background._running:
        stand_in = library.solution(match, wait=False)
    job = background._jobs[match]
    assert library.solution(match) is not stand_in and not job.failed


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
        ({"turn": "KeepOne(2, sum, die=Die([1, 2], weights=[1]))"}, "as many weights"),
        ({"turn": "KeepOne(2, sum, die=Die(['heads', 'tails']))"}, "give names too"),
        ({"turn": "KeepOne(2, sum, die=Die([1, 2], names=['go', 'bank']))"}, "not a move"),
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


ZOMBIES = """
from typing import NamedTuple
class Hand(NamedTuple):
    total: int = 0
    shots: int = 0
class Hunt(Turn):
    die = Die([1, 2, 3], names=["brain", "feet", "shot"])
    def start(self, score): return Hand()
    def moves(self, hand): return [ROLL] if hand == Hand() else [ROLL, BANK]
    def to_roll(self, hand): return 3
    def step(self, hand, event):
        if event == BANK: return TurnEnd(hand.total)
        total, shots = hand.total + event.faces.count(1), hand.shots + event.faces.count(3)
        return Hand(total, shots) if shots < 3 else TurnEnd(0, "bust")
"""


def test_a_hands_own_fields_are_in_sight_and_a_roll_may_change_nothing():
    file, turn = write("Hunt()", "Race(5)", top=ZOMBIES), "brain shot shot / feet feet feet"
    game = threes.Game.read(f"game = mine\nplayers = Ann, Bob\nAnn: {turn}", game=file)
    assert Scene(read_record(game.record)).felt.remark.text == "1 this turn · shots = 2"
    assert game.review().players["Ann"].decisions == 1


@pytest.mark.parametrize(
    ("turn", "command", "right", "wrong"),
    [
        ("Reroll(1, sum, rolls=1)", "rules", "Roll one die once.", "to bank this many"),
        ("RollOrBank(1, lambda f: f[0] - 1 or 'bust')", "rules", "--finish", "max-rolls"),
        ("Reroll(1, sum)", "hint --roll 1", "Roll it again", "them"),
        ("Reroll(1, sum)", "hint --roll 6", "Keep it", "them"),
        (
            "RollOrBank(1, lambda f: f[0] or 'bust', die=Die([0, 1], names=['tails', 'heads']))",
            "hint --turn 5",
            "on “tails”",
            "a tails",
        ),
    ],
)
def test_the_words_suit_the_game(turn, command, right, wrong):
    said = " ".join(run_threes(f"{command} {write(turn)}").out.split())
    assert right in said and wrong not in said


@pytest.mark.parametrize(
    ("turn", "mean"),
    [
        ("Reroll(2, sum, rolls=1, die=Die([2, 3, 3, 4, 4, 5]))", 7),
        ("Reroll(1, sum, rolls=1, die=Die([7, 0], weights=[1, 3]))", 7 / 4),
        ("Reroll(1, sum, rolls=2, die=Die(range(1, 21)))", (15.5 + 10.5) / 2),
    ],
)
def test_a_die_may_have_any_faces_and_weights(turn, mean):
    assert threes.solve(write(turn, "Rounds()"), seats=1).mean_score == pytest.approx(mean)


def test_dice_that_could_be_the_turns_score_are_queried():
    state = threes.start(write("Reroll(2, sum, rolls=1)", "Rounds()"))
    assert typo_warning("11", list(read_steps("11", state)))
    assert not typo_warning("45", list(read_steps("45", state)))


def test_the_lucky_face_is_the_lowest_where_the_lowest_wins():
    file = write("KeepOne(3, sum)", "Rounds(lowest_wins=True)")
    review = threes.Game(file, ["bot:optimal", "bot:random"], seed=1).review()
    assert review.players["optimal"].tally.face == 1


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
