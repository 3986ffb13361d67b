"""The terminal game in every language: choosing one, typing in it, and finding room for it."""

import asyncio

import pytest
from textual import events
from textual.content import Content

from tests.tui.fitting import misfits
from tests.tui.playing import new_table, sitting, turns
from threes.catalogue import VARIABLE, language, languages, say
from threes.preferred import adopt_language
from threes.tui.wrapping import wrap_every_language


async def test_a_language_is_chosen_by_its_own_name_and_remembered(monkeypatch):
    monkeypatch.setenv(VARIABLE, "ja")
    async with sitting() as player:
        await player.click("Deutsch")
        await player.sees("言語")
        await player.press("home enter")
        await player.sees("Welches Threes", "Böse Eins", "Verlauf")
        await player.press("l down enter")
        await player.sees("Which Threes", "One-die Threes", "History")
        await player.press("l down enter")
        await player.sees("Historial")
    monkeypatch.delenv(VARIABLE)
    adopt_language(None)
    assert language() == "es"


async def test_full_width_keys_are_read_and_a_grouped_score_is_not_misread():
    table = new_table("push", ["Ann", "Bob"], real_dice=True)
    async with sitting(table) as player:

        async def types(text):
            for key in text:
                player.app.post_message(events.Key(key, key))
                await player.type_ahead("")

        await types("６ｂ")
        await player.sees("Bob's turn")
        await types("ｔ1.000")
        await player.press("enter")
        await player.sees("'1.000'")
        await types("１２")
        await player.press("enter")
        await player.sees("Ann's turn")
    assert turns(table) == ["Ann: 6 bank", "Bob: score 12"]


async def test_farkles_table_accepts_its_own_points(monkeypatch):
    monkeypatch.setenv(VARIABLE, "de")
    async with sitting() as player:
        await player.press("down down down down down down n")
        await player.click("Punktetabelle")
        await player.sees("1500")
        await player.press("escape")
        await player.until(lambda: "Fertig" not in player.text)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("3 5を振ります。次へ", ["3 5を振りま", "す。次へ"]),
        ("Ann a 1\u202f000\u00a0: bien", ["Ann a", "1\u202f000\u00a0: bien"]),
    ],
)
def test_a_line_never_begins_with_punctuation(text, lines):
    wrap_every_language()
    assert [line.plain.rstrip() for line in Content(text).wrap(12)] == lines


@pytest.mark.thorough
@pytest.mark.parametrize("code", languages())
async def test_the_words_fit_80_by_24(code, monkeypatch):
    monkeypatch.setenv(VARIABLE, code)
    async with sitting(new_table("push", ["Ann", "Bob"], {"target": 5}, real_dice=True)) as player:

        async def fits(keys, key_shown):
            await player.press(keys)
            await player.sees(say(key_shown))
            await asyncio.sleep(0.05)  # The footer is drawn last.
            assert not list(misfits(player.app.screen)), player.text

        await fits("2 b", "keys-correct")
        await fits("c", "keys-cancel")
        await fits("enter", "keys-undo")
        await fits("escape escape 6 b", "keys-correct")
        await fits("v", "walk-key-figures")
        await fits("escape escape", "keys-history")
        await fits("n", "keys-next-field")
