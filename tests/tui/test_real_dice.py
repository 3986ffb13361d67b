"""Keeping score for a table that rolls its own dice."""

from tests.tui.playing import FROZEN, new_table, sitting, turns


def real(game, players=("Ann", "Bob"), **settings):
    return new_table(game, players, settings, real_dice=True)


async def test_a_scorekeeper_never_waits_and_no_key_overtakes_another():
    table = real("low", rounds=2)
    async with sitting(table, FROZEN) as at:
        await at.rattle("3 1 5 6 4 3 1 enter 2 6 3 3 2 enter 5 1 1 1 1 2 a enter 6")
    assert turns(table) == [
        "Ann: 3 1 5 6 4 keep 1 3 / 2 6 3 keep 2 3 / 5",
        "Bob: 1 1 1 1 2 keep 1 1 1 1 2",
    ]


async def test_a_free_roll_has_its_own_key_and_enter_never_takes_it():
    table = real("low", free_roll="once")
    async with sitting(table, FROZEN) as at:
        await at.rattle("3 3 3 6 6 enter 3 3 3 enter 5 6")
        await at.sees("Free roll")
        await at.rattle("f 1 4 enter 6")  # Both must be kept, so they are picked already.
    assert turns(table) == ["Ann: 3 3 3 6 6 keep 3 3 3 / 5 6 keep none / 1 4 keep 1 4"]


async def test_faces_are_clicked_and_a_slip_is_erased():
    table = real("two-dice-pig")
    async with sitting(table) as at:
        for button in ("#face-1", "#erase", "#face-6", "#face-4"):
            await at.pilot.click(button)
        await at.click("Bank 10")
        await at.sees("Bob's turn")
    assert turns(table) == ["Ann: 6 4 bank"]


async def test_a_seven_and_an_impossible_result_change_nothing():
    table = real("midnight")
    async with sitting(table) as at:
        await at.press("7")
        await at.sees("A die shows 1 to 6, not 7.")
        await at.press("t 3 enter")
        await at.sees("A turn scores 0, or 4 to 24, not 3.")
        await at.press("x enter")
        await at.sees("not 'x'")
        assert turns(table) == []
        await at.press("2 1 enter")
        await at.sees("Bob's turn")
    assert turns(table) == ["Ann: score 21"]


async def test_a_result_in_yacht_names_its_box():
    table = real("yacht")
    async with sitting(table) as at:
        await at.press("t")
        await at.sees("First choose the box")
        await at.type_ahead("down down t 6 enter")
        await at.sees("Bob's turn")
    assert turns(table) == ["Ann: score 6 box twos"]


async def test_undo_goes_back_from_the_winning_entry_to_the_start():
    table = real("push", target=10)
    async with sitting(table) as at:
        await at.rattle("4 3 6 5 b")
        await at.sees("Bob wins with 11, the first to reach 10!")
        await at.press("u")
        await at.sees("Took back Bob's bank of 11.", "Bank 11")
        assert not any(f"{name} wins" in at.text for name in table.names)
        await at.press("u u u u u")
        await at.sees("There is nothing to undo.", "Ann's turn")
    assert turns(table) == []


async def test_undo_interrupts_a_bot():
    table = real("push", ["Ann", "bot:hold-20"])
    async with sitting(table, FROZEN) as at:
        await at.press("6 b")
        await at.sees("Hurry")
        await at.press("u")
        await at.sees("Ann's turn", "Bank 6")
    assert turns(table) == ["Ann: 6"]


async def test_shooting_the_moon_gets_its_moment():
    async with sitting(real("low"), FROZEN) as at:
        await at.press("3 3 3 3 3 a enter")
        await at.sees("★  Shot the moon!  ★")
        await at.sees("moon!", "★0", "╔")


async def test_farkle_shows_what_scores_and_a_last_bank_that_loses_is_not_called_a_win():
    table = new_table("farkle", ["Ann", "Bob"], {"target": 500}, real_dice=True)
    async with sitting(table) as at:
        await at.rattle("6 6 6 1 2 4 2")
        await at.sees("Every die kept must score", "Best pick +700")
        assert at.text.count("scores") == 4
        await at.rattle("a b 5 5 5 2 3 4 a")
        await at.sees("you need 250 more", "Last turn!")
        await at.rattle("b")
        await at.sees("Ann wins")
