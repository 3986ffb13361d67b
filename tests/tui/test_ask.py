"""Asking about any position."""

import threes
from tests.tui.playing import sitting


async def test_a_position_is_put_right_and_then_valued():
    hint = threes.hint(
        threes.position("low", rounds=5, round=5, scores=[20, 24], roll=[3, 1, 6, 6, 2], after=0)
    )
    async with sitting() as at:
        await at.press("down a")
        await at.sees("Ask about any position", "Dice just rolled")
        await at.press("5 tab 2 0 tab 2 4 tab 0 tab tab 3 1 6 6 enter")
        await at.sees("0 kept and 4 rolled")
        await at.press("2 enter")
        await at.sees("The coach says", hint.sentence[:30], f"{hint.moves[hint.best]:.1%}")
        await at.press("escape")
        await at.click("2 ")
        await at.press("down enter")
        await at.sees("Player 3", "24", "3 1 6 6 2")
        await at.press("shift+tab enter down enter")
        await at.sees("Points this turn")
        await at.press("escape")
        await at.sees("Which Threes")
