"""Scorecards and chips with opponents: exact where they say so, and near enough elsewhere."""

from dataclasses import replace
from functools import reduce
from random import Random

import numpy as np
import pytest

import threes
from tests.solver import slow, small
from tests.solver.test_against_the_rules import assert_agrees
from threes.games.base import State
from threes.games.low import Low
from threes.games.midnight import Midnight
from threes.games.turns.reroll import Bonus
from threes.solver import compiled
from threes.solver.graph import Style
from threes.solver.library import solution
from threes.solver.rounds.lead import lead_chances
from threes.solver.sampling import drawn_endings
from threes.solver.scorecard.batch import graph_of
from threes.solver.streams import new_streams
from threes.solver.walk import ending_chances

LOW, MIDNIGHT, POKER, _ = small.ROUNDS
BAR = {"five-sixes": "win", "beaten": "stop"}
BOXES = {
    "low": lambda hand: hand.count(1),
    "pair": lambda hand: 3 * (hand[0] == hand[1]),
    "high": lambda hand: hand.count(2) + 1,
}


def card(bonus, boxes=BOXES):
    class Card(threes.Rules):
        name, title, summary = "card", "Card", "Three boxes."
        match = threes.Scorecard()

    Card.turn = threes.Reroll(2, die=threes.Die([1, 2]), rolls=2, boxes=boxes, bonus=bonus)
    return Card


def errors(start):
    """For every position: its method, and how far its chances are from the true ones."""
    fast, solved = solution(start.rules.match), slow.solve(start)
    for state in Random(1).sample(list(solved), min(80, len(solved))):
        best = max(values[state.seat] for values in solved[state].values())
        values = fast.values(state)
        assert sum(values) == pytest.approx(1, abs=1e-5)
        yield state, fast.method_at(state), abs(values[state.seat] - best)


@pytest.mark.parametrize("bonus", [None, Bonus(("low", "pair"), at=4, points=2)])
def test_a_small_scorecard_is_exact(bonus):
    assert assert_agrees(card(bonus).of(2, {"head-start": (0, 1)}).start()).method == "exact"


def test_a_small_scorecard_is_exact_for_three():
    rules = card(None, boxes={box: BOXES[box] for box in ("low", "pair")}).of(3)
    assert assert_agrees(rules.start()).method == "exact"


def test_yacht_rolls_again_when_the_best_mean_is_a_certain_loss():
    state = threes.position("yacht", scores=(100, 100), boxes=["choice"])
    state = state.apply(threes.Score(29, "choice")).apply(threes.Dice((6, 6, 6, 5, 5)))
    hint = threes.hint(state)
    assert (str(hint.best), hint.unit, hint.method) == ("keep 6 6 6", "win", "exact")
    assert hint.moves[threes.Box("choice")] == 0
    found = solution(state.rules.match)
    assert found.margin(state) == 0 < found.margin(state.rules.start())


def test_a_head_start_on_a_scorecard_counts():
    even, ahead = (threes.solve("yacht", 3, head_start=(0, n, 0)) for n in (0, 20))
    assert even.win == pytest.approx((1 / 3,) * 3) and sum(ahead.win) == pytest.approx(1)
    assert ahead.win[1] > 0.45 and ahead.mean_score == even.mean_score == pytest.approx(166.955068)


@pytest.mark.parametrize(
    ("game", "ties", "lead", "house"),
    [
        (LOW, "rolloff", "winner", BAR),
        (LOW, "carry", "loser", BAR),
        (LOW, "rolloff", "loser", {"five-sixes": "minus-30"}),
        (MIDNIGHT, "carry", "same", {"beaten": "stop"}),
        (POKER, "carry", "winner", {}),
        (POKER, "rolloff", "rotate", {}),
        (MIDNIGHT, "ante", "loser", {}),
        (LOW, "ante", "winner", {"free-roll": "once", **BAR}),
    ],
)
def test_two_seats_for_chips_are_exact(game, ties, lead, house):
    rules = game.of(2, {"chips": 2, "rounds": 3, "ties": ties, "lead": lead, **house})
    assert assert_agrees(rules.start()).method == "exact"


