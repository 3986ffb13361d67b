"""`threes serve`: what it prints, where it listens, and how it fails and stops."""

import asyncio
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from tests.web.kit.devices import PATIENCE, get, started
from threes.cli.serve import serve
from threes.errors import ThreesError
from threes.web import server as web


@pytest.fixture
def printed(monkeypatch, capsys):
    """Runs the command up to the point of serving, on made-up networks and always on loopback."""

    def run(lan, **networks):
        asked, create = [], socket.create_server

        def on_loopback(address, **options):
            asked.append(address[0])
            return create(("127.0.0.1", 0), **options)

        adapters = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in networks.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(socket, "create_server", on_loopback)
        monkeypatch.setattr(web, "run", lambda app, listener: None)
        serve(lan=lan)
        return asked[0], capsys.readouterr().out

    return run


def test_it_listens_on_loopback_unless_asked(printed):
    host, text = printed(False, wlan0="192.168.1.20")
    assert host == "127.0.0.1"
    assert "threes serve --lan" in text
    assert "192.168" not in text
    assert re.search(r"localhost:\d+/api/keeper\?key=[0-9a-f]{32}\n", text)


def test_lan_gives_the_likeliest_address_a_code_and_advice(printed):
    networks = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "six": ("fe80::1", 0, 2)}
    host, text = printed(True, **networks, eth0="169.254.3.3", wlan0="10.0.0.20")
    assert host == "0.0.0.0"
    assert re.findall(r"http://([\d.]+):", text) == ["10.0.0.20", "172.17.0.1"]
    assert all(word in text for word in ("█", "firewall", "Guest Wi-Fi"))


@pytest.mark.parametrize("wifi", ["en0", "wlp3s0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_wifi_comes_before_bridges_tunnels_and_the_unknown(printed, wifi):
    others = {"bridge100": "192.168.64.1", "wg0": "192.168.2.1", "office": "192.168.9.1"}
    text = printed(True, **others, **{wifi: "10.0.0.20"})[1]
    assert re.findall(r"http://([\d.]+):", text)[:2] == ["10.0.0.20", "192.168.9.1"]


def test_lan_without_a_network_says_so(printed):
    assert "on no network" in printed(True, lo="127.0.0.1")[1]


def test_the_code_is_drawn_in_any_encoding():
    assert web.welcome(80, ["http://192.0.2.1/"], "key", "cp1252").isascii()


def test_a_port_in_use_is_named(server, monkeypatch, tmp_path):
    monkeypatch.setenv("THREES_HOME", str(tmp_path / "another"))
    with pytest.raises(ThreesError, match=f"Port {server.port} is in use"):
        serve(server.port)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process.")
def test_ctrl_c_stops_it_quietly():
    command = [sys.executable, "-m", "threes", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as child:
        try:
            port = int(re.search(r"localhost:(\d+)", child.stdout.readline())[1])
            with socket.create_connection(("127.0.0.1", port)) as visitor:
                visitor.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
                assert visitor.recv(15) == b"HTTP/1.1 200 OK"
            child.send_signal(signal.SIGINT)
            assert (child.communicate(timeout=120)[1], child.returncode) == ("", 0)
        finally:
            child.kill()


def test_windows_gets_the_loop_that_outlives_a_dropped_connection(monkeypatch):
    config = web.configured(None)
    monkeypatch.setattr(web.sys, "platform", "win32")
    assert config.get_loop_factory() is asyncio.SelectorEventLoop
    with web.listening(0, lan=False) as listener:
        assert isinstance(listener, web.LimitedListener)


def test_a_connection_too_many_for_windows_is_closed_and_play_goes_on(serving, monkeypatch):
    monkeypatch.setattr(web, "sys", SimpleNamespace(platform="win32"))
    server = serving()
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice")
    monkeypatch.setattr(web, "MOST_SELECTED", 2)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as third:
        assert third.recv(1) == b""
    bob.leave()
    ann.until(lambda: ann.seat("Bob")["away"])
    ann.move("score 7")
    assert get(server, "/api/games").is_success
