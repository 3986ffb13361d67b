"""Players who leave and come back, and a host who does."""

import pytest

from tests.web.kit.devices import (
    Device,
    caught_up,
    get,
    lobby,
    request,
    started,
    tables_of,
    token_of,
)
from threes.hosted.arrangement import device_of
from threes.record.read import read_record
from threes.web import rights


def leave(device, witness):
    device.leave()
    witness.until(lambda: witness.seat(device.name)["away"])


def drop(asker, witness):
    witness.catch_up()
    asker.leave()
    assert witness.next()["type"] == "table"


def test_a_bot_stands_in_until_the_player_is_back(server):
    ann, bob, cat = started(server, "Ann", "Bob", "Cat", sitting="real-dice", game="low")
    ann.move("score 9")
    assert "is here" in ann.refused("hand", name="Bob", to="bot")
    leave(bob, ann)
    cat.do("hand", name="Bob", to="bot")
    ann.until(lambda: ann.game["seat"] == 2)
    assert read_record(ann.record()).header.bots == (None, "easy", None)
    bob.connect(unattended=True)
    assert bob.seat("Bob")["bot"] == "easy"
    bob.connect()
    assert (bob.seat("Bob")["bot"], bob.seat("Bob")["yours"]) == (None, True)


def test_a_host_who_walks_off_with_the_page_open_can_be_given_a_bot(server, monkeypatch):
    ann, bob, cat = started(server, "Ann", "Bob", "Cat", sitting="real-dice", game="low")
    assert cat.seat("Ann")["may"] == ["claim"]
    monkeypatch.setattr(rights, "PATIENCE", 0)
    cat.until(lambda: cat.seat("Ann")["stalled"])
    assert cat.seat("Ann")["may"] == ["bot", "claim"]
    assert "is here" in cat.refused("hand", name="Bob", to="bot")
    cat.do("hand", name="Ann", to="bot")
    bob.until(lambda: bob.seat("Bob")["stalled"])
    assert (bob.table["hosting"], bob.table["host"]) == (True, "Bob")
    leave(ann, bob)
    ann.connect()  # Her tab has reloaded.
    assert (ann.seat("Ann")["bot"], ann.table["hosting"]) == ("easy", False)
    ann.do("hand", name="Ann", to="player")
    assert ann.table["hosting"] and not ann.table["notices"]


def test_a_player_cannot_move_while_a_bot_has_the_seat(server):
    server.rooms._pace = 3600
    (ann,) = started(server, "Ann")
    ann.do("hand", name="Ann", to="bot")
    assert "take the seat back" in ann.refused("move", words="roll")


def test_a_seat_moves_to_another_device_only_when_allowed(server):
    ann, bob = started(server, "Bob", "Ann")[::-1]
    tablet, eve = Device(server, ann.code, "tablet"), Device(server, ann.code, "Eve")
    leave(bob, ann)
    assert "Nobody is asking" in ann.refused("hand", name="Bob", to="claimant")
    eve.do("claim", name="Bob")
    assert eve.refused("hand", name="Bob", to="claimant").startswith("forbidden")
    assert "already asking" in tablet.refused("claim", name="Bob")
    ann.do("hand", name="Bob", to="player")
    tablet.do("claim", name="Bob")
    assert tablet.refused("move", words="roll").startswith("forbidden")
    ann.do("hand", name="Bob", to="claimant")
    bob.connect()
    assert bob.refused("move", words="roll") == "forbidden: You are watching, not playing."
    tablet.move("roll")
    assert not tablet.seat("Bob")["claimed"]


def test_a_claim_and_its_answer_outlive_a_dropped_link(server):
    (ann,) = started(server, "Ann", bots=["folk"])
    eve = Device(server, ann.code, "Eve")
    assert eve.refused("claim", name="Bramble") == "invalid: That seat is a bot's own."
    eve.do("claim", name="Ann")
    drop(eve, ann)
    eve.connect()
    eve.do("read")
    assert eve.table["claim"]["text"].startswith("Asked to play as Ann.")
    drop(eve, ann)
    ann.do("hand", name="Ann", to="claimant")
    eve.connect()
    assert (eve.table["claim"]["answer"], eve.seat("Ann")["yours"]) == ("allowed", True)
    eve.do("read")
    assert eve.table["claim"] is None


