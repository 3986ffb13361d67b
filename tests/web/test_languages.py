"""Each reader gets their own words."""

import json
import re

import pytest

from tests.web.kit.devices import Device, get, lobby, play_on, started
from threes import catalogue
from threes.web import room

pytestmark = pytest.mark.usefixtures("marked_language")

ICELANDIC = {"Accept-Language": "xx, is-IS;q=0.9, en;q=0.8"}


def test_the_first_language_that_the_catalogue_has_is_chosen():
    asked = ["is", "IS-is", "sv,is;q=0.5", "en-US,is", "sv", "", "*", "../en", ";,;"]
    assert [*map(catalogue.best_language, asked)] == ["is"] * 3 + ["en"] * 6


def test_answers_and_refusals_follow_the_header(server):
    def read(path):
        return [get(server, path, headers=headers).json() for headers in ({}, ICELANDIC, {})]

    assert [book["presets"][0]["label"] for book in read("/api/games/push")] == [
        "Usual rules",
        "þUsual rules",
        "Usual rules",
    ]
    english, icelandic, _ = read("/api/tables/BBBBB/record")
    assert icelandic["message"] == f"þ{english['message']}"


def test_two_phones_in_two_languages_at_one_table(server):
    (ann,) = lobby(server, "Ann", game="low", settings={"rounds": 2}, sitting="real-dice")
    bob = Device(server, ann.code, "Bob", language="is")
    bob.do("sit", name="Bob")
    ann.do("start")
    assert bob.refused("move", words="score 4") == "forbidden: þIt is Ann's turn."
    ann.move("score 7")
    assert ann.refused("move", words="score 4") == "forbidden: It is Bob's turn."
    bob.move("score 4")
    ann.do("correct", turn=0, words="score 9")
    assert bob.refused("correct", turn=1, words="nonsense").partition(": ")[2].startswith("þ")
    ann.catch_up()
    assert (ann.table["summary"][-1], bob.table["summary"][-1]) == ("Real dice", "þReal dice")
    assert "þ" in bob.game["story"][0]["text"]
    assert all("þ" in cell["title"] for cell in bob.cells)
    assert (
        [cell["points"] for cell in bob.cells] == [cell["points"] for cell in ann.cells] == [9, 4]
    )
    assert "þ" not in "".join(ann.heard)
    server.restart()
    assert Device(server, ann.code, language="is").cells == bob.cells
    assert Device(server, ann.code).cells == ann.cells
    stored = server.store.query("SELECT change FROM changes UNION SELECT listing FROM listings")
    assert not re.search("þ|Threes", json.dumps(stored, ensure_ascii=False))


def test_a_view_is_built_once_for_each_language(server, monkeypatch):
    (ann,), built = started(server, "Ann"), []
    watchers = [Device(server, ann.code, language=code) for code in ("is", "en", "is-IS", "sv")]

    def noting(*given, build=room.game_messages):
        built.append(catalogue.language())
        return build(*given)

    monkeypatch.setattr(room, "game_messages", noting)
    ann.move("roll")
    assert built == ["en", "is"]
    for watcher in watchers:
        watcher.until(lambda: watcher.version == ann.version)  # noqa: B023


def test_a_review_that_is_kept_goes_only_to_readers_of_its_language(server, luck):
    devices = started(server, "Ann", "Bob", game="low", settings={"rounds": 1})
    play_on(devices, luck)
    path = f"/api/tables/{devices[0].code}/review"
    reviews = [get(server, path, headers=headers).text for headers in ({}, ICELANDIC, {})]
    assert ["þ" in review for review in reviews] == [False, True, False]
