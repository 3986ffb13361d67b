"""The compiled games are a third statement of the rules. These tie them to the first."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

import threes
from tests.support import RACES, named, rules_of
from threes.bots.kinds import built_in
from threes.games.events import Score
from threes.lab import turns
from threes.lab.arena import run
from threes.lab.arena.keep import KeepTrack
from threes.lab.exact.keep import KeepDuel
from threes.lab.exact.race import RaceDuel
from threes.lab.walk import odds_of, points_chances


def is_near(rate, chance, games):
    return abs(rate - chance) <= 4.5 * (chance * (1 - chance) / games) ** 0.5 + 1e-9


@pytest.mark.parametrize("kind", ["hold-7", "random", "average", "optimal", "easy"])
@pytest.mark.parametrize(("game", "settings"), RACES, ids=named)
def test_a_race_turn_has_the_distribution_that_the_engine_gives(game, settings, kind):
    rules = rules_of(game, 2, settings)
    bot, duel = built_in(kind, rules), RaceDuel(rules)
    plan = np.broadcast_to(duel.plan(bot, 0), (rules.target, rules.target, rules.target + 1))
    for scores in {(0, 0), (rules.target // 2, rules.target - 1), (rules.target - 1, 0)}:
        expected = np.zeros(rules.target + 1)
        for points, chance in points_chances(
            replace(rules.start(), scores=scores), odds_of(bot)
        ).items():
            expected[min(rules.target, scores[0] + points)] += chance
        assert plan[scores] == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(
    ("game", "kind"), [("low", "easy"), ("low", "average"), ("midnight", "optimal")]
)
def test_a_keep_turn_has_the_distribution_that_the_engine_gives(game, kind):
    rules = rules_of(game)
    bot, opening = built_in(kind, rules), rules.start().apply(Score(9))
    plan = KeepDuel(rules).plan(bot, 1)
    expected = turns.walked_keep_turn(bot, opening)
    assert plan[0, rules.possible.index(9)] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("game", "settings"), [*RACES, ("push", {}), ("low", {}), ("midnight", {})], ids=named
)
def test_simulated_rates_agree_with_exact_ones(game, settings):
    for kinds in (["folk", "random"], ["medium", "average"]):
        result = threes.arena(game, kinds, games=20_000, seed=1, **settings)
        assert result.cut_off == 0 and sum(bot.exact for bot in result.bots) == pytest.approx(1)
        assert all(is_near(bot.rate, bot.exact, result.games) for bot in result.bots)


@pytest.mark.parametrize(
    ("game", "seats", "settings"),
    [
        ("low", 4, {}),
        ("midnight", 3, {"rounds": 4}),
        ("low", 4, {"chips": 2}),
        ("midnight", 4, {"chips": 1, "ties": "carry"}),
        ("low", 3, {"chips": 2, "rounds": 4, "ties": "carry"}),
    ],
    ids=named,
)
def test_compiled_rounds_follow_the_engine_turn_for_turn(game, seats, settings, monkeypatch):
    rules, whims, engine = rules_of(game, seats, settings), Random(1), {}

    def scripted(track, bot, batch, state, index):
        number = batch.first + int(index)
        expected = engine.get(number, rules.start())
        assert track._opening(batch, state, index) == expected
        points = whims.choice([4, 5, 6])  # Few scores, so that ties are common.
        engine[number] = expected.apply(Score(points))
        return points

    monkeypatch.setattr(KeepTrack, "_own_turn", scripted)
    result, wins = threes.arena(game, [print] * seats, games=300, **settings), Counter()
    for number, state in engine.items():
        assert state.finished
        for seat in state.winners:
            wins[(seat + number) % seats] += 1 / len(state.winners) / 300
    assert [bot.rate for bot in result.bots] == pytest.approx([wins[bot] for bot in range(seats)])


@pytest.mark.parametrize(
    ("game", "settings"),
    [("push", {"target": 20}), ("low", {"rounds": 2}), ("low", {"chips": 2, "rounds": 3})],
    ids=named,
)
def test_bots_at_a_larger_table_play_as_they_do_in_the_engine(game, settings):
    kinds, games, wins = ["easy", "folk", "optimal", "random"], 240, Counter()
    for number in range(games):
        seated = [f"bot:{kinds[(seat + number) % 4]}" for seat in range(4)]
        winners = threes.Game(game, seated, seed=number, **settings).winners
        wins.update(dict.fromkeys(winners, 1 / len(winners) / games))
    result = threes.arena(game, kinds, games=8_000, seed=1, **settings)
    assert all(is_near(wins[bot.kind], bot.rate, games) for bot in result.bots)


def test_yacht_and_solitaire_reach_their_known_means():
    def first_move(position):
        return position.moves()[-1]

    result = threes.arena("yacht", ["optimal", "random"], games=20_000, seed=1)
    assert result.bots[0].mean_score == pytest.approx(166.955, abs=1) and result.mean_turns == 24
    own = threes.arena("yacht", [first_move], games=300, seed=1).bots[0].mean_score
    assert own == pytest.approx(result.bots[1].mean_score, abs=4)  # Both fill boxes blindly.
    solo = threes.arena("push", ["optimal"], games=100_000, seed=1)
    assert solo.mean_turns == pytest.approx(13.739, abs=0.1)


@pytest.mark.parametrize(
    ("game", "kinds"), [("push", ["hold-20", "folk", "random"]), ("low", ["easy", "folk"])]
)
def test_one_seed_gives_one_result_whatever_the_jobs(game, kinds):
    one, three = (threes.arena(game, kinds, games=70_001, seed=9, jobs=jobs) for jobs in (1, 3))
    assert one == three != threes.arena(game, kinds, games=70_001, seed=10)


def test_seats_rotate():
    result = threes.arena("push", ["hold-1000"] * 3, games=300, bust="points")
    assert [bot.rate for bot in result.bots] == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize("settings", [{"target": 5}, {"target": 5, "bust": "points"}], ids=named)
def test_games_that_cannot_end_are_cut_off(settings):
    result = threes.arena("push", [lambda position: "roll"] * 2, games=4, **settings)
    assert (result.cut_off, result.mean_turns) == (4, None)
    assert [(bot.rate, bot.exact) for bot in result.bots] == [(0, 0), (0, 0)]


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_the_result_so_far(jobs):
    def interrupt(share):
        if share > 1e-7:
            raise KeyboardInterrupt

    rules = rules_of("push")
    result = run.run_arena(rules, [built_in("folk", rules)] * 2, 10**12, 1, jobs, interrupt)
    assert result.interrupted and 10**5 < result.games < 10**6
    assert sum(bot.rate for bot in result.bots) == pytest.approx(1)


def test_the_interval_is_wilsons():
    assert run.wilson(0.5, 100) == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert run.wilson(0, 10) == pytest.approx((0, 0.27753), abs=1e-5)


@pytest.mark.parametrize(
    ("game", "settings", "rival"),
    [
        ("push", {"target": 50}, "hold-20"),
        ("low", {"rounds": 3}, "folk"),
        ("low", {"chips": 3}, "average"),
    ],
    ids=named,
)
def test_the_approximation_beats_simple_bots(game, settings, rival):
    result = threes.arena(game, ["optimal", *[rival] * 3], games=12_000, seed=1, **settings)
    assert result.bots[0].interval[0] > 1 / 4
