import csv
import io
import random
import struct
import zipfile

import openpyxl
import pytest

from threes.errors import RecordError, SettingError
from threes.games import GAMES
from threes.record.read import read_record
from threes.record.text import MAX_BYTES
from threes.record.write import write_record
from threes.sheets.archive import Archive, zipped
from threes.sheets.read import game_in_file, games_in
from threes.sheets.sheet import Given
from threes.sheets.write import csv_bytes

PLAIN = "Round,Zoë,Bob / 1,8,5 / 2,4,9 / 3,0,7"
RECORD = "game = push\nplayers = Ann, Bob\nAnn: 6 1 bank\n"


def found(sheet, game="low", cells=None, name="night.csv", **settings):
    data = sheet.replace(" / ", "\n").encode() if isinstance(sheet, str) else sheet
    return list(games_in(data, name, Given(game and GAMES[game], settings, cells)))


def read(sheet, game="low", **given):
    (record,) = found(sheet, game, **given)
    if isinstance(record, RecordError):
        raise record
    return record


def fault(sheet, game="low", **given):
    with pytest.raises(RecordError) as caught:
        read(sheet, game, **given)
    return str(caught.value)


def turns(record):
    return [(record.header.players[turn.seat], turn.end.points) for turn in record.turns]


def workbook(*tabs, **named):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in {**{f"Sheet{n}": rows for n, rows in enumerate(tabs)}, **named}.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


ROWS = [["Round", "Zoë", "Bob"], [1, 8, 5], [2, 4.0, "9"], [3, 0, 7]]


def test_a_sheet_is_the_record_that_one_would_type():
    assert write_record(read("Round,Ann,Bob / 1,8,5 / 2,4,9")) == (
        "format = 1\ngame = low\nplayers = Ann, Bob\nrounds = 2\nlead = same\nreal-dice = yes\n\n"
        "Ann: score 8\nBob: score 5\nAnn: score 4\nBob: score 9\n"
    )


