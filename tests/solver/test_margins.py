"""An estimate's margin is measured for the rules at hand."""

from functools import partial

import numpy as np
import pytest

from threes.coach.advice import verdict
from threes.games.events import BANK, Dice
from threes.registry import game_from
from threes.solver import drift, library, methods
from threes.solver.race.base import RaceSolution
from threes.solver.solution import played_for


class Wobbly(RaceSolution):
    """The exact chances, but off by up to so much either way, as the mover's score goes up."""

    method = "approximate"

    def __init__(self, exact, wobble):
        super().__init__(exact.match)
        self.exact, self.wobble, self.turns = exact, wobble, exact.turns

    def racing(self, batch, places):
        chances = self.exact.racing(batch, places)
        signs = np.array([1, -1])[:places, None, None]
        return chances + self.wobble * signs * np.cos(np.arange(chances.shape[2]) / 5)


@pytest.fixture
def rules():
    return game_from("push").of(2, {"target": 40})


def test_exact_values_do_not_drift(rules):
    exact = library.solution(rules.match)

    def play(batch):
        payoffs = exact.by_place(batch, 2)
        return payoffs, played_for(batch, payoffs[0], exact.means(batch))

    weakly = partial(exact.outcome_chances, noise=2)
    assert drift.turn_error(play, weakly, exact.trial_start())[0] < 1e-9
    assert exact.margin(rules.start()) == 0


@pytest.mark.parametrize("wobble", [0.001, 0.01])
def test_the_margin_follows_an_error_that_is_put_in(rules, wobble):
    estimate = Wobbly(library.solution(rules.match), wobble)
    assert wobble < estimate.margin(rules.start()) < 4 * wobble


def test_a_move_within_the_margin_is_no_worse_than_a_slip(rules):
    state = rules.start().apply(Dice((6,))).apply(Dice((2,)))
    exact = library.solution(rules.match)
    grades = [
        verdict(Wobbly(exact, wobble), state, *exact.options(state)).grade for wobble in (1e-4, 0.1)
    ]
    assert grades == ["mistake", "slip"]


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_a_stand_in_knows_that_a_first_bank_of_4_is_wrong(seats):
    rules = game_from("push").of(seats, {})
    state, stand_in = rules.start().apply(Dice((4,))), methods.quick(rules.match)
    best, bank = stand_in.options(state)
    assert bank.move == BANK
    assert best.merit - bank.merit > stand_in.margin(state)


@pytest.mark.parametrize("lead", ["rotate", "winner"])
def test_a_long_match_is_tried_near_its_end(lead):
    rules = game_from("low").of(3, {"rounds": 50, "lead": lead})
    start = methods.quick(rules.match).trial_start()
    assert start.round.tolist() == [39]
    assert start.order.tolist() == [[2, 0, 1] if lead == "rotate" else [0, 1, 2]]
