"""What a row or a column is shows in its figures and its place, whatever it is called."""

import random
from datetime import datetime
from itertools import accumulate

import pytest

import threes
from tests.sheets.test_read import fault, found, read, turns, workbook
from threes.errors import RecordError, SettingError
from threes.sheets.write import csv_bytes

MAY_3 = datetime(2026, 5, 3)
ANN_AND_BOB = {"Ann": 19, "Bob": 16}
ROWS = [["Round", "Ann", "Bob"], [1, 8, 5], [2, 4, 9]]
TWO = "Round,Ann,Bob / 1,8,5 / 2,4,9"


def scores(record):
    return dict(zip(record.header.players, record.state.scores, strict=True))


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Leg,Ann,Bob / 1,8,5 / 2,4,9 / 3,7,2", "'Leg' numbers the rows"),
        ("Kör,1,2,3 / Ann,8,4,7 / Bob,5,9,2", "'Kör' numbers the rows"),
        ("Ann,Bob,Difference / 8,5,3 / 4,9,5 / 7,2,5", "'Difference' is left out: it is the"),
        ("Total,Ann,Bob / 13,8,5 / 13,4,9 / 9,7,2", "'Total' is left out: it is the others' sum"),
        ("Ann,Summe,Bob,Summe / 8,8,5,5 / 4,12,9,14 / 7,19,2,16", "it is a running total"),
        (
            "局,Ann,Bob / 第1局,8,5 / 第2局,4,9 / 第3局,7,2 / 合計,19,16",
            "'合計' is read as the total",
        ),
        ("#,Ann,Bob / 1,8,5 / 2,4,9 / Osa,12,14 / 3,7,2", "'Osa' is left out: it adds up"),
        (",1,2,3,Platz / Ann,8,4,7,2 / Bob,5,9,2,1", "'Platz' is left out: it ranks"),
        ("Round,Ann,Bob,Sieger / 1,8,5,Bob / 2,4,9,Ann / 3,7,2,Bob", "'Sieger' is left out"),
        ("Ann,Bob,Ann wins / 8,5,0 / 4,9,1 / 7,2,0", "'Ann wins' is left out: it is a count"),
        ("Target,50 / Ann,Bob / 8,5 / 4,9 / 7,2", "B1 is left out"),
        ("|Ann|Bob| / |---|---| / |8|5| / |4|9| / |7|2| / |19|16|", "read as the total"),
    ],
)
def test_what_is_not_a_score_is_left_out_and_said(sheet, said):
    record = read(sheet)
    assert scores(record) == ANN_AND_BOB and said in str(record.notes.warning)