@pytest.mark.parametrize(
    "house",
    [
        {"rounds": 2, "chips": 2},
        {"rounds": 2, "chips": 1, "ties": "carry"},
        {"rounds": 2, "chips": 2, "ties": "ante"},
    ],
    ids=["chips", "carry", "ante"],
)
def test_three_seats_are_near_the_truth(house):
    game = small.small(Low, die=threes.Die([1, 3]), dice=2)
    _, kinds, off = zip(*errors(game.of(3, house).start()), strict=True)
    assert set(kinds) == {"approximate"} and np.mean(off) < 0.01


@pytest.mark.parametrize("seats", [2, 3])
def test_a_player_whom_only_a_paid_rolloff_can_save_plays_for_a_tie(seats):
    state = Low.of(seats, {"chips": 9, "rounds": 1, "ties": "ante"}).start()
    state = reduce(State.apply, map(threes.Score, (20, 9)[3 - seats :]), state)
    chips = (1, 9 + seats, 8)[3 - seats :]  # With the pot, the last seat would be one chip short.
    state = State(state.rules, replace(state.standing, chips=chips), state.hand)
    hint = threes.hint(state.apply(threes.Dice((3, 3, 3, 3, 6))))
    assert hint.moves["keep 3 3 3 3"] < 0.001 and hint.moves[hint.best] > 0.05


def test_a_player_who_can_lose_only_by_two_ties_is_known_to_dodge_the_second():
    """They can fall short on purpose."""
    house = {"chips": 3, "rounds": 3, "ties": "ante", "round": 3, "stacks": [6, 0, 0]}
    state = threes.position("low", **house, after=1, to_beat=4, kept=[3, 3, 3, 3], roll=[4])
    assert threes.hint(state).moves["keep 4"] > 0.98


def test_for_chips_the_estimate_knows_who_will_lead_the_next_round():
    house = {"rounds": 2, "chips": 3, "ties": "carry", "lead": "loser"}
    state = Midnight.of(3, house).start()
    a_leads, c_leads = (
        solution(state.rules.match).values(reduce(State.apply, map(threes.Score, scores), state))
        for scores in ((0, 20, 20), (20, 20, 0))
    )
    # The tie carries the pot, so the last round decides, and its leader is worst placed.
    last_round = threes.solve("midnight", 3).win
    assert a_leads == pytest.approx(last_round, abs=1e-3)
    assert c_leads == pytest.approx(np.roll(last_round, 2), abs=1e-3)


@pytest.mark.parametrize("lead", ["winner", "loser"])
def test_the_chances_of_the_next_lead_agree_with_the_rules(lead):
    rules, points, usual = Low.of(4, {"rounds": 2, "lead": lead}), (4, 5, 6), (0.2, 0.3, 0.5)
    counted = np.zeros((4, 3))  # The first seat has scored 5, and the second is to move.
    for mover, third, fourth in np.ndindex(3, 3, 3):
        scores = (5, points[mover], points[third], points[fourth])
        after = reduce(State.apply, map(threes.Score, scores), rules.start())
        counted[after.seat, mover] += usual[third] * usual[fourth]
    found = lead_chances(rules.match, np.array([[5]]), 2, np.array(points), np.array(usual))
    assert found[:, 0] == pytest.approx(counted)


@pytest.mark.parametrize("noise", [0, 0.8])
@pytest.mark.parametrize("kernels", [False, True])
def test_turns_are_drawn_as_often_as_their_chances_say(noise, kernels, monkeypatch):
    monkeypatch.setattr(compiled, "worth_it", lambda seconds: kernels)
    graph, games = graph_of(card(None).of().turn), 20_000
    payoffs, means = np.random.default_rng(1).random((2, 1, graph.endings))
    rows = (np.repeat(each, games, axis=0) for each in (payoffs, means))
    drawn = drawn_endings(graph, *rows, Style(noise), new_streams(1, 0, games))
    monkeypatch.setattr(compiled, "worth_it", lambda seconds: False)
    chances = ending_chances(graph, payoffs, means, Style(noise))[0]
    assert np.bincount(drawn, minlength=graph.endings) / games == pytest.approx(chances, abs=0.01)
