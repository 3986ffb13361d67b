"""A client that speaks the protocol, and remembers all that it was told."""

import hashlib
import json
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 120  # Seconds. Only a failure waits this long.

_http = httpx.Client(trust_env=False, timeout=PATIENCE, limits=httpx.Limits(keepalive_expiry=0))


def token_of(name):
    return hashlib.sha256(name.encode()).hexdigest()[:32]


def request(server, method, path, **options):
    answer = _http.request(method, f"http://127.0.0.1:{server.port}{path}", **options)
    _http.cookies.clear()  # Every device shares this client.
    return answer


def get(server, path, **options):
    return request(server, "GET", path, **options)


def post_table(
    server, host="Ann", game="push", after=None, headers=None, as_asked=False, **options
):
    body = {"token": token_of(host), "options": {"game": game, **options}, "after": after}
    return request(
        server, "POST", "/api/tables", json=body | {"as_asked": as_asked}, headers=headers
    )


def tables_of(server, name, headers=None):
    body = {"token": token_of(name)}
    return request(server, "POST", "/api/tables/mine", json=body, headers=headers).json()["tables"]


def dial(server, path, **options):
    address = f"ws://127.0.0.1:{server.port}{path}"
    socket = connect(address, proxy=None, open_timeout=PATIENCE, max_queue=None, **options)
    return socket.__enter__()


class Device:
    def __init__(self, server, code, name=None, language="en", **options):
        self.server, self.code, self.name, self.language = server, code, name, language
        self.heard, self.latest, self.cells = [], {}, []
        self.connect(**options)

    def connect(self, unattended=False, **options):
        self.socket = dial(
            self.server, f"/api/tables/{self.code}?language={self.language}", **options
        )
        with suppress(ConnectionClosed):  # The refusal can come first.
            self.send("hello", token=self.name and token_of(self.name), unattended=unattended)
        self.turned_away = first if (first := self.next())["type"] == "refused" else None
        if not self.turned_away:
            self.catch_up()

    def leave(self):
        self.socket.close()

    @property
    def table(self):
        return self.latest["table"]

    @property
    def game(self):
        return self.latest["game"]

    @property
    def version(self):
        return max(self.table["version"], self.latest.get("game", self.table)["version"])

    def seat(self, name):
        return next(seat for seat in self.table["seats"] if seat["name"] == name)

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def next(self):
        text = self.socket.recv(PATIENCE)
        self.heard.append(text)
        message = self.latest[json.loads(text)["type"]] = json.loads(text)
        if message["type"] == "game":
            self.cells[message["cells_from"] :] = message["cells"]
        return message

    def until(self, condition):
        while not condition():
            self.next()

    def catch_up(self):
        """Reads all that has been sent so far, and returns the last refusal in it, if any."""
        self.latest.pop("refused", None)
        self.send("ping")
        while self.next()["type"] != "pong":
            continue
        return self.latest.get("refused")

    def attempt(self, type, **fields):
        if type in ("move", "undo", "correct", "hint", "preview") and "version" not in fields:
            self.catch_up()
            fields["version"] = self.version
        self.send(type, **fields)
        if type != "hint":
            return self.catch_up()
        while self.next()["type"] not in ("hint", "verdict", "refused"):
            continue
        return self.latest.get("refused")

    def do(self, type, **fields):
        assert self.attempt(type, **fields) is None, self.latest["refused"]

    def refused(self, type, **fields):
        refusal = self.attempt(type, **fields)
        assert refusal, f"{type} {fields} was accepted"
        return f"{refusal['reason']}: {refusal['message']}"

    def move(self, *lines):
        for words in lines:
            self.do("move", words=words)

    def record(self):
        return get(self.server, f"/api/tables/{self.code}/record").raise_for_status().text


def lobby(server, *names, **options):
    """A table with a device for each name. The first is the host."""
    code = post_table(server, names[0], **options).raise_for_status().json()["code"]
    devices = [Device(server, code, name) for name in names]
    for device in devices:
        device.do("sit", name=device.name)
    return caught_up(devices)


def started(server, *names, bots=(), **options):
    devices = lobby(server, *names, **options)
    for kind in bots:
        devices[0].do("bot", kind=kind)
    devices[0].do("start")
    return caught_up(devices)


def caught_up(devices):
    for device in devices:
        device.catch_up()
    return devices


def play_on(devices, luck, moves=10**6):
    """Random moves, each by the device whose turn it is, until the game ends."""
    first = devices[0]
    for _ in range(moves):
        first.catch_up()
        seats = first.table["seats"]
        first.until(lambda: first.game["winners"] or not seats[first.game["seat"]]["bot"])  # noqa: B023
        if first.game["winners"]:
            break
        (mover,) = (d for d in devices if d.name == seats[first.game["seat"]]["name"])
        mover.do("move", words=luck.choice(list(first.game["moves"])), version=first.version)
    caught_up(devices)