@pytest.mark.parametrize("name", ["Suma", "Ronda", "Leg", "Max", "Sum", "Tot", "May", "Win", "李"])
def test_any_name_can_be_a_player(name):
    for sheet in (
        f"Round,Ann,{name},Bob / 1,8,2,5 / 2,4,1,9 / 3,7,3,2",
        f"Ann,{name},Bob / 8,2,5 / 4,1,9 / 7,3,2",
        f"Round,{name},Ann,Bob / 1,1,8,5 / 2,2,4,9 / 3,3,7,2",
        f"Ann,8,4,7 / {name},1,2,3 / Bob,5,9,2",
    ):
        assert scores(read(sheet)) == {**ANN_AND_BOB, name: 6}


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Ann,Bob,Leg / 8,5,1 / 4,9,2 / 7,2,3", "the rounds' numbers"),
        ("Leg,Ann,Bob / 2,4,9 / 1,8,5 / 3,7,2", "the rounds' numbers"),
        ("Ann,Bob,Ero / 8,5,3 / 4,9,5 / 7,2,5", "the others' difference"),
        ("Ann,Ero,Bob / 8,3,5 / 4,5,9 / 7,5,2", "the others' difference"),
        ("Suma,Ann,Bob / 13,8,5 / 13,4,9 / 9,7,2", "the others' sum"),
        ("Ann,Bob,Total / 8,5,13 / 4,9,14 / 7,2,9", "hardly a name"),
        ("Tag,Ann,Bob / Mo,8,5 / Di,4,9 / Mi,7,2", "along the top or down the side"),
    ],
)
def test_what_may_be_a_player_is_asked_about(sheet, cause):
    assert cause in fault(sheet) and "--players" in fault(sheet)
    assert scores(read(sheet, players="ann, Bob")) == ANN_AND_BOB


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Mum,Dad,Kid / 8,5,12 / 4,9,3 / 11,7,6 / 23,21,22", "total, which is 23, 21, 21"),
        ("Mum,8,4,11,23 / Dad,5,9,7,21 / Kid,12,3,6,22", "total, which is 23, 21, 21"),
        ("Ann,Bob / 8,5 / 4,9 / 12,15", "looks like the others' total"),
        ("Ann,Bob / 19,16 / 8,5 / 4,9 / 7,2", "looks like the others' total"),
        ("Ann,Bob / 8,5 / 4,9 / 12,14 / 7,2 / 19,16", "adds up the rows before it"),
        (f"{TWO} / ,12,15", "Bob's total is 15"),
        (f"{TWO} / Yhteensä,12,15", "Bob's total is 15"),
        (f"{TWO} / 1,3,3 / 2,6,1", "Round 1 is here twice"),
        (f"{TWO} / Round,Cy,Di / 3,3,3", "'Cy' is not a score"),
        ("Ann,Bob / 8,5 /  / Cy,Di / 4,9 / 7,2", "These figures come before the names"),
        ("Ann,Bob / 8,5 / 4,9 /  / Cy,Di / 7,2", "'Cy' is not a score"),
        ("Ann,Bob / 1,5 / 2,9 / 3,4", "'Ann' may be a player"),
        ("Ann,Bob,Écart / 8,5,3 / 4,9,5 / 7,2,4", "'Écart' may be a player"),
        ("Ann,Bob,Winner / 8,5,Bob / 4,9,Ann", "a round, or a whole game"),
        ("Date,Ann,Bob,Winner / 2026-05-03,8,5,Ann / 2026-05-04,4,9,Ann", "'Ann' did not win"),
        ("Ann,Bob,,Cy,Di / 8,5,,3,9 / 4,9,,7,1", "as if in another game"),
        ("Date,Game,Ann,Bob / 2026-05-03,Pig,8,5 / 2026-05-04,Low,4,9", "a game of Pig"),
        ("Game,Ann,Bob / 1,48,35", "only if that game is of one round"),
    ],
)
def test_what_cannot_be_told_is_refused_by_its_cause(sheet, cause):
    assert cause in str(found(sheet)[0])


def nights(sheet, **given):
    return [(game.header.date, scores(game)) for game in found(sheet, **given)]


def test_a_row_for_each_night_is_a_game_to_a_row():
    first, second = (MAY_3, {"Mum": 8, "Dad": 5}), (datetime(2026, 5, 24), {"Mum": 8, "Dad": 5})
    for sheet in (
        "Date,Mum,Dad,Winner / 2026-05-03,8,5,Dad / 2026-05-24,8,5,Dad",
        "Päivä,Mum,Dad / 3.5.2026,8,5 / 24.5.2026,8,5 / Total,16,10 / Voitot,0,2",
        "Nr,Datum,Mum,Dad,Kid / 1,03/05/2026,8,5, / 2,24/05/2026,8,5,- / ,,16,10,",
        "Won,Mum,Dad,On / Dad,8,5,3 mai 2026 / Dad,8,5,24 mai 2026",
        "Дата,Mum,Dad / 3 мая 2026,8,5 / 24 maja 2026,8,5",
        ",5/3/26,5/24/26 / Mum,8,8 / Dad,5,5",
        workbook([["", "Mum", "Dad"], [MAY_3, 8, 5], [second[0].date(), 8, 5]]),
    ):
        assert nights(sheet) == [first, second]
    assert nights("Game,Mum,Dad / 1,8,5 / 2,8,5") == [(None, first[1])] * 2
    assert len(found("Mum,Dad,Won / 8,5,Dad / 4,9,Mum", cells="games")) == 2
    assert len(found("Mum,Dad,Won / 8,5,Dad / 4,9,Mum", cells="turns")) == 1


def test_rounds_that_start_again_under_a_new_date_are_a_new_game():
    sheet = "Date,Leg,Ann,Bob / 2026-05-03,1,8,5 / ,2,4,9 / 2026-05-10,1,7,2 / ,2,3,3"
    assert [(day.day, points["Ann"]) for day, points in nights(sheet)] == [(3, 12), (10, 10)]


@pytest.mark.parametrize(
    "written",
    ["2026-05-03", "3.5.26", "Sunday 3rd May 2026", "May 3, 2026", "3. Mai 2026", "2026年5月3日"],
)
def test_a_date_is_read_wherever_it_stands(written):
    rows = [["Round", "Ann", "Bob", "When"], [1, 8, 5, written], [2, 4, 9]]
    for record in (
        read(f"Threes on {written} / {TWO}"),
        read(f'{TWO} /  / Date,"{written}"'),
        read(csv_bytes(rows)),
        read(csv_bytes([[written, "Ann", "Bob"], *ROWS[1:]])),
        read(workbook(**{written: ROWS})),
        read(TWO, name=f"2020-01-01/threes {written}.csv"),
    ):
        assert (record.header.date, scores(record)) == (MAY_3, {"Ann": 12, "Bob": 14})


