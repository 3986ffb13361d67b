"""One die for so many turns each, with every other house rule."""

import re

import pytest

import threes
from tests.support import run_threes
from threes.errors import RecordError, SettingError
from threes.games.push import Push
from threes.present.scene import Scene
from threes.record.read import read_record
from threes.solver.folk import folk_move
from threes.solver.library import solution_at
from threes.web.views.menu import as_in_a_menu, rulebook


def record_of(lines, players="Ann, Bob"):
    return read_record(f"game = push\nplayers = {players}\n" + lines.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"target": 100}, "target does not apply with rounds"),
        ({"finish": "first"}, "finish does not apply with rounds"),
        ({"bust": "points"}, "rounds applies only with a turn that must end"),
        ({"lead": "same"}, "no setting 'lead'"),
        ({"chips": 5}, "no setting 'chips'"),
    ],
)
def test_what_does_not_go_with_rounds_is_refused_by_name(settings, cause):
    with pytest.raises(SettingError, match=cause):
        threes.start("pig", rounds=5, **settings)


def test_a_menu_puts_the_target_away_and_brings_it_back():
    def fields(**chosen):
        book = rulebook(as_in_a_menu(Push, {"target": 150, **chosen}))
        return {field.name: field.value for field in book.settings}

    assert fields(rounds=5).keys().isdisjoint({"target", "finish"})
    assert (
        fields(rounds="none")["target"]
        == fields(rounds=5, bust="points", max_rolls="none")["target"]
        == 150
    )


def test_a_penalty_comes_off_the_total_but_stops_at_0_except_in_a_roll_off():
    played = "rounds = 2; bust = penalty; Ann: 2 bank; Bob: 6 bank; Ann: 3; Bob: 3"
    assert record_of(played).state.scores == (0, 1)
    tied = record_of("rounds = 1; bust = penalty; Ann: 3; Bob: 4 3; Ann: 4 3; Bob: 3").state
    assert (tied.scores, tied.winners) == ((0, 0), (0,))


def test_a_score_that_reaches_the_safety_is_safe_for_good():
    rules = "rounds = 2; safety = 6; safety-on = score; head-start = 6, 0"
    state = record_of(f"{rules}; Ann: 4 3; Bob: 6 bank; Ann: 3; Bob: 4 3").state
    assert state.scores == (10, 10) and state.rolloff and state.safe


def test_nobody_plays_out_of_seat_order():
    with pytest.raises(RecordError):
        record_of("rounds = 2; Ann: 3; Bob: 3; Bob: leads; Bob: 3")


def test_comings_and_goings_are_those_of_a_total():
    begun = "rounds = 3; Ann: 6 bank; Bob: 4 bank; Ann: 5 bank"
    joined = record_of(f"{begun}; Cy: joins; Bob: 6 bank").state
    assert (joined.scores, joined.order) == ((11, 10, 10), (0, 1, 2))
    assert record_of(f"{begun}; game over").state.scores == (6, 4)
    with pytest.raises(RecordError, match="0 to"):
        record_of(f"{begun}; Cy: joins with -1")


@pytest.mark.parametrize(("joins", "score"), [("joins", 14), ("joins with 3", 3)])
def test_two_who_remain_are_exact_while_one_waits_to_play(joins, score):
    state = record_of(f"rounds = 2; Ann: 6 bank; Cy: {joins}; Ann: leaves; Bob: 6 6 2").state
    banked = threes.hint(state).moves[threes.BANK]
    after = threes.position("push", rounds=2, round=2, scores=[14, score])
    assert solution_at(state).method_at(state) == "exact"
    assert banked == pytest.approx(threes.hint(after).moves[threes.ROLL])


def test_in_the_last_round_a_player_must_pass_a_leader_who_has_yet_to_play():
    record = record_of("rounds = 2; Ann: 3; Bob: score 30; Ann: 6 6 6 6")
    assert Scene(record).needs == "Ann needs 31 or more to beat Bob. 30 ties."
    assert folk_move(record.state, 20) == threes.ROLL


@pytest.mark.parametrize("kind", ["easy", "medium", "optimal", "folk", "hold-20"])
def test_a_bot_does_not_bank_a_sure_loss(kind):
    for seed in range(12):
        game = threes.Game("push", [f"bot:{kind}"] * 2, seed=seed, rounds=2, head_start=[25, 0])
        last = read_record(game.record).turns[3]
        scores = list(last.steps())[-1].after.scores
        assert last.end.ending == "bust" or scores[1] >= scores[0]


def test_the_last_turn_is_worth_its_chance_of_the_points_needed():
    found = run_threes("hint push --rounds 2 --round 2 --scores 10,15 --after 0 --turn 5 --json")
    rolloff = threes.solve("push", rounds=1).win[1]
    assert found.json["moves"] == pytest.approx({"roll": 5 / 6, "bank": rolloff})


@pytest.mark.thorough
def test_a_grade_agrees_with_the_arena_and_refuses_what_it_cannot_sum():
    graded = threes.grade("push", "hold-20", rounds=2)
    played = threes.arena("push", ["hold-20", "optimal"], games=20_000, seed=1, rounds=2).bots[0]
    assert all(min(leak.position.scores) == 0 for leak in graded.leaks)
    assert played.exact == pytest.approx(graded.against_optimal)
    assert played.rate == pytest.approx(played.exact, abs=0.012)

    def by_own_score(position):
        return "bank" if position.score + position.turn_total >= 25 else "roll"

    with pytest.raises(threes.ThreesError, match="more of the scores than the lead"):
        threes.grade("push", by_own_score, rounds=2)


def test_the_coach_speaks_of_no_rival_to_come_once_the_game_is_won():
    won = threes.position("push", rounds=2, round=2, scores=[60, 45], after=0, turn=4)
    assert threes.hint(won).reason.name == "for-score"


def test_solve_tells_the_last_player_to_bank_just_enough():
    assert re.search(r"Round 2, playing last +31 +16 +1 ", run_threes("solve push --rounds 2").out)


def test_a_sheet_is_a_race_unless_it_is_given_rounds(tmp_path):
    (sheet := tmp_path / "class.csv").write_text("Round,Ann,Bob\n1,12,0\n2,0,12\nRoll-off,5,9\n")
    assert run_threes(f"replay {sheet} --game push --rounds 2 --json").json["winners"] == ["Bob"]
    sheet.write_text("Round,Ann,Bob\n1,12,0\n2,0,14\n")
    assert not run_threes(f"replay {sheet} --game push --json").json["finished"]
