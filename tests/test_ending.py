"""The standings at the end of a game, and the line that each player takes away."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import threes
from tests.support import any_rules, random_event
from threes.games.comings import GameOver
from threes.present.ending import ending
from threes.present.review import review
from threes.record.model import Header, Record
from threes.record.read import read_record


def record_of(game, lines):
    return read_record(f"format = 2\ngame = {game}\n" + lines.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("game", "lines", "margin", "places"),
    [
        (
            "low",
            "players = Ann, Bob, Cy; Ann: score 9; Bob: score 7; Cy: score 9",
            "2 points fewer than Ann and Cy.",
            [(1, 1, "7 points"), (0, 2, "9 points"), (2, 2, "9 points")],
        ),
        (
            "low",
            "players = Ann, Bob; Ann: score 7; Bob: score 7; Ann: score 9; Bob: score 4",
            "Bob finished level with Ann.",
            [(1, 1, "7 points"), (0, 2, "7 points")],
        ),
        (
            "low",
            "players = Ann, Bob; chips = 1; Ann: score 7; Bob: score 2",
            "2 chips more than Ann.",
            [(1, 1, "2 chips"), (0, 2, "0 chips")],
        ),
        (
            "low",
            "players = Ann, Bob, Cy; five-sixes = win; Ann: score 4; Bob: 6 6 6 6 6 keep 6 6 6 6 6",
            "",
            [(1, 1, "30 points"), (0, 2, "4 points"), (2, None, "had no turn")],
        ),
        (
            "low",
            "players = Ann, Bob; beaten = stop; Ann: score 4; Bob: 6 6 6 6 5 keep 5",
            "",
            [(0, 1, "4 points"), (1, 2, "stopped at 5")],
        ),
        (
            "pig",
            "players = Ann, Bob; target = 20; finish = round; Ann: score 22; Bob: score 22",
            "Ann finished level with Bob.",
            [(0, 1, "22 points"), (1, 2, "22 points")],
        ),
        (
            "pig",
            "players = Ann, Bob, Cy; Ann: score 30; Bob: score 8; Cy: score 9; Ann: leaves; "
            "game over",
            "Just 1 point ahead of Bob.",
            [(2, 1, "9 points"), (1, 2, "8 points"), (0, None, "left")],
        ),
        (
            "pig",
            "players = Ann, Bob; Ann: score 8; Bob: score 8; game over",
            "",
            [(0, 1, "8 points"), (1, 1, "8 points")],
        ),
        ("low", "players = Ann; Ann: score 1", "", [(0, 1, "1 point")]),
    ],
)
def test_the_standings_give_the_order_and_the_margin(game, lines, margin, places):
    finish = ending(record_of(game, lines))
    assert finish.margin == margin
    assert [(place.seat, place.rank, place.text) for place in finish.places] == places


@settings(max_examples=40)
@given(any_rules(largest=4), st.integers(0, 1000))
def test_everyone_has_one_place_and_only_the_winners_come_first(rules, seed):
    record, luck = Record(Header(rules, tuple("ABCDE"[: rules.seats]), (None,) * 5)), Random(seed)
    while not record.state.finished and record.length < 60:
        record.append(random_event(record.state, luck))
    if not record.state.finished:
        record = record.with_coming(GameOver())
    finish = ending(record)
    assert sorted(place.seat for place in finish.places) == list(range(rules.seats))
    assert tuple(place.seat for place in finish.places if place.rank == 1) == record.state.winners
    assert not finish.margin.startswith("-")


def test_good_play_is_praised_and_a_thrown_game_is_not():
    good = threes.Game("low", ["bot:optimal"], seed=1, rounds=3).review().report.parts[0].parting
    assert "best move every time" in good.to_player or "very well" in good.to_player
    thrown = "Ann: 3 3 3 6 6 keep 6 6 / 3 3 6 keep 6 / 3 5 keep 5 / 1"
    record = record_of("low", f"players = Ann, Bob; {thrown}; Bob: score 29")
    ann, bob, *_ = review(record).report.parts
    assert record.state.winners == (0,)
    assert ann.parting.to_table.startswith("A tip for Ann: ")
    assert bob.parting is None  # Nothing is known of his choices or his dice.
