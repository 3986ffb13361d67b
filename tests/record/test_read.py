import codecs
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import FIXTURES, RECORDS
from threes.errors import RecordError
from threes.record.model import Proof
from threes.record.read import load_record, read_record
from threes.record.text import MAX_BYTES, decoded
from threes.record.write import write_record

PUSH = "game = push\nplayers = Zoë, Bob\n"
LOW = "game = low\nplayers = Zoë, Bob\n"
YACHT = "game = yacht\nplayers = Zoë, Bob\n"
PLAIN = PUSH + "safety = 30\nsafety-on = score\nZoë: 6 1 bank\nBob: 4 3\nZoë: 5\n"


def same_game(text, plain=PLAIN):
    found, expected = read_record(text), read_record(plain)
    return (found.header, found.state) == (expected.header, expected.state)


@pytest.mark.parametrize(
    "data",
    [
        *(
            PLAIN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace("\n", "\r\n\r\n").rstrip().encode(),
        PLAIN.replace(" ", "\t").encode(),
        PLAIN.replace(" ", "\xa0").encode("cp1252"),
        unicodedata.normalize("NFD", PLAIN).encode(),
        (PLAIN + "\x1a").encode(),
    ],
)
def test_it_reads_what_editors_save(data):
    assert same_game(decoded(data))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("game", "Christmas: the rematch\nDate: 2026-12-25\nFamily night: 2026\n\nGAME"),
        ("safety-on =", "Safety On:"),
        ("safety-on", "safety_on"),
        ("Zoë, Bob", "Zoë; Bob;"),
        ("Zoë: 6 1 bank", "ZOE\u0308 : 6, 1, Stop  # so = far: good"),
        ("6 1 bank", "61 hold"),
        ("6 1 bank", "⚅⚀ bank"),
        ("6 1 bank", "score 7"),
    ],
)
def test_it_reads_what_people_type(old, new):
    assert same_game(PLAIN.replace(old, new, 1))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (LOW + "Zoë: 31564 keep 31 / 2,6,3 keep 3,2 / 5 keep 5", LOW + "Zoë: score 8"),
        (LOW + "Zoë: 31564 keep 3156 / 4 keep all\nBob:", LOW + "Zoë: score 16"),
        (
            YACHT + "Zoë: 12345 keep all box Little Straight",
            YACHT + "Zoë: 12345 box little-straight",
        ),
        (YACHT + "Zoë: 12346 keep none / 11111 box yacht", YACHT + "Zoë: score 50 box yacht"),
        (PUSH + "bust = penalty\nZoë: score −2", PUSH + "bust = penalty\nZoë: 3"),
        (PUSH + "Zoë: bust\nBob: 4 3 Bust!", PUSH + "Zoë: score 0\nBob: 4 3"),
        (PUSH + "bust = penalty\nZoë: 6 6 3 bust", PUSH + "bust = penalty\nZoë: 6 6 3"),
    ],
)
def test_turns_have_several_spellings(typed, plain):
    assert same_game(typed, plain)


