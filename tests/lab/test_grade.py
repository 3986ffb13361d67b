import random

import pytest

import threes
from tests.support import VALUES, named
from threes.bots.own import bot_from
from threes.lab.arena import run_arena


def hold_12(position):
    return (
        "bank" if position.turn_total >= min(12, position.rules.target - position.score) else "roll"
    )


@pytest.mark.parametrize("case", VALUES["duel"], ids=lambda case: f"{case['game']}-{case['bot']}")
def test_known_duels(case):
    grade = threes.grade(case["game"], case["bot"], **case["settings"])
    assert grade.against_optimal == pytest.approx(case["against_optimal"], abs=1e-9)
    assert grade.against_best_response == pytest.approx(case["against_best_response"], abs=1e-9)


def test_the_folk_mean_score():
    assert threes.grade("low", "folk").mean_score == pytest.approx(
        VALUES["low_folk_mean_score"], abs=1e-9
    )


@pytest.mark.parametrize("game", ["push", "low", "pig", "midnight"])
@pytest.mark.parametrize(("kind", "goal"), [("easy", 0.30), ("medium", 0.43)])
def test_easy_and_medium_are_as_strong_as_promised(game, kind, goal):
    assert threes.arena(game, [kind, "optimal"], games=1).bots[0].exact == pytest.approx(
        goal, abs=0.01
    )


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("push", {"target": 30}),
        ("two-dice-pig", {"target": 30}),
        ("push", {"target": 30, "bust": "penalty"}),
        ("low", {}),
        ("midnight", {}),
    ],
    ids=named,
)
def test_optimal_cannot_be_exploited(game, settings):
    grade = threes.grade(game, "optimal", against="folk", **settings)
    assert (grade.against_optimal, grade.against_best_response) == pytest.approx(
        (0.5, 0.5), abs=1e-8
    )
    assert grade.leaks == ()
    folk = threes.grade(game, "folk", **settings)
    assert grade.against_rival == pytest.approx(1 - folk.against_optimal, abs=1e-9)
    assert folk.against_best_response <= folk.against_optimal + 1e-9 < 0.5


@pytest.mark.parametrize("settings", [{}, {"bust": "double"}, {"bust": "penalty"}], ids=named)
def test_a_function_is_graded_like_the_bot_that_it_copies(settings):
    own, built_in = (
        threes.grade("push", bot, target=25, **settings) for bot in (hold_12, "hold-12")
    )
    assert own.against_optimal == pytest.approx(built_in.against_optimal, abs=1e-10)
    assert own.against_best_response == pytest.approx(built_in.against_best_response, abs=1e-10)


def test_a_lone_flaw_is_found_and_accounts_for_the_whole_loss():
    flaw = threes.position("push", scores=(0, 0), turn=2, target=15)

    def nearly_perfect(position):
        return "bank" if position == flaw else threes.hint(position).best

    grade = threes.grade("push", nearly_perfect, target=15)
    (leak,) = grade.leaks
    assert (leak.position, leak.move, leak.better) == (flaw, threes.BANK, threes.ROLL)
    assert leak.per_game == pytest.approx(0.5 - grade.against_optimal, abs=1e-9)


def test_a_function_for_low_is_graded():
    grade = threes.grade("low", lambda position: "keep all")
    assert grade.mean_score == pytest.approx(15) and 0 < grade.against_best_response < 0.15
    assert [leak.per_game for leak in grade.leaks] == sorted(
        (leak.per_game for leak in grade.leaks), reverse=True
    )


def test_a_strategy_that_never_banks_scores_nothing():
    grade = threes.grade("push", lambda position: threes.ROLL, target=15)
    assert (grade.against_optimal, grade.against_best_response) == (0, 0)


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        (lambda position: 1 / 0, "raised ZeroDivisionError"),
        (lambda position: "keep 3", "returned 'keep 3', not one of: roll, bank"),
        (lambda position: None, "returned 'None'"),
        (lambda position: [], r"returned '\[\]'"),
        (lambda position: random.choice(["roll", "bank"]), "two different moves"),
    ],
)
def test_a_faulty_strategy_is_shown_its_position(strategy, cause):
    with pytest.raises(threes.ThreesError, match=f"{cause}.*scores=.*turn_total="):
        threes.grade("push", strategy, target=15)


@pytest.mark.parametrize(
    ("game", "settings"),
    [("low", {"rounds": 2}), ("yacht", {}), ("push", {"target": 201})],
    ids=named,
)
def test_what_is_beyond_exact_grading_is_refused(game, settings):
    with pytest.raises(threes.ThreesError, match="Exact grading takes"):
        threes.grade(game, "random", **settings)


def test_in_farkle_a_strategy_sees_the_dice_that_it_has_really_kept():
    def banks_on_a_five(position):
        if position.roll:
            return max(position.moves(), key=position.points)
        return "bank" if 5 in position.kept or position.turn_total >= 150 else "roll"

    settings = {"target": 150, "opening": 0, "finish": "first"}
    position = threes.start("farkle", **settings)
    exact = threes.grade("farkle", banks_on_a_five, against="folk", **settings).against_rival
    played = run_arena(
        position.rules,
        [bot_from(each, position.rules) for each in (banks_on_a_five, "folk")],
        games=4000,
        seed=1,
        exact=False,
    )
    least, most = played.bots[0].interval
    assert least < exact < most
    assert threes.turn_scores(position, banks_on_a_five)[50] > 0.05


def test_a_strategy_that_goes_by_the_tied_score_gets_no_exact_grade():
    def minds_the_tie(position):
        return position.moves()[-1 if position.rolloff and position.score == 7 else 0]

    with pytest.raises(threes.ThreesError, match="score that was tied"):
        threes.grade("low", minds_the_tie)
