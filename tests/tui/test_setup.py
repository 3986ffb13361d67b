"""The first screen, setting up, resuming and rematches."""

import subprocess
import sys

import pytest

from tests.tui.playing import new_table, sitting, turns
from threes.coach.answer import fair_answer
from threes.games import GAMES
from threes.record.saves import SaveFile, unfinished_games
from threes.solver.library import solution


async def pick(at, shown, wanted):
    await at.click(shown)
    await at.click(wanted)


async def started(at):
    await at.click("Start  ")
    await at.until(lambda: at.app.table)
    return at.app.table


def test_the_first_screen_loads_no_solver():
    code = "import sys, threes.tui.app; print({'numpy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


async def test_two_keys_roll_in_a_saved_game_against_the_easy_bot():
    async with sitting() as at:
        await at.sees("Yacht")
        places = [at.text.index(f" {game.title}  ") for game in list(GAMES.values())[:6]]
        assert places == sorted(places)
        await at.type_ahead("enter enter")
        await at.sees("Player rolls")
    [(_, record)] = unfinished_games()
    assert (record.header.rules.name, record.header.bots) == ("push", (None, "easy"))
    assert record.header.rules.house_rules == {}


async def test_an_opponent_is_chosen_by_name_and_line_and_the_person_keeps_their_name():
    new_table("pig", ["Rusty", "bot:easy"], save_file=SaveFile.new("pig"))
    async with sitting() as at:
        await at.press("down right")
        await at.sees("Rusty (Enter)", "Clever, but slips")
        await at.press("enter")
        await at.sees("Lowest total wins. 3s count 0.", "Round 1 of 5")
        table = at.app.table
    assert (table.names, table.record.header.bots) == (("Rusty", "Dash"), (None, "medium"))


@pytest.mark.parametrize(
    ("keys", "game", "rules"), [("k enter", "pig", {"target": 50}), ("down up k enter", "push", {})]
)
async def test_score_is_kept_for_last_times_players_and_rules(keys, game, rules):
    last = {"real_dice": True, "save_file": SaveFile.new("pig")}
    new_table("pig", ["Ann", "Bob", "Cy"], {"target": 50}, **last)
    new_table("low", ["Dee", "bot:easy"], save_file=SaveFile.new("low"))
    async with sitting() as at:
        await at.sees("Pig: Ann, Bob, Cy")
        await at.type_ahead(keys)
        await at.sees("Ann's turn")
        assert "Roll (" not in at.text
        table = at.app.table
    assert table.real_dice and table.names == ("Ann", "Bob", "Cy")
    assert (table.rules.name, table.rules.house_rules) == (game, rules)


async def test_any_value_within_limits_can_be_typed():
    async with sitting() as at:
        await at.press("n")
        await pick(at, "100", "Other…")
        await at.press("0 enter")
        await at.sees("Target must be a whole number from 1 to 1,000")
        await at.press("7 7 7 enter")
        assert (await started(at)).rules.house_rules == {"target": 777}


@pytest.mark.parametrize(("limit", "expected"), [(True, {"max-rolls": 3}), (False, {})])
async def test_a_preset_comes_with_its_setting_and_may_be_switched_off(limit, expected):
    async with sitting() as at:
        await at.press("n")
        await pick(at, "Lose the turn", "Threes are points")
        await at.sees("Rolls a turn", "a race for small")
        assert "Safety" not in at.text
        if not limit:
            await at.press("tab enter home enter")
            await at.sees("Nothing can bust")
        assert (await started(at)).rules.house_rules == {"bust": "points", **expected}


async def test_players_are_added_named_moved_and_dropped():
    async with sitting() as at:
        await at.press("down n")
        await at.click("+ Person")
        await at.press("P I P")
        await at.click("Start  ")
        await at.sees("Two players are called 'PIP'.")
        await pick(at, "Pip (easy)", "Bramble (folk)")
        await at.click("✕")
        await at.until(lambda: "Player 1" not in at.text)
        await at.click("↑", nth=1)
        await pick(at, "the program rolls", "real: we roll")
        table = await started(at)
    assert (table.names, table.record.header.bots) == (("PIP", "Bramble"), (None, "folk"))
    assert table.real_dice and table.rules.house_rules == {"rounds": 5}


async def test_chips_alone_are_refused():
    async with sitting() as at:
        await at.press("down n")
        await at.click("✕")
        await at.click("off")
        await at.press("down enter ctrl+s")
        await at.sees("chips needs at least two players.")
        assert at.app.table is None


