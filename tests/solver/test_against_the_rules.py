"""The solver is a second statement of the rules. These tie it to the first."""

from dataclasses import dataclass
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

import threes
from tests.solver import slow, small
from tests.support import RACES, ROOT, any_rules, named, rules_of
from threes.games.events import Score
from threes.games.low import Low
from threes.games.settings import Setting
from threes.games.yacht import CLASSIC
from threes.solver import cache, compiled
from threes.solver.explore import turn_graph
from threes.solver.library import solution
from threes.solver.walk import best_values, start_values


def assert_agrees(start, tolerance=1e-9, sweeps=20_000):
    with cache.bypassed():
        fast, solved = solution(start.rules.match), slow.solve(start, sweeps)
    near = [state for state in solved if not slow.is_far(state, 3)]
    for state in [start, *Random(1).sample(near, min(120, len(near)))]:
        options = {option.move: option for option in fast.options(state)}
        for move, values in solved[state].items():
            assert options[move].merit == pytest.approx(values[state.seat], abs=tolerance), (
                state,
                move,
            )
    best = max(solved[start].values(), key=lambda values: values[start.seat])
    assert fast.values(start) == pytest.approx(fast.sign * best, abs=tolerance)
    return fast


@pytest.mark.parametrize("game", small.RACES, ids=lambda game: game.name)
def test_a_race_under_any_settings_is_exact_for_one_or_two(game):
    """Two of Farkle's are slow to check, and have tests of their own."""

    @settings(max_examples=min(16, 2 * len(game.settings())))
    @given(any_rules(4, 2, [game], leave_out=["rounds", "hot-dice", "three-farkles"]))
    def check(rules):
        assert assert_agrees(rules.start()).method == "exact"

    check()


@pytest.mark.parametrize("game", small.ROUNDS, ids=lambda game: game.name)
@pytest.mark.parametrize(("most_seats", "leave_out"), [(2, ["chips"]), (3, ["chips", "rounds"])])
def test_rounds_under_any_settings_are_exact_for_two_and_one_round_for_more(
    game, most_seats, leave_out
):
    @settings(max_examples=4 if game.turn.open_ended else 9)
    @given(any_rules(2, most_seats, [game], leave_out=leave_out))
    def check(rules):
        assert assert_agrees(rules.start()).method == "exact"

    check()


@pytest.mark.parametrize(
    ("seats", "rounds"), [(1, 3), (2, 2), pytest.param(3, 1, marks=pytest.mark.thorough)]
)
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"bust": "double"},
        {"bust": "points", "max-rolls": 2},
        {"bust": "penalty", "penalty": 1},
        {"bust": "penalty", "penalty": 2, "safety": 1},
        {"bust": "penalty", "penalty": 1, "safety": 2, "safety-on": "score"},
        {"safety": 2, "safety-on": "score"},
    ],
    ids=named,
)
def test_rounds_of_one_die(settings, seats, rounds):
    starts = {"rounds": rounds, "head-start": [1, 0, 2][:seats]}
    rules = small.SELDOM_SCORES.of(seats, settings | starts)
    assert assert_agrees(rules.start()).method == "exact"


@pytest.mark.parametrize("lead", ["rotate", "same", "winner", "loser"])
def test_three_rounds_under_each_lead(lead):
    assert_agrees(small.ROUNDS[1].of(2, {"rounds": 3, "lead": lead}).start())


@pytest.mark.parametrize(
    ("seats", "finish"),
    [(1, "first"), (2, "first"), pytest.param(2, "last-turn", marks=pytest.mark.thorough)],
)
def test_hot_dice_that_must_be_rolled(seats, finish):
    rules = small.RACES[2].of(
        seats, {"target": 250, "finish": finish, "hot-dice": "must", "opening": 150}
    )
    assert assert_agrees(rules.start()).method == "exact"


def test_an_opening_that_is_higher_than_a_player_would_bank():
    assert_agrees(small.RACES[2].of(2, {"target": 250, "finish": "first", "opening": 400}).start())


@pytest.mark.thorough
def test_every_line_of_a_table_with_all_six_dice():
    """The lines are worth so little that none wins by itself."""
    lines = {"straight": 250, "short-straight": 200, "three-pairs": 50, "four-and-pair": 100}
    lines |= {"two-triples": 0, "three-ones": 350, "more-alike": "parts", "hot-dice": "must"}
    rules = rules_of("farkle", 1, {"target": 300, "opening": 0, **lines})
    assert assert_agrees(rules.start()).method == "exact"


@pytest.mark.parametrize(
    ("seats", "method", "within"),
    [(1, "exact", 1e-9), pytest.param(2, "approximate", 0.02, marks=pytest.mark.thorough)],
)
def test_three_farkles_are_exact_alone_and_close_for_two(seats, method, within):
    settings = {"target": 300, "finish": "first", "opening": 100, "three-farkles": 150}
    assert assert_agrees(small.RACES[2].of(seats, settings).start(), within).method == method


