"""Farkle's table is edited as a table."""

from tests.tui.playing import sitting


async def test_lines_are_typed_and_switched_and_a_bad_one_is_kept_until_it_is_put_right():
    async with sitting() as at:
        await at.press("down down down down down down n")
        await at.click("Scoring table…")
        await at.sees("[1][2][3][4][5][6]")
        await at.press("1 0 0 0 enter enter down enter")
        await at.sees("3,200", "8 × three alike")
        await at.press("down space down space down 7 7 5 down escape")
        await at.sees("775", "Three pairs must be a multiple of 50")
        await at.press("7 5 0 escape")
        await at.sees("Three 1s: 1,000")
        await at.press("question_mark")
        await at.sees("[1][1][1]          1,000")
        await at.press("escape ctrl+s")
        await at.until(lambda: at.app.table)
        rules = at.app.table.rules
    assert rules.house_rules == {
        "three-ones": 1000,
        "more-alike": "double",
        "straight": 0,
        "short-straight": 500,
        "three-pairs": 750,
    }
