"""The limits and the guards: each refuses clearly, and none holds up another table."""

import gc
import socket
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.web.kit import devices
from tests.web.kit.devices import Device, get, lobby, post_table, request, started
from tests.web.kit.launch import UNHURRIED
from threes.hosted.refusal import Refusal
from threes.web import limits, thinking, visit
from threes.web.limits import Allowance, Limits, Rate, household

NEVER = 1e-9  # An allowance that does not come back within a test.
ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}


@pytest.fixture
def limited(serving):
    return lambda **changes: serving(replace(UNHURRIED, **changes))


def test_a_big_party_behind_one_address_meets_no_limit(serving):
    server = serving(Limits())
    for table in range(4):
        players = started(server, *(f"Guest {table}.{seat}" for seat in range(12)))
        watchers = [Device(server, players[0].code) for _ in range(5)]
        assert get(server, "/api/tables/BBBBB/record").status_code == 404
        assert not any(watcher.turned_away for watcher in watchers)


def test_an_allowance_comes_back_with_time(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    allowance = Allowance(Rate(2, 0.5), "Wait.")
    allowance.spend("home", 2)
    allowance.forget_idle()
    with pytest.raises(Refusal, match="Wait"):
        allowance.spend("home")
    now[0] += 2
    allowance.spend("home")
    now[0] += 1000
    with pytest.raises(Refusal):
        allowance.spend("home", 3)


def test_a_home_is_one_address():
    assert household(("2001:db8::1", 1)) == household(("2001:db8::2", 2))
    assert household(("2001:db8::1", 1)) != household(("2001:db8:0:1::1", 1))
    assert household(("::ffff:192.0.2.1", 1)) == household(("192.0.2.1", 1))


def test_requests_and_new_tables_are_limited_by_address(limited):
    server = limited(requests=Rate(4, NEVER), new_tables=Rate(2, NEVER))
    assert [post_table(server).status_code for _ in range(3)] == [201, 201, 429]
    assert [get(server, "/api/games").status_code for _ in range(2)] == [200, 429]
    assert Device(server, "BBBBB").turned_away["message"] == "Too many requests. Wait a moment."
    assert post_table(server, headers=ELSEWHERE).status_code == 201


def test_a_guesser_learns_nothing_and_locks_no_player_out(limited):
    server = limited(wrong_codes=Rate(2, NEVER))
    (ann,) = started(server, "Ann")
    assert get(server, "/api/tables/BBBBB/record").status_code == 404
    assert Device(server, "bbbbc").turned_away["reason"] == "missing"
    wrong, right = (Device(server, code, "Eve").turned_away for code in ("BBBBD", ann.code))
    assert wrong == right
    assert right["reason"] == "busy"
    assert Device(server, ann.code.lower(), "Ann").seat("Ann")["yours"]
    assert not Device(server, ann.code, additional_headers=ELSEWHERE).turned_away


def test_messages_are_limited(limited):
    (ann,) = lobby(limited(messages=Rate(20, NEVER)), "Ann")
    for _ in range(20):
        ann.send("ping")
    answers = [ann.next() for _ in range(20)]
    assert (answers[0]["type"], answers[-1]["reason"]) == ("pong", "busy")


def test_large_messages_are_refused_and_huge_ones_cut_off(server):
    (ann,) = lobby(server, "Ann")
    assert ann.refused("sit", name="é" * 800).startswith("large")
    assert post_table(server, game="x" * 5000).status_code == 413
    assert request(server, "POST", "/api/tables", content=iter([b"{}"])).status_code == 413
    with pytest.raises(ConnectionClosed):
        ann.attempt("sit", name="x" * 100_000)


def test_connections_are_limited_but_a_player_always_gets_in(limited):
    server = limited(connections=6, watchers=2, tabs=2)
    (ann,) = started(server, "Ann")
    watchers = [Device(server, ann.code) for _ in range(3)]
    assert [bool(watcher.turned_away) for watcher in watchers] == [False, False, True]
    assert not Device(server, ann.code, "Ann").turned_away
    assert "too many tabs" in Device(server, ann.code, "Ann").turned_away["message"]
    others = [Device(server, post_table(server).json()["code"], "Ann") for _ in range(3)]
    assert "from your address" in others[-1].turned_away["message"]


def test_an_idle_table_makes_way_and_opens_again(limited):
    server = limited(open_tables=2)
    (ann,) = started(server, "Ann")
    idle = post_table(server).json()["code"]
    (bob,) = started(server, "Bob")
    assert post_table(server).status_code == 429
    bob.leave()
    while Device(server, idle).turned_away:
        continue
    ann.move("roll")


def test_a_table_cannot_grow_for_ever(limited):
    (ann,) = started(limited(changes=5), "Ann", sitting="real-dice")
    ann.move("3", "3")
    assert "too long" in ann.refused("move", words="3")


def test_a_socket_must_say_hello(server, monkeypatch):
    monkeypatch.setattr(visit, "HELLO_SECONDS", 0.01)
    assert "must be a hello" in devices.dial(server, "/api/tables/BBBBB").recv(devices.PATIENCE)


def test_a_client_that_does_not_read_is_dropped_and_holds_nobody_up(server, monkeypatch):
    ann, bob = lobby(server, "Ann", "Bob", sitting="real-dice")
    ann.do("start")
    bob.leave()
    with monkeypatch.context() as stalled:
        stalled.setattr(visit._Connection, "_speak", lambda _: visit.asyncio.Event().wait())
        silent = devices.dial(server, f"/api/tables/{ann.code}")
        silent.send(f'{{"type": "hello", "token": "{devices.token_of("Bob")}"}}')
        ann.until(lambda: ann.seat("Bob")["away"])
        ann.until(lambda: not ann.seat("Bob")["away"])
        ann.catch_up()
    while not ann.seat("Bob")["away"]:
        ann.move("6")
    assert 200 < ann.game["moves"]["bank"] / 6 < 300


def test_a_long_think_holds_up_no_table_and_the_queue_is_bounded(limited, monkeypatch):
    server = limited(waiting_hints=1, waiting_reviews=1)
    begun, release = threading.Semaphore(0), threading.Event()

    def slowly(work):
        return lambda subject: (begun.release(), release.wait(), work(subject))[-1]

    monkeypatch.setattr(thinking, "hint", slowly(thinking.hint))
    monkeypatch.setattr(thinking, "review", slowly(thinking.review))
    options = {"game": "low", "sitting": "real-dice", "hints": True}
    ann, bob, cat = (started(server, name, **options)[0] for name in ("Ann", "Bob", "Cat"))
    cat.move("score 5")
    with ThreadPoolExecutor() as pool:
        try:
            review = pool.submit(get, server, f"/api/tables/{cat.code}/review")
            ann.send("hint", version=ann.version)
            assert begun.acquire(timeout=devices.PATIENCE) and begun.acquire(
                timeout=devices.PATIENCE
            )
            assert bob.refused("hint").startswith("busy")
            assert "still thinking" in ann.refused("hint")
            bob.move("score 7")
            assert get(server, f"/api/tables/{bob.code}/review").status_code == 429
            ann.do("move", words="3 3 3 3 6")
        finally:
            release.set()
        assert review.result().status_code == 200
    ann.until(lambda: "hint" in ann.latest)
    assert get(server, f"/api/tables/{bob.code}/review").status_code == 200


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", ""])
def test_another_sites_page_is_refused(server, origin):
    (ann,) = lobby(server, "Ann")
    with pytest.raises(InvalidStatus, match="403"):
        Device(server, ann.code, additional_headers={"Origin": origin})
    assert post_table(server, headers={"Origin": origin}).status_code == 403


def test_the_tables_own_page_is_let_in_directly_or_through_a_proxy(server):
    (ann,) = lobby(server, "Ann")
    direct = {"Origin": f"http://127.0.0.1:{server.port}"}
    proxied = {"Origin": "https://dice.test", "X-Forwarded-Host": "dice.test"}
    for headers in (direct, proxied):
        assert not Device(server, ann.code, additional_headers=headers).turned_away


@pytest.mark.parametrize("path", ["/", "/js/main.js", "/api/games", "/nowhere", "/%2e%2e/app.py"])
def test_every_answer_has_the_security_policy(server, path):
    answer = get(server, path)
    assert answer.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert "import asyncio" not in answer.text


def test_a_connection_that_has_closed_no_longer_counts(server):
    lobby(server, "Ann")
    assert server.rooms.connections == {"127.0.0.1": 1}
    server.stop()
    assert not server.rooms.connections


@pytest.mark.parametrize("type", ["correct", "preview"])
def test_a_correction_counts_as_five_messages(limited, type):
    (ann,) = started(limited(messages=Rate(30, NEVER)), "Ann", sitting="real-dice")
    for _ in range(6):
        ann.send(type, version=ann.version, turn=0, words="3")
    reasons = [ann.next()["reason"] for _ in range(6)]
    assert (reasons[0], reasons[-1]) == ("invalid", "busy")


def test_a_tables_events_are_limited_and_undo_still_works(limited):
    (ann,) = started(limited(events=12, turn=5, history=40), "Ann", sitting="real-dice")
    assert "at most 256 characters" in ann.refused("move", words="2" * 4000)
    ann.move("2 2 2 2")
    assert "at most 5 rolls" in ann.refused("move", words="2 2")
    ann.move("2 2 bank", "2 2 2 3")
    assert "too long" in ann.refused("move", words="2 2")
    ann.do("undo")
    ann.do("correct", turn=0, words="2 2 2 2 2 3")
    assert "too many corrections" in ann.refused("correct", turn=0, words="3")
    while not ann.attempt("move", words="2 2 2"):
        ann.do("undo")
    assert "too long" in ann.latest["refused"]["message"]


def test_a_short_review_does_not_wait_behind_a_long_one(server, monkeypatch):
    begun, release, review = threading.Event(), threading.Event(), thinking.review

    def slow_if_long(record):
        if record.length > 1:
            begun.set()
            release.wait()
        return review(record)

    monkeypatch.setattr(thinking, "LONG_GAME", 1)
    monkeypatch.setattr(thinking, "review", slow_if_long)
    ann, bob = (started(server, name, game="low", sitting="real-dice")[0] for name in "AB")
    ann.move("3 3 3 3 3 keep all")
    bob.move("score 5")
    with ThreadPoolExecutor() as pool:
        try:
            long = pool.submit(get, server, f"/api/tables/{ann.code}/review")
            assert begun.wait(devices.PATIENCE)
            assert get(server, f"/api/tables/{bob.code}/review").status_code == 200
        finally:
            release.set()
        assert long.result().status_code == 200


def test_a_closed_table_is_freed_without_waiting_for_the_collector(limited):
    server = limited(open_tables=1)
    gc.disable()
    try:
        (ann,) = started(server, "Ann", bots=["folk"], sitting="real-dice", chances=True)
        ann.move("3")
        ann.until(lambda: len(ann.cells) == 2 and "outlook" in ann.latest)
        game = weakref.ref(server.rooms._open[ann.code].stored)
        ann.leave()
        while post_table(server).status_code != 201:
            continue
        assert any(get(server, "/api/games") and game() is None for _ in range(500))
    finally:
        gc.enable()


def test_without_lan_a_name_that_another_site_points_here_is_refused(server):
    def status(host, **headers):
        return get(server, "/api/games", headers={"Host": host, **headers}).status_code

    forwarded = {"X-Forwarded-For": "192.0.2.7"}
    assert [status(host) for host in ("localhost:1", "127.0.0.1", "[::1]:1")] == [200] * 3
    assert [status(host) for host in ("other.test", "127.0.0.1.other.test:1")] == [403] * 2
    assert status("other.test", **forwarded, **{"X-Forwarded-Host": "localhost"}) == 403
    assert status("dice.test", **forwarded, Connection="upgrade") == 200  # The manual's nginx.
    with (
        socket.create_connection(("127.0.0.1", server.port)) as here,
        pytest.raises(InvalidStatus, match="403"),
    ):
        connect("ws://other.test/api/tables/BBBBB", sock=here, origin="http://other.test")


def test_the_policy_names_the_socket_and_nothing_that_a_header_slips_in(server):
    def policy(**headers):
        return get(server, "/", headers=headers).headers["Content-Security-Policy"]

    assert f"connect-src 'self' ws://127.0.0.1:{server.port} " in policy()
    assert policy(**{"X-Forwarded-Host": "dice.test"}).endswith(" wss://dice.test")
    assert "*" not in policy(**{"X-Forwarded-Host": "a; script-src *"})
