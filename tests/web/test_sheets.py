"""Sheets as the page is shown them, and answers for each."""

import json

from tests.sheets.test_read import workbook
from tests.web.test_history import Viewer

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
