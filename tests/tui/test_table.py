"""The table on the program's dice."""

import re
import threading
from dataclasses import replace

import pytest
from rich.cells import cell_len

from tests.tui.playing import FROZEN, new_table, sitting, turns
from threes.games import GAMES
from threes.games.events import Dice, Keep, Score
from threes.present.faces import faces_of
from threes.present.felt import DrawnDie
from threes.present.review import review
from threes.present.scene import Scene
from threes.record.saves import SaveFile
from threes.tui.options import Options
from threes.tui.widgets.tray import NARROW, WIDE, Tray, drawn


def rolled(table, *events):
    for event in events:
        table.record.append(Dice(event) if isinstance(event, tuple) else event)
    return table


async def test_a_bust_stays_on_show_with_its_cost_until_hurried():
    Options(animation=False).save()
    dead = new_table("push", ["Ann"])._dice.faces(2, 1)[0]
    safe = dead % 6 + 1
    table = rolled(new_table("push", ["Ann", "Bob"], {"dead": dead}), (safe,), (safe,))
    async with sitting(table, FROZEN) as at:
        await at.press("space")
        await at.sees("Ann's turn", f"Bust! {2 * safe} points lost.", "✗  Bust!  ✗", "Hurry")
        await at.press("enter")
        await at.sees("Bob's turn", "Press Space to roll.")
        await at.press("space enter space")  # An eager thumb must not roll for Bob.
        assert len(turns(table)) == 1
        await at.press("r")
        await at.until(lambda: len(turns(table)) == 2)


async def test_a_bots_turn_is_played_out_step_by_step_or_skipped():
    table = new_table("low", ["bot:folk", "Ann"])
    async with sitting(table, FROZEN) as at:
        await at.sees("folk's turn", "Hurry")
        assert not any(turn.end for turn in table.record.turns)
        await at.click("Hurry")
        await at.sees("Ann's turn")
        await at.sees(f"Ann needs {table.state.scores[0] - 1} or less")


async def test_dice_are_picked_by_mouse_or_face_and_show_it_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    table = rolled(new_table("low", ["Ann", "Bob"]), (6, 3, 1, 3, 5))
    async with sitting(table) as at:
        await at.press("enter")
        await at.sees("Keep at least one die.")
        await at.pilot.click(Tray, offset=(24, 3))
        await at.press("3 3")
        await at.sees("1 point with these")
        assert at.text.count("keep ") == 3
        await at.press("3")  # Once all are picked, the same key puts them back.
        await at.click("Keep, roll 4")
        await at.until(lambda: table.state.roll and table.state.kept)
    assert table.record.turns[0].events[1] == Keep((1,))


async def test_yachts_card_shows_each_open_box_and_takes_two_clicks():
    table = rolled(new_table("yacht", ["Ann", "Bob"]), (2, 2, 5, 5, 5))
    async with sitting(table) as at:
        await at.sees("+19", "+15", "+4")
        await at.click("Fives")
        await at.sees("Score 15")
        assert table.state.scores == (0, 0)
        await at.click("Fives")
        await at.sees("Bob's turn")
    assert turns(table) == ["Ann: 2 2 5 5 5 box fives"]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(face):
    for width in (NARROW, WIDE):
        lines = drawn(DrawnDie(face), faces_of(GAMES["pig"].turn)[face - 1], width)
        assert sum(line.plain.count("●") for line in lines) == face
        assert {line.cell_length for line in lines} == {width}


async def test_there_is_no_undo_or_typing_of_faces():
    table = rolled(new_table("push", ["Ann", "Bob"]), (6,))
    async with sitting(table) as at:
        await at.press("u 5 t")
        assert "Undo" not in at.text
    assert turns(table) == ["Ann: 6"]


async def test_rules_follow_the_house_rules():
    async with sitting(new_table("push", ["Ann"], {"dead": 5, "target": 77})) as at:
        await at.press("question_mark")
        await at.sees("Roll a 5 and you bust", "bank 77")


async def test_a_seat_is_handed_to_a_bot_that_plays_on():
    table = new_table("low", ["Ann", "Bob"])
    async with sitting(table) as at:
        await at.press("p enter")
        await at.click("Bramble (folk)")
        await at.press("escape")
        await at.sees("Bob's turn")
    assert table.record.header.bots == ("folk", None)
    assert turns(table)[0].startswith("Ann: ")


async def test_a_failing_strategy_is_reported_and_its_seat_handed_on():
    def broken(state):
        raise ValueError("[oops]")

    table = new_table("low", [broken, "Ann"])
    async with sitting(table) as at:
        await at.sees("ValueError: [oops]", "Who plays on?")
        await at.press("escape")
        await at.click("Hand the seat on")
        await at.press("enter home enter escape")
        await at.sees("broken's turn", "Keep at least one die.")
    assert table.bots == [None, None]


