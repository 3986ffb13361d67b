"""A player's wins are split by the same figures as their reviews."""

import re

import pytest

import threes
from tests.history.keeping import BLUNDER, one_round, save
from tests.history.test_puzzles import play
from tests.support import run_threes


def told(command):
    return " ".join(run_threes(command).out.split())


def test_the_split_is_the_sum_of_the_reviews_and_luck_is_no_excuse(home):
    play("low", "folk", 12)
    save("game = low\nplayers = Ann\nAnn: 3 3 3 3 6 keep 6 / 3 3 3 3 keep all")  # Not a contest.
    assert "just luck" not in told("stats Ann --no-grade")
    games = [threes.Game.read(path.read_text()) for path in (home / "games").iterdir()]
    reviews = [game.review().players["Ann"] for game in games if len(game.players) > 1]
    found = run_threes("stats Ann --json").json
    for figure in ("start", "luck", "lost", "gifted", "end"):
        assert found["split"][figure] == pytest.approx(sum(getattr(r, figure) for r in reviews))
    assert found["split"]["start"] == pytest.approx(found["likely"]["wins"])
    words = told("stats Ann")
    seats, way, dice, cost = re.search(
        r"(\S+) wins likely. The dice (added|took away) (\S+)\. Ann's own choices cost (\S+)\.",
        words,
    ).groups()
    luck = float(dice) if way == "added" else -float(dice)
    assert float(seats) + luck - float(cost) == pytest.approx(found["wins"])
    assert "just luck" not in words and "has reviewed" not in words


def test_games_without_dice_are_left_out_and_only_they_may_be_put_down_to_luck():
    for number in range(10):
        save(one_round(Ann=2 * number, Bob=9))
    assert "could be just luck" in told("stats Ann") and threes.stats("Ann").split is None
    save(BLUNDER)
    words = told("stats Ann")
    assert "reviewed 1 game, and Ann won 0" in words and "without its dice counts as luck" in words
    assert "just luck" not in words