@pytest.mark.parametrize(
    "sheet",
    [
        "Zoë,Bob / 8,5 / 4,9 / 0,7",
        ",Zoë,Bob / 1,8,5 / 2,4,9 / 3,0,7 / Total,12,21",
        ",Zoë,Bob / ,8,5 / ,4,9 / ,0,7 / TOTAL:,12,21",
        "#,Zoë,Bob / 1.,8,5 / 2.,4,9 / 3.,0,7 / ,12,21",
        "Zoë,Bob / 8,5 / 4,9 / 0,7 /  / 12,21",
        "Round,Zoë,Bob / Total,12,21 / 1,8,5 / 2,4,9 / 3,0,7",
        "Round,Zoë,Bob / 1,8,5 / 2,12,14 / 3,12,21 / Total,12,21",
        "Round,Zoë,Bob / 3,0,7 / 2,4,9 / 1,8,5",
        "Player,Zoë,Bob / Round 1,8,5 / Round 2,4,9 / Round 3,0,7",
        "Round,Zoë,Bob / First,8,5 / Second,4,9 / Third,0,7",
        "Kierros,Zoë,Bob / 1,8,5 / 2,4,9 / 3,0,7 / Total,12,21",
        ",Round,Zoë,Bob / 0,1,8,5 / 1,2,4,9 / 2,3,0,7",
        "Zoë,Bob,Round / 8,5,1 / 4,9,2 / 0,7,3",
        "Round,Zoë,Bob,Notes / 1,8,5,tea at 5 / 2,4,9 / 3,0,7,moon!",
        "Round,Zoë,Total,Bob,Total / 1,8,8,5,5 / 2,4,12,9,14 / 3,0,12,7,21",
        "Round,Zoë,Bob / ,pts,pts / 1,8,5 / 2,4,9 / 3,0,7",
        f"Friday, at Gran's, with cake / Year,2024 /  / {PLAIN} / ,, / Winner,Zoë",
        f"Game: Friday / Players,, / {PLAIN} / Total,12,21 / Per round,4,7",
        f"sep=, / {PLAIN} /  / Played at the cabin",
        ",,, / ,Round,Zoë,Bob, / ,1,8,5, /  / ,2,4,9, / ,3,0,7,",
        '"Round", "Zoe\u0308 ", "Bob" / "1", "８", "5.0" / 2, +4, 9.00 / 3, 0, 7E+00',
        "Dice, Friday / Runde;Zoë;Bob / 1;8,0;5,0 / 2;4,0;9,0 / 3;0,0;7,0",
        "Zoë,8,4,0 / Bob,5,9,7",
        "Game night, Friday /  / Zoë,8,4,0 / Bob,5,9,7 /  / Good game",
        "Game night / Zoë,8,4,0,12 / Bob,5,9,7,21",
        "Game night,2024 / Name,1,2,3,Total / Zoë,8,4,0,12 / Bob,5,9,7,21",
        "R3,R2,R1,Name / 0,4,8,Zoë / 7,9,5,Bob",
        "#,Name,R1,R2,R3 / 1,Zoë,8,4,0 / 2,Bob,5,9,7",
        ",1,2,3 / Zoë,8,4,0 / Bob,5,9,7",
        "Round,1,2,3 / Zoë,8,4,0 / Bob,5,9,7",
        "Game night / ,R1,R2,R3,Sum,Rank / Zoë,8,12,12,12,1 / Bob,5,14,21,21,2",
        "Player,First,Second,Third / Zoë,8,4,0 / Bob,5,9,7",
        *(PLAIN.replace(",", mark) for mark in ";\t"),
        *(
            PLAIN.replace(" / ", end).replace(",", "\t").encode(encoding)
            for end, encoding in [
                ("\r\n", "utf-8-sig"),
                ("\r\n", "utf-16"),
                ("\n", "utf-16-be"),
                ("\r\n", "cp1252"),
                ("\r", "utf-8"),
            ]
        ),
        pytest.param(workbook(ROWS), id="xlsx"),
        pytest.param(workbook([["Read me"]], [[], *([None, *row] for row in ROWS)]), id="tabs"),
        pytest.param(workbook([*ROWS, ["Total", "=SUM(B2:B4)", "=SUM(C2:C4)"]]), id="formulas"),
    ],
)
def test_every_way_of_keeping_a_sheet_gives_the_same_game(sheet):
    assert write_record(read(sheet)) == write_record(read(PLAIN))


def test_random_sheets_in_random_shapes():
    rng = random.Random(1)
    for _ in range(300):
        names = rng.sample(["Ann", "Bob", "X", "Player 2", "李", "-Cy", "O'Neil", "Max"], k=3)
        scores = [[rng.randrange(4, 31) for _ in names] for _ in range(rng.randint(1, 6))]
        sums = [[sum(c) for c in zip(*scores[: n + 1], strict=True)] for n in range(len(scores))]
        cells, total = rng.choice(["turns", "totals"]), rng.random() < 0.5
        label = rng.choice(["{}", "Round {}", "R{}"])
        rows = [[rng.choice(["Round", None]), *names]]
        for n, row in enumerate(scores if cells == "turns" else sums, 1):
            rows.append([label.format(n), *row])
        rows += [["Total", *sums[-1]]] if total else []
        rows = list(zip(*rows, strict=True)) if rng.random() < 0.5 else rows
        sheet = csv_bytes([["Our night"], [], *rows][rng.randrange(3) :])
        record = read(sheet, cells=None if total else cells)
        assert turns(record) == [pair for row in scores for pair in zip(names, row, strict=True)]