def test_an_asker_who_has_gone_keeps_nobody_from_asking(server):
    (ann,) = started(server, "Ann")
    eve, tablet = Device(server, ann.code, "Eve"), Device(server, ann.code, "tablet")
    eve.do("claim", name="Ann")
    drop(eve, ann)
    tablet.do("claim", name="Ann")
    ann.do("hand", name="Ann", to="claimant")
    eve.connect()
    assert [d.table["claim"]["answer"] for d in caught_up([eve, tablet])] == ["refused", "allowed"]


def test_the_next_player_stands_in_for_the_host_but_never_a_watcher(server):
    ann, bob = started(server, "Ann", "Bob")
    eve = Device(server, ann.code, "Eve")
    leave(ann, bob)
    assert bob.table["hosting"]
    ann.connect()
    bob.catch_up()
    assert (ann.table["hosting"], bob.table["hosting"]) == (True, False)
    leave(ann, eve)
    leave(bob, eve)
    assert not eve.table["hosting"]
    assert eve.refused("hand", name="Ann", to="bot").startswith("forbidden")


def test_no_token_is_sent_to_anyone_or_stored(server):
    ann, bob = started(server, "Ann", "Bob")
    ann.move("roll")
    bob.catch_up()
    told = "".join([*ann.heard, *bob.heard, ann.record()])
    stored = str(server.store.read(ann.code))
    for token in map(token_of, ("Ann", "Bob")):
        assert token not in told + stored
        assert device_of(token) not in told


def test_a_host_who_sits_out_is_not_waited_for(server):
    server.rooms._pace = 3600
    ann, bob, cat = started(server, "Ann", "Bob", "Cat")
    ann.do("hand", name="Ann", to="bot")
    leave(bob, cat)
    assert (cat.table["hosting"], cat.seat("Bob")["may"]) == (True, ["bot", "claim"])
    cat.do("hand", name="Bob", to="bot")
    leave(ann, cat)
    for device in (ann, bob):
        device.connect()
    assert [seat["bot"] for seat in bob.table["seats"]] == ["easy", None, None]


def test_any_player_can_start_a_lobby_that_its_host_has_walked_away_from(server, monkeypatch):
    _, bob = lobby(server, "Ann", "Bob")
    eve = Device(server, bob.code, "Eve")
    assert not bob.table["may_start"]
    monkeypatch.setattr(rights, "PATIENCE", 0)
    bob.until(lambda: bob.table["may_start"])
    assert eve.refused("start").startswith("forbidden")
    bob.do("start")


@pytest.mark.parametrize("table", [lobby, started])
def test_the_host_is_still_host_on_a_new_phone(server, table):
    ann, bob = table(server, "Ann", "Bob")
    leave(ann, bob)
    tablet = Device(server, ann.code, "tablet")
    tablet.do("claim", name="Ann")
    bob.do("hand", name="Ann", to="claimant")
    server.restart()
    for device in (ann, bob, tablet):
        device.connect()
    assert [d.table["hosting"] for d in caught_up([ann, bob, tablet])] == [False, False, True]


@pytest.mark.parametrize(("start", "kept"), [(False, []), (True, ["0" * 32])])
def test_a_replaced_phones_randomness_stays_only_once_the_dice_depend_on_it(server, start, kept):
    (ann,) = lobby(server, "Ann")
    ann.do("entropy", entropy="0" * 32)
    if start:
        ann.do("start")
    Device(server, ann.code, "tablet").do("claim", name="Ann")
    ann.do("hand", name="Ann", to="claimant")
    assert ann.table["proof"]["entropy"] == kept


