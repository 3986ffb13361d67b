"""Slips of the finger. At the frozen pace, any press that is repeated counts as a double."""

import pytest
from rich.cells import cell_len
from textual import events

from tests.tui.playing import FROZEN, new_table, sitting, turns
from threes.games import GAMES
from threes.tui.doubles import MOMENT
from threes.tui.look import told_apart
from threes.tui.screens.game import GameScreen
from threes.tui.widgets.dialogs import Confirm
from threes.tui.widgets.picker import Picker


def real(game, *scores, players=("Ann", "Bob"), **settings):
    table = new_table(game, players, settings, real_dice=True)
    for score in scores:
        table.enter(f"score {score}")
    return table


async def double_click(at, words):
    await at.click(words)
    x, y = at.app.mouse_position
    for action in (events.MouseDown, events.MouseUp):
        at.app.post_message(action(None, x, y, 0, 0, 1, False, False, False))
        await at.type_ahead("")


async def test_a_correction_asks_first_and_saves_what_was_last_typed():
    table = real("push", 8, 5, 7, target=50)
    async with sitting(table) as at:
        await at.press("c up up enter 6 6 6 6 6 6 6 6 6 b")
        await at.sees("2 later turns no longer count", "Winner")
        await at.press("enter escape")  # Only Y saves.
        assert table.state.scores == (15, 5)
        await at.press("enter t 1 8 enter")
        await at.sees("Ann's total")
        await at.press("y")
        await at.sees("Corrected Ann's turn 1.", "U takes back the correction of Ann's turn 1.")
        assert table.state.scores == (25, 5)
        await at.press("c up up enter 6 6 6 6 6 6 6 6 6 b y")
        await at.sees("Ann wins with 54")
        await at.press("u u")
    assert turns(table) == ["Ann: score 8", "Bob: score 5", "Ann: score 7"]


async def test_a_correction_warns_that_it_clears_a_roll_half_entered():
    async with sitting(real("low", 8)) as at:
        await at.press("3 1 c enter t 9 enter")
        await at.sees("3 1", "enter them again")


async def test_undo_takes_back_a_face_or_a_pick_before_any_entry():
    table = real("low", 8)
    async with sitting(table) as at:
        await at.press("3 1 5")
        await at.sees("U takes back the 5 just entered.")
        await at.press("u 2 6 4 3 1 u enter")
        await at.sees("U takes back Bob's keep of 3.")
    assert turns(table) == ["Ann: score 8", "Bob: 3 1 2 6 4 keep 3"]


async def test_an_unlikely_result_is_queried():
    table = real("push")
    async with sitting(table, FROZEN) as at:
        await at.press("t 7 0 0 enter enter")
        await at.sees("700 in one turn is very unlikely.")
        assert isinstance(at.app.screen, Confirm) and turns(table) == []
        await at.press("escape 7 enter")
        await at.sees("Ann scores 7.")
    assert turns(table) == ["Ann: score 7"]


@pytest.mark.parametrize(
    ("game", "keys", "last_turn"),
    [
        ("yacht", "1 2 3 4 6 enter enter", "Ann: 1 2 3 4 6"),
        ("yacht", "1 2 3 4 6 space space", "Ann: 1 2 3 4 6 keep none"),
        ("push", "6 6 enter enter", "Ann: 6 6 bank"),
        ("push", "t 1 2 enter enter", "Ann: score 12"),
        ("push", "6 question_mark escape escape", "Ann: 6"),
        ("push", "6 question_mark enter enter", "Ann: 6"),
    ],
)
async def test_a_doubled_key_counts_once(game, keys, last_turn):
    table = real(game, **({"target": 10} if game == "push" else {}))
    async with sitting(table, FROZEN) as at:
        await at.press(keys)
        assert isinstance(at.app.screen, GameScreen) and turns(table) == [last_turn]


async def test_a_key_pressed_again_after_a_moment_acts():
    table = real("yacht")
    async with sitting(table, 1) as at:
        await at.press("1 2 3 4 6")
        for moments in (0, 0.5, 1.1):
            assert turns(table) == ["Ann: 1 2 3 4 6"]
            key = events.Key("enter", None)
            key.time = moments * MOMENT
            at.app.post_message(key)
            await at.type_ahead("")
    assert turns(table) == ["Ann: 1 2 3 4 6 box choice"]


async def test_a_double_click_repeats_a_face_but_no_other_button():
    table = real("push")
    async with sitting(table, FROZEN) as at:
        await double_click(at, "6     ←")
        await double_click(at, "Bank 12")
        assert isinstance(at.app.screen, GameScreen)
    assert turns(table) == ["Ann: 6 6 bank"]


async def test_a_double_click_removes_one_player():
    async with sitting(real("push", 100, players=["Ann", "Bob", "Cat"]), FROZEN) as at:
        await at.press("e")
        await double_click(at, "✕")
        assert [seat.player.name for seat in at.app.screen.query("Seat")] == ["Cat", "Ann"]


async def test_a_game_does_not_start_while_a_rule_is_being_chosen():
    async with sitting() as at:
        await at.press("n")
        await at.sees("House rules")
        at.app.screen.query_one("#target").query_one(Picker).focus()
        await at.press("enter down ctrl+s")
        await at.sees("Choose from the open list first")
        await at.press("enter ctrl+s")
        await at.sees("Target: 150", "First to 150")


async def test_a_chips_game_shows_chips_pot_winners_and_who_is_out():
    table = real("low", 4, 4, 9, 7, 8, 3, 6, 9, players=["Ann", "Bob", "Cat"], chips=2)
    async with sitting(table) as at:
        await at.sees("=4", "●7", "●3", "out", "Chips")


def command_words(at, game):
    """Those on the screen, of the names that no sentence would have by chance."""
    rules = GAMES[game].of()
    words = [word for word in (*rules.settings(), *rules.match.boxes) if "-" in word]
    assert words
    return [word for word in words if word in at.text]


async def test_no_command_word_reaches_a_player():
    async with sitting(real("yacht")) as at:
        await at.press("2 2 5 5 5")
        await at.sees("Full house", "Four of a kind")
        assert command_words(at, "yacht") == []
    async with sitting(real("push", bust="points", max_rolls=3)) as at:
        await at.sees("Rolls a turn: 3")
        assert command_words(at, "push") == []


@pytest.mark.parametrize("width", [4, 5, 9, 20])
@pytest.mark.parametrize(
    "names",
    [
        ("Grandma", "Grandpa", "Ann"),
        ("Player 1", "Player 11", "Player 12"),
        ("Great aunt Mary of the north", "Great aunt Jane of the north", "Great uncle"),
        ("山田さんの花子", "山田さんの太郎"),
    ],
)
def test_shortened_names_are_told_apart(names, width):
    short = told_apart(names, width)
    assert len(set(short)) == len(names) and max(map(cell_len, short)) <= width


async def test_no_name_or_number_is_cut_at_a_table_of_eight():
    names = ["Grandma", "Grandpa", "Christopher", "Al", "Zoe", "Maximilian", "Bo", "Josephine"]
    async with sitting(real("farkle", *[1250] * 15, players=names)) as at:
        await at.sees("Josephine's turn", "Race to 10,000", "2,500", "of 8")
        for _ in names:
            assert "…" not in at.text
            await at.press("left")
        await at.sees("1–2 of 8")
