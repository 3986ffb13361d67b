"""A column that starts late is a joiner, and one that stops early a leaver."""

import pytest

from tests.sheets.test_read import fault, read
from threes.record.read import read_record
from threes.record.write import write_record

LATE = "Round,Ann,Bob,Cy / 1,5,8, / 2,9,9,1"
BOXES = "Box,Ann,Bob,Cy / Ones,1,4,3 / Twos,6,2,6 / Threes,3,{},12 / Fours,4,,8"


def scores(record):
    """A leaver's name has a mark."""
    names, left = record.header.players, record.state.standing.left
    marked = [f"{name}*" if seat in left else name for seat, name in enumerate(names)]
    return ", ".join(f"{name} {n}" for name, n in zip(marked, record.state.scores, strict=True))


@pytest.mark.parametrize(
    ("sheet", "game", "expected", "told"),
    [
        (LATE, "low", "Ann 14, Bob 17, Cy 9", "Cy joins the game there, with 8"),
        (f"{LATE} / Total,14,17,9", "low", "Ann 14, Bob 17, Cy 9", "with 8"),
        (f"{LATE} / Total,14,17,1", "low", "Ann 14, Bob 17, Cy 1", "with 0"),
        (f"{LATE} / Joins with,,,6", "low", "Ann 14, Bob 17, Cy 7", "with 6"),
        ("Round,Cy,Ann,Bob / 1,,5,8 / 2,1,9,7", "push", "Ann 14, Bob 15, Cy 1", "starts at B3"),
        ("Round,Ann,Bob,Cy / 1,9,, / 2,4,6,7 / 3,2", "push", "Ann 15, Bob 6, Cy 7", "Bob joins"),
        ("Round,Ann,Bob,Cy / 1,2,8,7 / 2,,9,3 / 3,,4,6", "low", "Ann* 2, Bob 21, Cy 16", "B3"),
        ("Round,Ann,Bob,Cy / 1,9,8,7 / 2,1,9, / 3,5,4,", "push", "Ann 15, Bob 21, Cy* 7", "D3"),
        ("Round,Ann,Bob,Cy / 1,9,8,7 / 2,1,left,3", "low", "Ann 10, Bob* 8, Cy 10", ""),
        ("Round,Ann,Bob,Cy / 1,9,8,7 / 2,1,5,left", "low", "Ann 10, Bob 13, Cy* 7", ""),
        ("Round,Ann,Bob,Cy / 1,9,8,7 / 2,1,5,", "low", "Ann 10, Bob 13, Cy 7", ""),
        ("Round,Ann,Bob,Cy / 1,9,8,7 / 2,1,5, / 3,,,", "low", "Ann 10, Bob 13, Cy 7", ""),
        ("Round,Ann,Bob,Cy / 1,9,8, / 2,1,,4 / 3,7,,2", "push", "Ann 17, Bob* 8, Cy 6", "C3"),
        (BOXES.format(""), "yacht", "Ann 14, Bob* 6, Cy 29", "Bob leaves"),
    ],
)
def test_columns_that_start_late_or_stop_early(sheet, game, expected, told):
    record = read(sheet, game)
    assert scores(record) == scores(read_record(write_record(record))) == expected
    assert told in str(record.notes.warning) if told else not record.notes.warning


@pytest.mark.parametrize(
    ("sheet", "game", "cause"),
    [
        ("Round,Ann,Bob,Cy / 1,9,8,7 / 2,1,,3", "low", "If Bob left the game, write 'left'"),
        ("Round,Ann,Bob / 1,9,8 / 2,1, / 3,5,", "low", "the game would have ended here"),
        ("Round,Ann,Bob,Cy / 1,9,8,7 / 2,1,,3 / 3,5,6,2", "low", "C3: Bob has no score here"),
        (f"{LATE} / Total,14,17,5", "low", "Cy's total is 5, but the rules make it 9"),
        (BOXES.format(6), "yacht", "If Bob left the game, write 'left'"),
    ],
)
def test_what_may_be_a_slip_is_refused(sheet, game, cause):
    assert cause in fault(sheet, game)


def test_a_player_with_no_turn_has_neither_come_nor_gone():
    out = "Round,Ann,Bob,Cy / 1,4,9,8 / 2,9,3,8 / 3,2,5, / 4,6,4,"
    outright = "Round,Ann,Bob,Cy / 1,30,, / 2,9,3,8"
    assert not read(out, chips=2).interludes
    assert not read(outright, chips=3, five_sixes="win").interludes
