import logging
import random
import secrets

import pytest

from tests.web.kit import devices
from tests.web.kit.servers import ThreadServer
from threes.web import thinking


@pytest.fixture
def serving(home, monkeypatch, caplog):
    """Starts seeded servers in this process. Anything that they log fails the test."""
    seeded, servers, sockets = random.Random(1), [], []
    monkeypatch.setattr(secrets, "token_bytes", seeded.randbytes)
    monkeypatch.setattr(secrets, "choice", seeded.choice)
    monkeypatch.setattr(thinking, "prepare", lambda rules: None)  # A child process for each game.

    def dial(*arguments, dial=devices.dial, **options):
        sockets.append(dial(*arguments, **options))
        return sockets[-1]

    def start(*limits):
        servers.append(ThreadServer(home, *limits))
        return servers[-1]

    monkeypatch.setattr(devices, "dial", dial)
    yield start
    for socket in sockets:
        socket.close()
    for server in servers:
        server.stop()
    assert [log for log in caplog.get_records("call") if log.levelno >= logging.ERROR] == []


@pytest.fixture
def server(serving):
    return serving()


@pytest.fixture
def whims():
    return random.Random(3)
