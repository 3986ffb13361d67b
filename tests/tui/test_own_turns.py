"""The examples with a turn or a die of their own, for which the terminal has nothing written."""

import pytest

from tests.support import ROOT, run_threes
from tests.tui.playing import sitting, turns
from threes.registry import game_from
from threes.saved import SavedTable
from threes.table.seating import Player

HOG, BONES, SHIP = (
    str(ROOT / "examples" / f"{name}.py") for name in ("hog", "knucklebones", "ship_captain_crew")
)


@pytest.fixture(autouse=True)
def nothing_loaded(monkeypatch):
    monkeypatch.setattr("threes.registry._loaded", {})


def table_for(file, settings, **how):
    return SavedTable.new(
        game_from(file), [Player("Ann", None), Player("Bob", None)], settings, **how
    )


@pytest.mark.parametrize(
    ("file", "settings", "shown", "keys", "played"),
    [
        (HOG, {"target": 10}, "Take 10 (0)", "2 6 5", ["Ann: take 2 6 5"]),
        (BONES, {"target": 10}, "twist (4)", "3 4 b", ["Ann: back twist bank"]),
        (
            SHIP,
            {},
            "Roll 5 dice",
            "6 5 4 6 6 a enter t 3 enter",
            ["Ann: 6 5 4 6 6 keep 6 6", "Bob: score 3"],
        ),
    ],
    ids=["hog", "knucklebones", "ship"],
)
async def test_real_dice_are_typed_and_the_game_is_reviewed(file, settings, shown, keys, played):
    table = table_for(file, settings, real_dice=True)
    async with sitting(table) as at:
        await at.sees(shown)
        await at.rattle(keys)
        await at.sees("Ann wins")
        await at.press("v")
        await at.sees("Win chance, turn by turn", "▲ ")
        await at.press("enter")
        await at.sees("Previous", ": Ann")
    assert [turn.replace(" /", "") for turn in turns(table)] == played


async def test_a_named_move_is_clicked_or_taken_from_a_hint_and_the_program_rolls():
    table = table_for(HOG, {"target": 30}, seed=3)
    async with sitting(table) as at:
        await at.click("Take 2")
        await at.sees("Bob's turn", "Take 2")
        await at.press("h")
        await at.sees("best", "Play it")
        await at.press("enter")
        await at.until(lambda: len(table.record.turns) == 2 and table.record.turns[1].end)
    assert table.record.turns[0].events[0] == "take 2" and "hint take" in turns(table)[1]


@pytest.mark.parametrize(
    ("file", "flags", "lines"),
    [
        (HOG, "--target 10", "hint\ntake 2\n6 5\n"),
        (BONES, "--target 10", "back\nhint\ntwist\nbank\n"),
        (SHIP, "", "6 5 4 6 6\nhint\nkeep all\nscore 3\n"),
    ],
    ids=["hog", "knucklebones", "ship"],
)
def test_line_mode_plays_them_with_hints(file, flags, lines):
    out = run_threes(["play", file, "Ann", "Bob", "--real-dice", *flags.split()], lines).out
    assert "Win chance" in out and "Ann wins" in out


def test_a_puzzle_is_set_from_a_turn_of_ones_own():
    asked = ["puzzle", "--game", SHIP, "--game", "ship-captain-crew", "--json"]
    moves = run_threes(asked).json["moves"]
    answer = run_threes([*asked, "--answer", moves[0]]).json
    assert answer["best"] in moves and answer["right"] == (answer["best"] == moves[0])
