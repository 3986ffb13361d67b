import csv
import io
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest

import threes
from tests.support import named, run_threes
from threes.bots.kinds import built_in
from threes.lab import round_robin
from threes.lab.duel import MAX_WORK, Duel
from threes.lab.grade import rates_in
from threes.lab.simulated_pair import simulate_pair

WAVERS = """
import random
luck = random.Random(1)
def strategy(p):
    return luck.choice(p.moves())
"""


def chaser(position):
    behind = position.scores[1 - position.seat] - position.score
    return "bank" if position.turn_total >= 5 + behind // 2 else "roll"


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"bust": "double"},
        {"bust": "penalty", "penalty": 4},
        {"head_start": [0, 3]},
        pytest.param({"finish": "round", "target": 6}, marks=pytest.mark.thorough),
    ],
    ids=named,
)
def test_every_pair_is_what_a_duel_of_the_two_gives(settings, monkeypatch):
    monkeypatch.setattr(round_robin, "CELLS_AT_ONCE", 5_000)  # So that some are taken in parts.
    bots, settings = ["hold-4", chaser, "optimal", "random"], {"target": 10, **settings}
    result = threes.tournament("push", bots, **settings)
    assert (result.method, result.games) == ("exact", None)
    for one, other in combinations(range(4), 2):
        duel = threes.arena("push", [bots[one], bots[other]], games=1, **settings)
        pair = result.pairs[one][other], result.pairs[other][one]
        assert pair == pytest.approx([bot.exact for bot in duel.bots], abs=1e-9)
    means = (np.sum(result.pairs, axis=1) - 0.5) / 3
    assert [bot.rate for bot in result.bots] == pytest.approx(means)
    assert [bot.rank for bot in result.bots] == [1 + sum(means > mean) for mean in means]


def test_a_strategy_is_asked_no_more_for_more_rivals():
    def counted(position):
        asked[rivals] += 1
        return chaser(position)

    asked = Counter()
    for rivals in (1, 6):
        threes.tournament("pig", [counted, *(f"hold-{n + 2}" for n in range(rivals))], target=12)
    assert asked[1] == asked[6] > 0
    rivals, luck = "random", Random(1)
    threes.tournament("pig", [counted, lambda p: luck.choice(p.moves())], games=20, target=12)
    assert asked["random"] == asked[1]


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("push", {"target": 9, "bust": "points"}),
        ("pig", {"target": 20, "head_start": [0, 9]}),
        ("low", {}),
    ],
    ids=named,
)
def test_games_against_a_plan_come_out_as_the_exact_sums_say(game, settings):
    rules = threes.start(game, **settings).rules
    duel, bots = Duel(rules, MAX_WORK), [built_in(kind, rules) for kind in ("random", "folk")]
    policies = [*map(duel.policy, bots)]
    wins = simulate_pair(duel, bots[0], duel.whole(policies[1]), 1_500, seed=1)
    assert np.divide(wins, 1_500) == pytest.approx(np.mean(rates_in(duel, *policies), 1), abs=0.035)


def test_two_who_never_bank_never_win():
    result = threes.tournament("pig", [lambda position: "roll"] * 2 + ["hold-4"], target=8)
    assert result.pairs[0][1:] == result.pairs[1][::2] == (0, 0)
    assert result.bots[2].rate == pytest.approx(1)


def test_only_the_pairs_of_one_who_plays_at_random_are_simulated(hand_in):
    hand_in(ann=6, bad="1 / 0", dice=WAVERS, eve=6)
    result = threes.tournament("pig", ["class", "random"], games=400, seed=1, target=10)
    ann, bad, dice, eve, _ = result.bots
    assert (result.method, result.games) == ("approximate", 400) and "simulated" in dice.note
    assert (bad.rank, bad.rate, result.pairs[1]) == (None, None, (None,) * 5)
    assert [bool(interval) for interval in result.intervals[0]] == [0, 0, 1, 0, 0]
    least, most = result.intervals[0][2]
    assert least < result.pairs[0][4] < most  # It plays as `random` does.
    assert result.pairs[2][0] == result.pairs[2][3] == pytest.approx(1 - result.pairs[3][2])
    assert ann.interval[1] - ann.interval[0] == pytest.approx((most - least) / 3)
    assert (ann.rank, ann.rate) == (eve.rank, pytest.approx(eve.rate))


def test_a_game_beyond_exact_sums_is_simulated_from_its_seed():
    command = "tournament low folk random --rounds 2 --games 200 --seed"
    first, again, other = (run_threes(f"{command} {seed} --json").json for seed in (1, 1, 2))
    assert first == again != other and first["method"] == "approximate"
    assert first["pairs"][0][1] + first["pairs"][1][0] == pytest.approx(1)
    assert f"≈{first['bots'][0]['rate']:.2%}" in run_threes(f"{command} 1").out


def test_a_fault_that_comes_late_is_put_down_to_its_own_file(hand_in):
    first = "def strategy(p):\n    return p.moves()[0]\n"
    late = "left = list(range(600))\ndef strategy(p):\n    left.pop()\n    return p.moves()[0]\n"
    hand_in(ann=first, late=late)
    result = threes.tournament("low", ["class", "folk"], games=100, seed=1, rounds=2)
    assert [bot.rank for bot in result.bots] == [2, None, 1]
    assert "IndexError" in result.bots[1].error and result.bots[0].rate == result.pairs[0][2]


def test_the_csv_and_the_heat_map_have_every_pair(hand_in):
    hand_in(**{"$a$": 3, "bob": 7, "cy": ""})
    command = "tournament pig class --target 10"
    pairs = run_threes(f"{command} --json").json["pairs"]
    rows = list(csv.DictReader(io.StringIO(run_threes(f"{command} --csv --plot map.svg").out)))
    cells = [[row[other["kind"]] for other in rows] for row in rows]
    assert [[float(cell) if cell else None for cell in row] for row in cells] == pairs
    picture = Path("map.svg").read_text(encoding="utf-8")
    assert f"<!-- {100 * pairs[0][1]:.1f} -->" in picture and "$a$.py -->" in picture


def test_the_arena_splits_by_seat():
    result = threes.arena("pig", ["hold-20", "hold-20"], games=40_000, seed=1)
    for bot in result.bots:
        assert bot.exact_by_seat == pytest.approx((0.5347, 0.4653), abs=5e-5)  # As published.
        assert bot.by_seat == pytest.approx(bot.exact_by_seat, abs=0.012)
    assert result.lengths.mean == pytest.approx(result.mean_turns)


def test_each_of_three_seats_is_told_apart():
    result = threes.arena(
        "pig",
        ["hold-9"] * 3,
        games=4,
        seed=1,
        target=2,
        bust="points",
        max_rolls=1,
        head_start=[1, 0, 0],
    )
    assert [bot.by_seat for bot in result.bots] == [(1, 0, 0)] * 3
    assert threes.arena("pig", ["folk"] * 2, games=1).bots[0].by_seat[1] is None
