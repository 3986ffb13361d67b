"""The solver's results as data, held to the rules and to `hint` one position at a time."""

from collections import Counter
from functools import cache
from pathlib import Path

import icepool
import numpy as np
import pandas as pd
import pytest

import threes
from benchmarks.own_games import evens
from tests.support import named, run_threes
from threes.games.events import rolls_of
from threes.solver.library import solution
from threes.solver.race.region import banking, first_bank, rolls_again


class TwoEvens(threes.Rules):
    name, title, summary = "two-evens", "Two evens", "Only even faces count."
    turn = threes.KeepOne(dice=2, score=evens)
    match = threes.Rounds()


def after(state, move):
    """Each position that a move leads to, with its chance and whether the turn is over."""
    rolls = rolls_of(state.dice_to_roll, state.rules.turn.die)
    for event, chance in rolls if move == "roll" else [(move, 1)]:
        following, end = state.step(event)
        yield following, chance, bool(end)


def reached(start, key, moves_of):
    """A position for each key."""
    found, waiting = {}, [start]
    for state in waiting:
        if not state.finished and key(state) not in found:
            found[key(state)] = state
            waiting += [each for move in moves_of(state) for each, *_ in after(state, move)]
    return found


@pytest.mark.parametrize(
    ("game", "seats", "settings"),
    [
        ("pig", 2, {"target": 10}),
        ("push", 2, {"target": 6, "bust": "double"}),
        ("push", 2, {"target": 6, "bust": "penalty", "penalty": 3, "head_start": [0, 2]}),
        ("push", 2, {"target": 8, "bust": "points", "max_rolls": 2}),
        ("push", 3, {"target": 3}),
        ("push", 1, {"target": 22}),
    ],
    ids=named,
)
def test_a_race_lists_every_position_as_hint_values_it(game, seats, settings):
    def key(state):
        scores = state.scores[state.seat :] + state.scores[: state.seat]
        return (*scores, *(getattr(state, name) for name in index[seats:]))

    def short_of_a_win(state):
        return state.moves() if state.score + state.turn_total < settings["target"] else []

    table = pd.DataFrame(threes.policy(game, seats, **settings))
    index = list(table.columns[: table.columns.get_loc("best")])
    rows, start = table.set_index(index).to_dict("index"), threes.start(game, seats, **settings)
    hint = cache(threes.hint)
    for place, state in reached(start, key, short_of_a_win).items():
        row, moves = rows[place], hint(state).moves
        assert row["best"] == hint(state).best and row["value"] == row[row["best"]]
        values = {move: row[move] for move in ("roll", "bank") if not np.isnan(row[move])}
        if seats == 1:  # The table counts turns from here, and a hint from the game's start.
            values = {
                move: value + moves[row["best"]] - row["value"] for move, value in values.items()
            }
        assert values == pytest.approx(moves, abs=1e-9)
    best_play = set(reached(start, key, lambda state: [hint(state).best]))
    assert {place for place, row in rows.items() if row["reachable"]} == best_play


def test_a_round_lists_every_move():
    table = pd.DataFrame(threes.policy(TwoEvens)).query("rolloff == 0 and roll != ''")
    last = table.query("after == 0 and to_beat == 6 and kept == ''")
    assert len(set(last["roll"])) == 21
    for roll, rows in last.groupby("roll"):
        hint = threes.hint(threes.position(TwoEvens, roll=roll.split(), to_beat=6))
        assert dict(zip(rows["move"], rows["value"], strict=True)) == pytest.approx(hint.moves)
        assert set(rows["best"]) == {hint.best}


def test_the_export_is_the_same_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run_threes("solve pig --target 10 --export pig.csv --json").json["win"]
    table = pd.DataFrame(threes.policy("pig", target=10))
    pd.testing.assert_frame_equal(pd.read_csv("pig.csv").astype({"reachable": bool}), table)
    for command, cause in (
        ("yacht --export x.csv", "only for a race"),
        ("pig --seats 4 --export x.csv", "too many to list"),
        ("pig --export x.txt", ".csv file"),
        ("pig --export nowhere/x.csv", "no such folder"),
    ):
        assert run_threes(f"solve {command}").refused(cause) and not Path("x.csv").exists()


