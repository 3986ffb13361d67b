"""Turns of one's own: solved exactly in every match, and put through the lab."""

from random import Random

import numpy as np
import pytest

import threes
from tests.solver import odd, slow
from threes.bots.kinds import bots_for, built_in
from threes.bots.own import bot_from
from threes.lab import arena, grade, policy, turns
from threes.present.strategy import strategy_of
from threes.registry import game_from
from threes.solver import features, methods
from threes.solver.library import solution


def named(turn):
    return turn.__name__


def race(turn, seats=2, **settings):
    return odd.game(turn, threes.Race(4 * turn.unit)).of(seats, settings)


def assert_exact(rules):
    fast = solution(rules.match)
    # With three seats, how one player picks among equal moves matters to the others.
    solved = slow.solve(rules.start(), players={s: fast.odds for s in (1, 2) if rules.seats > 2})
    near = [state for state, moves in solved.items() if None not in moves]
    near = [state for state in near if not slow.is_far(state, 3)]
    assert fast.method == "exact"
    for state in [rules.start(), *Random(1).sample(near, min(80, len(near)))]:
        merits = {option.move: option.merit for option in fast.options(state)}
        for move, values in solved[state].items():
            assert merits[move] == pytest.approx(values[state.seat], abs=1e-9), (state, move)
    shown = strategy_of(fast, rules)
    assert shown.charts() and all(part.rows for part in shown.card())


@pytest.mark.parametrize(
    ("file", "seats", "value"),
    [
        ("hog.py", 2, 0.5306649245486149),
        ("knucklebones.py", 2, 0.5398065948326344),
        ("ship_captain_crew.py", 1, 4.316351145398938),
    ],
)
def test_the_examples_have_their_known_values(file, seats, value, request):
    path = request.config.rootpath / "examples" / file
    rules = game_from(str(path)).of(seats)
    assert solution(rules.match).values(rules.start())[0] == pytest.approx(value, abs=1e-9)
    assert len(path.read_text(encoding="utf-8").splitlines()) <= 60


@pytest.mark.parametrize("seats", [1, 2])
@pytest.mark.parametrize("turn", odd.TURNS, ids=named)
def test_a_race_is_exact(turn, seats):
    assert_exact(race(turn, seats))


@pytest.mark.parametrize("finish", ["round", "last-turn"])
@pytest.mark.parametrize("turn", [odd.Bets, odd.BanksOnlyEvens, odd.ByScore], ids=named)
def test_a_race_with_last_turns_is_exact(turn, finish):
    assert_exact(race(turn, finish=finish))


@pytest.mark.parametrize("turn", [*odd.ENDING, *odd.OPEN_ENDED], ids=named)
@pytest.mark.parametrize("seats", [1, 2])
def test_one_round_is_exact(turn, seats):
    assert_exact(odd.game(turn, threes.Rounds()).of(seats))


@pytest.mark.parametrize("lowest_wins", [False, True])
@pytest.mark.parametrize(
    ("seats", "settings"),
    [
        (3, {}),
        (2, {"rounds": 2, "lead": "loser"}),
        (2, {"rounds": 3, "chips": 2, "ties": "carry", "lead": "winner"}),
    ],
)
@pytest.mark.parametrize("turn", [odd.ChooseThenThrow, odd.Bets, odd.InOrder], ids=named)
def test_longer_matches_in_rounds_are_exact(turn, seats, settings, lowest_wins):
    assert_exact(odd.game(turn, threes.Rounds(lowest_wins=lowest_wins)).of(seats, settings))


@pytest.mark.parametrize("turn", [odd.BanksOnlyEvens, odd.ByScore], ids=named)
def test_a_total_far_beyond_the_target_is_still_valued(turn):
    state = race(turn).start()
    for _ in range(301):
        state = state.apply(threes.Dice([2]))
    rolling = next(o for o in solution(state.rules.match).options(state) if o.move == threes.ROLL)
    bust = state.apply(threes.Dice([1]))
    assert rolling.merit == pytest.approx(
        1 / 3 + 2 / 3 * solution(bust.rules.match).values(bust)[0]
    )


@pytest.mark.parametrize("turn", odd.TURNS, ids=named)
def test_each_bots_whole_turn_is_the_one_that_it_plays_move_by_move(turn):
    matches = [
        race(turn),
        *([] if turn is odd.WipesOut else [odd.game(turn, threes.Rounds()).of()]),
    ]
    for rules in matches:
        start = methods.start_of(rules.match)
        second = start.after(np.array([min(1, start.outcomes - 1)]))[0]
        holds = [built_in("hold-2", rules)] if any(bot.hold_at for bot in bots_for(rules)) else []
        for bot in [*bots_for(rules), *holds]:
            batch = start.joined(second)
            assert turns.outcome_chances(bot, rules, batch) == pytest.approx(
                turns.walked(bot, rules, batch), abs=1e-9
            ), bot.kind


@pytest.mark.parametrize("turn", [*odd.ENDING, odd.BanksHalf, odd.NeverBanks], ids=named)
def test_a_strategy_is_graded_and_the_arena_agrees(turn):
    rules = race(turn)
    last = bot_from(lambda position: str(position.moves()[-1]), rules)
    graded = grade.grade(rules, last)
    assert sum(habit.per_game for habit in graded.habits if habit.name != "other") == pytest.approx(
        0.5 - graded.against_optimal, abs=1e-8
    )
    played = arena.run_arena(rules, [last, built_in("optimal", rules)], 200, seed=1).bots[0]
    assert played.exact == pytest.approx(graded.against_optimal)
    assert played.rate == pytest.approx(played.exact, abs=0.12)


@pytest.mark.parametrize("turn", odd.TURNS, ids=named)
def test_best_play_is_listed(turn):
    rules = race(turn)
    table = policy.listed(rules, fast := solution(rules.match), policy.positions_of(rules))
    first = fast.options(rules.start())[0]
    assert table["best"][0] == first.move and len({len(column) for column in table.values()}) == 1


@pytest.mark.parametrize("turn", odd.TURNS, ids=named)
def test_a_learner_can_tell_the_hands_apart_and_make_every_move(turn):
    rules = race(turn)
    hands = [hand for hand in rules.turn.survey.hands if getattr(hand, "total", 0) < 4]
    states = [threes.State(rules, rules.match.start(), hand) for hand in hands]
    seen = [tuple(features.observed(state, 0)) for state in states]
    assert len(set(seen)) == len(hands) and len(set(map(len, seen))) == 1
    assert all(least <= value <= most for each in seen for value, most, least in each)
    for state in states:
        assert set(features.actions(rules.turn, state.hand)) - {None} == set(state.moves())
