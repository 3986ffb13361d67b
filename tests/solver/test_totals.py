"""Rounds on a total: the fitted estimate is within 1 point on average, and 3 at worst."""

from functools import reduce
from random import Random

import numpy as np
import pytest

import threes
from tests.solver import slow, small
from threes.games.base import State
from threes.games.low import Low
from threes.games.push import Push
from threes.solver import methods
from threes.solver.library import solution
from threes.solver.rounds import banked, totals
from threes.solver.rounds.showdown import Showdown
from threes.solver.solution import played_for
from threes.solver.steps import completed

ON_SCORE = {"safety": 20, "safety-on": "score"}


class PigRounds(threes.Rules):
    name, title, summary = "pig-rounds", "Pig rounds", "The most from a few turns of Pig."
    turn = threes.RollOrBank(1, lambda faces: faces[0] % 3 or "bust", die=threes.Die([1, 2, 3]))
    match = threes.Rounds(rounds=3)


def assert_near(errors):
    assert np.mean(np.abs(errors)) < 0.01 and np.max(np.abs(errors)) < 0.03


@pytest.mark.parametrize(
    ("game", "house"),
    [
        (Push, {"rounds": 4, **ON_SCORE}),
        (Push, {"rounds": 4, "bust": "penalty", "penalty": 15}),
        (small.small(Push, die=threes.Die([1, 3, 3, 4])), {"rounds": 35}),  # More than are fitted.
        (PigRounds, {"lead": "winner"}),
    ],
)
def test_a_stand_in_is_near_the_table_for_two(game, house):
    match, random = game.of(2, house).match, np.random.default_rng(1)
    exact, stand_in = solution(match), methods.quick(match)
    batch, rows, errors = methods.start_of(match).take(np.zeros(12, int)), np.arange(12), []
    for _ in range(2 * match.rounds):
        payoffs = exact.payoffs(batch)
        chances = played_for(batch, payoffs, exact.means(batch))
        outcomes = (chances.cumsum(axis=1) < random.random((12, 1))).sum(axis=1)
        errors.append((stand_in.payoffs(batch) - payoffs)[rows, outcomes])
        batch = batch.after(outcomes)[0]
    assert (exact.method, stand_in.method) == ("exact", "approximate")
    assert_near(errors)


@pytest.mark.parametrize("lead", ["rotate", "winner"])
def test_three_seats_are_near_the_truth_and_exact_in_the_last_round(lead):
    game = small.small(Low, die=threes.Die([1, 3]), dice=2)
    start = game.of(3, {"rounds": 2, "lead": lead, "head-start": (0, 1, 0)}).start()
    fast, solved, errors = solution(start.rules.match), slow.solve(start), {1: [], 2: []}
    for state in Random(1).sample(list(solved), 80):
        best = max(values[state.seat] for values in solved[state].values())
        errors[state.standing.round].append(fast.values(state)[state.seat] - best)
        assert (fast.method_at(state) == "exact") == (state.standing.round == 2)
    assert_near(errors[1])
    assert errors[2] == pytest.approx([0] * len(errors[2]), abs=1e-9)


@pytest.mark.parametrize(
    ("game", "house"),
    [
        (small.small(Low, dice=3), {"lead": "loser"}),
        (Push, {"bust": "points", "max-rolls": 2}),
    ],
)
def test_a_last_round_of_five_is_within_a_point_of_the_exact_one(game, house):
    match, random = game.of(5, {"rounds": 2, **house}).match, np.random.default_rng(1)
    estimate, exact = methods.quick(match), Showdown(match)
    batch = methods.start_of(match).take(np.zeros(6, int))
    for turn in range(9):  # The scores are close, so that many tie.
        if turn >= 5:
            assert estimate.by_place(batch, 5) == pytest.approx(exact.by_place(batch, 5), abs=0.01)
        batch = batch.after(random.integers(3, 6, len(batch)))[0]


def test_the_last_round_is_exact_once_few_are_left():
    state = Low.of(6, {"rounds": 2}).start()
    states = [reduce(State.apply, map(threes.Score, range(4, 4 + n)), state) for n in (6, 10)]
    assert [threes.hint(each).method for each in states] == ["approximate", "exact"]


@pytest.mark.parametrize("house", [{"bust": "double"}, {"bust": "double", "safety": 9}, {}])
def test_one_die_has_the_table_that_a_walk_of_every_turn_gives(house):
    push = small.small(Push, die=threes.Die([1, 3, 3, 4]))
    match = push.of(2, {"rounds": 4, **house}).match
    swept = completed(banked.solve_table(match))["table"][0, 0]
    walked = completed(totals.solve_head_to_head(match))["table"][0, 0]
    leads = np.arange(len(swept)) - len(swept) // 2
    assert swept == pytest.approx(walked.take(leads + len(walked) // 2, mode="clip"), abs=1e-10)
