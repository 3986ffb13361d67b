"""The sentences that the server sends down a table's socket."""

import random
import secrets
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.english.games import SAMPLES
from tests.web.kit.devices import Device, lobby
from tests.web.kit.servers import ThreadServer

PROSE = (
    "goal situation needs text cry undo sentence note rethink answer doubt changes message summary"
    " title label"
)


@contextmanager
def serving():
    """A server on which every table has the same secret, and so the same dice."""

    def token_bytes(count, drawn=secrets.token_bytes):
        return bytes(count) if count == 32 else drawn(count)

    with patch.multiple(secrets, token_bytes=token_bytes, choice=random.Random(1).choice):
        server = ThreadServer(Path.cwd())
        try:
            yield server
        finally:
            server.stop()


def sentences(value, key=""):
    if isinstance(value, dict):
        for name, part in value.items():
            yield from sentences(part, "label" if key == "labels" else name)
    elif isinstance(value, list):
        for part in value:
            yield from sentences(part, key)
    elif isinstance(value, str) and key in PROSE.split() and any(map(str.isalpha, value)):
        yield value


def answer(device, kind, /, **fields):
    """The sentences of whatever answers a message, in an order that no layout of keys changes."""
    device.catch_up()
    device.latest = {key: device.latest[key] for key in ("table", "game") if key in device.latest}
    before = device.latest.get("game")
    device.attempt(kind, **fields)
    told = [device.latest.get(key) for key in ("refused", "hint", "verdict", "preview")]
    told += [device.game] if device.latest.get("game") is not before else []
    return "\n".join(sorted(set(sentences(told))))


def visit(server, sample, sitting):
    options = {"game": sample.game, "settings": sample.settings, "sitting": sitting, "hints": True}
    (ann,) = lobby(server, "Ann", **options)
    watcher = Device(server, ann.code, "Cy")

    def send(kind, device=ann, /, **fields):
        name = " ".join(map(str, [f"{sample.name}, {sitting}:", kind, *fields.values()]))
        return name, answer(device, kind, **fields)

    ann.do("sit", name="Bob")
    if first := sample is SAMPLES[0]:
        yield from (send("sit", name="ann"), send("bot", kind="clever"), send("start", watcher))
    yield send("start")
    if first:
        yield from (send("move", watcher, words="roll"), send("sit", watcher, name="Cy"))
        yield from (send("move", words="roll", version=0), send("undo"), send("move", words="9"))
    if sitting == "real-dice":
        yield from (send("move", words=words) for words in sample.entries)
        yield from (send("preview", words="score 0", turn=0), send("undo"))
    else:
        for _ in range(4):
            yield send("move", words=(words := min(ann.game["moves"], default="roll")))
            if words == "roll" and len(ann.game["moves"]) > 1:
                yield from (send("hint"), send("hint", words=min(ann.game["moves"])))
    ann.leave()
    watcher.leave()


def tour():
    with serving() as server:
        for sample in SAMPLES:
            sample.solve()
            for sitting in ("one-phone", "real-dice"):
                yield from visit(server, sample, sitting)
