"""A sheet is seen, and put right, before it is added."""

import pytest
from textual.widgets import Input

from tests.sheets.test_read import workbook
from tests.tui.playing import sitting
from threes.hosted.history import history_of
from threes.present.history import when
from threes.tui.screens.transfers import _existing

NIGHT = [["Leg", "Ann", "Bob"], [1, 8, 5], [2, 4, 9], [3, 7, 2]]


async def test_three_rounds_of_five_come_in_unfinished_beside_a_tab_of_pig(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s").write_bytes(workbook(Sunday=NIGHT, Pig=NIGHT))
    async with sitting() as player:
        await player.press("h")
        await player.sees("no games here yet")
        await player.press("i")
        await player.sees("Type or drop")
        await player.press("s enter")
        await player.sees("Which game is the sheet of?")
        await player.press("down enter")
        await player.sees(
            "Bob wins with the lowest total, 16", "'Leg' numbers the rows", "The sheet's"
        )
        screen = player.app.screen
        screen.query_one("#date", Input).value = "2026-05-03"
        screen.query_one("#rounds Picker").focus()
        await player.press("enter home enter")
        await player.sees("Round 4 of 5")
        await player.press("ctrl+s")
        await player.sees("Pig (2 of 2)", "First to 100")
        await player.press("enter")
        await player.sees("Added 2 games")
    games = {(game.game, when(game), game.finished) for game in history_of().games()}
    assert games == {("low", "3 May 2026", False), ("pig", "undated", False)}


@pytest.mark.parametrize(
    "dropped",
    [
        "Gran's (1) & co.csv",
        r"Gran\'s\ \(1\)\ \&\ co.csv ",
        r"'Gran'\''s (1) & co.csv' ",
        '"Gran\'s (1) & co.csv"',
        "& 'Gran''s (1) & co.csv'",
    ],
)
def test_a_file_is_found_however_a_terminal_writes_it(dropped, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Gran's (1) & co.csv").touch()
    assert _existing(dropped).name == "Gran's (1) & co.csv"
