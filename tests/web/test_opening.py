"""A table can be opened with its players, and started, by a request that is safe to repeat."""

import pytest

from tests.web.kit.devices import Device, request, tables_of, token_of

ANN_AND_A_BOT = [{"name": "Ann"}, {"bot": "easy"}]


def open_table(server, host, sitting="one-phone", settings=None, **more):
    options = {"game": "low", "sitting": sitting, "settings": settings or {}}
    body = {"token": token_of(host), "options": options, **more}
    return request(server, "POST", "/api/tables", json=body)


def test_a_repeated_request_opens_one_table(server):
    def code(host, id):
        return open_table(server, host, id=id, players=ANN_AND_A_BOT).json()["code"]

    assert code("Twice", "a") == code("Twice", "a")
    assert len(tables_of(server, "Twice")) == 1
    assert len({code("Twice", "a"), code("Twice", "b"), code("Another", "a")}) == 3


def test_a_game_with_no_lobby_still_waits_for_the_hosts_randomness(server):
    code = open_table(server, "Ann", players=ANN_AND_A_BOT, start=True).json()["code"]
    ann = Device(server, code, "Ann")
    assert (ann.table["starting"], ann.table["started"]) == (True, False)
    ann.do("entropy", entropy="5" * 32)
    assert (ann.table["starting"], ann.table["started"]) == (False, True)
    assert ann.table["proof"]["entropy"] == ["5" * 32]
    ann.move("roll")


def test_real_dice_start_at_once_and_a_person_keeps_a_bots_name(server):
    players = [{"bot": "easy"}, {"name": "Pip"}]
    code = open_table(server, "Ann", "real-dice", players=players, start=True).json()["code"]
    table = Device(server, code, "Ann").table
    assert table["started"]
    seats = [(seat["name"], seat["yours"]) for seat in table["seats"]]
    assert seats == [("Squeak", False), ("Pip", True)]


@pytest.mark.parametrize(
    "players", [[], [{"name": "Ann"}, {"name": "ann"}], [{"name": "Ann"}, {"bot": "mine.py:bot"}]]
)
def test_players_who_cannot_play_open_no_table(server, players):
    assert open_table(server, "Refused", players=players, start=True).is_client_error
    assert tables_of(server, "Refused") == []
