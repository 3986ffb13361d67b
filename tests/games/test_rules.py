import re

import pytest

import threes
from threes.errors import IllegalMove, SettingError
from threes.games.yacht import CLASSIC
from threes.present.explain import notice


def after(game, settings, turns, players="A, B, C"):
    lines = [f"game = {game}", f"players = {players}", *settings.split(";"), *turns.split(";")]
    return threes.Game.read("\n".join(lines)).position


@pytest.mark.parametrize(
    ("settings", "turn", "score", "finished"),
    [
        ("bust = double", "3 bank", 0, False),
        ("bust = double;safety = 6", "6 3 3", 6, False),
        ("bust = double;safety = 7", "6 3 3", 0, False),
        ("bust = penalty;target = 7", "6 6 3", 7, True),
        ("bust = penalty;safety = 12", "6 6 3", 12, False),
        ("bust = penalty", "score -5", 0, False),
        ("safety = 6;target = 6", "6 3 bank", 6, True),
        ("bust = points;max-rolls = 2", "3 3 bank", 6, False),
        ("target = 5", "6 6 3", 0, False),
        ("", "score 10000", 10_000, True),
        ("target = 12", "6 6 bank", 12, True),
        ("target = 13", "6 6 bank", 12, False),
    ],
)
def test_one_turn_of_push(settings, turn, score, finished):
    state = after("push", settings, f"A: {turn}")
    assert (state.scores[0], state.finished, state.turn_total) == (score, finished, 0)


def test_a_warning_does_not_carry_into_the_next_turn():
    state = after("push", "bust = double", "A: 4 3 bank;B: 3")
    assert (state.seat, state.warned) == (1, True)


def test_a_seat_that_is_out_passes_the_lead_on():
    state = after("low", "chips = 1;rounds = 5", "A: score 1;B: score 9;C: score 9")
    assert state.winners == (0,)
    turns = "A: score 1;B: score 9;C: score 9;B: score 9;C: score 1;A: score 9"
    state = after("low", "chips = 2", f"{turns};C: score 2;A: score 1")
    assert (state.round, state.order, state.chips, state.pot) == (4, (0, 2), (3, 0, 1), 2)


def test_a_carried_pot_keeps_everyone_in_even_without_a_chip():
    state = after("low", "chips = 1;ties = carry", "A: score 4;B: score 4;C: score 9")
    assert (state.round, state.order, state.chips, state.pot) == (2, (1, 2, 0), (0, 0, 0), 3)


def test_a_tie_in_the_last_round_is_rolled_off_in_that_rounds_order():
    turns = "A: score 4;B: score 4;C: score 9;B: score 7;C: score 5;A: score 5"
    state = after("low", "chips = 3;ties = carry;rounds = 2", turns)
    assert (state.rolloff, state.order, state.pot) == (True, (2, 0), 6)


@pytest.mark.parametrize(
    ("settings", "turns", "chips", "pot", "winners"),
    [
        ("chips = 5;rounds = 1", "A 4;B 4;C 9;A 7;B 2", (3, 8, 4), 0, (1,)),
        ("chips = 5", "A 4;B 4;C 4;A 7;B 2;C 2", (3, 2, 2), 8, ()),  # Only those still tied pay.
        ("chips = 2", "A 4;B 4;C 9;A 7;B 7", (0, 0, 1), 5, ()),  # Without a chip, they play on.
        ("chips = 2", "A 1;B 9;C 9;B 4;C 9;A 4", (2, 0, 0), 4, ()),
        ("chips = 5", "A 4;B 4;C 9;A 7;game over", (5, 5, 5), 0, (0, 1, 2)),
        ("chips = 5", "A 4;B 4;C 4;C: leaves;game over", (5, 5, 3), 0, (0, 1)),
        ("chips = 5;rounds = 1", "A 4;B 4;C 9;A: leaves", (3, 8, 4), 0, (1,)),
        ("chips = 5", "A 4;B 4;C: leaves", (3, 3, 4), 5, ()),
        ("chips = 5;rounds = 2", "A 1;B 9;C 9;B 1;C 9;A 9", (6, 6, 3), 0, (0, 1)),  # No pot.
    ],
)
def test_the_tied_pay_again(settings, turns, chips, pot, winners):
    turns = re.sub(r"\b([ABC]) ", r"\1: score ", turns)
    state = after("low", f"ties = ante;{settings}", turns)
    assert (state.chips, state.pot, state.winners) == (chips, pot, winners)


def test_a_rolloff_repeats_among_those_still_tied():
    turns = (
        "A: score 4;B: score 4;C: score 4;A: score 9;B: score 2;C: score 2;B: score 3;C: score 1"
    )
    state = after("low", "", turns)
    assert (state.winners, state.scores) == ((2,), (4, 4, 4))


def test_equal_stacks_share_the_win():
    turns = "A: score 1;B: score 9;B: score 1;A: score 9"
    assert after("low", "chips = 5;rounds = 2", turns, "A, B").winners == (0, 1)