def test_a_race_has_turns_with_nothing_and_turns_not_yet_played():
    record = read("Ann,Bob / -,X / bust,0 / 12,9 / 7,5 / 4,", "push")
    assert [points for _, points in turns(record)] == [0, 0, 0, 0, 12, 9, 7, 5, 4]
    assert (record.state.seat, record.state.finished) == (1, False)
    running = read("Ann,Bob / 10,- / -,8 / 25,0 / 25,20", "push", cells="totals")
    assert [points for _, points in turns(running)] == [10, 0, 0, 8, 15, 0, 0, 12]
    assert read("Ann,Bob / 12,9 / 9,-", "push", target=20).state.winners == (0,)


def test_numbered_rounds_that_are_empty_are_still_to_play():
    record = read("Round,Ann,Bob / 1,8,5 / 2,4, / 3,,")
    assert (record.header.rules.rounds, record.state.seat, record.state.finished) == (3, 1, False)
    assert read("Round,Ann,Bob / 1,8,").header.players == ("Ann", "Bob")


def test_house_rules_apply():
    assert turns(read(PLAIN, lead="rotate"))[2:4] == [("Bob", 9), ("Zoë", 4)]
    assert not read(PLAIN, rounds="5").state.finished
    assert read("Name,Score / Ann,8 / Bob,5", lead="same").state.winners == (1,)
    for total in ("11", "31"):
        sheet = f"Turn,Ann,Bob / 1,8,5 / 2,4,6 / Total,12,{total}"
        assert read(sheet, "push", head_start="Bob: 20").state.scores == (12, 31)
    started = "Turn,Ann,Bob / Head start,,20 / 1,8,25 / 2,12,31"
    assert turns(read(started, "push", cells="totals"))[1] == ("Bob", 5)


def test_a_tie_is_rolled_off_in_a_row_of_its_own():
    record = read("Round,A,B,C / 1,5,9,2 / 2,3,1,6 / Roll-off,7,-,4 / Total,8,10,8")
    assert (record.state.winners, record.state.scores) == ((2,), (8, 10, 8))
    assert read("A,B / 5,5 / 9,3", rounds=1).state.winners == (1,)
    assert read("#,A,B / 1,5,5 / Roll-off,2,3 / 2,9,3", chips=5).state.chips == (5, 5)
    assert "'Roll-off' must come first" in fault("#,A,B / 1,5,5 / 2,9,3", chips=5)


def test_scores_can_fall_where_the_rules_let_them():
    wiped = read("Ann,Bob / 20,8 / 0,8 / 7,19", "two-dice-pig", cells="totals")
    assert turns(wiped)[2::2] == [("Ann", -20), ("Ann", 7)]
    assert read("Ann,Bob / 20,8 / -20,0", "two-dice-pig").state.scores == (0, 8)
    sheet = "#,Ann,Bob / 1,4,9 / 2,-5,-5 / 3,6,2 / Total,6,6"
    assert read(sheet, "push", bust="penalty").state.scores == (6, 6)


@pytest.mark.parametrize("thousand", ['"1,000"', "1.000", "1\u202f000", "1'000", '"1,000.00"'])
def test_thousands(thousand):
    assert read(f"Ann,Bob / {thousand},Farkle", "farkle").state.scores == (1000, 0)


YACHT = (
    "Box,Ann,Bob / Aces,3,1 / 2s,6,4 / Threes,9,X / Fours,12,8 / Fives,15,10 / 6's,18,12 / "
    "Subtotal,63,35 / Bonus,{bonus},0 / Full House,16,0 / 4 of a kind,24,- / Small straight,0,0 / "
    "Big straight (30),30,30 / Chance,22,19 / YACHT,0,50 / Total,{total},134"
)


def test_in_yacht_the_rows_are_boxes():
    classic = YACHT.format(bonus="", total=155)
    assert read(classic, "yacht").state.scores == (155, 134)
    modern = YACHT.format(bonus=35, total=190)
    assert read(modern, "yacht", scoring="modern").state.winners == (0,)
    side = csv_bytes(zip(*csv.reader(classic.split(" / ")), strict=True))
    assert read(side, "yacht").state.scores == (155, 134)
    begun = read(",Ann,Bob / Ones,,2 / Twos,6, / Yacht,50,", "yacht")
    assert turns(begun) == [("Ann", 6), ("Bob", 2), ("Ann", 50)]


