"""Nothing is lost: to a killed server, a full disk, or a damaged database."""

import asyncio
import errno
import json
import random
import shutil
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.web.kit.devices import PATIENCE, Device, get, lobby, post_table, started, tables_of
from tests.web.kit.servers import ProcessServer
from threes.errors import ThreesError
from threes.games.events import Dice
from threes.hosted.refusal import Refusal
from threes.hosted.store import Store
from threes.hosted.stored import StoredTable
from threes.record.read import read_record

FIXTURES = Path(__file__).with_name("fixtures")
KILLS = 12


def play_until_killed(device, luck, told):
    with suppress(ConnectionClosed):
        while True:
            game = device.game
            if not device.table["seats"][game["seat"]]["bot"]:
                device.send("move", words=luck.choice(list(game["moves"])), version=device.version)
            device.until(lambda: device.game is not game)  # noqa: B023
            told.release()


@pytest.mark.thorough
def test_every_acknowledged_move_survives_kills_at_random_moments(home, luck):
    server = ProcessServer(home)
    try:
        games = [("push", {"target": 1000}), ("low", {"rounds": 100}), ("pig", {"target": 1000})]
        players = [
            started(server, "Ann", bots=["random"] * 3, game=game, settings=settings)[0]
            for game, settings in games
        ]
        first = {player.code: player.version for player in players}
        for _ in range(KILLS):
            told = threading.Semaphore(0)
            threads = [
                threading.Thread(
                    target=play_until_killed, args=(player, random.Random(luck.random()), told)
                )
                for player in players
            ]
            for thread in threads:
                thread.start()
            for _ in range(luck.randint(1, 40)):
                assert told.acquire(timeout=PATIENCE)
            server.kill()
            for thread in threads:
                thread.join()
            server.start()
            for player in players:
                version, cells = player.version, list(player.cells)
                assert read_record(player.record()).length >= version - first[player.code]
                player.connect()
                assert player.seat("Ann")["yours"]
                assert player.cells[: len(cells)] == cells
    finally:
        server.kill()
    with closing(Store(home / "web.sqlite3")) as store:
        for player in players:
            stored = StoredTable.load(store, player.code)
            rolls = (event for event in stored.table.record.events() if isinstance(event, Dice))
            faces = tuple(face for roll in rolls for face in roll.faces)
            assert faces == stored.arrangement.dice().faces(0, len(faces)) != ()


def fill_the_disk(server):
    """To SQLite, a database at its largest allowed size is on a full disk."""
    database = server.store._database
    database.execute("PRAGMA max_page_count = 1")
    return lambda: database.execute("PRAGMA max_page_count = 1000000")


def test_a_full_disk_refuses_the_move_and_loses_nothing(server):
    ann, bob = started(server, "Ann", "Bob", game="low", settings={"rounds": 100})
    make_room, refusal = fill_the_disk(server), None
    while not refusal:
        before, mover = ann.record(), (ann, bob)[ann.game["seat"]]
        words = next(iter(ann.game["moves"]))
        refusal = mover.attempt("move", words=words)
        ann.catch_up()
    assert refusal["reason"] == "storage"
    assert "disk is full" in refusal["message"]
    assert ann.record() == before
    assert Device(server, ann.code).game["version"] == ann.version
    make_room()
    mover.move(words)
    after = ann.record()
    assert read_record(after).length == read_record(before).length + 1
    server.restart()
    assert ann.record() == after


def test_nothing_is_told_or_kept_that_was_not_saved(server):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice")
    ann.move("6 bank")
    bob.catch_up()
    before, version = ann.record(), bob.version
    server.store._database.execute("PRAGMA query_only = ON")
    assert bob.refused("move", words="5 5 bank").startswith("storage")
    assert ann.refused("undo").startswith("storage")
    assert ann.refused("correct", turn=0, words="3").startswith("storage")
    assert bob.refused("hand", name="Bob", to="bot").startswith("storage")
    assert post_table(server).status_code == 503
    assert (ann.record(), bob.version) == (before, version)
    assert Device(server, ann.code).seat("Bob")["bot"] is None


