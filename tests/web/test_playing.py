"""Games over the protocol: the lobby, turns, bots, the coach and the rematch."""

import json
import time

import pytest

from tests.support import short
from tests.web.kit.devices import (
    PATIENCE,
    Device,
    caught_up,
    get,
    lobby,
    play_on,
    post_table,
    started,
)
from threes.games import GAMES
from threes.record.read import read_record
from threes.table.proof import verified
from threes.web import thinking


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_follows_a_whole_game(server, luck, game):
    settings = short(game, 30, {"rounds": 4, "chips": 2, "ties": "carry"})
    ann, bob = started(server, "Ann", "Bob", bots=["random"], game=game, settings=settings)
    watcher = Device(server, ann.code)
    play_on([ann, bob], luck)
    watcher.catch_up()
    record = read_record(ann.record())
    assert verified(record)
    assert ann.game == bob.game == watcher.game
    assert ann.game["scores"] == list(record.state.scores)
    assert ann.game["winners"] == list(record.state.winners)
    expected = [(turn.row, turn.seat, turn.end.points) for turn in record.turns]
    assert [(cell["row"], cell["seat"], cell["points"]) for cell in watcher.cells] == expected
    server.restart()
    assert Device(server, ann.code).cells == watcher.cells


def test_a_move_sends_no_more_late_in_a_long_game(server, luck):
    players = started(server, "Ann", "Bob", game="low", settings={"rounds": 100})
    play_on(players, luck, 170)
    updates = [json.loads(text) for text in players[1].heard]
    assert len(players[1].cells) > 20
    assert max(len(update.get("cells", [])) for update in updates) == 1


def test_only_the_player_to_move_may_move(server):
    ann, bob = started(server, "Ann", "Bob")
    assert bob.refused("move", words="roll") == "forbidden: It is Ann's turn."
    for watcher in (Device(server, ann.code), Device(server, ann.code, "Eve")):
        assert watcher.refused("move", words="roll") == "forbidden: You are watching, not playing."
    assert ann.refused("move", words="bank").startswith("invalid: A turn starts with a roll")
    for words in ("6", "score 100"):
        assert "The program rolls" in ann.refused("move", words=words)
    assert "a roll is a roll" in ann.refused("undo")
    assert read_record(ann.record()).length == 0


def test_a_double_tap_rolls_once(server):
    (ann,) = started(server, "Ann")
    version = ann.version
    ann.send("move", words="roll", version=version)
    assert ann.refused("move", words="roll", version=version).startswith("stale")
    assert ann.refused("move", words="roll", version=version + 2).startswith("stale")
    assert read_record(ann.record()).length == 1


def test_no_move_before_the_start_or_after_the_end(server, luck):
    (ann,) = lobby(server, "Ann", settings={"target": 1})
    assert ann.refused("move", words="roll") == "invalid: The game has not started."
    ann.do("start")
    play_on([ann], luck)
    assert ann.refused("move", words="roll") == "invalid: The game is over."


def test_the_host_arranges_the_table(server):
    ann, bob = lobby(server, "Ann", "Bob")
    for type, fields in [("bot", {"kind": "easy"}), ("order", {}), ("start", {})]:
        assert bob.refused(type, **fields) == "forbidden: Only the host can do that."
    assert bob.refused("unseat", name="Ann").startswith("forbidden")
    assert "Two players are called" in bob.refused("sit", name="ANN")
    assert "every player once" in ann.refused("order", names=["Bob", "Bob"])
    ann.do("bot", kind="easy")
    ann.do("bot", kind="easy")
    ann.do("order", names=["Squeak", "Bob", "Ann", "Pip"])
    bob.do("unseat", name="Bob")
    ann.do("unseat", name="Pip")
    assert [seat["name"] for seat in ann.table["seats"]] == ["Squeak", "Ann"]
    ann.do("order")
    first, second = (seat["rolled"] for seat in ann.table["seats"])
    assert first > second
    ann.do("start")
    assert bob.refused("sit", name="Bob").startswith("forbidden: The game has started")


