"""The estimates for scorecards and chips are within 1 point on average, and 3 at worst."""

from functools import partial

import numpy as np
import pytest

import threes
from tests.solver import small
from threes.games.low import Low
from threes.solver import methods
from threes.solver.library import solution
from threes.solver.rounds import chips
from threes.solver.scorecard import best_chance, best_mean
from threes.solver.scorecard.exact_chance import ExactChance
from threes.solver.steps import completed


def only(face, hand):
    return face * hand.count(face)


def card(dice, faces, bonus=None, **boxes):
    class Card(threes.Rules):
        name, title, summary = "card", "Card", "A card of one's own."
        match = threes.Scorecard()

    upper = {f"face-{face}": partial(only, face) for face in faces}
    Card.turn = threes.Reroll(
        dice, boxes=upper | boxes, bonus=bonus and threes.Bonus(upper, *bonus)
    )
    return Card.of(2).match


def assert_near(estimate, truth, turns=None):
    """They are compared after each likely outcome, in the first turns of some games."""
    random, seats, errors = np.random.default_rng(1), truth.match.seats, []
    batch = methods.start_of(truth.match).take(np.zeros(24, int))
    while len(batch) and len(errors) != turns:
        chances = truth.outcome_chances(batch)
        off = abs(estimate.by_place(batch, seats) - truth.by_place(batch, seats)).max(axis=0)
        errors.append(off[chances > 0.02])
        batch, won = batch.after(np.array([random.choice(len(row), p=row) for row in chances]))
        batch = batch.take(~won.any(axis=1))
    errors = np.concatenate(errors)
    assert errors.mean() < 0.01 and errors.max() < 0.03


def test_a_card_is_near_the_truth_until_a_hint_is_exact():
    match = card(
        3,
        (3, 6),
        run=lambda hand: 20 * (hand[0] + 2 == hand[1] + 1 == hand[2]),
        triple=lambda hand: 25 * (hand[0] == hand[2]),
        total=sum,
    )
    solved = completed(best_mean.solve_card(match.turn))
    assert_near(best_chance.BestChance(match, solved), ExactChance(match, solved), turns=4)


def test_the_stand_in_for_chips_knows_who_must_play_for_a_tie():
    match = small.ROUNDS[0].of(2, {"chips": 4, "rounds": 2, "ties": "ante"}).match
    assert_near(methods.quick(match), solution(match))


@pytest.mark.parametrize("house", [{"lead": "loser"}, {"ties": "carry", "lead": "winner"}])
def test_sampled_pots_are_near_those_that_are_solved(house, monkeypatch):
    match = Low.of(3, {"chips": 2, "rounds": 3, **house}).match
    solved = chips.Chips(match, {})
    monkeypatch.setattr(chips, "QUICK", chips.work(match, match.rounds))
    assert_near(chips.Chips(match, {}), solved)
