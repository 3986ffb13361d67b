"""Five-dice Threes with `free-roll = once`, from the record to the coach and the learners."""

import pytest

import threes
from tests.solver import small
from tests.solver.test_against_the_rules import assert_agrees
from tests.support import run_threes
from threes import Dice, Keep
from threes.coach.habits import habit
from threes.games.low import Low
from threes.solver import features
from threes.solver.folk import folk_move

HEAD = "game = low\nplayers = Ann, Bob\nfree-roll = once\n"


def position(**parts):
    return threes.position("low", free_roll="once", **parts)


def test_a_free_roll_is_keep_none_and_each_turn_has_one():
    turn = "4 5 5 6 6 keep none / 3 1 4 5 6 keep 3 1 / 3 2 1 keep all"
    state = threes.Game.read(f"{HEAD}Ann: {turn}\nBob: 4 5 5 6 6").position
    assert state.scores == (4, 0) and "keep none" in state.moves()


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        ("4 5 5 6 6 keep none / 3 4 4 5 6 keep 3", "After a free roll, keep at least two"),
        ("4 5 5 6 6 keep none / 3 4 4 5 6 keep none", "only one free roll, and this was it"),
        ("4 5 5 6 6 keep none / 3 4 4 5 6 keep 3 4 / 6 6 6 keep none", "it has been used"),
        ("3 3 3 3 6 keep 3 3 3 3 / 6 keep none", "A free roll needs two dice or more"),
        ("4 5 5 6 6 / 3 4 4 5 6", "or take the free roll with 'keep none'"),
    ],
)
def test_a_fault_is_named(turn, cause):
    with pytest.raises(threes.ThreesError, match=cause):
        threes.Game.read(f"{HEAD}Ann: {turn}")


def test_a_described_position_is_the_one_that_play_reaches():
    rolled = position(roll=[4, 5, 5, 6, 6]).apply(Keep([])).apply(Dice([1, 3, 4, 5, 6]))
    assert rolled == position(roll=rolled.roll, keep_two=True)
    assert rolled == position(roll=rolled.roll, free_used=True)
    assert rolled.apply(Keep([1, 3])) == position(kept=[1, 3], free_used=True)
    assert run_threes("hint low --keep-two").refused("applies only with free-roll = once")
    lone = run_threes("hint low --free-roll once --keep-two --kept 3,3,3,3")
    assert lone.refused("two dice or more")


def test_the_best_mean_score():
    mean = threes.solve("low", 1, free_roll="once").mean_score
    assert mean == pytest.approx(5.719933399211489, abs=1e-9)


@pytest.mark.parametrize(
    ("seats", "house"),
    [(2, {"rounds": 2, "lead": "winner"}), (3, {"beaten": "stop", "five-sixes": "win"})],
)
def test_it_is_solved_exactly(seats, house):
    game = small.small(Low, dice=3, die=threes.Die([3, 6]))
    assert assert_agrees(game.of(seats, {"free-roll": "once", **house}).start()).method == "exact"


def test_the_coach_and_folk_advice_take_it_on_bad_dice():
    bad = position(roll=[4, 5, 5, 6, 6])
    assert threes.hint(bad).sentence.startswith("Take your free roll: on average, new dice")
    assert habit(bad.rules.turn, Keep([4]), Keep([])) == "misses-free-roll"
    assert folk_move(bad) == "keep none"
    assert folk_move(position(roll=[3, 4, 5, 6, 6])) == "keep 3"
    assert folk_move(position(roll=[3, 4, 5, 6, 6], keep_two=True)) == "keep 3 4"


def test_a_review_names_the_habit():
    turns = (
        "Ann: 3 3 1 5 6 keep none / 3 3 3 1 2 keep all\nBob: 4 5 5 6 6 keep 4 / 3 3 3 3 keep all"
    )
    reviewed = run_threes("review -", HEAD + turns)
    assert reviewed.status == 0 and "Ann took the free roll once" in reviewed.out
    assert "Keeping the 4, when taking the free roll is better" in reviewed.out


def test_it_adds_one_action_and_two_numbers_for_learners():
    plain, free = threes.position("low", roll=[1, 2, 3, 4, 5]), position(roll=[1, 2, 3, 4, 5])
    actions = features.actions(plain.rules.turn, plain.hand)
    assert features.actions(free.rules.turn, free.hand) == (*actions, "keep none")
    assert len(features.observed(free, 0)) == len(features.observed(plain, 0)) + 2
    spent = position(roll=[1, 2, 3, 4, 5], keep_two=True)
    assert set(features.actions(free.rules.turn, spent.hand)) == {None, *spent.moves()}


def test_line_mode_has_a_key_for_it():
    played = run_threes(
        "play low Ann --free-roll once --real-dice --plain", "4 5 5 6 6\nf\n13456\n"
    )
    assert "Ann takes the free roll" in played.out and "keep which two or more of" in played.out