def test_a_table_must_be_playable(server):
    (ann,) = lobby(server, "Ann", game="low", settings={"chips": 5})
    assert ann.refused("start") == "invalid: chips needs at least two players."
    for number in range(11):
        ann.do("sit", name=f"Guest {number}")
    assert "The table is full" in ann.refused("sit", name="Late")
    refused = post_table(server, settings={"penalty": 3})
    assert refused.status_code == 400
    assert refused.json()["message"] == "penalty applies only with bust = penalty."


@pytest.mark.parametrize("kind", ["os:getcwd", "strategy.py:choose", "bot:easy", "hold-20"])
def test_a_bot_is_only_ever_a_built_in_one(server, kind):
    (ann,) = lobby(server, "Ann", game="yacht")
    assert ann.refused("bot", kind=kind).startswith("invalid: yacht has no bot")


def test_the_form_follows_the_settings_chosen(server):
    def form(query):
        fields = get(server, f"/api/games/{query}").json()["settings"]
        return {field["name"]: field["value"] for field in fields if not field["rare"]}

    usual = {"target": 100, "rounds": None, "dead": 3}
    assert form("push") == {**usual, "bust": "void", "safety": None}
    points = {**usual, "bust": "points", "max-rolls": 3}
    assert form("push?safety=30&safety-on=score&bust=points") == points
    assert form("low") == {"rounds": 5, "chips": None}
    assert form("low?chips=5") == {"rounds": 10, "chips": 5, "ties": "rolloff"}
    endless = get(server, "/api/games/push?bust=points&max-rolls=none").json()
    (label,) = (each["label"] for each in endless["settings"] if each["name"] == "max-rolls")
    assert "max-rolls" in endless["notice"] and f"“{label}”" in endless["form_notice"]


def test_the_coach_speaks_only_where_allowed(server):
    (ann,) = started(server, "Ann", game="low")
    ann.move("roll")
    assert ann.refused("hint") == "forbidden: This table plays without hints."
    assert get(server, f"/api/tables/{ann.code}/review").status_code == 403
    assert "outlook" not in ann.latest


def test_hints_chances_and_the_review(server):
    options = {"game": "low", "sitting": "real-dice", "hints": True, "chances": True}
    ann, bob = started(server, "Ann", "Bob", **options)
    ann.move("3 3 6 6 5")
    assert bob.refused("hint") == "forbidden: It is Ann's turn."
    ann.do("hint")
    assert ann.latest["hint"]["best"] == "keep 3 3"
    ann.do("hint", words="keep all")
    assert "better move" in ann.latest["verdict"]["rethink"]
    assert "keeping both 3s is better" in ann.latest["verdict"]["answer"]
    ann.do("hint", words="keep 3 3")
    assert ann.latest["verdict"]["rethink"] is None
    bob.catch_up()
    assert "hint" not in bob.latest
    ann.move("keep all")
    bob.until(lambda: bob.latest.get("outlook", {"values": [1]})["values"][0] < 0.1)
    bob.move("score 4")
    review = get(server, f"/api/tables/{ann.code}/review").json()
    assert review["chart"][-1] == [0, 1]
    assert "keeping both 3s is better" in review["players"][0]["mistakes"][0]
    assert review["players"][0]["figures"]["choices"].startswith("-")
    assert "Ann: 3 3 6 6 5 hint keep" in get(server, f"/api/tables/{ann.code}/record").text
    ann.do("correct", turn=1, words="score 30")
    assert get(server, f"/api/tables/{ann.code}/review").json()["chart"][-1] == [1, 0]


def test_a_slow_solve_is_never_waited_on(server):
    ann, *_ = started(server, "Ann", "Bob", "Cat", hints=True, sitting="real-dice")
    ann.move("6")
    ann.do("hint")
    assert all(value.startswith("≈") for value in ann.latest["hint"]["moves"].values())


def test_an_estimate_is_marked(server):
    ann, _ = started(server, "Ann", "Bob", game="low", settings={"chips": 5}, chances=True)
    ann.until(lambda: "outlook" in ann.latest)
    assert all(figure.startswith("≈") for figure in ann.latest["outlook"]["shown"])


