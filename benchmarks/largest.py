"""How long one message to the largest games holds up everyone else, in ordinary moves.

    python -m benchmarks.load --only largest

A bystander at another table pings every millisecond, from a process of its own. A message's cost is
the slowest ping while it was being answered, and an ordinary move's is its median time. A quiet
ping's time is taken off both. Each figure is the median of several runs, each on a fresh server.
"""

import multiprocessing
import random
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, repeat
from multiprocessing.connection import Connection
from pathlib import Path

import httpx

from benchmarks.serving import Phone, http, seated, started
from threes.games.base import MAX_SEATS, State
from threes.hosted.arrangement import Arrangement, Options, device_of
from threes.hosted.store import Store
from threes.hosted.stored import StoredTable
from threes.web.limits import Limits

RUNS = 3
GOAL = 50
CODE = "BBBBB"
TOKENS = [f"{seat:032x}" for seat in range(MAX_SEATS)]
LIMITS = Limits()


def longest_rounds(luck: random.Random, state: State) -> str:
    """Six dice, kept one at a time."""
    faces = [luck.randint(1, 6) for _ in range(state.dice_to_roll)]
    return " ".join(map(str, faces)) if faces else str(state.moves()[0])


def most_turns(luck: random.Random, state: State) -> str:
    return "3"


GAMES = {
    "100 rounds": (Options(game="midnight", settings={"rounds": 100}), longest_rounds),
    "at the limit": (Options(game="push"), most_turns),
}


def store_game(home: Path, options: Options, entry: Callable[[random.Random, State], str]) -> int:
    """Twelve players with real dice, to the end or nearly to the limit. Returns its events."""
    table = Arrangement.new(options.but(sitting="real-dice"), device_of(TOKENS[0]))
    for seat, token in enumerate(TOKENS):
        table = table.with_person(f"Player {seat + 1}", device_of(token))
    with closing(Store(home / "web.sqlite3")) as store:
        stored, luck = StoredTable(store, CODE, table), random.Random(1)
        stored.arrange(table.but(started=True))
        while not stored.finished and stored.table.record.length < LIMITS.events - LIMITS.turn:
            stored.apply(stored.table.check_entry(entry(luck, stored.table.state)))
        return stored.table.record.length


def stand_by(port: int, pipe: Connection) -> None:
    """Each time that it is asked, tells the slowest ping since it was last asked."""
    phone = seated(port, "f" * 32, 1, game="pig")
    while True:
        slowest = 0.0
        while not pipe.poll(0.001):
            slowest = max(slowest, ping(phone))
        pipe.recv()
        pipe.send(slowest)


def ping(phone: Phone) -> float:
    start = time.perf_counter()
    phone.send("ping")
    phone.wait_for("pong")
    return time.perf_counter() - start


def ordinary(port: int) -> tuple[float, float]:
    """The times of a quiet ping and of a move."""
    phone, luck = seated(port, "e" * 32, 4, game="low", settings={"rounds": 100}), random.Random(1)
    pings, moves = [], []
    for _ in range(1000):
        pings.append(ping(phone))
        start = time.perf_counter()
        phone.send("move", words=luck.choice(list(phone.latest["game"]["moves"])))
        phone.wait_for("game")
        moves.append(time.perf_counter() - start)
    phone.socket.close()
    return statistics.median(pings), statistics.median(moves)


def exercise(port: int) -> Iterator[str]:
    """Sends each kind of message, and names it once it has been answered."""
    host = Phone(port, CODE, TOKENS[0])
    yield "Opening the table"
    phones = [host, *(Phone(port, CODE, token) for token in TOKENS[1:])]
    yield "Eleven more joining"
    address = f"http://127.0.0.1:{port}/api/tables/{CODE}"
    http.get(f"{address}/record").raise_for_status()
    yield "The record"
    race = not host.latest["game"]["winners"]
    words = "2 3" if race else "score 0"
    host.do("preview", turn=0, words=words)
    yield "Previewing turn 1"
    host.do("correct", turn=0, words=words, drop=True)
    yield "Correcting turn 1"
    host.do("undo")
    yield "Undoing that"
    host.do("undo")
    yield "Undoing an entry"
    for phone in phones:
        ping(phone)
    mover = phones[host.latest["game"]["seat"]]
    longest = repeat("2" * LIMITS.entry, LIMITS.turn // LIMITS.entry)
    last = next(iter(host.latest["game"]["moves"]))
    for words in chain(longest, ["bank"]) if race else ["6" if last == "roll" else last]:
        mover.do("move", words=words)
    yield "The longest entries"
    with suppress(httpx.ReadTimeout):  # A hundred rounds at twelve seats take a minute.
        http.get(f"{address}/review", timeout=5).raise_for_status()
    yield "Reviewing, for 5 s"
    for phone in phones:
        phone.socket.close()


@contextmanager
def bystander(port: int) -> Iterator[Callable[[], float]]:
    context = multiprocessing.get_context("spawn")
    here, there = context.Pipe()
    process = context.Process(target=stand_by, args=(port, there))
    process.start()

    def slowest() -> float:
        here.send(None)
        return float(here.recv())

    try:
        slowest()
        yield slowest
    finally:
        process.kill()
        process.join()


def main() -> None:
    for name, (options, entry) in GAMES.items():
        costs, moves = defaultdict(list), []
        with tempfile.TemporaryDirectory() as folder:
            events = store_game(original := Path(folder) / "original", options, entry)
            for run in range(RUNS):
                home = str(shutil.copytree(original, Path(folder) / str(run)))
                with started("unhurried", home) as (_, port):
                    quiet, move = ordinary(port)
                    moves.append(move - quiet)
                    with bystander(port) as slowest:
                        for message in exercise(port):
                            costs[message].append(slowest() - quiet)
        move = statistics.median(moves)
        print(f"\n{MAX_SEATS} seats, {name}: {events:,} events. A move takes {1000 * move:.2f} ms.")
        print(f"{'message':22}{'ms':>7}{'moves':>7}  (goal: at most {GOAL})")
        for message, times in costs.items():
            held = statistics.median(times)
            print(f"{message:22}{1000 * held:7.1f}{held / move:7.0f}", flush=True)
