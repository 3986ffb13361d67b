"""The history, statistics and puzzles as screens."""

import os

import threes
from tests.history.keeping import BLUNDER, one_round, save
from tests.tui.playing import sitting
from threes.hosted.history import history_of
from threes.present.history import line


async def test_a_game_is_opened_deleted_and_another_gone_on_with():
    save(one_round("2026-01-02", **{"[b]Ann": 1, "Bob": 2}))
    save("game = push\nplayers = Cy, Di\ndate = 2026-01-01\nCy: 6 6")
    async with sitting() as player:
        await player.press("h")
        await player.sees("★[b]Ann 1, Bob 2", "(unfinished)")
        await player.press("enter")
        await player.sees("Scorecard", "[b]Ann wins")
        await player.press("d")
        await player.sees("Delete this game?")
        await player.press("down enter")
        await player.sees("· 1 game ")
        await player.press("enter")
        await player.sees("Go on with it")
        await player.press("r")
        await player.sees("Bank 12")


async def test_a_sheet_is_imported_by_answering_what_it_does_not_say(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "s").write_text("Round,Ann,Bob\n1,8,5\n2,4,9\n")
    async with sitting() as player:
        await player.press("h")
        await player.sees("no games here yet")
        await player.press("i")
        await player.sees("Type or drop")
        await player.press("s enter")
        await player.sees("Which game is the sheet of?")
        await player.press("down enter")
        await player.sees("Ann wins with the lowest total, 12", "Add 1 game")
        await player.press("enter")
        await player.sees("Added 1 game")
    assert line(history_of().games()[0]) == "★Ann 12, Bob 14"


async def test_a_backup_is_imported_with_its_merges(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("Ann", "Annie"):
        save(BLUNDER.replace("Ann", name))
    (history := history_of()).merge("Annie", "Ann")
    (tmp_path / "b").write_bytes(history.backup(history.games()).zipped())
    monkeypatch.setenv("THREES_HOME", str(tmp_path / "another"))
    async with sitting() as player:
        await player.press("h")
        await player.sees("no games here yet")
        await player.press("i")
        await player.sees("Type or drop")
        await player.press("b enter")
        await player.sees("Added 2 games")
    assert history_of().names() == ["Ann", "Bob"]


async def test_from_a_players_record_to_a_puzzle_of_their_own():
    save(BLUNDER)
    async with sitting() as player:
        await player.press("s")
        await player.sees("Ann v Bob", "0 – 1")
        await player.press("enter")
        await player.sees("Whose record?")
        await player.press("enter")
        await player.sees("has won 0 of 1", "That is from")
        await player.press("p")
        await player.sees("Ann's own game", "Keep at least one")
        await player.press("enter 3 3 3 3 enter")
        await player.sees("Right!")
        await player.press("enter")
        await player.sees("Solved 1 of 1")


async def test_set_up_offers_the_last_lineup_and_then_other_names():
    os.utime(save(one_round(Cy=1, Di=2)), (0, 0))
    save(one_round(Ann=1, Bob=2))
    async with sitting() as player:
        await player.press("n")
        await player.click("+ Person")
        await player.sees("Ann", "Bob", "Cy")


async def test_a_newcomers_puzzles_are_played_with_the_keys_of_each_game():
    threes.solve("push")  # Until then no move is clear enough to be a puzzle.
    async with sitting() as player:
        await player.press("p")
        await player.sees("Keep at least one")
        await player.press("a enter")
        await player.sees("The folk advice is")
        await player.press("enter")
        await player.sees("Roll again")
        await player.press("space")
        await player.sees("Right! Roll on until", "The folk advice is “Bank")
