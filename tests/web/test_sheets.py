"""Sheets as the page is shown them, and answers for each."""

import json

import pytest

from tests.sheets.test_read import workbook
from tests.web.kit.launch import UNHURRIED
from tests.web.test_history import Viewer
from threes.sheets.archive import zipped
from threes.web.limits import Limits

NIGHT = [["Ann", "Bob", "Snack"], [8, 5, "tea"], [4, 9, "cake"]]
BOOK = workbook(Sunday=NIGHT, Pig=NIGHT, Monday=NIGHT)


def read(viewer, answers):
    query = {"name": "a.xlsx", "answers": answers}
    return viewer.ask("POST", "sheets", content=BOOK, params=query)


def test_each_tab_is_shown_and_added_as_it_is_answered(server):
    ann = Viewer(server, "Ann")
    sunday, pig, _ = read(ann, "[]").json()["sheets"]
    assert (sunday["question"], pig["game"], pig["count"]) == ("game", "pig", 1)
    assert pig["doubts"] == ["'Snack' is left out: it has no scores."]
    five = {"game": "low", "settings": {"rounds": "5", "date": "2026-05-03"}}
    answers = json.dumps([five, {"game": "midnight"}, {"game": "low", "skip": True}])
    sunday, pig, _ = read(ann, answers).json()["sheets"]
    assert (sunday["lines"], sunday["date"]) == (["Round 3 of 5."], "2026-05-03")
    assert pig["game"] == "midnight" and ann.games() == []
    added = ann.imports(BOOK, "a.xlsx", answers=answers)["games"]
    assert [(game["title"], game["finished"]) for game in added] == [
        ("Five-dice Threes", False),
        ("Midnight", True),
    ]
    assert "answers must be" in read(ann, "{").json()["message"]


@pytest.mark.parametrize(("turns", "line"), [("A: 3\nB: 3\n" * 9, 8), ("A: " + "1" * 99, 3)])
def test_a_long_record_is_refused_at_the_limit_and_read_no_further(serving, turns, line):
    ann = Viewer(serving(Limits(**vars(UNHURRIED) | {"events": 5})), "Ann")
    record = f"game = push\nplayers = A, B\n{turns} nonsense"
    (fault,) = ann.imports(zipped([("a.threes", record)]), "a.zip")["faults"]
    assert f"line {line}: The game is too long" in fault and fault.endswith("threes import.")
