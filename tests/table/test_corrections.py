"""A correction keeps every later turn that it can, and asks only for what is missing."""

import pytest

from tests.table.playing import FOUR, THREE, real
from threes.errors import IllegalMove
from threes.games.outcome import Stage
from threes.record.model import Help
from threes.record.write import write_record
from threes.table.change import Change
from threes.table.correct import corrected
from threes.table.seating import Player

BAR = {"lead": "winner", "five_sixes": "win", "beaten": "stop", "chips": 10}


def lines(record):
    return write_record(record).partition("\n\n")[2].replace("score ", "").splitlines()


def test_a_new_tie_asks_for_its_roll_off_alone():
    table = real("low", 8, 9, 10, 4, 6, 7, 3, 5, 9, 11, players=THREE, chips=10)
    asked = corrected(table.record, 4, "score 4")
    assert (asked.missing.state.seat, asked.missing.state.rolloff) == (1, True)
    assert corrected(table.record, 4, "score 4", ["score 9"]).missing.state.seat == 2
    whole = corrected(table.record, 4, "score 4", ["score 9", "score 2"])
    assert not whole.missing and not whole.needs_drop
    assert lines(whole.record)[6:9] == ["Bob: 9", "Cat: 2", "Cat: 3"]
    assert whole.record.state.chips == (9, 6, 12)


def test_a_tie_corrected_away_loses_only_its_roll_off():
    table = real("low", 5, 5, 9, 10, 1, 2, 7, 8, 9, players=FOUR, chips=10)
    table.record.marks.add_help(6, table.record.turns[6].opening.hand, Help())
    table.record.notes.beside |= {4: "the roll-off", 7: "later"}
    correction = corrected(table.record, 1, "score 6")
    assert [turn.end.stage for turn in correction.dropped] == [Stage(1, rolloff=True)] * 2
    assert correction.record.state.chips == table.state.chips
    assert lines(correction.record)[4:] == [
        "# the roll-off",
        "Bob: hint 7",
        "Cat: 8  # later",
        "Dan: 9",
    ]


def test_a_round_keeps_the_order_that_it_was_played_in():
    table = real("low", 4, 9, 5, "55333 keep 5 5", 3, players=["Ann", "Bob"], **BAR)
    correction = corrected(table.record, 0, "score 12")
    assert not correction.needs_drop and not correction.missing
    assert lines(correction.record) == [
        *("Ann: 12", "Bob: 9"),
        *("Ann: leads", "Ann: 5", "Bob: 5 5 3 3 3 keep 5 5", "Ann: 3"),
    ]
    table.correct(correction)
    assert "leads" not in write_record(corrected(table.record, 0, "score 4").record)


def test_a_correction_stored_by_the_release_still_drops_what_it_dropped_then():
    table = real("low", 4, 9, 5, 3, 7, **BAR)
    table.redo(Change("correction", ("score 12",), turn=0, dropped=3))
    assert lines(table.record) == ["Ann: 12", "Bob: 9"]


def test_comings_keep_their_places():
    table = real("low", 4, 6, chips=5)
    table.apply(table.check_join(Player("Cat")))
    for points in (1, 2, 3):
        table.enter(f"score {points}")
    table.apply(table.check_game_over())
    whole = corrected(table.record, 1, "score 4", ["score 9", "score 2"])
    assert lines(whole.record)[2:] == [
        *("Ann: 9", "Bob: 2", "Cat: joins"),
        *("Bob: 1", "Cat: 2", "Ann: 3", "game over"),
    ]


@pytest.mark.parametrize(
    ("index", "words"), [(0, "2 2 2 3 3 box threes"), (2, "2 3 3 3 3 box twos")]
)
def test_two_boxes_are_swapped_from_either_end(index, words):
    turns = ["2 2 2 3 3 box twos", "score 5 box choice", "2 3 3 3 3 box threes", "score 1 box ones"]
    correction = corrected(real("yacht", *turns).record, index, words)
    assert [(turn.end.box, turn.end.points) for turn in correction.record.turns[::2]] == [
        ("threes", 6),
        ("twos", 2),
    ]
    assert not correction.dropped and len(correction.rescored) == 1


def test_a_bare_score_that_cannot_move_box_is_not_guessed():
    table = real("yacht", "score 8 box twos", "score 5 box choice", "score 9 box threes")
    assert corrected(table.record, 0, "score 6 box threes").missing.state.seat == 0
    with pytest.raises(IllegalMove, match="cannot be swapped"):
        corrected(table.record, 2, "score 4 box twos")
