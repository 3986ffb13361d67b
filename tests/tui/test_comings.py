"""Players who come and go, and corrections that keep the later turns."""

import pytest

from tests.tui.playing import new_table, sitting, turns


def kept(game, *entries, players=("Ann", "Bob"), **settings):
    table = new_table(game, players, settings, real_dice=True)
    for entry in entries:
        table.enter(f"score {entry}" if isinstance(entry, int) else entry)
    return table


async def test_one_comes_late_one_leaves_and_the_rematch_seats_those_who_stayed():
    table = kept("push", 8, 5)
    async with sitting(table) as at:
        await at.press("p a b o b enter")
        await at.sees("Add a player", "bob")
        assert table.names == ("Ann", "Bob") and str(at.app.screen.query_one("#fault").content)
        await at.press("C y tab tab 2 0 enter")
        await at.sees("Cy joins the game.", "U takes back Cy's joining.")
        await at.press("p t down enter")
        await at.sees("Bob has left the game.", "  left")
        await at.press("p n enter A n n a enter")
        await at.sees("Ann is now called Anna.", "Cy's turn")
        await at.press("p e")
        await at.sees("End the game now?", "Cy would win.")
        await at.press("enter")  # It starts on No.
        assert not table.state.finished
        await at.press("e down enter")
        await at.sees("Cy wins, being ahead")
        await at.press("v")
        await at.sees("Anna", "Bob", "The turning point")
        await at.press("escape e")
        await at.sees("House rules")
        assert [seat.player.name for seat in at.app.screen.query("Seat")] == ["Cy", "Anna"]
    assert turns(table)[2:] == ["Cy: joins with 20", "Bob: leaves", "game over"]


async def test_the_card_marks_a_turn_that_an_early_end_left_uncounted():
    async with sitting(kept("low", 4, 9, 17, rounds=3)) as at:
        await at.press("p e down enter")
        await at.sees("(17)", "( ) not counted")
        assert "(9)" not in at.text


async def test_a_joining_is_undone_on_the_programs_dice_until_a_roll_follows():
    table = new_table("push", ["Ann", "Bob"])
    async with sitting(table) as at:
        await at.press("p a C y enter")
        await at.sees("U takes back Cy's joining.", "u Undo")
        await at.press("u")
        await at.sees("Took back Cy's joining.")
        assert table.names == ("Ann", "Bob")
        await at.press("p a C y enter")
        await at.sees("Cy joins")
        await at.rattle("space")
        await at.until(lambda: "Undo" not in at.text)
        await at.press("u")
    assert table.names == ("Ann", "Bob", "Cy")


async def test_a_joining_keeps_the_faces_that_were_half_entered():
    table = kept("low", 8, rounds=3)
    async with sitting(table) as at:
        await at.press("3 1")
        await at.rattle("p a C y enter 2 6 4")
    assert turns(table)[-1] == "Bob: 3 1 2 6 4"


async def test_a_whole_evening_can_be_typed_ahead():
    table = kept("low", 4, 9, 7, 8, players=["Ann", "Bob"], chips=8)
    async with sitting(table) as at:
        await at.type_ahead("p a C y enter p t down enter p n enter A l enter")
        await at.type_ahead("c up up up enter 3 3 3 4 5 a enter t 9 enter t 2 enter y")
        await at.type_ahead("p e down enter")
        await at.sees("Game over")
    assert table.names == ("Al", "Bob", "Cy") and table.state.standing.left == (1,)
    assert [turn.end.points for turn in table.record.turns] == [9, 9, 9, 2, 7, 8]


async def test_a_correction_asks_for_a_roll_off_and_keeps_the_later_turns():
    table = kept("low", 4, 9, 7, 8, chips=5)
    async with sitting(table) as at:
        await at.press("c up up enter t 4 enter")
        await at.sees("Ann and Bob now tie round 1.")
        await at.press("t 9 enter t 2 enter")
        await at.sees("Before", "After", "Bob now takes the pot of round 1.")
        assert len(table.record.turns) == 4
        await at.press("y")
        await at.sees("Corrected Bob's round 1.")
    assert [turn.end.points for turn in table.record.turns] == [4, 4, 9, 2, 7, 8]


@pytest.mark.parametrize(("answer", "dice"), [("y", "J J J J 9"), ("escape", "A K Q J 9")])
async def test_poker_dice_are_corrected_with_their_own_keys(answer, dice):
    table = kept("poker-dice", "A K Q J 9 stand")
    async with sitting(table) as at:
        await at.press("c enter j j j q u j 9 b")
        await at.sees("Correct Ann's round 1?")
        await at.press(answer)
    assert turns(table)[0].startswith(f"Ann: {dice}")


async def test_two_boxes_are_swapped():
    table = kept("yacht", "1 1 2 2 2 box ones", "1 1 1 2 3 box twos", players=["Ann"])
    async with sitting(table) as at:
        await at.press("c b")
        await at.sees("Ones (swap the two)")
        await at.press("enter")
        await at.sees("are swapped")
        await at.press("y")
    assert turns(table) == ["Ann: 1 1 2 2 2 box twos", "Ann: 1 1 1 2 3 box ones"]