def test_a_date_that_reads_two_ways_is_asked_about(tmp_path):
    sheet = f"03/05/2026 / {TWO}"
    assert "may be 5 March or 3 May. Say which, with --date" in fault(sheet)
    answers = {"day-first": MAY_3, "month-first": datetime(2026, 3, 5), "2026-05-03": MAY_3}
    for answer, date in {**answers, "none": None}.items():
        assert read(sheet, date=answer).header.date == date
    assert "gives no date" in str(read(f"3 May / {TWO}").notes.warning)
    assert read(f"2 sets 2026 / {TWO}").header.date is None
    with pytest.raises(SettingError, match="date must be"):
        read(sheet, date="soon")
    (path := tmp_path / "a.csv").write_text(sheet.replace(" / ", "\n"))
    assert threes.Game.load(path, "low").winners == ("Ann",)  # It has no use for the date.


def test_a_tab_that_is_named_for_a_game_is_that_game():
    book = workbook(**{"Sunday": ROWS, "Pig": ROWS, "Two-dice Pig 2": ROWS, "Low scores": ROWS})
    games = found(book, rounds=5)
    assert [game.state.rules.name for game in games] == ["low", "pig", "two-dice-pig", "low"]
    assert "is named for Pig" in str(games[1].notes.warning) and not games[0].state.finished
    assert read(TWO, None, name="pig.csv").state.rules.name == "pig"


NAMES = ["Suma", "Ronda", "Leg", "Max", "Sum", "Tot", "May", "Win", "Nom", "X", "李明", "Ольга"]
WORDS = ["Leg", "Runde", "Круг", "局", "Nr", "Suma", "Ronda", "Σύνολο", "Ero", "Max", "Total"]


def decorated(rng):
    """A sheet, the turns that it stands for, and the headings of the figures that are not turns."""
    names = rng.sample(NAMES, rng.randint(2, 5))
    words = rng.sample([word for word in WORDS if word not in names], 3)
    rounds = [[rng.randint(0, 15) for _ in names] for _ in range(rng.randint(3, 7))]
    columns = [[name, *column] for name, column in zip(names, zip(*rounds))]  # noqa: B905
    spread, running = (max(row) - min(row) for row in rounds), accumulate(columns[-1][1:])
    derived = rng.choice([None, None, map(sum, rounds), map(min, rounds), spread, running])
    columns += [[words[0], *derived]] if derived else []
    label = rng.choice([None, "{}", "{}", "{}.", "R{}", "Leg {}"])
    if label:
        corner = rng.choice(["", "Round", words[1]])
        columns.insert(0, [corner, *map(label.format, range(1, len(rounds) + 1))])
    rows = [list(row) for row in zip(*columns, strict=True)]
    if rng.random() < 0.5:
        total = [sum(column) for column in zip(*rounds, strict=True)]
        total[rng.randrange(len(names))] += rng.choice([0, 0, 0, 1, -2, 10])
        rows.append([rng.choice(["", words[2]])] * bool(label) + total + [""] * bool(derived))
    rows = list(zip(*rows, strict=True)) if rng.random() < 0.4 else rows
    title = rng.choice([[], [["Our night"]], [["Cabin", "3 May 2026"], []]])
    played = [pair for row in rounds for pair in zip(names, row, strict=True)]
    return csv_bytes([*title, *rows]), played, words[:1] * bool(derived)


def test_a_sheet_with_any_names_and_decorations_is_read_right_or_refused():
    rng, right = random.Random(3), 0
    for _ in range(600):
        sheet, played, left_out = decorated(rng)
        (game,) = found(sheet, lead="same")
        if not isinstance(game, RecordError):
            assert turns(game) == played, sheet.decode()
            assert all(f"'{word}' is left out" in str(game.notes.warning) for word in left_out)
            right += 1
    assert right > 350


@pytest.mark.parametrize("word", ["Total", "Summe"])
def test_a_total_that_adds_up_the_rounds_numbers_too_is_no_round(word):
    sheet = f"Date,Round,Ann,Bob / 2026-05-03,1,8,5 / 2026-05-03,2,4,9 / {word},3,12,14"
    assert scores(read(sheet)) == {"Ann": 12, "Bob": 14}