def test_a_bot_goes_on_once_the_disk_has_room(server, monkeypatch):
    (ann,) = started(server, "Ann", bots=["folk"], sitting="real-dice")
    append, failures = server.store.append, [False, True, True]

    def sometimes(*change):
        if failures and failures.pop(0):
            raise Refusal("storage", "The disk is full.")
        append(*change)

    monkeypatch.setattr(server.store, "append", sometimes)
    ann.send("move", words="3", version=ann.version)
    ann.until(lambda: len(ann.cells) == 2)
    assert ann.latest["refused"]["reason"] == "storage"


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE changes SET change = 'nonsense' WHERE code = ? AND version = 2",
        """UPDATE changes SET change = '{"events": ["keep 9"]}' WHERE code = ? AND version = 4""",
        "DELETE FROM changes WHERE code = ? AND version = 2",
    ],
)
def test_one_damaged_table_leaves_the_others_playing(server, damage):
    (ann,), (bob,) = started(server, "Ann"), started(server, "Bob")
    ann.move("roll")
    server.store._database.execute(damage, (ann.code,))
    server.restart()
    ann.connect()
    assert ann.turned_away["reason"] == "storage"
    assert f"Table {ann.code} is damaged" in ann.turned_away["message"]
    bob.connect()
    bob.move("roll")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Not a database at all. " * 50,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_damaged_database_is_named_and_left_alone(tmp_path, damage):
    path = tmp_path / "web.sqlite3"
    path.write_bytes(damaged := damage((FIXTURES / "version-1.sqlite3").read_bytes()))
    with pytest.raises(ThreesError, match=r"web\.sqlite3 is damaged .* Restore a backup"):
        Store(path)
    assert path.read_bytes() == damaged


def test_a_newer_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "web.sqlite3")) as database:
        database.execute("PRAGMA user_version = 4")
    with pytest.raises(ThreesError, match="format 4; it needs a newer Threes"):
        Store(tmp_path / "web.sqlite3")


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ThreesError, match="Cannot open the database"):
        Store(tmp_path / "file" / "web.sqlite3")


def test_one_server_to_a_database(server):
    with pytest.raises(ThreesError, match="Another server is using"):
        Store(server.path)


def test_a_version_is_stored_once(tmp_path):
    with closing(Store(tmp_path / "web.sqlite3")) as store:
        store.append("BCDFG", 1, "first")
        with pytest.raises(Refusal):
            store.append("BCDFG", 1, "second")
        assert store.read("BCDFG") == [(1, "first")]


def test_a_database_of_version_1_still_opens(home, serving):
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.sqlite3", home / "web.sqlite3")
    server = serving()
    assert get(server, "/api/tables/XZNLG/record").text == (FIXTURES / "proved.threes").read_text(
        "utf-8"
    )
    assert Device(server, "XZNLG").table["rematch"] == "LFXVN"
    assert [seat["name"] for seat in Device(server, "LFXVN").table["seats"]] == [
        "Ann",
        "Bob",
        "folk",
    ]
    ann = Device(server, "GTMQC", "Ann")
    assert ann.record().endswith("\nAnn: 5 5 bank\nZoë: score 12\nAnn: 4\n")
    ann.move("bank")
    assert ann.game["scores"] == [14, 12]
    statuses = {table["code"]: table["status"] for table in tables_of(server, "Ann")}
    assert statuses == {"XZNLG": "finished", "LFXVN": "lobby", "GTMQC": "playing"}
    server.restart()
    ann.connect()
    for _ in range(2):
        ann.do("undo")
    server.restart()
    assert ann.record().endswith("\nAnn: 5 5 bank\nZoë: score 12\n")


def test_a_bot_takes_up_its_turn_after_a_restart(server):
    server.rooms._pace = 3600
    (ann,) = started(server, "Ann", bots=["folk"], sitting="real-dice")
    ann.move("3")
    server.restart()
    ann.connect()
    ann.until(lambda: len(ann.cells) == 2)
    assert ann.game["seat"] == 0


