"""Comings and goings, as a record has them."""

import re
from pathlib import Path

import pytest

from threes.errors import RecordError
from threes.record.read import load_record, read_record
from threes.record.write import write_record

RACE = "game = push; players = A, B, C; target = 30; "
TOTAL = "game = low; players = A, B; rounds = 4; "
CHIPS = "game = low; players = A, B, C; chips = 3; lead = same; "
CARD = "game = yacht; players = A, B; "


def read(short):
    """`A 8` is short for the line `A: score 8`."""
    lines = [line.strip() for line in short.split(";")]
    return read_record("\n".join(re.sub(r"^(.) ", r"\1: score ", line) for line in lines))


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (RACE + "D: joins", {"seat": 0, "scores": (0, 0, 0, 0)}),
        (RACE + "A 5; D: joins with 20; B 5; C 5", {"seat": 3, "scores": (5, 5, 5, 20)}),
        (RACE + "A 5; B 5; C 5; D: joins", {"seat": 3}),
        (RACE + "A 5; A: leaves; D: joins", {"seat": 1}),
        (RACE + "A 5; B 5; C 5; D: joins; A: leads", {"seat": 0}),
        (RACE + "A 25; B: 6 6; B: leaves; C 7", {"seat": 0, "scores": (25, 0, 7), "left": (1,)}),
        (RACE + "A 25; A: leaves; C: leaves", {"winners": (1,), "ended_early": False}),
        (RACE + "A 9; B 9; C: 6 6; Game over.", {"winners": (0, 1), "ended_early": True}),
        (RACE + "finish = round; A 30; B 5; C: leaves", {"winners": (0,)}),
        (RACE + "finish = last-turn; A 30; A: leaves; B 5; C 5", {"winners": (), "seat": 1}),
        (TOTAL + "A 8; C: joins; B 9", {"scores": (8, 9, 9), "order": (1, 2, 0)}),
        (TOTAL + "A 8; B 9; B 1; A 7; C: joins", {"scores": (15, 10, 15), "order": (2, 0, 1)}),
        (TOTAL + "A 8; B 9; B 1; A 1; A 1; C: joins with 3; B 1", {"order": (1, 2, 0)}),
        (TOTAL + "A 8; B 9; B 30; game over", {"scores": (8, 9), "winners": (0,)}),
        (TOTAL + "C: joins; A 1; B 9; C 9; B: leaves", {"order": (2, 0)}),
        (CHIPS + "A 8; D: joins; B 9; C 9", {"chips": (4, 1, 1, 2), "pot": 4}),
        (CHIPS + "D: joins with 9", {"chips": (2, 2, 2, 8), "order": (0, 1, 2, 3)}),
        (CHIPS + "A 1; B 9; A: leaves; C 12", {"chips": (2, 4, 1), "pot": 2}),
        (CHIPS + "A 1; B 1; C 9; B: leaves", {"chips": (4, 2, 1), "round": 2}),
        (CHIPS + "A 1; B 2; C 9; A 5; game over", {"chips": (5, 2, 2), "pot": 0, "winners": (0,)}),
        (
            CHIPS + "ties = carry; A 1; B 1; C 9; game over",
            {"chips": (3, 3, 3), "winners": (0, 1, 2)},
        ),
        (CARD + "A 5 box choice; C: joins; B 6 box choice", {"seat": 2}),
        (CARD + "A 5 box choice; B 6 box choice; A 50 box yacht; game over", {"winners": (1,)}),
    ],
)
def test_what_follows(record, expected):
    record = read(record)
    assert {name: getattr(record.state, name) for name in expected} == expected
    assert read_record(write_record(record)).state == record.state


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (RACE + "A: leaves; B 5; C 5; A 2", "A has left"),
        (RACE + "A: leaves; A: leaves", "already left"),
        (RACE + "D: leaves", "D"),
        (RACE + "b: joins", "'b'"),
        (RACE + "D: joins with 30", "0 to 29"),
        (RACE + "D: joins with lots", "joins with 20"),
        (RACE + "finish = round; A 30; D: joins", "last turns have begun"),
        (RACE + "A 5; A: leads", "cannot begin now"),
        (RACE + "game over; A 5", r"no turn can follow\.$"),
        (RACE + ";".join(f"P{n}: joins" for n in range(10)), "12 seats"),
        ("game = low; players = A, B; A 5; C: joins", "last round has begun"),
        ("game = low; players = A; A: leaves", "end the game instead"),
        (CHIPS + "D: joins with 0", "1 to 1,000"),
        (CARD + "A 5 box choice; B 6 box choice; C: joins", "only in the first round"),
    ],
)
def test_what_is_refused_at_its_line(record, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        read(record)
    assert refusal.value.line == record.count(";") + 1


def test_only_the_end_of_a_turn_may_follow_half_of_one():
    with pytest.raises(RecordError, match="A's turn") as refusal:
        read(RACE + "A: 6 6; D: joins")
    assert refusal.value.line == 4


def test_format_2_keeps_opening_and_is_written_only_where_it_is_needed():
    path = Path(__file__).parent / "fixtures" / "format-2.threes"
    record = load_record(path)
    assert write_record(record) == path.read_text("utf-8")
    assert (record.header.players, record.state.chips) == (("Ann", "Bob", "Cy", "Di"), (5, 3, 7, 4))
    assert write_record(read(RACE + "A 5")).startswith("format = 1\n")