@pytest.mark.parametrize(
    ("box", "hand", "points"),
    [
        ("full-house", "55555", 0),
        ("full-house", "22255", 16),
        ("full-house", "22245", 0),
        ("four-of-a-kind", "14444", 16),
        ("little-straight", "23456", 0),
        ("big-straight", "23456", 30),
        ("yacht", "11111", 50),
        ("threes", "13336", 9),
    ],
)
def test_yacht_boxes(box, hand, points):
    assert CLASSIC[box](tuple(map(int, hand))) == points


@pytest.mark.parametrize(("choices", "winners"), [((9, 20, 7), (1,)), ((20, 5, 20), (0, 2))])
def test_yacht_goes_round_the_table_and_the_highest_total_wins(choices, winners):
    turns = (
        f"{name}: score {points * (box == 'choice')} box {box}"
        for box in CLASSIC
        for name, points in zip("ABC", choices, strict=True)
    )
    state = after("yacht", "", ";".join(turns))
    assert (state.scores, state.winners) == (choices, winners)


@pytest.mark.parametrize(
    ("game", "event", "perfect"),
    [
        ("low", threes.Score(0), True),
        ("low", threes.Score(30), False),
        ("midnight", threes.Score(24), True),
        ("yacht", threes.Score(50, "yacht"), True),
        ("yacht", threes.Score(0, "yacht"), False),
        ("yacht", threes.Score(30, "choice"), False),
    ],
)
def test_only_the_best_result_is_celebrated(game, event, perfect):
    assert (threes.start(game).step(event)[1].ending == "perfect") == perfect


@pytest.mark.parametrize(
    ("game", "turn", "dice_due"),
    [
        ("push", "4", 1),
        ("low", "31564", 0),
        ("low", "31564 keep 3", 4),
        ("yacht", "31564", 0),
        ("yacht", "31564 keep 5 6", 3),
    ],
)
def test_a_turn_that_has_dice_takes_no_bare_score(game, turn, dice_due):
    state = after(game, "", f"A: {turn}")
    assert state.dice_to_roll == dice_due
    with pytest.raises(IllegalMove, match="has dice already"):
        state.apply(threes.Score(8, "choice" if game == "yacht" else None))


def test_two_ones_cost_the_turn_and_the_score():
    state, end = after("two-dice-pig", "", "A: score 30;A: 4 5", "A").step(threes.Dice((1, 1)))
    assert (state.scores, end.points, end.lost) == ((0,), -30, 39)


@pytest.mark.parametrize(
    ("box", "advice"), [("yatch", "mean 'yacht'"), ("bonus", "are ones, twos")]
)
def test_a_wrong_box_gets_the_nearest_or_the_list(box, advice):
    with pytest.raises(IllegalMove, match=advice):
        threes.start("yacht").apply(threes.Score(0, box))


def test_turns_are_counted_only_alone():
    assert after("push", "", "A: 3;A: 4 bank;A: 5", "A").turns == 2
    assert after("push", "", "A: 3;B: 4 bank").turns is None


def test_only_a_race_with_no_risk_and_no_limit_has_a_notice():
    games = ({}, {"bust": "points"}, {"bust": "points", "max_rolls": 3})
    notices = [bool(notice(threes.start("push", 12, **settings).rules)) for settings in games]
    assert notices == [False, True, False]


def test_yacht_dice_may_be_released_but_not_rolled_a_fourth_time():
    turn = "A: 1 1 2 3 4 keep 1 1 / 6 6 6 keep 6 6 6 / 6 2"
    state = after("yacht", "", turn)
    assert state.offers["sixes"] == 24
    with pytest.raises(IllegalMove, match="third roll"):
        state.apply(threes.Keep((6,)))


@pytest.mark.parametrize(
    ("game", "seats", "settings", "cause"),
    [
        ("push", 2, {"target": 0}, "target must be"),
        ("push", 2, {"target": 1001}, "1 to 1,000"),
        ("push", 2, {"target": True}, "target must be"),
        ("push", 2, {"target": 10.5}, "target must be"),
        ("push", 2, {"bust": "nope"}, "void, double, penalty or points"),
        ("push", 2, {"penalty": 5}, "penalty applies only with bust = penalty"),
        ("push", 2, {"max_rolls": 3}, "max-rolls applies only"),
        ("push", 2, {"bust": "points", "safety": 3}, "safety applies only"),
        ("push", 2, {"safety_on": "turn"}, "safety-on applies only with safety"),
        ("push", 2, {"chips": 3}, "no setting 'chips'"),
        ("push", 13, {}, "1 to 12"),
        ("low", 1, {"chips": 3}, "two players"),
        ("low", 2, {"ties": "carry"}, "ties applies only with chips"),
        ("poker-dice", 2, {"ties": "ante"}, "ties applies only with chips"),
        ("two-dice-pig", 2, {"target": 301}, "1 to 300"),
        ("two-dice-pig", 2, {"bust": "double"}, "no setting 'bust'"),
        ("yacht", 2, {"rounds": 2}, "Its settings are scoring and head-start"),
        ("poker", 2, {}, "no game 'poker'"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(game, seats, settings, cause):
    with pytest.raises(SettingError, match=cause):
        threes.start(game, seats, **settings)


def test_chips_change_the_default_number_of_rounds():
    assert (threes.start("low").rules.rounds, threes.start("low", chips=3).rules.rounds) == (1, 10)