def test_a_rematch_brings_the_players_and_lets_watchers_in(server, luck):
    ann, bob = started(server, "Ann", "Bob", bots=["hold-20"], settings={"target": 10})
    eve = Device(server, ann.code, "Eve")
    assert post_table(server, "Bob", after=ann.code).status_code == 403
    play_on([ann, bob], luck)
    assert post_table(server, "Eve", after=ann.code).status_code == 403
    code = post_table(server, "Bob", game="yacht", after=ann.code).json()["code"]
    assert post_table(server, "Ann", after=ann.code).json()["code"] == code
    assert [device.table["rematch"] for device in caught_up([ann, eve])] == [code, code]
    again, joiner = Device(server, code, "Ann"), Device(server, code, "Eve")
    joiner.do("sit", name="Eve")
    again.catch_up()
    seats = [(seat["name"], seat["yours"], seat["bot"]) for seat in again.table["seats"]]
    assert seats == [
        ("Ann", True, None),
        ("Bob", False, None),
        ("Pip", False, "easy"),
        ("Eve", False, None),
    ]
    assert again.table["proof"]["commitment"] != ann.table["proof"]["commitment"]


@pytest.mark.parametrize(
    ("game", "words", "moves", "tray"),
    [
        ("push", "6 2", {"roll": None, "bank": 8}, {"kept": [6], "rolled": [2], "points": 8}),
        ("push", "6 2 3", {"roll": None}, {"kept": [6, 2], "ending": "bust", "lost": 8}),
        (
            "low",
            "3 1 4 6 6 keep 3 1 4 / 5 3",
            {"keep 3": 5, "keep 5": 10, "keep 3 5": 10},
            {"kept": [1, 3, 4], "rolled": [5, 3], "points": 5},
        ),
        ("midnight", "1 6 6 2 2 2 keep 1 6", {"roll": None}, {"missing": [4], "points": None}),
        (
            "yacht",
            "2 2 5 5 5 box full-house",
            {"roll": None},
            {"kept": [2, 2, 5, 5, 5], "points": 19},
        ),
        (
            "farkle",
            "1 2 3 4 6 6 keep 1 / 5 1 2 3 3",
            {"keep 1": 200, "keep 5": 150, "keep 1 5": 250},
            {"kept": [1], "points": 100},
        ),
        ("poker-dice", "A 10 9 A J keep A A", {"roll": None}, {"kept": [14, 14], "text": ""}),
    ],
)
def test_the_page_is_told_what_the_dice_and_each_move_count(server, game, words, moves, tray):
    (ann,) = started(server, "Ann", game=game, sitting="real-dice")
    ann.move(words)
    assert ann.game["moves"] == moves
    assert {key: ann.game["tray"][key] for key in tray} == tray


def test_farkle_has_a_best_pick_and_an_opening(server):
    (ann,) = started(server, "Ann", game="farkle", sitting="real-dice")
    ann.move("2 2 2 5 4 6")
    assert (ann.game["best_pick"], ann.game["least"]) == ("keep 2 2 2 5", 500)
    assert "the 4 does not score" in ann.refused("move", words="keep 5 4")
    ann.move("keep 2 2 2 5 / 1 1 keep all / 1 2 3 4 6 6 keep 1 bank")
    assert (ann.game["best_pick"], ann.game["least"]) == (None, 0)
    assert ann.game["standings"][0]["finish"] == [550, 10_000]


def test_the_solve_begins_with_the_game(server, solves):
    ann, _ = started(server, "Ann", "Bob", settings={"target": 77})
    give_up = time.monotonic() + PATIENCE
    while not solves and time.monotonic() < give_up:
        ann.catch_up()
    assert [rules.target for rules in solves] == [77]


