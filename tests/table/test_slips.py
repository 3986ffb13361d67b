"""Undo, corrections and warnings, which every front end takes from the table."""

import subprocess
import sys
from itertools import product

import pytest

import threes
from tests.table.playing import real
from threes.present.corrections import changes as changed
from threes.present.corrections import undo_label
from threes.present.labels import house_rule_labels, move_label
from threes.record.read import read_record
from threes.record.write import write_record
from threes.table.correct import corrected
from threes.table.table import Table
from threes.table.typos import typo_warning


def test_undo_and_a_late_correction_do_not_replay_the_game(monkeypatch):
    table = real("push", *["4 3"] * 500, "6 5 bank")
    resumed, steps = Table(read_record(write_record(table.record))), []
    step = type(table.state).step
    monkeypatch.setattr(type(table.state), "step", lambda *args: steps.append(1) or step(*args))
    table.correct(corrected(table.record, 499, "2 bank"))
    taken = [table.undo(), table.undo(), resumed.undo()]
    assert list(map(undo_label, taken)) == [
        "the correction of Bob's turn 250",
        "Ann's whole turn of 11",
        "Ann's bank of 11",
    ]
    assert 0 < len(steps) < 30


def test_a_plan_that_the_game_has_overtaken_is_refused():
    table = real("push", "6 bank")
    waiting = [table.check_entry("4"), table.check_undo()]
    waiting.append(table.check_correction(corrected(table.record, 0, "5 bank")))
    table.enter("2")
    for checked in waiting:
        with pytest.raises(threes.IllegalMove, match="moved on"):
            table.apply(checked)


def test_the_table_needs_no_socket_thread_or_saved_file():
    heavy = "socket", "sqlite3", "subprocess", "asyncio", "concurrent", "threes.record.saves"
    code = f"import sys, threes.table.table; print([m for m in {heavy} if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


@pytest.mark.parametrize(
    ("table", "words", "needs_drop", "changes"),
    [
        (real("push", 21, 5), "score 12", False, []),
        (
            real("push", 21, 0, 10, 0, "6 6 5 3", safety=30, safety_on="score"),
            "score 12",
            True,
            [
                "Ann's turn 3 now comes out differently.",
                "Ann's turn 3: 17 before, bust after.",
                "Ann's total: 48 before, 22 after.",
            ],
        ),
        (real("low", 4, 6), "score 7", False, ["Winner: Ann before, Bob after."]),
        (
            real("push", 60, 0, 40),
            "score 6",
            False,
            ["Winner: Ann before, nobody yet after."],
        ),
    ],
)
def test_a_correction_says_what_else_it_changes(table, words, needs_drop, changes):
    correction = corrected(table.record, 0, words)
    assert (correction.needs_drop, changed(correction)) == (needs_drop, changes)


def test_undo_takes_back_whole_entries_and_says_so():
    game = threes.Game("push", ["Ann", "Bob"], real_dice=True)
    start = game.record
    for entry in ("6 5 bank", "4 4 bank"):
        game.play(entry)
    assert [game.undo(), game.undo()] == ["Bob's whole turn of 8", "Ann's whole turn of 11"]
    assert game.record == start


@pytest.mark.parametrize(
    ("words", "rules", "query"),
    [
        ("score 50", {"bust": "points", "max_rolls": 3}, "cannot score 50 in 3 rolls"),
        ("score 700", {}, "very unlikely"),
        ("score 200", {"target": 1000}, "very unlikely"),
        ("13", {}, "read as the dice 1 3"),
        ("score 45", {}, None),
        ("score 0", {}, None),
        ("1 3", {}, None),
    ],
)
def test_an_entry_that_is_probably_a_slip_is_queried(words, rules, query):
    found = typo_warning(words, real("push", **rules).check_entry(words).steps)
    assert query in str(found) if query else found is None


@pytest.mark.parametrize(
    ("game", "rules", "rolls"),
    [
        ("push", {"dead": 1}, 4),
        ("push", {"dead": 2}, 4),
        ("push", {"bust": "points", "max_rolls": 1}, 1),
        ("push", {"bust": "penalty", "dead": 1}, 4),
        ("two-dice-pig", {}, 2),
    ],
)
def test_a_small_score_is_called_impossible_only_if_no_dice_make_it(game, rules, rolls):
    table, made = real(game, 20, 20, **rules), set()
    faces = list(product(range(1, 7), repeat=table.rules.dice))
    states = {table.state}
    for _ in range(rolls):
        stepped = [state.step(threes.Dice(roll)) for state in states for roll in faces]
        states = {state for state, end in stepped if not end}
        made |= {end.points for _, end in stepped if end} | {state.turn_total for state in states}
    for points in range(12):
        words = f"score {points}"
        assert (typo_warning(words, table.check_entry(words).steps) is None) == (points in made), (
            points
        )


def test_moves_and_rules_have_readable_labels():
    table = real("yacht", "2 2 5 5 5")
    assert move_label(threes.Box("full-house"), table.state) == "Score 19 in Full house"
    labels = house_rule_labels(real("push", bust="points", max_rolls=3).rules)
    assert len(labels) == 2 and "Rolls a turn: 3" in labels and "-" not in "".join(labels)


def test_a_correction_can_stop_a_later_turn_as_beaten_and_can_let_it_go_on():
    top = "game = low\nplayers = A, B, C\nbeaten = stop\nreal-dice = yes\n"
    record = read_record(f"{top}A: score 20\nB: 66333 keep 6 / 3333 keep all\nC: 12345")
    table, correction = Table(record), corrected(record, 0, "score 2")
    assert changed(correction)[1] == "B's round 1: 6 before, 6 (beaten) after."
    table.redo(table.check_correction(correction).change)
    assert table.state == correction.record.state and table.state.roll == (1, 2, 3, 4, 5)
    back = corrected(table.record, 0, "score 20")
    assert changed(back)[0].startswith("B's turn no longer ends with 6 6 3 3 3 keep 6.")
    assert back.missing.state.seat == 1 and list(map(str, back.missing.begun)) == [
        "6 6 3 3 3",
        "keep 6",
    ]
    whole = corrected(table.record, 0, "score 20", ["score 9"])
    assert not whole.dropped and whole.record.state.roll == (1, 2, 3, 4, 5)
