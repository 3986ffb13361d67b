import pytest

import threes
from threes.coach.advice import judge
from threes.present.hint import hint_report
from threes.present.tutor import warning
from threes.present.values import shown


def test_alone_a_hint_counts_the_whole_game():
    hint = threes.hint(threes.Game.read("game = push\nplayers = A\nA: 3\nA: 3").position)
    assert (hint.unit, hint.moves[threes.ROLL]) == ("turns", pytest.approx(2 + 13.73944278112141))
    hint = threes.hint(threes.Game.read("game = low\nplayers = A\nrounds = 2\nA: score 9").position)
    assert (hint.unit, hint.moves[threes.ROLL]) == ("score", pytest.approx(9 + 6.253978525944819))


def test_yacht_is_played_for_the_win():
    hint = threes.hint(threes.position("yacht", scores=(0, 0), roll=(6, 6, 6, 6, 6)))
    assert (str(hint.best), hint.unit) == ("box yacht", "win") and hint.method == "approximate"


def test_grades_grow_with_the_cost_and_equal_moves_are_equal():
    grades = [
        judge(threes.position("push", turn=total), threes.BANK).grade for total in (19, 17, 12, 4)
    ]
    assert grades == ["best", "fine", "slip", "mistake"]
    assert judge(threes.position("push", scores=(96, 99), turn=4), threes.ROLL).grade == "blunder"
    lost = threes.position("low", kept=(6, 6), roll=(3, 5, 6), to_beat=2)
    assert {judge(lost, move).grade for move in lost.moves()} == {"best"}
    assert judge(threes.start("push"), threes.ROLL) is None


@pytest.mark.parametrize(
    ("game", "parts", "words"),
    [
        ("push", {"scores": (96, 0), "turn": 4}, "wins the game"),
        ("push", {"scores": (10, 90), "turn": 30}, "would leave you 50 points behind"),
        ("push", {"turn": 30, "bust": "double"}, "cannot cost you"),
        ("push", {"turn": 30, "bust": "penalty"}, "1 in 6, which is worth it with 5 points at"),
        ("push", {"scores": (52, 34), "turn": 9}, "1 in 6, which is worth it with 9 points at"),
        ("low", {"kept": (3, 3, 3), "roll": (2, 2), "to_beat": 5}, "Keep them all: then nobody"),
        ("low", {"kept": (3, 3, 3, 1), "roll": (5,)}, "Keep 5: there is nothing to choose."),
        ("yacht", {"roll": (1, 2, 2, 4, 6), "rolls": 3, "boxes": ["ones"]}, "Fill Ones: there is"),
        ("push", {"scores": (90, 120), "turn": 15, "finish": "last-turn"}, "banking now loses"),
        ("push", {"scores": (90, 95), "turn": 11, "finish": "last-turn"}, "a higher bar"),
        ("push", {}, "Roll: there is nothing to choose yet."),
        ("push", {"turn": 8}, "Roll on until you have 19 this turn: the risk is 1 in 6"),
        ("push", {"scores": (0, 80), "turn": 35}, "an exception: with 65 points still to go"),
        (
            "low",
            {"roll": (3, 1, 5, 6, 6), "after": 1},
            "averages 5.8; keeping the 1 too gives 6.2.",
        ),
        ("low", {"kept": (3, 3, 3), "roll": (3, 6), "to_beat": 6}, "ties, and you would roll off"),
        ("low", {"roll": (1, 1, 5, 6, 6), "after": 1}, "Keep one 1 and roll the other four"),
        ("midnight", {"roll": (1, 4, 4, 6, 6, 2), "after": 1}, "Keep the 1, one 4 and"),
        ("poker-dice", {"roll": ("K", "K", "9", "J", "A")}, "Keep both kings and"),
    ],
)
def test_a_hint_gives_its_reason(game, parts, words):
    assert words in threes.hint(threes.position(game, **parts)).sentence


@pytest.mark.parametrize(
    ("game", "parts", "cause"),
    [
        ("push", {"scores": (100, 0)}, "0 to 99"),
        ("push", {"turn": -1}, "turn must be"),
        ("pig", {"turn": 1}, "No rolls make"),
        ("push", {"warned": True}, "only with bust = double"),
        ("push", {"turn": 20, "rolls": 2, "bust": "points", "max_rolls": 3}, "cannot make"),
        ("push", {"kept": (1,)}, "has no kept"),
        ("push", {"turn_total": 5}, "It has scores, after, turn,"),
        ("push", {"targit": 5}, "Did you mean 'target'"),
        ("low", {"kept": (1, 2), "roll": (1, 2)}, "5 dice"),
        ("low", {"roll": (1, 2, 3, 4, 7)}, "not '7'"),
        ("low", {"to_beat": 31}, "0 to 30"),
        ("low", {"to_beat": 3, "after": 11}, "1 to 12"),
        ("farkle", {"turn": 75}, "in steps of 50"),
        ("farkle", {"turn": 300, "roll": (2, 3, 4)}, "Nothing scores"),
        ("poker-dice", {"roll": (1, 2, 3, 4, 5)}, "9, 10, J, Q, K or A"),
        ("low", {"kept": (6, 5), "to_beat": 4, "beaten": "stop"}, "stopped as beaten"),
        ("push", {"scores": (0, 100, 0), "finish": "round", "after": 1}, "no turn to come"),
        ("midnight", {"to_beat": 2}, "0, or 4 to 24"),
        ("yacht", {"boxes": ["luck"]}, "no box 'luck'"),
    ],
)
def test_an_impossible_position_is_refused(game, parts, cause):
    with pytest.raises(threes.SettingError, match=cause):
        threes.position(game, **parts)


def test_only_a_certainty_looks_certain_and_an_estimate_is_marked():
    assert [shown(v, "win") for v in (0, 1e-6, 0.99999, 1)] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
    assert shown(0.5, "win", "approximate") == "≈50%"
    assert [shown(v, "win", "approximate") for v in (0.004, 0.996)] == ["≈<1%", "≈>99%"]


def test_a_mistake_is_judged_against_the_chance_that_the_player_had():
    position = threes.position("low", roll=(3, 3, 1, 5, 6), to_beat=1)
    hint = threes.hint(position)
    verdict = judge(position, threes.Keep((5,)))
    assert verdict.cost == hint.moves[hint.best] < 0.087  # Less than a mistake, in an even game.
    assert verdict.grade == "blunder"
    assert "keep" not in warning(verdict).lower() and "3" not in warning(verdict)


def test_a_hint_lists_only_one_hopeless_move():
    hint = threes.hint(threes.position("midnight", roll=(1, 2, 3, 4, 5, 6), to_beat=24))
    listed = hint_report(hint).parts[0].rows[1:]
    *hopeful, last = list(hint.moves.values())[: len(listed)]
    assert len(hint.moves) == 63 and len(hopeful) == 7 and min(hopeful) >= 0.0005 > last
