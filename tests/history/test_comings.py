"""The API, the history and the statistics, where players have come and gone."""

import csv
import io

import pytest

import threes
from tests.history.keeping import listed, one_round, save
from tests.support import run_threes
from threes.errors import IllegalMove, SettingError

LEAVING = """game = low
players = Ann, Bob, Cy
date = 2026-05-02
Ann: score 1
Ann: leaves
Bob: score 5
Cy: score 9
"""
STOPPED = """game = low
players = Ann, Bob
rounds = 3
lead = same
head-start = Bob: 1
Ann: score 4
Cy: joins
Bob: score 7
Ann: score 0
game over
"""


def scored(*scores, game="low", **settings):
    table = threes.Game(game, ["Ann", "Bob"], real_dice=True, **settings)
    for score in scores:
        table.play(f"score {score}")
    return table


def test_a_program_lets_players_come_and_go_and_takes_it_back():
    game = scored(10, game="push")
    before = game.record
    game.join("Cy", 20)
    game.rename("bob", "Rob")
    game.leave("Cy")
    game.end()
    assert (game.players, game.left) == (("Ann", "Rob", "Cy"), ("Cy",))
    assert (game.winners, game.ended_early) == (("Ann",), True)
    for _ in range(4):
        game.undo()
    assert game.record == before
    with pytest.raises(SettingError, match="Di"):
        game.leave("Di")


def test_a_function_that_joins_plays_its_own_seat():
    def timid(position):
        return "bank"

    game = scored(10, game="push")
    game.join(timid)
    game.play("score 5")
    assert game.position.seat == 0
    assert game.record.splitlines()[-1].startswith("timid: ")
    assert "stand-in" not in game.record


def test_a_correction_asks_for_the_turns_that_it_lacks():
    game = scored(4, 9, 7, 3, chips=5)
    before = game.record
    with pytest.raises(IllegalMove, match=r"Ann.*supplied"):
        game.correct(2, "score 4")
    with pytest.raises(IllegalMove, match="no turn 5"):
        game.correct(5, "score 4")
    assert game.record == before
    assert game.correct(2, "score 4", ["score 8", "score 2"])
    assert game.record.count("score") == 6
    game.undo()
    assert game.record == before


def test_a_leaver_has_neither_won_nor_lost():
    save(one_round("2026-05-01", Ann=1, Bob=5))
    save(LEAVING)
    save(one_round("2026-05-03", Ann=1, Bob=5))
    ann, bob = threes.stats("Ann"), threes.stats("Bob")
    assert (ann.games, ann.wins, ann.losses, ann.left, ann.streak) == (3, 2, 0, 1, 2)
    assert (list(ann.against), bob.against["Ann"].wins, bob.wins) == (["Bob"], 0, 1)
    assert ann.likely.wins + bob.against["Ann"].likely.wins == pytest.approx(2)
    assert bob.against["Cy"].likely.wins + threes.stats("Cy").likely.wins == pytest.approx(1)
    assert "Ann has won 2 of 2 games" in run_threes("stats Ann").out
    save(one_round("2026-04-01", Annie=1, Di=5))
    run_threes("stats Annie --merge Ann")
    assert [game["left"] for game in listed()] == [[], ["Annie"], [], []]


def test_a_win_that_the_others_leavings_made_certain_was_likely():
    save("game = low\nplayers = Ann, Bob\nAnn: score 9\nBob: leaves\n")
    ann = threes.stats("Ann")
    assert (ann.wins, ann.likely.wins, ann.against) == (1, 1, {})


def test_an_early_end_is_marked_and_its_last_round_is_no_best():
    save(STOPPED)
    assert "★Ann 4, Bob 6, Cy 6 (ended early)" in run_threes("history").out
    (row,) = csv.DictReader(io.StringIO(run_threes("history --csv").out))
    assert (row["ended_early"], row["score_3"]) == ("yes", "6")
    assert row["rules"].endswith("Head start: Bob 1)")
    low = threes.stats("Ann", grade=False).by_game["low"]
    assert (low.best_turn, low.perfect_turns) == ("4", 0)


def test_a_copy_from_before_a_coming_or_a_new_name_is_the_same_game(tmp_path):
    top = "game = push\nplayers = Ann, Bob\ndate = 2026-05-03 19:30:05\n"
    early = top + "Ann: 6 6 6 6 5 bank\nBob: 5 5 4 4 4 bank\n"
    save((early + "Cy: joins\nCy: score 100\n").replace("Bob", "Rob"))
    for text in (early, early.replace("Bob", "Rob") + "game over\n"):
        (copy := tmp_path / "copy.threes").write_text(text)
        assert threes.import_games(copy).known == 1
    assert [game["winners"] for game in listed()] == [["Cy"]]


def test_games_that_differ_only_in_who_left_are_two(tmp_path):
    save(LEAVING)
    (other := tmp_path / "other.threes").write_text(LEAVING.replace("Ann: leaves\n", ""))
    assert threes.import_games(other).added == 1


def test_a_joiners_mistake_after_a_leaving_is_a_puzzle():
    turns = "Cy: joins\nAnn: score 5\nBob: leaves\nCy: 3 3 3 3 6 keep 6 / 3 3 3 3 keep all\n"
    save("game = low\nplayers = Ann, Bob\n" + turns)
    puzzles = threes.puzzles("Cy")
    puzzle = puzzles.next()
    assert (puzzle.own, puzzle.position.seat) == (True, 2)
    assert puzzles.answer(puzzle.id, "keep 3 3 3 3").right