def test_a_code_is_never_given_out_twice(server, monkeypatch):
    letters = iter("BBBBB" * 2 + "CCCCC")
    monkeypatch.setattr("secrets.choice", lambda _: next(letters))
    assert [post_table(server).json().get("code") for _ in range(2)] == ["BBBBB", "CCCCC"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes.")
def test_only_its_owner_can_read_the_database(server):
    assert server.path.stat().st_mode & 0o077 == 0


def test_no_checkpoint_overlaps_a_write(tmp_path):
    with closing(Store(tmp_path / "web.sqlite3")) as store:
        assert store._database.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
        statements, checkpoint = [], threading.Thread(target=store._checkpoint)
        store._database.set_trace_callback(lambda sql: statements.append(sql.split()[0]))
        with store._transaction() as database:
            database.execute("BEGIN")
            database.execute("INSERT INTO changes VALUES ('BCDFG', 1, '')")
            checkpoint.start()
            checkpoint.join(0.1)
        checkpoint.join()
        assert statements == ["BEGIN", "INSERT", "COMMIT", "PRAGMA"]


def test_during_a_checkpoint_a_move_waits_but_the_server_does_not(server, monkeypatch):
    begun, release = threading.Event(), threading.Event()
    (ann,) = started(server, "Ann")
    watcher, version = Device(server, ann.code), ann.version
    monkeypatch.setattr(server.store, "_checkpoint", lambda: (begun.set(), release.wait()))
    try:
        monkeypatch.setattr("threes.web.rooms.CHECKPOINT_SECONDS", 1)
        assert begun.wait(PATIENCE)
        ann.send("move", words="roll", version=version)
        assert Device(server, ann.code).version == version
    finally:
        release.set()
    watcher.until(lambda: watcher.version > version)


class Disk:
    """Stands in for the sync of the database's log, which it can hold up."""

    def __init__(self, monkeypatch):
        self.syncs, self.asked, self.allowed = [], threading.Semaphore(0), threading.Semaphore(0)
        monkeypatch.setattr("threes.hosted.store.sync", self.sync)

    def sync(self, path):
        self.asked.release()
        assert self.allowed.acquire(timeout=PATIENCE)
        self.syncs.append(path.name)

    async def is_asked(self):
        assert await asyncio.to_thread(self.asked.acquire, timeout=PATIENCE)


async def test_changes_made_during_a_sync_wait_for_the_next_and_share_it(tmp_path, monkeypatch):
    disk = Disk(monkeypatch)
    with closing(Store(tmp_path / "web.sqlite3")) as store:
        store.append("BCDFG", 1, "first")
        first, later = asyncio.create_task(store.synced()), []
        await disk.is_asked()
        for version in range(2, 12):
            store.append("BCDFG", version, "later")
            later.append(asyncio.create_task(store.synced()))
        disk.allowed.release()
        await first
        await disk.is_asked()
        later.pop().cancel()  # A socket that closes takes nobody else's sync with it.
        assert not any(task.done() for task in later)
        disk.allowed.release()
        await asyncio.gather(*later, store.synced())
        await store.synced()
    assert disk.syncs == ["web.sqlite3-wal"] * 2


def test_nothing_is_shown_before_the_sync_that_covers_it(server, monkeypatch):
    ann, bob = started(server, "Ann", "Bob", sitting="real-dice")
    disk, version = Disk(monkeypatch), ann.version
    with ThreadPoolExecutor() as pool:
        try:
            ann.send("move", words="score 7", version=version)
            assert disk.asked.acquire(timeout=PATIENCE)
            record = pool.submit(bob.record)
            assert get(server, "/").is_success  # The server itself does not wait.
            assert not wait([record], timeout=0.2).done
            for device in (ann, bob):
                with pytest.raises(TimeoutError):
                    device.socket.recv(0)
        finally:
            disk.allowed.release(10)
    assert "Ann: score 7" in record.result()
    bob.until(lambda: bob.version > version)


def test_a_disk_that_cannot_sync_is_told_in_place_of_the_move(server, monkeypatch):
    def fail(path):
        raise OSError(errno.EIO, "Input/output error")

    (ann,) = started(server, "Ann", sitting="real-dice")
    with monkeypatch.context() as failing:
        failing.setattr("threes.hosted.store.sync", fail)
        ann.send("move", words="score 7", version=ann.version)
        assert ann.next()["message"] == "The server's disk is failing (input/output error)."
    ann.connect()
    ann.move("score 5")


def test_a_lobby_change_stores_only_what_changed(server):
    players = lobby(server, *(f"Guest {seat}" for seat in range(12)))
    for number, device in enumerate(players):
        device.do("entropy", entropy=f"{number:032x}")
    host = players[0]
    host.do("order")
    host.do("unseat", name="Guest 5")
    host.do("start")
    assert max(len(row) for _, row in server.store.read(host.code)) < 700
    before = server.rooms._open[host.code].stored.arrangement
    after = StoredTable.load(server.store, host.code).arrangement
    assert (after, list(after.entropy)) == (before, list(before.entropy))


@pytest.mark.parametrize("version", [2, 3])
def test_a_database_of_a_later_version_still_opens(home, serving, version):
    home.mkdir()
    shutil.copy(FIXTURES / f"version-{version}.sqlite3", home / "web.sqlite3")
    server = serving()
    (listed,) = tables_of(server, "Bob")
    ann = Device(server, listed["code"], "Ann")
    assert ann.record().endswith("\nAnn: 6 4 bank\nBob: score 12\n")
    ann.do("undo")
    assert ann.game["scores"] == [11, 12]


def test_comings_and_goings_in_format_3_still_open_with_their_undo(home, serving):
    home.mkdir()
    shutil.copy(FIXTURES / "version-3.sqlite3", home / "web.sqlite3")
    server = serving()
    (listed,) = tables_of(server, "Flo")
    assert (listed["players"], listed["winners"]) == (["Di", "Eddy", "Flo"], ["Eddy"])
    flo = Device(server, listed["code"], "Flo")
    assert flo.record().endswith("\nEddy: score 7\nFlo: joins\nDi: leaves\ngame over\n")
    for _ in range(4):
        flo.do("undo")
    assert [seat["name"] for seat in flo.table["seats"]] == ["Di", "Ed"]


def edited(home, version, script):
    home.mkdir()
    shutil.copy(FIXTURES / f"version-{version}.sqlite3", home / "web.sqlite3")
    with closing(sqlite3.connect(home / "web.sqlite3")) as database:
        database.executescript(script)


def test_a_hint_that_format_2_noted_on_the_next_move_keeps_its_mark(home, serving):
    helped = "json_set(change, '$.helped', json('true'))"
    moves = [{"kind": "entry", "events": [words]} for words in ("5", "bank")]
    edited(
        home,
        2,
        f"""INSERT INTO changes VALUES ('PQBZH', 11, '{json.dumps(moves[0])}');
        INSERT INTO changes VALUES ('PQBZH', 12, '{json.dumps(moves[1])}');
        UPDATE changes SET change = {helped} WHERE version = 12;""",
    )
    ann = Device(serving(), "PQBZH", "Ann")
    assert ann.record().endswith("\nAnn: 5 hint bank\n")
    assert ann.version == 12


def test_a_table_of_format_1_keeps_what_format_2_added_to_it(home, serving):
    edited(
        home,
        1,
        """INSERT INTO changes VALUES ('GTMQC', 14, '{"kind":"undo"}');
        INSERT INTO changes VALUES ('GTMQC', 15, '{"kind":"entry","events":["score 9"]}');
        UPDATE changes SET change = 'nonsense' WHERE code = 'XZNLG' AND version = 9;""",
    )
    server = serving()
    assert Device(server, "GTMQC").record().endswith("\nZoë: score 12\nAnn: score 9\n")
    assert "is damaged" in Device(server, "XZNLG").turned_away["message"]
    assert server.store.read("XZNLG")[8] == (9, "nonsense")
