"""The solver is a second statement of the rules. These tie it to the first."""

from dataclasses import dataclass
from random import Random

import pytest

from tests.solver import slow
from tests.support import RACES, named, rules_of
from threes.games.events import Score
from threes.games.low import Low
from threes.games.midnight import Midnight
from threes.games.yacht import BOXES
from threes.solver.library import solution


@dataclass(frozen=True)
class TwoLow(Low):
    dice = 2
    possible = tuple(range(13))


@dataclass(frozen=True)
class ThreeMidnight(Midnight):
    dice = 3
    possible = tuple(range(7))


def assert_agrees(start, tolerance=1e-9, sweeps=20_000):
    fast, solved = solution(start.rules, use_cache=False), slow.solve(start, sweeps)
    for state in [start, *Random(1).sample(list(solved), min(400, len(solved)))]:
        merits = {option.move: option.merit for option in fast.options(state)}
        for move, values in solved[state].items():
            assert merits[move] == pytest.approx(values[state.seat], abs=tolerance), (state, move)
    best = max(solved[start].values(), key=lambda values: values[start.seat])
    assert fast.values(start) == pytest.approx(fast.sign * best, abs=tolerance)
    return fast


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize(("game", "settings"), RACES, ids=named)
def test_races(game, settings, seats):
    assert assert_agrees(rules_of(game, seats, settings).start()).method == "exact"


def test_a_race_long_enough_for_the_search_to_be_cut_short():
    assert_agrees(rules_of("push", 2, {"target": 38, "dead": 6}).start())


@pytest.mark.parametrize(
    "settings",
    [
        {"target": 12, "dead": 6},
        {"target": 9, "bust": "double"},
        {"target": 10, "safety": 4},
        {"target": 10, "safety": 3, "safety-on": "score"},
        {"target": 9, "bust": "penalty"},
        {
            "target": 12,
            "bust": "penalty",
            "penalty": 15,
            "safety": 2,
            "safety-on": "score",
            "dead": 6,
        },
        {"target": 9, "bust": "points", "max-rolls": 2},
    ],
    ids=named,
)
def test_races_of_three(settings):
    fast = assert_agrees(rules_of("push", 3, settings).start(), tolerance=1e-5, sweeps=300)
    assert fast.method == "approximate"


@pytest.mark.parametrize(
    ("game", "seats", "rounds"),
    [
        (TwoLow, 1, 3),
        (TwoLow, 2, 1),
        (TwoLow, 3, 1),
        (TwoLow, 2, 2),
        (TwoLow, 2, 3),
        (ThreeMidnight, 1, 2),
        (ThreeMidnight, 3, 1),
        (ThreeMidnight, 2, 2),
        (Low, 1, 1),
    ],
)
def test_keep_games(game, seats, rounds):
    assert assert_agrees(game.of(seats, {"rounds": rounds}).start()).method == "exact"


def test_the_last_two_turns_of_yacht():
    state = rules_of("yacht", 1).start()
    for box in BOXES:
        if box not in ("big-straight", "yacht"):
            state = state.apply(Score(5 * (box == "choice"), box))
    assert_agrees(state)
