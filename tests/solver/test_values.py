"""Figures worked out apart from the product, and what must hold of any solution."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import threes
from tests.support import ROOT, VALUES, any_rules, random_event, rules_of
from threes.games.midnight import Midnight
from threes.solver import methods
from threes.solver.explore import turn_graph
from threes.solver.library import solution
from threes.solver.race import tables
from threes.solver.walk import start_values


@pytest.mark.parametrize(
    "case", VALUES["solve"], ids=lambda c: f"{c['game']}-{c['seats']}-{c['settings']}"
)
def test_known_solutions(case, monkeypatch):
    monkeypatch.chdir(ROOT)
    answer = threes.solve(case["game"], case["seats"], **case["settings"])
    (key,) = case.keys() & {"win", "mean_turns", "mean_score"}
    assert getattr(answer, key) == pytest.approx(case[key], abs=case["tolerance"])
    assert answer.method == ("exact" if case["tolerance"] < 1e-6 else "approximate")


@pytest.mark.parametrize("case", VALUES["hint"])
def test_known_hints(case):
    hint = threes.hint(threes.Game.read(case["record"]).position)
    assert {str(move): v for move, v in hint.moves.items()} == pytest.approx(
        case["moves"], abs=1e-9
    )
    assert str(hint.best) == max(case["moves"], key=case["moves"].get)


def test_the_best_chance_to_qualify_in_midnight():
    turn = Midnight.of().turn
    graph = turn_graph(turn, turn.start(0))
    chance = start_values(graph, (graph.points > 0)[None])[0]
    assert chance == pytest.approx(VALUES["midnight_best_chance_to_qualify"], abs=1e-12)


def test_the_largest_race():
    """The figure is from a plain solver that searches every turn total."""
    assert threes.solve("push", target=1000).win[0] == pytest.approx(0.509175749617, abs=1e-11)


@settings(max_examples=30)
@given(any_rules(largest=8), st.integers(0, 2**32))
def test_every_game_has_chances_that_add_up(rules, seed):
    luck, state, quick = (
        Random(seed),
        rules.start(),
        methods.quick(methods.without_head_start(rules.match)),
    )
    for _ in range(25):
        values = quick.values(state)
        assert np.isfinite(values).all() and len(values) == rules.seats
        if quick.unit == "win":
            assert sum(values) == pytest.approx(1, abs=1e-6)
        if state.finished:
            break
        state = state.apply(random_event(state, luck))


@pytest.mark.parametrize(
    ("game", "settings"), [("push", {"target": 170}), ("two-dice-pig", {}), ("low", {"rounds": 4})]
)
def test_the_approximation_is_marked_and_close(game, settings):
    rules, luck = rules_of(game, 2, settings), Random(1)
    quick, exact, state = methods.quick(rules.match), solution(rules.match), rules.start()
    assert (quick.method, exact.method) == ("approximate", "exact")
    while not state.finished:
        assert quick.values(state) == pytest.approx(exact.values(state), abs=0.06)
        state = state.apply(random_event(state, luck))


def test_chips_in_a_last_round_are_one_round():
    assert threes.solve("low", 3, chips=2, rounds=1).win == pytest.approx(
        threes.solve("low", 3).win, abs=0.01
    )


def test_a_solve_that_runs_out_of_time_is_approximate_and_gives_its_residual(monkeypatch):
    monkeypatch.setattr(tables, "TIME_LIMIT", 1e-9)
    answer = threes.solve("two-dice-pig", target=31, cache=False)
    assert answer.method == "approximate" and answer.residual > 1e-9


@pytest.mark.parametrize(
    ("position", "best"),
    [
        (threes.position("push", target=1000, scores=(900, 0), turn=4), "roll"),
        (threes.position("push", target=1000, scores=(900, 0), turn=40), "bank"),
        (threes.position("push", target=1000, scores=(0, 990), turn=40), "bank"),
        (threes.position("push", bust="points", scores=(90, 0), turn=12), "bank"),
        (threes.position("low", kept=(6, 6), roll=(3, 3, 6), to_beat=2), "keep 3 3"),
    ],
)
def test_in_a_game_all_but_decided_the_best_mean_is_preferred(position, best):
    assert str(threes.hint(position).best) == best