def test_a_player_may_be_called_like_a_setting():
    record = read_record("game: push\nplayers: Target, Seed\nTarget: 5 bank\nSeed: 4")
    assert (record.state.scores, record.state.turn_total, record.header.seed) == ((5, 0), 4, None)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("targit: 50\n" + PUSH, 1, "no setting 'targit'"),
        ("max rols: 3\n" + PUSH, 1, "Did you mean 'max-rolls'"),
        ("Bob: 4 5 bank\n" + PUSH, 1, "Settings come first"),
        (PUSH + "target = 50\ntarget = 60", 4, "already set on line 3"),
        (PUSH + "penalty = 5\nZoë: 4", 3, "only with bust = penalty"),
        (PUSH + "Zoë: 4 bank\ntarget = 50", 4, "Settings come first"),
        (PUSH + "Zoë: 4\n\nBob: 4 bank", 3, "unfinished"),
        (PUSH + "bots = Cy: easy", 3, "not among the players"),
        (PUSH + "Zoë:\nBob: 4 bank", 3, "unfinished"),
        (PUSH + "Cy: 4 bank", 3, "'Cy' is not at this table"),
        (PUSH + "what a night", 3, "neither a setting"),
        (PUSH + "Zoë: bank", 3, "starts with a roll"),
        (PUSH + "Zoë: 4 3 bank", 3, "cannot follow"),
        (PUSH + "Zoë: 4 bnak", 3, "Did you mean 'bank'"),
        (PUSH + "Zoë: 4 score 5", 3, "whole turn"),
        (PUSH + "Zoë: score 1.5", 3, "not a move"),
        (PUSH + "Zoë: score 10001", 3, "0 to 10,000"),
        (PUSH + "Zoë: score -1", 3, "0 to 10,000"),
        (PUSH + "Zoë: score " + "9" * 5000, 3, "not a score"),
        (PUSH + "Zoë: score 100\nBob: 4", 4, "game is over"),
        (PUSH + "format = 3", 3, "newer Threes"),
        (PUSH + "bots = Bob: evil.py:run", 3, "bots lists players"),
        (LOW + "Zoë: 1 2 4 5 6 keep 1 1", 3, "no other 1"),
        (LOW + "Zoë: 1 2 4 5 6 / 1 2 4 5", 3, "Keep at least one"),
        (LOW + "Zoë: score 31", 3, "0 to 30"),
        (LOW.replace("low", "midnight") + "Zoë: score 3", 3, "0, or 4 to 24"),
        (YACHT + "Zoë: score 7 box fours", 3, "fours can score"),
        (YACHT + "Zoë: 12345 box ones\nBob: 12345 box ones\nZoë: 12345 box ones", 5, "already"),
        ("game = push\nplayers = Ann, ANN", 2, "Two players"),
        ("game = push\nplayers = Ann,, Bob", 2, "1 to 40"),
        ("game = push\nplayers = A\x1b[31m", 2, r"control characters: 'A\\x1b"),
        ("game = push\nplayers = " + ",".join("ABCDEFGHIJKLM"), 2, "1 to 12"),
        ("players = Ann\ngame = poker", 2, "no game 'poker'"),
        ("players = Ann\nAnn: 4", 2, "game is not named"),
        ("game = push\nAnn: 4", 2, "No players"),
    ],
)
def test_a_fault_names_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(range(256)), "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
        (b"#" * (MAX_BYTES + 1), "5 MB"),
    ],
    ids=["bytes", "png", "large"],
)
def test_what_is_not_a_record_is_refused_unread(data, cause):
    with pytest.raises(RecordError, match=cause):
        decoded(data)


def test_format_1_keeps_opening_and_is_written_back_whole():
    record = load_record(path := FIXTURES / "format-1.threes")
    header, state = record.header, record.state
    assert (header.bots, header.real_dice, header.seed) == ((None, "folk"), True, 7)
    assert header.proof == Proof("0123456789abcdef", ("aa", "bb"), "cc")
    assert (state.scores, state.chips, state.pot, state.kept) == ((8, 9), (3, 1), 2, (1, 3, 3))
    assert write_record(record) == path.read_text(encoding="utf-8")


def test_titles_and_comments_survive_saving():
    text = "Family night\n# one\ngame = push # two\nplayers = A\n# three\nA: 3 # four\n# five"
    written = write_record(read_record(text))
    assert all(
        f"# {note}" in written for note in ("Family night", "one", "two", "three", "four", "five")
    )
    assert write_record(read_record(written)) == written


PIECES = [
    *"0123679/,;:=# \n\r\t-\x00\x1b²٣⚂é",
    "keep",
    "all",
    "none",
    "box",
    "score",
    "bank",
    "Ann",
]
EDITS = st.lists(
    st.tuples(st.integers(0, 200), st.integers(0, 4), st.sampled_from(["", *PIECES])), max_size=4
)


@settings(max_examples=1500)
@given(st.sampled_from([case["record"] for case in RECORDS]), EDITS)
def test_a_mangled_record_is_refused_or_reads_back(text, edits):
    for place, cut, piece in edits:
        text = text[: place % len(text)] + piece + text[place % len(text) + cut :]
    try:
        record = read_record(decoded(text.encode()))
    except RecordError as error:
        assert "\x1b" not in str(error) and "\n" not in str(error)
    else:
        assert same_game(write_record(record), text)


@settings(max_examples=300)
@given(st.binary(max_size=60), st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE]))
def test_random_bytes_are_refused(data, mark):
    with pytest.raises(RecordError):
        read_record(decoded(mark + data))


def test_stand_keeps_the_whole_hand():
    top = "game = poker-dice\nplayers = A, B\nA: a a k 9 10"
    assert read_record(f"{top} stand").state == read_record(f"{top} keep all").state
