"""Keys that come while the tutor, the coach or a bot thinks."""

import asyncio

import pytest

from tests.tui.playing import FROZEN, new_table, sitting, turns
from threes.games.events import Dice
from threes.tui.coaching import Coach
from threes.tui.options import Options
from threes.tui.screens.asides import Advice

POOR_KEEP = "3 3 6 6 5 6 enter"
NEXT_ROLL = "3 3 2 4 3 3 enter"


def tutored(game="low", players=("Ann", "Bob"), real_dice=True):
    Options(tutor=True).save()
    return new_table(game, players, real_dice=real_dice)


def played(table):
    """The turns, without the marks of the coach's help."""
    return [" ".join(map(str, turn.events)) for turn in table.record.turns]


@pytest.fixture
def verdicts(monkeypatch):
    """The tutor finds no fault, once this event is set."""
    ready = asyncio.Event()

    async def judge(*_):
        await ready.wait()

    monkeypatch.setattr(Coach, "judge", judge)
    return ready


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("low", "3 1 5 6 4 space 3 enter space 2 6 3 4 space 3 enter"),
        ("low", "3 1 5 6 4 a enter t 1 3 backspace 2 enter 3 3 1 2 5 u 6 3 enter"),
        ("push", "6 5 b 4 4 enter u 2 b 6"),
        ("farkle", "1 1 1 2 3 4 a b 5 5 5 2 3 4 a 1 2 3 a enter"),
        ("yacht", "1 2 3 4 6 1 2 3 4 space 5 down enter 2 2 5 5 5 down enter"),
        ("poker-dice", "q q k a 9 q q enter q j j b"),
    ],
)
async def test_keys_typed_while_the_tutor_thinks_count_as_if_typed_slowly(game, keys, verdicts):
    slowly = new_table(game, ["Ann", "Bob"], real_dice=True)
    async with sitting(slowly) as at:
        await at.press(keys)
    table = tutored(game)
    async with sitting(table) as at:
        await at.type_ahead(keys)
        await at.sees("Waiting: ")
        verdicts.set()
        await at.rattle("")
    assert turns(table) == turns(slowly) != []


@pytest.mark.parametrize("early", [True, False])
@pytest.mark.parametrize(
    ("answer", "recorded"),
    [
        ("down down enter", "3 3 6 6 5 keep 6 3 3 2 4 keep 3 3"),
        ("down enter", "3 3 6 6 5"),
        ("escape", "3 3 6 6 5"),
        ("up enter down enter", "3 3 6 6 5 keep 3 3"),
    ],
)
async def test_keys_do_not_answer_the_tutor_and_count_only_after_the_same_move(
    answer, recorded, early
):
    table = tutored()
    async with sitting(table) as at:
        await at.type_ahead(f"{POOR_KEEP} {NEXT_ROLL if early else ''}")
        await at.sees("Are you sure?")
        await at.press("" if early else NEXT_ROLL)
        await at.sees("Are you sure?", "Waiting: 3 3 2 4 3 3 ⏎")
        await at.press(answer)
        await at.rattle("")
        if "2 4" not in recorded:
            await at.sees("not entered", "3 3 2 4 3 3 ⏎")
    assert played(table) == [recorded]


async def test_a_key_that_comes_before_the_question_can_be_read_is_no_answer():
    async with sitting(tutored(), FROZEN) as at:
        await at.press(POOR_KEEP)
        await at.sees("Are you sure?")
        await at.press("down enter")
        await at.sees("Are you sure?", "Waiting: ↓ ⏎")


async def test_faces_typed_in_a_bots_turn_are_the_next_persons():
    table = new_table("low", ["Ann", "bot:easy"], {"rounds": 2}, real_dice=True)
    async with sitting(table, FROZEN) as at:
        await at.rattle("3 3 3 1 1 a enter 2 6 3 4 5 3 enter")
    assert played(table)[-1] == "2 6 3 4 5 keep 3"


async def test_keys_after_a_hint_wait_for_it():
    table = new_table("low", ["Ann", "Bob"], real_dice=True)
    async with sitting(table) as at:
        await at.rattle("3 3 6 6 5 h enter 1 2 4")
        await at.type_ahead("h 4 enter")
        await at.until(lambda: isinstance(at.app.screen, Advice))
        await at.sees("Waiting: 4 ⏎")
        await at.rattle("escape")
    assert played(table) == ["3 3 6 6 5 keep 3 3 1 2 4 keep 4"]


async def test_keys_after_a_result_are_the_next_turns():
    table = new_table("push", ["Ann", "Bob"], real_dice=True)
    async with sitting(table) as at:
        await at.type_ahead("t 1 2 enter 4 5 b t 7 0 0 enter 4 enter 4 4 enter")
        await at.sees("700 in one turn is very unlikely.")
    assert turns(table) == ["Ann: score 12", "Bob: 4 5 bank"]


async def test_a_key_pressed_before_the_programs_roll_is_named_and_not_played(verdicts):
    table = tutored("push", real_dice=False)
    table.record.append(Dice((6,)))
    async with sitting(table) as at:
        await at.press("space b")
        verdicts.set()
        await at.sees("not entered", "▌ B")
    assert table.record.length == 2


async def test_a_second_escape_does_not_wait_for_the_tutor(verdicts):
    async with sitting(tutored()) as at:
        await at.press(f"{POOR_KEEP} escape")
        await at.sees("Waiting: Esc")
        await at.press("escape")
        await at.sees("Which Threes do you play?")
