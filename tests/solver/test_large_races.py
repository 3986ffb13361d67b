"""The estimate for races that have no table."""

import json
from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng

import threes
from tests.support import FIXTURES, rules_of
from threes.coach.advice import hint_from
from threes.games.events import ROLL
from threes.solver.library import solution
from threes.solver.methods import quick, start_of
from threes.solver.race.batch import RaceBatch, target_of
from threes.solver.race.fitted import Fitted, fit_briefly, fit_race
from threes.solver.race.repertoire import repertoire
from threes.solver.steps import completed
from threes.solver.walk import start_values


@pytest.mark.parametrize(
    ("solved", "mean", "worst"), [(solution, 0.005, 0.02), (quick, 0.01, 0.04)]
)
def test_hints_for_four_are_close_to_a_full_solve(solved, mean, worst):
    """The figures are from a solve of all 100 million sets of scores, apart from the product."""
    errors = []
    for case in json.loads((FIXTURES / "tables.json").read_text(encoding="utf-8")):
        state = threes.position("push", scores=case["scores"], turn=case["turn"])
        hint = hint_from(solved(state.rules.match), state)
        errors += [abs(value - case[str(move)]) for move, value in hint.moves.items()]
        assert case[str(hint.best)] > max(case["roll"], case["bank"]) - 0.01
    assert np.mean(errors) < mean and max(errors) < worst


def test_the_instant_estimate_rolls_on_two_points_from_winning():
    """Played out, banking wins 58% and rolling 88%."""
    state = threes.position("push", scores=(81, 52, 67, 57, 42), turn=17)
    hint = hint_from(quick(state.rules.match), state)
    assert hint.moves == pytest.approx({threes.ROLL: 0.88, threes.BANK: 0.58}, abs=0.03)


@pytest.mark.parametrize("finish", ["round", "last-turn"])
@pytest.mark.parametrize("turn", [{}, {"bust": "points", "max-rolls": 2}], ids=["risky", "steady"])
def test_chances_hold_from_one_turn_to_the_next_up_to_the_last(turn, finish):
    """The last turn of all is exact, so this ties those before it to the truth."""
    house = {"target": 20, "finish": finish, **turn}
    match, luck = rules_of("push", 4, house).match, default_rng(1)
    fast, batch, promised = solution(match), start_of(match).take(np.zeros(30, int)), None
    while len(batch):
        chances = fast.outcome_chances(batch)
        payoffs = np.array([fast.payoffs(batch, place) for place in range(4)])
        if promised is not None:
            step = abs((payoffs * chances).sum(axis=2) - np.roll(promised, -1, axis=0)).max(axis=0)
            assert step.max() < 0.03 and step.mean() < 0.01
        gains = luck.integers(*(4, 11) if turn else (0, 25), len(batch))
        outcomes = np.minimum(batch.own() + gains, batch.top)
        promised = payoffs[:, np.arange(len(batch)), outcomes]
        batch, won = batch.after(outcomes)
        batch, promised = batch.take(going := ~won.any(axis=1)), promised[:, going]


def test_a_fit_is_the_same_each_time():
    match = rules_of("push", 5, {"target": 3}).match
    first, second = (completed(fit_briefly(match))["corrections"] for _ in range(2))
    assert np.array_equal(first, second)


@pytest.mark.parametrize(
    ("game", "settings", "mean", "worst"),
    [
        ("push", {"target": 40}, 0.003, 0.015),
        ("push", {"target": 40, "finish": "round"}, 0.0024, 0.03),
        ("push", {"target": 250}, 0.003, 0.025),
        ("farkle", {"target": 2000}, 0.004, 0.035),
    ],
)
def test_the_instant_estimate_is_near_the_table(game, settings, mean, worst):
    match = rules_of(game, 2, settings).match
    seat, rival = np.indices((2, target_of(match))).reshape(2, -1)
    batch = RaceBatch.facing(match, np.column_stack([0 * rival, rival]), seat)
    brief = Fitted(match, completed(fit_briefly(match)))
    off = abs(brief.payoffs(batch) - solution(match).payoffs(batch))[:, : target_of(match)]
    assert off.mean() < mean and off.max() < worst


@pytest.mark.thorough
def test_a_long_race_is_fitted_at_scores_that_its_games_would_seldom_reach():
    """Unless games give way to others before they end, the worst is over 5 points."""
    match = rules_of("push", 2, {"target": 600}).match
    batch = RaceBatch.facing(match, np.column_stack([np.zeros(600, int), np.arange(600)]))
    fitted = Fitted(match, completed(fit_race(match)))
    assert abs(fitted.payoffs(batch) - solution(match).payoffs(batch)).max() < 0.03


@pytest.mark.parametrize(("penalty", "mean", "worst"), [(0, 0.0018, 0.03), (1000, 0.0055, 0.03)])
def test_a_repertoire_loses_little_beside_the_best_turn(penalty, mean, worst):
    match = rules_of("farkle", 2, {"target": 2000, "three-farkles": penalty}).match
    ways, scores = repertoire(match), np.indices((13, 14)).reshape(2, -1).T * 3 + [2, 0]
    batch = replace(RaceBatch.facing(match, scores), horizon=ways.gains[-1])
    if penalty:
        batch.farkles[:] = 2
    (turns,) = batch.turns()
    payoffs = turns.by_ending(quick(match).payoffs(batch))
    stakes = payoffs[:, (turns.graph.points // match.turn.unit).searchsorted(ways.gains)]
    lost = start_values(turns.graph, payoffs) - np.vecdot(ways.best(scores[:, 0], stakes), stakes)
    assert lost.min() > -1e-6 and lost.mean() < mean and lost.max() < worst


def test_an_estimate_follows_a_long_turn_as_far_as_the_player_needs():
    """With a last turn to come from 9,000 behind, or a great deal in hand, it still rolls on."""
    last_turn = threes.position("farkle", scores=(1000, 10_000), turn=6000)
    far_ahead = threes.position("farkle", scores=(500, 9000), turn=4500)
    for state in (last_turn, far_ahead):
        roll, bank = quick(state.rules.match).options(state)
        assert roll.move == ROLL and roll.merit > bank.merit + 0.005