@pytest.mark.parametrize(
    ("sheet", "game", "words"),
    [
        ("Round,Ann,Bob / 1,8,5 / 2,4,nine", "low", "cell C3: 'nine' is not a score"),
        ("Title /  / Ann,8,4 / Bob,#REF!,9", "low", "cell B4: '#REF!' is not a score"),
        ("Ann,Bob / 8,oops", "low", "cell B2: 'oops' is not"),
        ("Ann,Bob / oops,8 / 4,9", "low", "cell A2: 'oops' is not"),
        ("Round,Ann,Bob / 1,8,5 / 2,oops,oh", "low", "cell B3: 'oops' is not"),
        ("Ann,Bob / 8,5.5", "low", "cell B2: A score is a whole number"),
        ("Ann,Bob / 8,5.000", "push", "cell B2: 5.000 may be 5 or 5000"),
        ("Ann,Bob / 8,31 / 2,3", "low", "cell B2: A turn scores 0 to 30, not 31"),
        ("Ann,Bob / 8,- / 2,3", "low", "cell B2: '-' is not a score in Five-dice"),
        ("Ann,Bob / 9,7 / 8, / 2,3", "push", "cell B3: Bob has no score here"),
        ("Round,Ann,Bob / 1,,5", "push", "cell B2: Ann has no score here"),
        ("Round,Ann,Bob / 1,8,5 / 2,, / 3,2,1", "push", "cell B3: Ann has no score here"),
        ("Ann,Bob / 100,5", "push", "cell B2: The game is over before this turn. It is played"),
        ("Ann,Bob / 8,5,7", "low", "cell C2: This score is under nobody's name"),
        ("Ann,ANN / 8,5", "low", "cell B1: Two players are called"),
        ("Zoë,B\x1b[2J / 8,5", "low", r"cell B1: A name may not hold control characters: 'B\x1b"),
        ("#,Ann,Bob / 1,8,5 / 3,4,9", "low", "cell A3: There is no round 2"),
        ("#,Ann,Bob / 1,8,5 / 1,4,9", "low", "cell A3: Round 1 is here twice"),
        ("#,Ann,Bob / 1,8,5 / Extra,2,2 / 2,4,9", "low", "cell A3: 'Extra' is neither"),
        ('#,Ann,Bob,Notes / 1,8,5,"oh / 2,4,9', "low", "cell D2: This cell opens a quote"),
        (f"{PLAIN} / Total,12,22", "low", "cell C5: Bob's total is 22, but the cells add up to 21"),
        (f"{PLAIN} / Total,12,7", "low", "Bob's total is 7, but as turns' scores"),
        ("Ann,Bob / 1,2 / 5,2 / 9,6 / 12,8", "low", "--cells"),
        ("#,Ann,Bob / 1,10,- / 2,-,8 / 3,25,12 / 4,31,20", "push", "--cells"),
        ("#,Ann,Bob / 1,10,5 / 2,0,9 / 3,22,0 / 4,30,18", "push", "--cells"),
        ("#,Ann,Bob / 1,8,5 / 2,12,14 / 3,19,16", "low", "--cells"),
        ("Ann,Bob / 20,15 / 35,22", "low", "cell A3: A turn scores 0 to 30, not 35. The cells may"),
        (",Ann,Bob / Mon,8,5 / Tue,4,9", "low", "cell A1: The names may run along the top or"),
        (",Ann,Bob / Ones,3,1 / Pair,6,4", "yacht", "cell A3: There is no box 'pair'"),
        (",Ann,Bob / Ones,3,1 / Aces,2,4", "yacht", "cell A3: The box ones is already filled"),
        (",Ann,Bob / Ones,3,7", "yacht", "cell C2: ones can score"),
        (
            ",Ann,Bob / Ones,3,1 / Twos,4, / Fours,4,8 / Fives,5,",
            "yacht",
            "cell C3: Ann has filled a box out of turn",
        ),
        (YACHT.format(bonus=35, total=""), "yacht", "cell B9: Ann's bonus is 0 under these rules"),
        (PLAIN, "yacht", "cell A2: In Yacht, each row is headed by a box"),
        (PLAIN, "poker-dice", "type it in as a record"),
        (PLAIN, None, "--game"),
        ("Round,Ann,Bob", "low", "no names here with scores"),
        ("1,8,5 / 2,4,9", "low", "no names here with scores"),
        ("", "low", "It is empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "low", "Only CSV, TSV and .xlsx"),
    ],
)
def test_a_fault_names_its_cause_and_its_cell(sheet, game, words):
    assert (told := fault(sheet, game)).startswith("night.csv") and words in told


def test_the_flag_and_the_total_must_agree():
    assert "Zoë's total is 12" in fault(f"{PLAIN} / Total,12,21", cells="totals")
    assert "cell B3: Zoë goes from 8 to 4. A turn scores" in fault(PLAIN, cells="totals")
    with pytest.raises(SettingError, match="turns, totals or games"):
        Given(cells="sums")


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Ann,Bob / 8,5 / 4,9 / 12,14", "read as the total"),
        ("Ann,Bob,Snack / 8,5,tea / 4,9,cake", "'Snack' is left out: it has no scores"),
        ("Ann,Bob / 10,5 / 14,9", "not running totals"),
        ("Ann,Bob / 5,288", "Cell B2: 288 in one turn is very unlikely"),
    ],
)
def test_what_is_taken_on_trust_is_said(sheet, words):
    assert words in str(read(sheet, "push").notes.warning)
    assert read(PLAIN).notes.warning is None


