"""The history's routes: what each device can see and do."""

from pathlib import Path

import pytest

from tests.web.kit.devices import Device, post_table, request, started, token_of
from tests.web.kit.launch import UNHURRIED
from threes.sheets.archive import zipped
from threes.web.limits import Limits, Rate

RACE = {"sitting": "real-dice", "settings": {"target": 20}}
SHEET = "Round,Zoë,-Bob\n1,8,5\n2,4,9\n".encode()


class Viewer:
    def __init__(self, server, name, keeper=False):
        key = f"; threes-keeper={server.rooms.keeper_key}" if keeper else ""
        self.server, self.headers = server, {"Cookie": f"threes-token={token_of(name)}{key}"}

    def ask(self, method, path, **options):
        return request(self.server, method, f"/api/history/{path}", headers=self.headers, **options)

    def get(self, path, **query):
        return self.ask("GET", path, params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.ask("POST", path, json=body).raise_for_status().json()

    def imports(self, content, name="night.csv", **query):
        answer = self.ask("POST", "import", content=content, params={"name": name, **query})
        return answer.raise_for_status().json()

    def games(self):
        return self.get("games")["games"]

    def results(self):
        return sorted(game["result"] for game in self.games())


def won_by_ann(server, rival="Bob"):
    ann, _ = started(server, "Ann", rival, **RACE)
    ann.move("score 21")
    return ann


def test_a_device_has_only_its_own_games_and_the_keeper_all(server, home):
    won_by_ann(server)
    (home / "games").mkdir()
    (home / "games" / "a.threes").write_text("game = pig\nplayers = Gran, Jo\nGran: 6 bank\n")
    (home / "games" / "b.threes").write_text("game = pig\nplayers = Gran\nGran: 7\n")
    bob, cy, keeper = Viewer(server, "Bob"), Viewer(server, "Cy"), Viewer(server, "Di", True)
    cy.imports(SHEET, game="low")
    assert (bob.results(), cy.results()) == (["★Ann 21, Bob 0"], ["★Zoë 12, -Bob 14"])
    assert len(keeper.games()) == 3 and "b.threes" in keeper.get("games")["skipped"][0]
    assert bob.get("games")["skipped"] == [] and bob.get("names")["names"] == ["Ann", "Bob"]
    for game in keeper.games():
        if game not in cy.games():
            for method, route in [("GET", ""), ("GET", "/record"), ("GET", "/review")]:
                assert cy.ask(method, f"games/{game['id']}{route}").status_code == 400
            assert cy.ask("POST", f"games/{game['id']}/delete").status_code == 400
    assert cy.ask("GET", "stats", params={"name": "Ann"}).status_code == 400
    assert "Ann" not in cy.ask("GET", "export").text
    assert request(server, "GET", "/api/history/games").status_code == 403
    (terminal,) = (game for game in keeper.games() if "Gran" in game["result"])
    assert "threes resume" in keeper.get(f"games/{terminal['id']}")["elsewhere"]


def test_a_game_is_opened_reviewed_once_it_is_over_and_deleted_for_one_device(server):
    ann, _ = started(server, "Ann", "Bob", **RACE)
    ann.move("6 6")
    viewer = Viewer(server, "Ann")
    game = f"games/{viewer.games()[0]['id']}"
    assert (viewer.get(game)["table"], viewer.get(game)["reviewable"]) == (ann.code, False)
    assert viewer.ask("GET", f"{game}/review").status_code == 403
    assert viewer.ask("POST", f"{game}/table").status_code == 403
    ann.move("5 4 bank")
    assert viewer.get(game)["still"]["game"]["cells"] == ann.cells
    assert [player["name"] for player in viewer.get(f"{game}/review")["players"]] == ["Ann", "Bob"]
    assert viewer.ask("GET", f"{game}/record").text == ann.record()
    viewer.post(f"{game}/delete")
    assert (viewer.games(), len(Viewer(server, "Bob").games())) == ([], 1)


def test_a_sheet_is_asked_about_and_added_once(server):
    ann, rising = Viewer(server, "Ann"), b"A,B\n2,5\n4,9\n9,12\n15,14\n"
    assert ann.imports(rising)["question"] == "game"
    unclear = ann.imports(rising, game="push")
    assert unclear["question"] == "cells" and "--" not in unclear["faults"][0]
    assert "cell B2" in ann.imports(b"A,B\n1,oops\n", game="push")["faults"][0]
    assert ann.games() == []
    for told in ("Added 1 game", "already"):
        assert told in ann.imports(rising, game="push", cells="totals", target=99)["sentence"]
    assert ann.get(f"games/{ann.games()[0]['id']}")["summary"] == ["Target: 99"]
    query = {"name": "a.csv", "game": "examples/big_pig.py"}
    assert "no game" in ann.ask("POST", "import", content=SHEET, params=query).json()["message"]


def test_what_is_exported_opens_in_a_spreadsheet_and_imports_again(server):
    won_by_ann(server)
    ann, cy = Viewer(server, "Ann"), Viewer(server, "Cy")
    ann.imports(SHEET, game="low")
    table = ann.ask("GET", "export").content
    assert table.startswith(b"\xef\xbb\xbf") and ",Zoë,12,'-Bob,14".encode() in table
    records = ann.ask("GET", "export", params={"form": "records"}).content
    assert "Added 2 games" in cy.imports(records, "all.zip")["sentence"]
    assert cy.results() == ann.results()


@pytest.mark.parametrize(
    "record",
    [
        "game = push\nplayers = A, B\nhead-start = B: 20\nA: score 8\nB: 6 3\nA: 4 5\n",
        "game = yacht\nplayers = A, B\nbots = B: easy\nA: score 9 box threes\n"
        "B: 1 2 2 5 6 keep none / 2 2 2 2 2 box yacht\n",
    ],
)
def test_an_unfinished_import_moves_to_a_table(server, record):
    viewer = Viewer(server, "Ann")
    (before,) = viewer.imports(record.encode(), "a.threes")["games"]
    table = Device(server, viewer.post(f"games/{before['id']}/table")["code"], "Ann")
    assert table.record().endswith(record[record.index("\nA: ") :])
    assert [bool(seat["bot"]) for seat in table.table["seats"]] == [False, "bots" in record]
    assert viewer.results() == [before["result"]] and viewer.games()[0]["id"] != before["id"]
    table.move("6" if "push" in record else "1 2 3 4 5")


def test_an_unfinished_import_keeps_its_comings_and_goings(server):
    lines = "\nA: score 8\nC: joins with 5\nB: leaves\nC: score 9\nD: joins as folk\nD: 3\n"
    viewer = Viewer(server, "Ann")
    (game,) = viewer.imports(f"game = push\nplayers = A, B{lines}".encode(), "a.threes")["games"]
    table = Device(server, viewer.post(f"games/{game['id']}/table")["code"], "Ann")
    assert table.record().endswith(lines)
    seats = [(seat["yours"], seat["left"]) for seat in table.table["seats"]]
    assert seats == [(True, False), (True, True), (True, False), (False, False)]


def test_going_on_from_the_private_link_leaves_a_phones_import(server):
    phone, keeper = Viewer(server, "Ann"), Viewer(server, "Di", True)
    phone.imports(b"game = push\nplayers = A, B\nA: score 8\n", "a.threes")
    before = phone.games()
    code = keeper.post(f"games/{keeper.games()[0]['id']}/table")["code"]
    (moved,) = keeper.games()
    assert phone.games() == before and keeper.get(f"games/{moved['id']}")["table"] == code


def test_a_deleted_table_leaves_the_first_screen_and_the_hosts_closes_until_restored(server):
    code = won_by_ann(server).code
    ann, bob, keeper = Viewer(server, "Ann"), Viewer(server, "Bob"), Viewer(server, "Di", True)

    def first_screen(name):
        body = {"token": token_of(name), "noted": [code]}
        found = request(server, "POST", "/api/tables/mine", json=body).json()
        return len(found["tables"]), found["deleted"]

    def opens():
        return request(server, "GET", f"/api/tables/{code}/record").status_code == 200

    game = f"games/{ann.games()[0]['id']}"
    ann.post(f"{game}/delete")
    assert (first_screen("Ann"), first_screen("Bob"), opens()) == ((0, [code]), (1, []), True)
    assert "every phone" in keeper.get(game)["warning"]
    copy = Path(keeper.post(f"{game}/delete")["sentence"].partition(", import ")[2])
    assert (first_screen("Bob"), first_screen("Cy"), opens()) == ((0, [code]), (0, [code]), False)
    keeper.imports(copy.read_bytes(), copy.name)
    assert (first_screen("Bob"), len(bob.games()), opens()) == ((1, []), 1, True)


def test_an_expired_private_link_says_so(server):
    keeper = Viewer(server, "Di", True)
    server.rooms.keeper_key = "another"
    assert "expired" in keeper.get("games")["about"]
    assert "expired" in keeper.get("stats")["parts"][0]["lines"][0]


def test_a_phones_export_makes_the_same_history_on_another(server):
    ann, cy = Viewer(server, "Ann"), Viewer(server, "Cy")
    won_by_ann(server)
    for name, score in [("Annie", 1), ("Ann", 9), ("Ann", 2)]:
        record = f"game = low\nplayers = {name}, Bob\n{name}: score {score}\nBob: score 5\n"
        ann.imports(record.encode(), "a.threes")
    ann.post("names", name="Annie", into="Ann")
    backup = ann.ask("GET", "export", params={"form": "records"}).content
    assert "Annie is counted as Ann" in cy.imports(backup, "all.zip")["sentence"]
    assert cy.games() == ann.games() and cy.get("stats", name="Ann") == ann.get("stats", name="Ann")
    assert "4 games were in the history already" in cy.imports(backup, "all.zip")["sentence"]
    assert "No copy is kept" in cy.get(f"games/{cy.games()[0]['id']}")["warning"]


def test_a_backup_is_under_the_limits_of_any_import(serving):
    server = serving(Limits(**vars(UNHURRIED) | {"imports": Rate(10, 0), "events": 1}))
    ann = Viewer(server, "Ann")
    record = "game = low\nplayers = A, B\nA: score 1\nB: score 2\n"
    backup = zipped([(f"undated-low-{letter * 8}.threes", record) for letter in "ab"])
    assert ["too long" in fault for fault in ann.imports(backup, "a.zip")["faults"]] == [True] * 2
    assert "Too much" in ann.ask("POST", "import", content=backup, params={"name": "a.zip"}).text
    assert ann.games() == []


def test_imports_are_limited(serving):
    server = serving(Limits(**vars(UNHURRIED) | {"imports": Rate(6, 0), "events": 5}))
    ann = Viewer(server, "Ann")
    assert "too long" in ann.imports(SHEET + b"3,1,1\n", game="low")["faults"][0]
    assert ann.imports(SHEET, game="low")["faults"] == []
    assert "Too much" in ann.imports(SHEET, game="push")["faults"][0]
    assert len(ann.games()) == 1


def test_head_to_head_follows_merged_names_on_one_device(server):
    for rival in ("Bob", "Bobby", "BOB"):
        won_by_ann(server, rival)
    ann = Viewer(server, "Ann")

    def against():
        (rows,) = (
            p["rows"] for p in ann.get("stats", name="ann")["parts"] if "to head" in p["title"]
        )
        return {row[0].casefold(): row[1:4] for row in rows[1:]}

    apart = {"bob": ["2", "2", "0"], "bobby": ["1", "1", "0"]}
    assert against() == apart
    ann.post("names", name="Bobby", into="Bob")
    assert against() == {"bob": ["3", "3", "0"]}
    assert Viewer(server, "Bobby").get("names")["names"] == ["Ann", "Bobby"]
    ann.post("names", name="Bobby", into=None)
    assert against() == apart


def test_a_puzzle_is_a_players_own_mistake_and_hides_its_answer(server):
    ann = Viewer(server, "Ann")
    ann.imports(b"game = push\nplayers = Ann, Bob\ntarget = 20\nAnn: 1 bank\n", "a.threes")
    while ann.post("grade", name="Ann")["share"] < 1:
        continue
    puzzle = ann.get("puzzle", name="Ann")
    assert "Ann's own game" in puzzle["origin"] and puzzle["still"]["game"]["cells"] == []
    assert puzzle["still"]["game"]["moves"] == {"roll": None, "bank": 1}
    for words in ("bank", "roll"):
        answer = ann.post("puzzle", name="Ann", id=puzzle["id"], words=words)
        assert (answer["right"], list(answer["moves"])) == (words == "roll", ["roll", "bank"])


def test_the_list_is_narrowed_to_a_player_and_a_game(server):
    ann = Viewer(server, "Ann")
    ann.imports(b"Ann,Bob\n8,5\n", game="low")
    ann.imports(b"Ann,Cy\n8,5\n", game="pig")
    whole = ann.get("games")
    assert (set(whole["names"]), set(whole["titles"])) == ({"Ann", "Bob", "Cy"}, {"low", "pig"})
    assert [game["title"] for game in ann.get("games", name="cy")["games"]] == ["Pig"]
    assert ann.get("games", name="Ann", game="low")["count"] == 1
    assert ann.get("games", name="Cy", game="low")["about"] == "No game matches that choice."


def test_the_tally_runs_across_rematches(server):
    def tally(code):
        return request(server, "GET", f"/api/tables/{code}/tally").json()["sentence"]

    first = won_by_ann(server)
    code = post_table(server, after=first.code, **RACE).json()["code"]
    ann, bob = Device(server, code, "Ann"), Device(server, code, "Bob")
    assert tally(code).endswith("1 game: Ann 1, Bob 0.")
    ann.do("start")
    ann.move("3")
    bob.move("score 20")
    assert tally(code).endswith("2 games: Ann 1, Bob 1.")
    table = request(server, "GET", f"/api/tables/{code}/tally").json()["table"]
    assert table["rows"] == [["Player", "Wins"], ["Ann", "1"], ["Bob", "1"]]
    assert tally(post_table(server).json()["code"]) == ""
    assert [seat["name"] for seat in Viewer(server, "Bob").get("names")["lineup"]] == ["Ann", "Bob"]
