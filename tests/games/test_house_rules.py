"""The corners of the house rules and the newer games, as the manual has them."""

from itertools import combinations_with_replacement, pairwise

import pytest

import threes
from threes import BANK, Dice, Keep, Score
from threes.games.die import CARDS
from threes.games.farkle import Farkle
from threes.games.poker_dice import rank


def after(game, seats, scores, **settings):
    state = threes.start(game, seats, **settings)
    for points in scores:
        state = state.apply(Score(points))
    return state


@pytest.mark.parametrize(
    ("finish", "scores", "winners"),
    [
        ("last-turn", [0, 20, 25], ()),
        ("last-turn", [0, 20, 25, 25], (2,)),  # Of equal scores, the one reached first.
        ("last-turn", [0, 20, 25, 26], (0,)),  # And whoever set off the end has no other turn.
        ("round", [0, 0, 20], (2,)),
        ("round", [20, 0], ()),
        ("round", [20, 21, 21], (1,)),
    ],
)
def test_finishing(finish, scores, winners):
    assert after("push", 3, scores, target=20, finish=finish).winners == winners


@pytest.mark.parametrize(
    ("settings", "scores", "order"),
    [
        ({"lead": "winner"}, [9, 4, 4], (1, 2, 0)),
        ({"lead": "loser"}, [4, 9, 9], (1, 2, 0)),
        ({"lead": "winner", "chips": 3}, [9, 4, 4, 7, 6], (2, 0, 1)),  # Whoever took the pot.
        ({"lead": "loser", "chips": 3}, [9, 4, 4, 30, 6], (0, 1, 2)),  # Not counting the roll-off.
        ({"lead": "winner", "chips": 3, "ties": "carry"}, [9, 4, 4], (1, 2, 0)),
        ({"lead": "loser", "chips": 3, "five_sixes": "win"}, [9, 30], (0, 1, 2)),
        ({"lead": "loser", "chips": 2}, [9, 4, 5, 9, 5, 4], (1, 2)),  # The loser is out.
        ({"lead": "same", "head_start": [0, 9, 0]}, [9, 4, 5], (0, 1, 2)),
    ],
)
def test_who_leads(settings, scores, order):
    assert after("low", 3, scores, rounds=5, **settings).order == order


def test_a_turn_is_beaten_only_once_it_can_neither_win_nor_tie():
    def kept(faces, **settings):
        state = after("low", 2, [5], beaten="stop", **settings)
        return state.apply(Dice([*faces, 1, 1, 1, 1][:5])).apply(Keep(faces))

    assert kept([6]).finished and not kept([5]).finished
    assert not kept([6], head_start=[0, 1]).finished
    assert not kept([6, 6], five_sixes="win").finished and kept([6, 1], five_sixes="win").finished
    late = after("midnight", 2, [4], beaten="stop").apply(Dice([6, 6, 6, 6, 6, 2]))
    assert late.apply(Keep([6] * 5)).scores == (4, 0) and not late.apply(Keep([6] * 4)).finished


@pytest.mark.parametrize(
    ("faces", "common", "simple"),
    [
        ("111", 300, 1000),
        ("1111", 1000, 1100),
        ("22225", 1050, 0),
        ("111155", 1500, 1200),
        ("222444", 2500, 600),
        ("666666", 3000, 1200),
        ("223344", 1500, 0),
        ("123456", 1500, 0),
        ("1555", 600, 600),
        ("12", 0, 0),
    ],
)
def test_what_farkle_dice_score(faces, common, simple):
    dice = tuple(map(int, faces))
    turns = (Farkle.of(2, {"scoring": scoring}).turn for scoring in ("common", "simple"))
    assert [turn.worth_of(dice) for turn in turns] == [common, simple]


def test_the_opening_binds_only_a_player_on_0():
    for head_start, may_bank in ((0, False), (50, True)):
        state = threes.start("farkle", head_start=[head_start, 0]).apply(Dice([1, 2, 3, 4, 6, 6]))
        assert (BANK in state.apply(Keep([1])).moves()) == may_bank


def test_poker_hands_are_ranked_by_kind_then_group_then_the_other_dice():
    hands = "AKQJ9 99JQK 99AKQ TT9JQ KK99A KKTT9 AA99T 999AK TTT9J"
    hands += " 9TJQK TJQKA 999AA TTT99 9999A TTTT9 99999"
    ranks = [rank(tuple(sorted("9TJQKA".index(c) + 9 for c in hand))) for hand in hands.split()]
    assert all(worse < better for worse, better in pairwise(ranks))
    assert sorted(map(rank, combinations_with_replacement(CARDS.faces, 5))) == list(range(1, 253))


def test_the_bonus_comes_once_as_soon_as_it_is_earned():
    state, scores = threes.start("yacht", 1, scoring="modern"), []
    for points, box in ((30, "sixes"), (20, "choice"), (25, "fives"), (8, "fours"), (3, "ones")):
        scores += (state := state.apply(Score(points, box))).scores
    assert scores == [30, 50, 75, 118, 121]


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("push", {"head_start": "Cy: 5"}, "'Cy', who is not among the players"),
        ("push", {"head_start": "Bob: 5, bob: 6"}, "twice"),
        ("push", {"head_start": {"Bob": 100}}, "less than the target"),
        ("push", {"head_start": [0, -1]}, "from 0 to 1,000"),
        ("push", {"head_start": [5]}, "1 number for 2 players"),
        ("push", {"bust": "points", "finish": "round"}, "set max-rolls"),
        ("low", {"head_start": [0, 4], "chips": 3}, "only with no chips"),
        ("low", {"lead": "winner"}, "more than one round"),
        ("low", {"five_sixes": "win", "rounds": 2}, "one round or chips"),
        ("low", {"beaten": "stop", "rounds": 2}, "one round or chips"),
        ("midnight", {"five_sixes": "win"}, "no setting 'five_sixes'"),
        ("poker-dice", {"rounds": 2}, "only with chips"),
        ("poker-dice", {"beaten": "stop"}, "no setting 'beaten'"),
        ("farkle", {"head_start": [0, 75]}, "a multiple of 50"),
        ("yacht", {"scoring": "simple"}, "classic or modern"),
    ],
)
def test_a_rule_that_does_not_apply_is_refused_by_name(game, settings, cause):
    with pytest.raises(threes.SettingError, match=cause):
        threes.Game(game, ["Ann", "Bob"], **settings)


def test_a_head_start_by_name_may_have_a_comma_in_its_number():
    game = threes.Game(
        "farkle", ["Ann", "Bob", "Cy"], real_dice=True, head_start="cy: 1,000, Ann: 50"
    )
    assert game.position.scores == threes.Game.read(game.record).position.scores == (50, 0, 1000)


@pytest.mark.parametrize(
    ("game", "settings", "fair"),
    [("pig", {}, (0, 4)), ("push", {"target": 30, "finish": "round"}, (5, 0)), ("low", {}, (0, 0))],
)
def test_the_fair_head_starts_are_nearer_to_even_than_their_neighbours(game, settings, fair):
    found = threes.solve(game, fair=True, **settings)
    assert found.head_start == fair
    gap = found.head_start[1] - found.head_start[0]
    for other in (gap - 1, gap + 1):
        win = threes.solve(game, head_start=[max(0, -other), max(0, other)], **settings).win
        assert abs(win[0] - 0.5) > abs(found.win[0] - 0.5)