def test_best_play_goes_back_to_rolling():
    match = threes.start("pig").rules.match
    region = banking(solution(match), match, [0, 69])[1, 0]
    assert (first_bank(region), rolls_again(region)) == (13, 29)
    for total in (12, 13, 28, 29):
        best = threes.hint(threes.position("pig", scores=(69, 0), turn=total)).best
        assert best == ("roll", "bank")[int(region[total])]


def test_a_turns_scores_agree_with_icepool():
    def roll(total, face):
        return total if not 0 <= total < 20 else -1 if face == 1 else total + face

    totals = icepool.Die([0]).map(roll, icepool.d6, repeat=10).clip(0)
    scores = threes.turn_scores("pig", "hold-20")
    assert scores == pytest.approx({n: float(totals.probability(n)) for n in totals}, abs=1e-12)
    assert round(scores[0], 4) == 0.6245 and scores.mean == pytest.approx(float(totals.mean()))


def test_a_turns_scores_from_a_position_and_for_any_strategy():
    position = threes.position("pig", turn=19)
    sixths = dict.fromkeys([0, 21, 22, 23, 24, 25], 1 / 6)
    assert threes.turn_scores(position, "hold-20") == pytest.approx(sixths)
    assert threes.turn_scores("pig", lambda position: "roll") == pytest.approx({0: 1})
    assert threes.turn_scores("low", lambda position: "keep all").mean == pytest.approx(15)
    with pytest.raises(threes.SettingError, match="leave out target"):
        threes.turn_scores(position, "hold-20", target=50)


def test_a_games_length_is_what_playing_every_roll_gives():
    holds, here, ends = (3, 7), Counter({(threes.start("pig", target=8), 1): 1.0}), Counter()
    while here:
        before, here = here, Counter()
        for (state, turn), chance in before.items():
            banks = state.turn_total >= min(holds[state.seat], 8 - state.score)
            for following, share, over in after(state, threes.BANK if banks else threes.ROLL):
                if following.finished:
                    ends[turn] += chance * share
                elif turn + over <= 8:
                    here[following, turn + over] += chance * share
    lengths = threes.game_lengths("pig", ["hold-3", "hold-7"], target=8)
    assert {turns: lengths[turns] for turns in range(1, 9)} == pytest.approx(dict(ends))
    assert sum(lengths.values()) == pytest.approx(1)
    assert threes.game_lengths("pig", [lambda position: "roll"] * 2, target=8) == {}


def test_a_game_alone_lasts_as_long_as_the_solver_says():
    mean = threes.solve("push", 1, target=30).mean_turns
    assert threes.game_lengths("push", ["optimal"], target=30).mean == pytest.approx(mean)


@pytest.mark.parametrize(("game", "kind"), [("pig", "hold-12"), ("push", "easy")])
def test_habits_account_for_all_that_is_given_away(game, kind):
    grade = threes.grade(game, kind, target=40)
    habits = pd.DataFrame(grade.habits)
    assert set(habits["name"]) <= {"banks-early", "rolls-on"} and len(habits) <= 6
    assert habits["per_game"].sum() == pytest.approx(0.5 - grade.against_optimal, abs=1e-9)
    assert habits["share"].is_monotonic_decreasing and habits["share"].sum() == pytest.approx(1)
    assert all(threes.hint(each.position).best == each.better for each in grade.habits)


def test_lists_of_results_are_data_frames_of_plain_cells():
    marks = threes.grade("pig", ["hold-4", "optimal"], target=10)
    review = threes.Game("pig", ["bot:random", "bot:folk"], seed=1, target=30).review()
    for results, column, first in (
        (marks, "kind", "optimal"),
        (marks[1].leaks, "move", "bank"),
        (marks[1].habits, "better", "roll"),
        (review.players["random"].mistakes, "move", "bank"),
        (threes.arena("pig", ["folk"], games=1).bots, "kind", "folk"),
        (threes.tournament("pig", ["hold-4", "optimal"], target=10).bots, "rank", "2"),
    ):
        text = pd.DataFrame(results).to_csv(columns=[column], index=False)
        assert text.splitlines()[:2] == [column, first]