def test_a_request_says_who_has_it_and_what_they_answered(server):
    ann, bob, cat = started(server, "Ann", "Bob", "Cat", game="low", sitting="real-dice")
    for score, device in enumerate((ann, bob, cat), 5):
        device.move(f"score {score}")
    tablet = Device(server, ann.code, "tablet")

    def status():
        tablet.catch_up()
        return tablet.table["claim"]["text"]

    tablet.do("claim", name="Bob")
    assert status() == "Asked to play as Bob. Waiting for Bob's other device to allow it."
    assert "has a minute to answer" in ann.refused("hand", name="Bob", to="claimant")
    leave(bob, tablet)
    assert status() == "Asked to play as Bob. Waiting for Ann or Cat to allow it."
    cat.do("hand", name="Bob", to="refuse")
    assert (status(), tablet.table["claim"]["answer"]) == ("Cat said no.", "refused")
    tablet.do("claim", name="Bob")
    leave(ann, tablet)
    leave(cat, tablet)
    assert status().startswith("Nobody who can allow it is here.")
    cat.connect()
    assert cat.seat("Bob")["may"] == ["claimant", "refuse"]
    cat.do("hand", name="Bob", to="claimant")
    assert (status(), tablet.seat("Bob")["yours"]) == ("You are playing as Bob.", True)


def test_an_ignored_request_goes_to_the_other_players_but_not_to_its_asker(server, monkeypatch):
    ann, _, cat = started(server, "Ann", "Bob", "Cat")
    ann.do("claim", name="Bob")
    monkeypatch.setattr(rights, "PATIENCE", 0)
    ann.until(lambda: ann.table["claim"]["deciders"] == ["Bob", "Cat"])
    assert ann.refused("hand", name="Bob", to="claimant").startswith("forbidden")
    cat.do("hand", name="Bob", to="claimant")


def test_a_request_for_a_seat_that_is_emptied_is_answered(server):
    ann, bob = lobby(server, "Ann", "Bob")
    tablet = Device(server, ann.code, "tablet")
    tablet.do("claim", name="Bob")
    bob.do("unseat", name="Bob")
    tablet.until(lambda: tablet.table["claim"]["answer"] == "refused")


def test_a_cookie_gives_back_a_lost_token_and_so_the_tables(server):
    def post(path, token, cookie=""):
        return request(server, "POST", path, json={"token": token}, headers={"Cookie": cookie})

    (over,) = started(server, "Ann", game="low", sitting="real-dice")
    over.move("score 5")
    _, playing = started(server, "Bob", "Ann")
    (waiting,), _ = lobby(server, "Ann"), started(server, "Bob")
    given = post("/api/token", token_of("Ann")).headers["Set-Cookie"]
    assert "HttpOnly" in given and "Max-Age=34560000" in given
    token = post("/api/token", None, given.partition(";")[0]).json()["token"]
    assert token == token_of("Ann")
    assert len(post("/api/token", None, "threes-token=junk").json()["token"]) == 32
    server.restart()
    tables = post("/api/tables/mine", token).json()["tables"]
    assert [(table["code"], table["status"], table["winners"]) for table in tables] == [
        (waiting.code, "lobby", []),
        (playing.code, "playing", []),
        (over.code, "finished", ["Ann"]),
    ]
    over.connect()
    over.do("undo")
    assert tables_of(server, "Ann")[0]["status"] == "playing"
    assert post("/api/tables/mine", None).json()["tables"] == []


def test_the_person_at_the_server_can_recover_a_one_phone_game(server):
    (ann,) = lobby(server, "Ann", sitting="one-phone")
    ann.do("sit", name="Bob")
    ann.do("start")
    assert get(server, "/api/keeper?key=é").status_code == 403
    forged = {"Cookie": "threes-keeper=" + "0" * 32}
    assert not Device(server, ann.code, "Eve", additional_headers=forged).table["keeper"]
    assert tables_of(server, "Eve", forged) == []
    opened = get(server, f"/api/keeper?key={server.rooms.keeper_key}")
    cookie = {"Cookie": opened.headers["Set-Cookie"].partition(";")[0]}
    (listed,) = tables_of(server, "laptop", cookie)
    laptop = Device(server, listed["code"], "laptop", additional_headers=cookie)
    leave(ann, laptop)
    phone = Device(server, ann.code, "new phone")
    phone.do("claim", name="Bob")
    assert "the person at the server's computer to allow" in phone.table["claim"]["text"]
    laptop.do("hand", name="Bob", to="claimant")
    phone.move("roll")
    assert [seat["yours"] for seat in phone.table["seats"]] == [True, True]
    assert phone.table["hosting"]
    laptop.do("claim", name="Ann")
    assert [seat["yours"] for seat in laptop.table["seats"]] == [True, False]
    assert laptop.table["claim"]["answer"] == "allowed"