@pytest.mark.parametrize(("chips", "seconds", "reviews"), [(None, 0, 1), (5, 3600, 1), (5, 0, 2)])
def test_a_review_is_kept_but_an_estimate_not_long(server, monkeypatch, chips, seconds, reviews):
    made, review = [], thinking.review
    monkeypatch.setattr(thinking, "review", lambda record: made.append(record) or review(record))
    monkeypatch.setattr("threes.web.reviews.ESTIMATE_SECONDS", seconds)
    settings = {"rounds": 2 if chips else 1, "chips": chips}
    ann, bob = started(server, "Ann", "Bob", game="low", sitting="real-dice", settings=settings)
    while not ann.game["winners"]:
        (ann, bob)[ann.game["seat"]].move(f"score {ann.game['seat']}")
        ann.catch_up()
    for _ in range(2):
        assert get(server, f"/api/tables/{ann.code}/review").json()["approximate"] == bool(chips)
    assert len(made) == reviews


def test_the_host_changes_the_game_in_the_lobby(server):
    ann, bob = lobby(server, "Ann", "Bob", settings={"target": 150}, hints=True)
    assert bob.table["summary"] == ["Target: 150", "A phone each", "Hints on"]
    ann.do("bot", kind="hold-20")
    low = {"game": "low", "settings": {"chips": 3}, "sitting": "real-dice"}
    assert bob.refused("options", options=low).startswith("forbidden")
    assert "target must be" in ann.refused(
        "options", options={"game": "pig", "settings": {"target": 5000}}
    )
    ann.do("options", options=low)
    ann.do("start")
    assert ann.refused("options", options={"game": "pig"}).startswith("forbidden")
    server.restart()
    header = read_record(ann.record()).header
    assert (header.rules.name, header.rules.house_rules) == ("low", {"chips": 3})
    assert (header.real_dice, header.bots) == (True, (None, None, "easy"))


def test_another_game_is_as_asked_whoever_set_the_rematch_up(server):
    ann, bob = started(server, "Ann", "Bob", game="low", sitting="real-dice")
    ann.move("score 5")
    bob.move("score 6")
    code = post_table(server, "Bob", game="low", after=ann.code).json()["code"]
    again = Device(server, code, "Bob")
    for target in (50, 70):
        asked = post_table(
            server, "Ann", "pig", ann.code, as_asked=True, settings={"target": target}
        )
        again.catch_up()
        assert (asked.json()["code"], again.table["summary"][0]) == (code, f"Target: {target}")
    assert caught_up([bob])[0].table["rematch_title"] == "Pig"
    assert again.seat("Ann")["away"]
    again.do("start")
    assert post_table(server, "Ann", "yacht", ann.code, as_asked=True).status_code == 409


def test_a_player_who_joins_the_rematch_gets_the_seat_back_from_its_bot(server, luck):
    ann, bob = started(server, "Ann", "Bob", settings={"target": 10})
    bob.do("hand", name="Bob", to="bot")
    play_on([ann], luck)
    code = post_table(server, after=ann.code).json()["code"]
    assert Device(server, code, "Ann").seat("Bob")["bot"] == "easy"
    assert Device(server, code, "Bob").seat("Bob")["bot"] is None


def test_a_chips_card_has_the_pots_the_stacks_and_who_is_out(server):
    options = {"game": "low", "sitting": "real-dice", "settings": {"chips": 2}}
    players = ann, *_ = started(server, "Ann", "Bob", "Cat", **options)
    for score in (5, 9, 9, 5, 9, 9):
        ann.catch_up()
        players[ann.game["seat"]].move(f"score {score}")
    ann.catch_up()
    paid = [(cell["settlement"], cell["chips"]) for cell in ann.cells if cell["settlement"]]
    assert paid == [
        ({"kind": "pot", "seats": [0], "pot": 3, "chips": [4, 1, 1], "paying": []}, [4, 1, 1]),
        ({"kind": "pot", "seats": [1], "pot": 3, "chips": [3, 3, 0], "paying": []}, [3, 3, 0]),
    ]
    assert (ann.game["chips"], ann.game["pot"], ann.game["out"]) == ([2, 2, 0], 2, [2])
    assert ann.cells[3]["title"] == "Bob's round 2"