async def test_a_die_roll_sets_the_order(monkeypatch):
    rolls = [(1, (4, 6)), (0, (4, 2))]
    monkeypatch.setattr("threes.saved.roll_for_order", lambda seats, luck: rolls)
    async with sitting() as at:
        await at.press("n")
        await at.click("Pip (easy)")
        await at.press("home enter")
        await pick(at, "as listed", "by a die roll")
        await at.press("ctrl+s")
        await at.sees("1. Player 2", "rolls 4, then 6")
        await at.press("enter")
        await at.sees("Player 2's turn")
        assert at.app.table.names == ("Player 2", "Player 1")


async def test_a_game_is_left_and_resumed():
    table = new_table("push", ["[b]Ann", "Bob"], real_dice=True, save_file=SaveFile.new("push"))
    async with sitting(table) as at:
        await at.rattle("6 b 5")
        await at.press("escape")
        await at.sees("Go on with a saved game")
        await at.click("Resume")
        await at.sees("[b]Ann 6, Bob 0")
        await at.press("enter")
        await at.sees("Bob's turn", "[b]Ann banks 6.")
        await at.rattle("b")
    [(path, _)] = unfinished_games()
    assert path == table.save_file.path
    assert turns(at.app.table) == ["[b]Ann: 6 bank", "Bob: 5 bank"]


async def test_a_rematch_keeps_the_rules_and_moves_the_first_seat_on():
    settings = {"target": 5, "bust": "points"}
    table = new_table("push", ["Ann", "Bob", "bot:hold-7"], settings, real_dice=True)
    async with sitting(table) as at:
        await at.rattle("6 b")
        await at.click("Change")
        await at.click("+ Bot")
        await at.click("Start  ")
        await at.sees("Bob's turn")
        again = at.app.table
    assert again.names == ("Bob", "hold-7", "Ann", "Pip")
    assert again.rules.house_rules == settings and again.real_dice


async def test_a_rematch_is_one_key_and_tonights_wins_are_counted():
    settings = {"target": 5, "head-start": "Bob: 2"}
    table = new_table("pig", ["Ann", "Bob"], settings, real_dice=True, seed=None)
    async with sitting(table.saved_to(SaveFile.new("pig"))) as at:
        await at.rattle("6 b")
        await at.press("n")
        await at.sees("Bob's turn")
        assert at.app.table.state.scores == (2, 0)
        await at.rattle("6 b")
        await at.sees("Bob wins!", "★ Bob", "2 Ann", "Ann  1", "Bob  1")


async def test_a_rematch_that_the_rules_refuse_opens_set_up():
    table = new_table("low", ["Ann", "Bob"], {"chips": 5}, real_dice=True)
    async with sitting(table) as at:
        await at.rattle("t 4 enter")
        await at.press("p t down enter down enter")
        await at.sees("Game over")
        await at.press("n")
        await at.sees("House rules", "at least two players")


async def test_bar_rules_are_one_pick_and_are_offered_again():
    async with sitting() as at:
        await at.press("down n")
        await at.sees("More rules")
        assert "Lead" not in at.text
        await pick(at, "The usual", "Bar rules")
        await at.sees("Winner")
        first = await started(at)
        await at.sees("Player 1's turn")
        await at.press("escape down n")
        await pick(at, "The usual", "As last time")
        await at.sees("Winner")
        await at.press("ctrl+s")
        await at.until(lambda: at.app.table is not first)
        assert at.app.table.rules == first.rules
    bar = {"chips": 10, "lead": "winner", "five-sixes": "win", "beaten": "stop"}
    assert first.rules.house_rules == bar


async def test_a_head_start_follows_its_player_and_can_be_made_fair(monkeypatch):
    rolls = [(1, (6,)), (0, (2,))]
    monkeypatch.setattr("threes.saved.roll_for_order", lambda seats, luck: rolls)
    settings = {"target": 20, "head-start": "Bob: 15"}
    rules = GAMES["pig"].of(2, {"target": 20})
    fair = fair_answer(solution(rules.match), rules)
    table = new_table("pig", ["Ann", "Bob"], settings, real_dice=True)
    async with sitting(table) as at:
        await at.rattle("6 b 6 b")
        await at.click("Change")
        await at.sees("Head start 15")
        assert at.text.index("Bob") < at.text.index("Head start 15") < at.text.index("Ann")
        await at.click("Make it fair")
        await at.sees(f"Head start {fair.head_start[1]}", f"wins {fair.win[1]:.1%}")
        await pick(at, "as listed", "by a die roll")
        await at.press("ctrl+s")
        await at.sees("1. Ann")
        await at.press("enter")
        await at.sees("Ann's turn")
        assert at.app.table.state.scores == (fair.head_start[1], 0) != (0, 0)
