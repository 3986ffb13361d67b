"""Farkle under a family's own rules."""

from itertools import cycle

import pytest

import threes
from tests.solver.small import RACES
from tests.support import named, run_threes
from threes import BANK, ROLL, Keep
from threes.bots.kinds import built_in
from threes.games.description import Description
from threes.games.farkle import Farkle
from threes.lab.grade import grade
from threes.present.scene import Scene, drawing_after
from threes.record.read import read_record
from threes.solver.features import observed

FAMILY = {"three-ones": 1000, "more-alike": "double", "three-pairs": 750}


def read(*lines):
    return threes.Game.read("\n".join(["game = farkle", "players = Ann, Bob", *lines, ""]))


@pytest.mark.parametrize(
    ("settings", "worths"),
    [
        (FAMILY, {"1111": 2000, "111111": 8000, "22222": 800, "223344": 750, "111155": 2100}),
        ({"more-alike": "add"}, {"4444": 800, "44444": 1200, "444444": 1600, "222233": 1500}),
        ({"more-alike": "parts"}, {"4444": 0, "5555": 550, "444444": 800}),
        ({"short-straight": 750}, {"12345": 750, "23456": 750, "12346": 0, "234556": 800}),
        ({"short-straight": 750, "straight": 0}, {"123456": 850}),
        ({"three-ones": 0, "more-alike": "double"}, {"111": 300, "1111": 400}),
        ({"two-triples": 500}, {"222333": 500, "555666": 1100}),
        ({"four-and-pair": 0}, {"222233": 0, "222255": 1100}),
        ({"scoring": "simple", "straight": 1200}, {"123456": 1200, "111": 1000, "223344": 0}),
    ],
    ids=named,
)
def test_dice_score_the_most_that_the_table_allows(settings, worths):
    turn = Farkle.of(2, settings).turn
    assert {dice: turn.worth_of(tuple(map(int, dice))) for dice in worths} == worths


def test_a_record_says_only_the_lines_that_differ_from_its_scoring():
    game = read("three-ones = 300", "scoring = simple", "straight = 0", "Ann: score 500")
    assert "three-ones = 300" in game.record and "straight" not in game.record
    assert threes.Game.read(game.record).position == game.position
    assert Farkle.of(2, {"scoring": "simple", "three-ones": 1000}).house_rules == {
        "scoring": "simple"
    }


@pytest.mark.parametrize("points", [725, -50, 10_050, "lots"])
def test_a_line_that_cannot_be_is_refused_by_name(points):
    with pytest.raises(threes.SettingError, match=r"three-pairs .*multiple of 50 from 0 to 10,000"):
        Farkle.of(2, {"three-pairs": points})


def test_what_one_roll_can_make_is_never_queried():
    usual, doubling = Farkle.of().turn, Farkle.of(2, FAMILY).turn
    assert not usual.why_unlikely(6000) and usual.why_unlikely(6050)
    assert not doubling.why_unlikely(8000) and doubling.why_unlikely(15_000)


@pytest.mark.thorough
def test_a_family_table_is_solved_exactly():
    solved = threes.solve("farkle", target=2000, **FAMILY)
    assert solved.method == "exact"
    assert solved.win[0] == pytest.approx(0.5608944967289575, abs=1e-9)


def test_hot_dice_must_be_rolled_before_a_bank():
    rules = "opening = 0", "hot-dice = must"
    with pytest.raises(threes.RecordError, match=r"(?i)line 5.*Hot dice must be rolled"):
        read(*rules, "Ann: 1 2 3 4 5 6 keep all bank")
    game = read(*rules, "Ann: 1 2 3 4 5 6 keep all / 1 2 2 3 4 6 keep 1 bank", "Bob: score 1500")
    assert game.position.scores == (1600, 1500)


def test_a_winner_leaves_a_die_out_sooner_than_roll_hot_dice():
    parts = {"target": 500, "finish": "first", "hot_dice": "must", "scores": [100, 0]}
    position = threes.position("farkle", turn=300, roll=[1, 5], **parts)
    hint = threes.hint(position)
    assert (hint.best, hint.moves[hint.best]) == (Keep([1]), 1)
    bank = drawing_after(position, []).choice(Keep([1, 5])).combined[-1]
    assert (bank.enabled, bank.note) == (False, "must roll")
    hot = position.apply(Keep([1, 5]))
    assert BANK not in hot.moves() and "hot dice must" in threes.hint(hot).sentence


def turns(scores):
    """Ann and Bob take turns, and any other word is a line of its own."""
    names = cycle(["Ann", "Bob"])
    return [
        f"{next(names)}: score {each}" if each.isdigit() else each for each in scores.split(", ")
    ]


@pytest.mark.parametrize(
    ("played", "scores", "farkles"),
    [
        ("1500, 500, 0, 0, 0, 0, 0, 50", (500, 550), (0, 0)),
        ("3000, 500, 0, 0, 0, 0, 0, 0, 0, 0, 0", (2000, 0), (2, 1)),
        ("1500, 500, 0, 0, 0, 0, Cy: joins with 50, Cy: farkle, 0", (500, 500, 50), (0, 2, 1)),
    ],
)
def test_a_third_farkle_costs_what_there_is_and_starts_the_count_again(played, scores, farkles):
    position = read("three-farkles = 1000", *turns(played)).position
    assert (position.scores, position.farkles) == (scores, farkles)


def test_a_player_who_falls_to_0_must_open_again():
    with pytest.raises(threes.RecordError, match="first bank must be at least 500"):
        read("three-farkles = 1000", *turns("500, 500, 0, 50, 0, 50, 0, 50, 100"))


def test_the_felt_warns_of_a_third_farkle_and_the_card_shows_it():
    game = read("three-farkles = 1000", *turns("800, 500, 0, 50, 0, 50"))
    assert "a third costs 800" in Scene(read_record(game.record)).situation
    scene = Scene(read_record(f"{game.record}Ann: 2 2 3 3 4 6 farkle\n"))
    assert str(scene.card[-1].cells[0]) == "-800 (3rd farkle)" and not scene.stage


def test_on_two_farkles_the_coach_banks_sooner_and_a_learner_sees_why():
    settings = {"target": 1000, "finish": "first", "three-farkles": 500}
    fresh, on_two = (
        RACES[2].position(settings, Description([500, 500], farkles=[run], turn=100))
        for run in (0, 2)
    )
    before, after = map(threes.hint, (fresh, on_two))
    assert (before.best, after.best, after.method) == (ROLL, BANK, "approximate")
    assert "third farkle" in after.sentence and "500 points" in after.sentence
    assert [feature.value for feature in observed(on_two, 1)[-3:-1]] == [0, 2]


def test_a_grade_says_that_optimal_is_an_estimate():
    settings = {"target": 150, "finish": "first", "opening": 0}
    plain, fined = (RACES[2].of(2, {**settings, "three-farkles": cost}) for cost in (0, 100))
    assert "approximate" in grade(fined, built_in("folk", fined)).note
    assert grade(plain, built_in("folk", plain)).note is None


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("farkle --farkles 2", "farkles applies only with three-farkles"),
        ("farkle --three-farkles 500 --farkles 3", "must be 0 to 2"),
        ("farkle --three-farkles 75", "multiple of 50"),
        ("pig --three-farkles 50", "pig has no three-farkles"),
    ],
)
def test_farkles_that_cannot_be_are_refused(flags, cause):
    assert run_threes(f"hint {flags}").refused(cause)
