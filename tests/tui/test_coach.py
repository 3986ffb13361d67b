"""Hints, the tutor, the win-chance bar and the review, on the real solver."""

from dataclasses import replace

import pytest

import threes
from tests.coach.test_walkthrough import TIMID
from tests.tui.playing import new_table, sitting, turns
from threes.coach import advice
from threes.games.events import BANK, Dice
from threes.present.hint import hint_report
from threes.present.review import review
from threes.present.values import shown
from threes.record.read import read_record
from threes.saved import SavedTable
from threes.solver import background
from threes.tui.options import Options


def after_a_poor_roll(**how):
    table = new_table("low", ["Ann", "Bob"], **how)
    table.record.append(Dice((3, 3, 6, 6, 5)))
    return table


async def test_a_hint_values_the_moves_and_plays_the_one_chosen():
    table = after_a_poor_roll(real_dice=True)
    hint = threes.hint(table.state)
    async with sitting(table) as at:
        await at.press("h")
        values = [shown(value, hint.unit) for value in hint.moves.values()]
        await at.sees(hint.sentence[:40], *values[:3])
        await at.press("end")
        await at.sees(hint_report(hint).parts[0].rows[-1][0])
        await at.press("home enter")
        await at.sees("Roll 3 dice")
    assert turns(table) == ["Ann: 3 3 6 6 5 hint keep 3 3"]


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("enter", "tutor (keep 6)"),
        ("down enter", "hint keep 6"),
        ("down down enter enter", "tutor (keep 6) keep 3 3"),
    ],
)
async def test_the_tutor_offers_a_rethink_before_a_costly_move(answer, kept):
    Options(tutor=True).save()
    table = after_a_poor_roll(real_dice=True)
    async with sitting(table) as at:
        await at.press("6 enter")
        await at.sees("Are you sure?", "a much better move", "Show me")
        assert table.record.length == 1 and "3 3 is better" not in at.text
        await at.press(answer)
        await at.until(lambda: at.director.phase == "asking")
    assert turns(table) == [f"Ann: 3 3 6 6 5 {kept}"]


async def test_the_tutor_lets_a_good_move_pass():
    Options(tutor=True).save()
    table = after_a_poor_roll()
    async with sitting(table) as at:
        await at.press("3 3 enter")
        await at.until(lambda: table.state.kept == (3, 3) and table.state.roll)
        assert "Are you sure?" not in at.text


async def test_the_bar_follows_the_game_and_marks_an_estimate():
    Options(bar=True).save()
    table = new_table("low", ["Ann", "Bob", "Cy"], {"chips": 3}, real_dice=True)
    async with sitting(table) as at:
        await at.sees("Win chance  Ann ≈")
        await at.rattle("3 3 3 1 1 a enter")
        chance = shown(advice.outlook(table.state).values[1], "win", "approximate")
        await at.sees(f"Win chance  Bob {chance}")


async def test_the_bar_leaves_an_estimate_once_the_solve_is_done(monkeypatch):
    Options(bar=True).save()
    table, exact = new_table("push", ["Ann", "Bob"], real_dice=True), advice.outlook
    monkeypatch.setattr(advice, "outlook", lambda *a: replace(exact(*a), method="approximate"))
    async with sitting(table) as at:
        await at.sees("Ann ≈53%")
        monkeypatch.setattr(advice, "outlook", exact)
        await at.sees("Ann 52.9%")


async def test_a_slow_solve_shows_its_progress_while_play_goes_on(monkeypatch):
    monkeypatch.setattr(background, "progress", lambda rules: 0.42)
    table = new_table("push", ["Ann", "Bob"], real_dice=True)
    async with sitting(table) as at:
        await at.press("6")
        await at.sees("Solving these rules: 42%", "Bank 6")


async def test_the_review_tells_luck_from_skill_for_each_player():
    table = new_table("push", ["[b]Ann", "Bob"], {"target": 20}, real_dice=True)
    for event in (Dice((2,)), BANK):
        table.record.append(event)
    table.enter("score 20")
    ann = review(table.record).players["[b]Ann"]
    async with sitting(table, size=(80, 35)) as at:
        await at.click("Review")
        await at.sees("One thing to change", "roll on a little longer", "turn by turn: [b]Ann")
        await at.press("f")
        await at.sees("turn by turn: [b]Ann", "█", shown(ann.luck, "win", signed=True))
        await at.sees("Turn 1, ", "rolling on is better", "A 3 never came up", "Ungraded: 1 turn")
        await at.press("tab")
        await at.sees("turn by turn: Bob", "► Bob")
        await at.press("escape")
        await at.sees("Game over")


async def test_a_review_is_stepped_through_tried_again_and_played_on_from():
    async with sitting(SavedTable(read_record(TIMID))) as at:
        await at.click("Review")
        await at.sees("One habit to change", "The turning point")
        await at.press("tab")
        await at.sees("turn by turn: Bob")
        await at.press("tab")
        await at.sees("turn by turn: Ann")
        await at.click("bust")
        await at.sees("Turn 1: Bob", "Bob rolls 3.")
        await at.press("right")
        await at.sees("Turn 2: Ann", "Roll best", "Bank 4 played")
        await at.press("escape t")
        await at.sees("Try it again: 1 of 2", "Roll (Space)")
        assert "%" not in at.text
        await at.press("space")
        await at.sees("Yes! That is the best move.")
        await at.press("enter")
        await at.sees("Try it again: 2 of 2", "Roll (Space)")
        await at.press("b")
        await at.sees("Not quite.", "Play on")
        await at.press("p")
        await at.sees("Practice: ", "Pip", "Roll (Space)")