def test_a_file_is_told_by_what_it_holds():
    assert read(RECORD, None).state == read_record(RECORD).state
    assert "its own game and rules" in str(read(RECORD, "low").notes.warning)
    assert read(PLAIN, name="standard input").state.finished
    assert "--game" in fault(PLAIN, None, name="night.txt")
    assert "line 2: No players" in fault("game = push / Ann: 4, 5", "push", name="a.threes")


def test_a_workbook_has_a_game_on_each_tab(tmp_path):
    bad = [["Ann", "Bob"], [1, "=A2+1"]]
    first, second, third = found(workbook(ROWS, ROWS[:2], Sunday=bad), name="a.xlsx")
    assert (first.state.scores, second.state.scores) == ((12, 21), (8, 5))
    assert str(third).startswith("a.xlsx, tab 'Sunday', cell B2: This formula has no saved value")
    (path := tmp_path / "a.xlsx").write_bytes(workbook(ROWS, ROWS))
    with pytest.raises(RecordError, match="more than one game"):
        game_in_file(path, Given(GAMES["low"]))
    path.write_bytes(workbook(bad, ROWS))
    assert "Left out" in str(game_in_file(path, Given(GAMES["low"])).notes.warning)
    assert "whole number" in fault(workbook([["Ann", "Bob"], [1.125, 2]]), "push")


def test_a_zip_of_records_is_read_past_a_damaged_one():
    files = [("a.threes", "game = push\nwhat"), ("__MACOSX/._b.threes", "\0"), ("b.threes", RECORD)]
    damaged, sound = found(zipped(files), None, name="all.zip")
    assert str(damaged).startswith("all.zip, a.threes, line 2") and sound.state.scores == (7, 0)


def changed(data, part, change):
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    return zipped({**parts, part: change(parts[part])}.items())