@pytest.mark.parametrize(("sitting", "forced"), [("phone-each", True), ("real-dice", False)])
def test_the_page_is_told_when_a_roll_is_forced(server, sitting, forced):
    (ann,) = started(server, "Ann", game="low", sitting=sitting)
    ann.move("roll" if forced else "1 2 3 4 5")
    assert not ann.game["forced_roll"]
    ann.move(next(iter(ann.game["moves"])))
    assert ann.game["forced_roll"] == forced


def test_moves_have_names_for_people(server):
    (ann,) = started(server, "Ann", game="yacht", sitting="real-dice", hints=True)
    ann.move("2 2 5 5 5")
    ann.do("hint")
    assert ann.game["labels"]["box full-house"] == "Score 19 in Full house"
    assert ann.latest["hint"]["labels"].items() <= ann.game["labels"].items()
    assert ann.latest["hint"]["labels"].keys() == ann.latest["hint"]["moves"].keys()


@pytest.mark.parametrize(
    ("query", "rows", "last", "total"),
    [
        ("push?target=200", 40, "40", "Total"),
        ("low?rounds=3", 6, "Roll-off", "Total"),
        ("midnight?chips=5", 13, "Round 10", "Chips"),
        ("yacht", 12, "Yacht", "Total"),
    ],
)
def test_the_blank_sheet_fits_the_rules(server, query, rows, last, total):
    rules = get(server, f"/api/games/{query}").json()
    assert (len(rules["sheet_rows"]), rules["sheet_total"]) == (rows, total)
    assert last in rules["sheet_rows"]


def test_help_and_a_stand_in_are_marked_and_outlast_a_restart(server):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice", hints=True)
    ann.move("6")
    ann.do("hint")
    ann.move("bank")
    bob.catch_up()
    bob.do("hand", name="Bob", to="bot")
    ann.until(lambda: len(ann.cells) == 2)
    server.restart()
    record = get(server, f"/api/tables/{ann.code}/record").text
    assert "Ann: 6 hint bank\nBob: stand-in " in record


def test_help_outlasts_a_restart_before_the_move_and_makes_no_move_stale(server):
    ann, _ = started(server, "Ann", "Bob", sitting="real-dice", hints=True, game="low")
    ann.move("3 3 6 6 5")
    version = ann.version
    ann.do("hint", words="keep 6")
    server.restart()
    ann.connect()
    assert ann.version == version
    ann.move("keep 3 3")
    assert "5 tutor (keep 6) keep 3 3" in get(server, f"/api/tables/{ann.code}/record").text


def test_the_page_is_shown_the_stakes_late_and_a_program_at_once(server):
    (ann,) = started(
        server, "Ann", bots=["easy"], game="low", sitting="real-dice", settings={"chips": 3}
    )
    for words, shown in [(None, ["3", "3"]), ("1 2 3 4 5", ["2", "2"])]:
        if words:
            ann.move(words)
        assert [row["text"] for row in ann.game["standings"]] == shown
        assert (ann.game["chips"], ann.game["pot"]) == ([2, 2], 2)


def test_the_server_says_which_small_buttons_can_be_pressed(server):
    ann, bob = started(server, "Bartholomew Jones", "Bob", sitting="real-dice")

    def enabled():
        return ann.game["controls"]["score_enabled"], ann.game["controls"]["hint_enabled"]

    assert (enabled(), ann.game["undo_button"]) == ((True, False), None)
    ann.move("6")
    assert (enabled(), ann.game["undo_button"]) == ((False, True), "Undo Barthol…'s roll of 6")
    assert [seat["may_amend"] for seat in ann.table["seats"]] == [True, True]
    assert [seat["may_amend"] for seat in bob.table["seats"]] == [False, True]


def test_long_names_are_cut_but_never_made_alike(server):
    names = ("Grandmother Ann", "Grandmother Bea", "Anna the first one", "Anna the second one")
    host = lobby(server, *names)[0]
    short = [seat["short_name"] for seat in host.table["seats"]]
    assert short == ["Gran… Ann", "Gran… Bea", *names[2:]]