def test_in_farkle_it_can_be_best_to_keep_the_die_that_scores_less():
    """With a last turn to come, 50 short of the target can be better than on it."""
    rules = small.RACES[2].of(2, {"target": 250, "opening": 0})
    solved = slow.solve(rules.start())
    five, one = threes.Keep([5]), threes.Keep([1])
    less = [
        s
        for s, moves in solved.items()
        if s.roll == (1, 5)
        and not slow.is_far(s, 3)
        and moves[five][s.seat] > moves[one][s.seat] + 1e-3
    ]
    assert less and all(threes.hint(s).moves[five] > threes.hint(s).moves[one] for s in less)


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("game", ["pig", "examples/big_pig.py"])
def test_the_kernels_agree_with_numpy(game, seats, monkeypatch):
    monkeypatch.chdir(ROOT)
    found = []
    for worth_it in (False, True):
        monkeypatch.setattr(compiled, "worth_it", lambda seconds, answer=worth_it: answer)
        plain = threes.solve(game, seats, target=24, cache=False).win
        found.append([*plain, *threes.solve(game, target=24, finish="round", cache=False).win])
    assert found[0] == pytest.approx(found[1], abs=1e-9)


@pytest.mark.parametrize("hot_dice", ["may", "must"])
def test_the_kernel_skips_only_rolls_that_could_not_pay(hot_dice, monkeypatch):
    """Payoffs rise to a sure win at several speeds. The last rows are in no order at all."""
    turn = rules_of("farkle", 2, {"hot-dice": hot_dice}).match.turn
    graph = turn_graph(turn, turn.start(50), 1500)
    rising = np.tanh(graph.points / np.geomspace(100, 3000, 48)[:, None])
    payoffs = np.vstack([rising, np.random.default_rng(1).normal(size=(5, graph.endings))])
    monkeypatch.setattr(compiled, "worth_it", lambda seconds: True)
    assert start_values(graph, payoffs) == pytest.approx(
        best_values(graph, payoffs.T)[-1], abs=1e-13
    )


def test_a_rule_that_no_solver_knows_is_refused_and_never_called_exact():
    @dataclass(frozen=True)
    class Exactly(threes.Race):
        land: str = Setting("land", "exactly", words=("exactly",)).field()

    class Game(threes.Rules):
        name, title, summary = "exactly", "Exactly", "Land on the target."
        turn, match = small.PigRounds.turn, Exactly(5)

    assert threes.Game(Game, ["bot:folk", "bot:random"], seed=1).finished
    for ask in (
        threes.solve,
        lambda game: threes.arena(game, ["folk"] * 2),
        lambda game: threes.grade(game, "folk"),
    ):
        with pytest.raises(threes.SettingError, match="No solver knows the match Exactly"):
            ask(Game)


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize(("game", "settings"), RACES, ids=named)
def test_races(game, settings, seats):
    assert assert_agrees(rules_of(game, seats, settings).start()).method == "exact"


def test_a_race_long_enough_for_the_search_to_be_cut_short(monkeypatch):
    monkeypatch.setattr(compiled, "worth_it", lambda seconds: True)
    assert_agrees(rules_of("push", 2, {"target": 26, "dead": 6}).start())


@pytest.mark.parametrize(
    "settings",
    [
        {"target": 9, "dead": 6},
        {"target": 7, "bust": "double"},
        {"target": 7, "safety": 4},
        {"target": 7, "safety": 3, "safety-on": "score"},
        {"target": 7, "bust": "penalty"},
        {
            "target": 8,
            "bust": "penalty",
            "penalty": 15,
            "safety": 2,
            "safety-on": "score",
            "dead": 6,
        },
    ],
    ids=named,
)
def test_races_of_three(settings):
    fast = assert_agrees(rules_of("push", 3, settings).start(), tolerance=1e-5, sweeps=300)
    assert fast.method == "approximate"


def test_a_race_of_three_with_nothing_to_risk_is_fitted_closely():
    """A fit is in single precision, so its last digits differ from one processor to another."""
    rules = rules_of("push", 3, {"target": 9, "bust": "points", "max-rolls": 2})
    assert assert_agrees(rules.start(), tolerance=5e-4, sweeps=300).method == "approximate"


def test_a_whole_turn_of_five_dice():
    assert assert_agrees(Low.of(1).start()).method == "exact"


@pytest.mark.parametrize(
    ("scoring", "left"),
    [("classic", ("big-straight", "yacht")), ("modern", ("ones",))],
)
def test_the_last_turns_of_yacht(scoring, left):
    """Under modern scoring, three 1s earn the bonus."""
    state = rules_of("yacht", 1, {"scoring": scoring}).start()
    for face, box in enumerate(CLASSIC, 1):
        if box not in left:
            state = state.apply(Score(3 * face if face <= 6 else 5 * (box == "choice"), box))
    fast, solved = solution(state.rules.match), slow.solve(state)
    for each in [state, *Random(1).sample(list(solved), 200)]:
        merits = {option.move: option.merit for option in fast.options(each)}
        assert merits == pytest.approx(
            {m: values[0] for m, values in solved[each].items()}, abs=1e-9
        )
