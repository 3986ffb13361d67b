"""The arena plays whole turns, and many games at once. These tie it to the rules."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import threes
from tests.solver import slow, small
from tests.support import RACES, any_rules, named, random_event, rules_of
from threes.bots.kinds import bots_for, built_in
from threes.games.yacht import Yacht
from threes.lab import arena as run
from threes.lab import turns
from threes.lab.asking import odds_of
from threes.lab.grade import grade
from threes.solver import compiled, methods
from threes.solver.batch import NEVER
from threes.solver.rounds.outcomes import points_of


def is_near(rate, chance, games):
    return abs(rate - chance) <= 4.5 * (chance * (1 - chance) / games) ** 0.5 + 1e-9


def turn_by_turn(rules, luck):
    """Each turn of a random game: its opening, how it ended, and what followed."""
    opening = state = rules.start()
    while not state.finished:
        state, end = state.step(random_event(state, luck))
        if end:
            yield opening, end, state
            opening = state


@settings(max_examples=150)
@given(any_rules(largest=4, games=[*small.RACES, *small.ROUNDS * 2, Yacht]), st.integers())
def test_a_batch_follows_its_match_turn_for_turn(rules, seed):
    batch = methods.start_of(rules.match)
    for opening, end, after in turn_by_turn(rules, Random(seed)):
        assert batch.standing(0) == opening.standing
        if rules.turn.open_ended:
            enough, needed = rules.match.goal(opening.standing)
            assert [int(part[0]) for part in batch.goals()] == [
                NEVER if enough is None else enough,
                needed,
            ]
        batch, won = batch.after(np.array([batch.outcome(0, end)]))
        assert tuple(np.flatnonzero(won[0])) == after.winners


@settings(max_examples=80)
@given(
    any_rules(largest=5, most_seats=3, games=[*small.RACES, *small.ROUNDS]),
    st.integers(),
    st.data(),
)
def test_a_bots_turn_has_the_distribution_that_the_rules_give(rules, seed, data):
    kinds = [bot.kind for bot in bots_for(rules)] + ["hold-3"] * rules.turn.open_ended
    bot, luck = built_in(data.draw(st.sampled_from(kinds)), rules), Random(seed)
    opening = luck.choice([opening for opening, _, _ in turn_by_turn(rules, luck)])
    batch = methods.solver_of(rules.match).batch_type.of(rules.match, opening.standing)
    drawn, walked = turns.outcome_chances(bot, rules, batch), turns.walked(bot, rules, batch)
    if rules.values.get("beaten") == "stop" and (mark := rules.match.mark(opening.standing)):
        points = points_of(rules.match)  # A beaten turn stops on another score, but no more often.
        alive = (rules.match.sign * (points - mark[0]) >= 0) | (points == rules.turn.outright)
        drawn, walked = drawn[:, alive], walked[:, alive]
    assert drawn == pytest.approx(walked, abs=1e-6)


@pytest.mark.parametrize(
    ("game", "kind"),
    [("low", "random"), ("low", "folk"), ("poker-dice", "random")],
)
def test_a_full_sized_turn_has_the_distribution_that_the_rules_give(game, kind):
    rules = rules_of(game)
    standing = next(turn_by_turn(rules, Random(1)))[2].standing
    bot, batch = (
        built_in(kind, rules),
        methods.solver_of(rules.match).batch_type.of(rules.match, standing),
    )
    assert turns.outcome_chances(bot, rules, batch) == pytest.approx(
        turns.walked(bot, rules, batch), abs=1e-9
    )


@settings(max_examples=10)
@given(
    any_rules(3, 2, [*small.RACES, *small.ROUNDS], least_seats=2, leave_out=["rounds", "chips"]),
    st.data(),
)
def test_the_grader_and_the_arena_agree_with_the_slow_solver(rules, data):
    kinds = st.sampled_from([bot.kind for bot in bots_for(rules) if not bot.hold_at])
    bot, rival = (built_in(data.draw(kinds), rules) for _ in range(2))
    mine, theirs, start = odds_of(bot), odds_of(rival), rules.start()
    chance = sum(slow.value(start, {seat: mine, 1 - seat: theirs})[seat] for seat in (0, 1)) / 2
    worst = sum(slow.value(start, {seat: mine})[seat] for seat in (0, 1)) / 2
    graded = grade(rules, bot, rival)
    assert (graded.against_rival, graded.against_best_response) == pytest.approx(
        (chance, worst), abs=1e-8
    )
    played = run.run_arena(rules, [bot, rival], 4000, seed=1).bots[0]
    assert played.exact == pytest.approx(chance, abs=1e-8) and is_near(played.rate, chance, 4000)


@pytest.mark.parametrize("kinds", [["hold-20", "folk", "random"], ["easy", "average"]])
def test_a_seed_gives_the_same_result_with_or_without_numba(kinds, monkeypatch):
    results = []
    for worth_it in (False, True):
        monkeypatch.setattr(compiled, "WORTH_LOADING", 0)
        monkeypatch.setattr(compiled, "worth_it", lambda seconds, answer=worth_it: answer)
        result = threes.arena(
            "push", kinds, games=3000, seed=1, target=40, head_start=[5, *[0] * len(kinds[1:])]
        )
        results.append([result.mean_turns, *(bot.rate for bot in result.bots)])
    assert results[0] == results[1]


@pytest.mark.parametrize(
    ("game", "settings"), [*RACES, ("push", {}), ("low", {}), ("midnight", {})], ids=named
)
def test_simulated_rates_agree_with_exact_ones(game, settings):
    for kinds in (["folk", "random"], ["medium", "average"]):
        result = threes.arena(game, kinds, games=20_000, seed=1, **settings)
        assert result.cut_off == 0 and sum(bot.exact for bot in result.bots) == pytest.approx(1)
        assert all(is_near(bot.rate, bot.exact, result.games) for bot in result.bots)


@pytest.mark.parametrize(
    ("game", "settings"),
    [("push", {"target": 20}), ("low", {"rounds": 2}), ("low", {"chips": 2, "rounds": 3})],
    ids=named,
)
def test_bots_at_a_larger_table_play_as_they_do_in_the_engine(game, settings, monkeypatch):
    monkeypatch.setattr("threes.solver.rounds.estimate.MAX_EXACT", 0)  # As in the arena, and quick.
    kinds, games, wins = ["easy", "folk", "optimal", "random"], 120, Counter()
    for number in range(games):
        seated = [f"bot:{kinds[(seat + number) % 4]}" for seat in range(4)]
        winners = threes.Game(game, seated, seed=number, **settings).winners
        wins.update(dict.fromkeys(winners, 1 / len(winners) / games))
    result = threes.arena(game, kinds, games=8_000, seed=1, **settings)
    assert all(is_near(wins[bot.kind], bot.rate, games) for bot in result.bots)


def test_yacht_and_solitaire_reach_their_known_means():
    def first_move(position):
        return position.moves()[-1]

    result = threes.arena("yacht", ["average", "random"], games=20_000, seed=1)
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
