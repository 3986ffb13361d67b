"""The estimates for scorecards and chips are within 1 point on average, and 3 at worst."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

import threes
from tests.solver import small
from threes.games.low import Low
from threes.solver import methods
from threes.solver.library import solution
from threes.solver.rounds import chips
from threes.solver.rounds.later_pots import LaterPots
from threes.solver.scorecard import best_chance, best_mean
from threes.solver.scorecard.exact_chance import ExactChance
from threes.solver.steps import completed

LOWER = {
    "run": lambda hand: 20 * (hand[0] + 2 == hand[1] + 1 == hand[2]),
    "total": sum,
    "triple": lambda hand: 40 * (hand[0] == hand[2]),
    "pair": lambda hand: 10 * (len(set(hand)) < 3),
}


def only(face, hand):
    return face * hand.count(face)


def card(seats, faces, lower, bonus=None):
    class Card(threes.Rules):
        name, title, summary = "card", "Card", "A card of one's own."
        match = threes.Scorecard()

    upper = {f"face-{face}": partial(only, face) for face in faces}
    boxes = upper | {box: LOWER[box] for box in lower}
    Card.turn = threes.Reroll(3, boxes=boxes, bonus=bonus and threes.Bonus(upper, *bonus))
    return Card.of(seats).match


def assert_near(estimate, truth, turns=slice(None)):
    """They are compared after each likely outcome, in these turns of some games."""
    random, seats, errors = np.random.default_rng(1), truth.match.seats, []
    batch = methods.start_of(truth.match).take(np.zeros(16, int))
    while len(batch) and len(errors) != turns.stop:
        chances = truth.outcome_chances(batch)
        off = abs(estimate.by_place(batch, seats) - truth.by_place(batch, seats)).max(axis=0)
        errors.append(off[chances > 0.02])
        batch, won = batch.after(np.array([random.choice(len(row), p=row) for row in chances]))
        batch = batch.take(~won.any(axis=1))
    errors = np.concatenate(errors[turns])
    assert errors.mean() < 0.01 and errors.max() < 0.03


def test_a_card_is_near_the_truth():
    match = card(3, [6], ["run", "total"])
    solved = completed(best_mean.solve_card(match.turn))
    assert_near(best_chance.BestChance(match, solved), ExactChance(match, solved))


def test_a_card_with_a_bonus_is_modelled_nearly_as_it_is_worked_out(monkeypatch):
    match = card(2, [2, 3, 4, 5, 6], ["total"], bonus=(34, 25))
    solved = completed(best_mean.solve_card(match.turn))
    modelled, worked_out = (best_chance.BestChance(match, solved) for _ in range(2))
    monkeypatch.setattr(modelled, "_has_few_boxes", lambda batch: np.zeros(len(batch), bool))
    assert_near(modelled, worked_out, turns=slice(2, 4))


def test_the_stand_in_for_a_bonus_knows_which_boxes_leave_room_to_play_for_it(monkeypatch):
    turn = card(2, [3, 4, 5, 6], LOWER, bonus=(36, 30)).turn
    monkeypatch.setattr(best_mean, "QUICK", 0)
    guess, truth = (completed(best_mean.solve_card(turn, fully)) for fully in (False, True))
    off = abs(guess["table"] - truth["table"])[best_mean.cards_met(turn)[1]]
    assert not guess["exact"] and off.mean() < 0.5


def test_the_stand_in_for_chips_knows_who_must_play_for_a_tie():
    match = small.ROUNDS[0].of(2, {"chips": 4, "rounds": 2, "ties": "ante"}).match
    assert_near(methods.quick(match), solution(match))


@pytest.mark.parametrize("house", [{"lead": "loser"}, {"ties": "carry", "lead": "winner"}])
def test_sampled_pots_are_near_those_that_are_solved(house, monkeypatch):
    match = Low.of(3, {"chips": 2, "rounds": 3, **house}).match
    solved = chips.Chips(match, {})
    monkeypatch.setattr(chips, "QUICK", chips.work(match, match.rounds))
    assert_near(chips.Chips(match, {}), solved)


def test_sampled_pots_know_that_two_who_are_behind_tie_on_purpose():
    rules = Low.of(3, {"chips": 4, "rounds": 1, "ties": "ante"})
    standing = replace(rules.start().standing, chips=(6, 2, 1))  # The pot alone is not enough.
    solved = chips.Chips(rules.match, {})
    sampled = LaterPots(rules.match).shares(solved.batch_type.of(rules.match, standing))
    assert sampled[0] == pytest.approx(solved.values(rules.at(standing)), abs=0.03)