def test_what_is_too_large_or_damaged_is_refused():
    book, tab = workbook(ROWS), "xl/worksheets/sheet1.xml"
    assert "at most 5 MB" in fault(b"1," * MAX_BYTES)
    assert "at most 50,000 cells" in fault(b"Ann,Bob\n" + b"1,2\n" * 30_000)
    swollen = changed(book, tab, lambda xml: xml + b" " * MAX_BYTES)
    assert "unpack to at most 5 MB" in fault(swollen)
    size = struct.pack("<I", zipfile.ZipFile(io.BytesIO(swollen)).getinfo(tab).file_size)
    assert "damaged" in fault(swollen.replace(size, struct.pack("<I", 1000)))
    far = changed(book, tab, lambda xml: xml.replace(b'<row r="4"', b'<row r="999999999"'))
    assert "at most 50,000 cells" in fault(far)
    entity = changed(book, tab, lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml)
    assert "not a workbook that can be read" in fault(entity)
    assert "damaged" in fault(book[: len(book) // 2])


def test_one_long_text_shared_by_many_cells_is_refused():
    book = Archive(workbook([["x"] * 20] * 10))
    parts = {name: book.read(name).decode() for name in book.names}
    tab, types = "xl/worksheets/sheet1.xml", "[Content_Types].xml"
    parts[tab] = parts[tab].replace('"inlineStr"><is><t>x</t></is>', '"s"><v>0</v>')
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/>'
    parts[types] = parts[types].replace("</Types>", f"{listed}</Types>")
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{space}"><si><t>{"a b " * 8000}</t></si></sst>'
    assert "far more text" in fault(zipped(parts.items()))


def test_any_jumble_of_cells_is_a_game_or_a_clear_fault():
    rng = random.Random(2)
    words = ["", "", "Ann", "Bob", "Round", "Total", "Ones", "Bonus", "Roll-off", "Head start", "-"]
    words += ["Name", "R1", "Score", "0", "1", "2", "5", "5", "12", "-3", "1e99", "=A1", "Notes"]
    games = 0
    for _ in range(1500):
        width = rng.randint(1, 4)
        rows = [rng.choices(words, k=width) for _ in range(rng.randint(1, 5))]
        rows = [["Round", "Ann", "Bob"][-width:], *rows][rng.randrange(2) :]
        game, cells = rng.choice(list(GAMES)), rng.choice([None, "totals"])
        (one,) = found(" / ".join(map(",".join, rows)), game, cells)
        if not isinstance(one, RecordError):
            games += 1
            assert read_record(write_record(one)).state == one.state
    assert games > 20


def farkles(ann, total="", bob="500 50 50 50 50"):
    rows = (
        f"{n},{a},{b}" for n, (a, b) in enumerate(zip(ann.split(), bob.split(), strict=True), 1)
    )
    return " / ".join(["Turn,Ann,Bob", *rows, *([f"Total,{total},700"] if total else [])])


RUNNING = "500 550 600 650 700"


@pytest.mark.parametrize(
    ("sheet", "score"),
    [
        (farkles("1500 0 x farkle 100", 600), 600),
        (farkles("1500 0 0 -1000 100", 600), 600),
        (farkles("600 0 0 -1000 500", 500), 500),
        (farkles("1500 1500 1500 500 600", 600, RUNNING), 600),
        (farkles("1500 - - - 600", 600, RUNNING), 600),
        (farkles("1500 1600 - - -", 600, RUNNING), 600),
    ],
)
def test_a_sheet_may_show_a_third_farkles_cost_or_leave_it_to_the_total(sheet, score):
    assert read(sheet, "farkle", three_farkles=1000).state.scores == (score, 700)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (
            farkles("1500 1500 1500 1500 1600", 1600, RUNNING),
            "third farkle in a row, which costs 1,000",
        ),
        (farkles("1500 0 -1000 50 50", 600), "none is due"),
        (farkles("1500 0 0 0 200", 1700), "cells add up to 700"),
        (farkles("1500 1500 1500 500 600", bob=RUNNING), "--cells"),
    ],
)
def test_a_sheet_that_has_the_penalty_wrong_or_may_be_totals_is_queried(sheet, cause):
    assert cause in fault(sheet, "farkle", three_farkles=1000)
