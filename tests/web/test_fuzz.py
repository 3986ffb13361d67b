"""Whatever a client sends, only the product's own refusals come back."""

import json
from urllib.parse import quote

import pytest
from websockets.exceptions import InvalidStatus

from tests.web.kit import devices
from tests.web.kit.devices import Device, lobby, request, token_of
from threes.games import GAMES
from threes.hosted.refusal import STATUS
from threes.record.read import read_record

JUNK = [
    *(None, True, 0, -1, 1, 2**70, 1.5, float("nan"), "", " ", "\0", "\ud800", "\u202e", "é" * 41),
    *([], [1], [[]], {}, {"type": "ping"}, {"\ud800": 1}, "<script>", "../..", "9" * 500, "٣"),
]
WORDS = [
    *("roll", "bank", "keep", "keep all", "keep none", "box", "box ones", "score", "score -3"),
    *("score 5", "score 4 box twos", "3", "6", "1 2", "3 1 5 6 4", "123456", "7", "/", "⚂"),
    *("1 5 2 2 2 6", "score 550", "farkle", "A A K 9 10", "keep A", "a10"),
]
NAMES = ["Ann", "Bob", "ann", "Cat", "random", "a, b", "game"]
NOT_JSON = ["", "{", "[" * 2000, '{"type": "move"', "\0", b"\xff\xfe", b"{}", "1e999", "9" * 4000]


def spoiled(fields, luck):
    fields, key = dict(fields), luck.choice([*fields, "extra"])
    match luck.randrange(8):
        case 0:
            fields[key] = luck.choice(JUNK)
        case 1:
            fields.pop(key, None)
    return fields


def message_for(device, luck):
    legal = list(device.latest.get("game", {}).get("moves", ()))
    words = " ".join(luck.choices(WORDS, k=luck.choice([1, 1, 2, 3])))
    words = luck.choice(legal) if legal and luck.random() < 0.5 else words
    name, version = luck.choice(NAMES), device.version
    turn, drop = luck.randint(-1, 4), luck.random() < 0.5
    messages = [
        *[{"type": "move", "version": version, "words": words}] * 10,
        {"type": "correct", "version": version, "turn": turn, "words": words, "drop": drop},
        {"type": "undo", "version": version, "id": luck.choice([None, *"abc"])},
        {"type": "preview", "version": version, "turn": luck.choice([None, turn]), "words": words},
        {"type": "options", "options": device.table["options"] | {"chances": drop}},
        {"type": "hint", "version": version, "words": luck.choice([None, words])},
        {"type": "hand", "name": name, "to": luck.choice(["bot", "player", "refuse", "claimant"])},
        {"type": luck.choice(["sit", "unseat", "claim"]), "name": name},
        {"type": "bot", "kind": luck.choice(["random", "hold-0", "x:y"])},
        {"type": "order", "names": luck.choice([None, luck.sample(NAMES, 2)])},
        {"type": "entropy", "entropy": "0" * 32},
        {"type": "start"},
        {"type": luck.choice(["ask-to-join", "admit", "decline", "leave"]), "name": name},
        {"type": "add", "name": name, "points": luck.choice([None, 5, 50, -1])},
        {"type": "rename", "name": name, "to": luck.choice(NAMES), "id": luck.choice([None, "d"])},
        luck.choice([{"type": "add-bot", "kind": "random"}, {"type": "reveal"}]),
        {"type": "end", "winners": luck.sample(range(3), luck.randint(0, 2))},
    ]
    return spoiled(luck.choice(messages), luck)


@pytest.mark.parametrize(
    ("game", "sitting"),
    [
        *((game, "real-dice") for game in ("push", "low", "yacht", "farkle", "poker-dice")),
        *((game, "phone-each") for game in ("low", "farkle")),
    ],
)
def test_socket_messages(server, luck, game, sitting):
    players = lobby(server, "Ann", "Bob", game=game, sitting=sitting, hints=game == "low")
    everyone = [
        *players * 3,
        Device(server, players[0].code, "Eve"),
        Device(server, players[0].code),
    ]
    reasons = set()
    for _ in range(300):
        device = luck.choice(everyone)
        device.catch_up()
        garbled = luck.random() < 0.05
        device.socket.send(
            luck.choice(NOT_JSON) if garbled else json.dumps(message_for(device, luck))
        )
        reasons.add((device.catch_up() or {}).get("reason"))
    assert {None, "invalid", "forbidden"} <= reasons <= {None, *STATUS}
    before = read_record(players[0].record())
    server.restart()
    after = read_record(players[0].record())
    assert list(after.events())[: before.length] == list(before.events())
    seats = Device(server, players[0].code).table["seats"]
    assert tuple(seat["name"] for seat in seats) == after.header.players == before.header.players


def test_http_requests(server, luck):
    (ann,) = lobby(server, "Ann")
    names = [name for game in GAMES.values() for name in game.settings()]
    statuses = set()
    for _ in range(300):
        settings = {luck.choice(names): luck.choice([*JUNK, 5, 5, "points"])}
        options = {"game": luck.choice(list(GAMES)), "settings": luck.choice([{}, settings])}
        body = {"token": token_of("Ann"), "options": spoiled(options, luck), "after": None}
        content = luck.choice([json.dumps(spoiled(body, luck))] * 20 + NOT_JSON)
        junk = quote(str(luck.choice(JUNK)), safe="", errors="surrogatepass")
        path = luck.choice(
            [
                *(
                    f"/{junk}",
                    f"/api/games/{junk}",
                    f"/api/games/push?{luck.choice(names)}={junk}",
                ),
                *(f"/api/tables/{junk}/record", f"/api/tables/{ann.code}/review"),
                *(f"/api/tables/{ann.code}/record", f"/api/qr?link=http://{junk}"),
            ]
        )
        headers = {"Content-Type": luck.choice(["application/json"] * 9 + ["text/plain"])}
        for answer in (
            request(server, "POST", "/api/tables", content=content, headers=headers),
            request(server, luck.choice(["GET"] * 9 + ["DELETE"]), path),
        ):
            statuses.add(answer.status_code)
            assert answer.status_code < 400 or answer.json()["reason"] in STATUS, answer.text
    assert {200, 201, 400, 404} <= statuses
    assert max(statuses) < 500


def test_a_socket_to_nowhere_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        devices.dial(server, "/index.html")