async def test_a_slow_bot_freezes_nothing_and_its_late_answer_is_dropped():
    answer, answered = threading.Event(), threading.Event()

    def slow(state):
        answer.wait()
        answered.set()
        return "keep all"

    table = new_table("low", [slow, "Ann"])
    async with sitting(table) as at:
        await at.sees("slow is thinking")
        await at.press("p enter home enter escape")
        await at.sees("Keep at least one die.")
        answer.set()
        await at.until(answered.is_set)
        await at.pilot.pause()
    assert table.record.length == 1


async def test_a_failed_save_is_told_and_leaving_asks_first(tmp_path):
    (tmp_path / "[b]").write_text("A file, where a folder should be.")
    table = new_table("push", ["Ann"], save_file=SaveFile.new("push", tmp_path / "[b]" / "x"))
    async with sitting(table) as at:
        await at.sees("Cannot save to")
        await at.rattle("space")
        await at.press("q")
        await at.sees("Leave the game?")
        await at.press("enter")
        assert at.app.is_running
    assert table.record.length == 1


async def test_options_are_remembered():
    async with sitting(new_table("push", ["Ann"])) as at:
        await at.press("o space down down enter")
        await at.sees("[off] Animation", "[on ] Tutor")
    assert replace(Options.load(), seen_tips=[]) == Options(animation=False, tutor=True)


async def test_each_die_shows_what_it_counts_and_a_rule_is_explained_only_once():
    table = rolled(new_table("low", ["Ann", "Bob"]), (6, 3, 1, 3, 5))
    first, second, *_ = (tip.text[:30] for tip in Scene(table.record).tips)
    async with sitting(table) as at:
        await at.press("3")
        await at.sees(first)
        assert re.search("6 +keep +1 +0 +5", at.text)  # The picked 3 is lifted, with its 0.
    async with sitting(table) as at:
        await at.sees(second)
        assert first not in at.text


@pytest.mark.parametrize(("rival", "to"), [("bot:easy", "to_player"), ("Bob", "to_table")])
async def test_the_end_gives_the_margin_and_a_line_about_your_play(rival, to):
    table = new_table("low", ["Ann", rival])
    rolled(table, (3, 3, 3, 3, 1), Keep((1, 3, 3, 3, 3)), (3, 3, 3, 3, 4), Keep((3, 3, 3, 3, 4)))
    [ann] = (part for part in review(table.record).report.parts if part.seat == 0)
    async with sitting(table) as at:
        await at.sees("★  Ann wins!  ★", "3 points", getattr(ann.parting, to)[:30])


async def test_hot_dice_are_cheered_until_the_next_roll_which_need_not_wait():
    table = new_table("farkle", ["Ann", "Bob"], real_dice=True)
    async with sitting(table, FROZEN) as at:
        await at.press("1 1 1 5 5 5 a")
        await at.sees("★  Hot dice!  ★")
        await at.press("1 2 3 4 6 6")
        await at.sees("Ann rolls 1 2 3 4 6 6.")
        assert "★" not in at.text


@pytest.mark.parametrize(
    "saved", [b"", b"\xff", b"7", b'["ab", 1]', b'{"tutor": 1, "seen_tips": 1}']
)
def test_damaged_options_are_the_defaults(saved, tmp_path, monkeypatch):
    monkeypatch.setenv("THREES_HOME", str(tmp_path))
    (tmp_path / "terminal.json").write_bytes(saved)
    assert Options.load() == Options()


async def test_a_name_is_never_markup():
    table = new_table("low", ["[bold]x", "[/]"], {"rounds": 1}, real_dice=True)
    async with sitting(table) as at:
        await at.sees("[bold]x's turn", "► [bold]x")
        await at.press("p")
        await at.sees("Hand their seat", "[bold]x", "[/]")
        await at.press("escape t")
        await at.sees("What did [bold]x score")
        await at.press("7 enter")
        await at.sees("[/] needs 6 or less", "[bold]x scores 7.")
        await at.press("t 4 enter")
        await at.sees("[/] wins with the lowest total, 4!")
        await at.press("e")
        await at.sees("House rules", "[bold]x", "[/]")


@pytest.mark.parametrize(
    ("game", "settings", "played", "shown"),
    [
        ("low", {"rounds": 100}, 1199, "│ 100 "),
        ("push", {"target": 1000}, 1199, "│ 100 "),
        ("yacht", {}, 0, "Little straight"),
    ],
)
async def test_the_largest_table_fits_and_survives_resizing(game, settings, played, shown):
    scripts = ["漢" * 38, "🎲" * 38, "שלום" * 9, "W" * 38]
    table = new_table(game, [f"{scripts[n % 4]}{n + 1}" for n in range(12)], settings)
    rolled(table, *[Score(9)] * played)
    async with sitting(table) as at:
        for size in [(20, 6), (200, 60), (3, 2), (80, 24)]:
            await at.pilot.resize_terminal(*size)
        await at.sees(shown, "►", "Roll (Space)", "of 12", "Quit")
        assert {cell_len(line) for line in at.text.split("\n")} == {80}
        before = at.text
        await at.press("right left left pageup")
        await at.press("right")
        assert at.text != before
