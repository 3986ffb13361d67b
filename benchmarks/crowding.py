"""How long one phone's heavy request holds up another phone's history, and what it costs.

    python -m benchmarks.crowding

Each request meets a fresh server. Meanwhile a bystander asks again and again for its list of games
and for the review of one, and its longest wait is set beside the time that the request took.
"""

import io
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx
import openpyxl

from benchmarks.serving import http, started
from threes.games import GAMES
from threes.games.base import MAX_SEATS
from threes.games.events import Dice, Roll
from threes.record.model import Header, Record
from threes.record.write import write_record
from threes.sheets.archive import Archive, zipped

TOP = "game = push\nplayers = A, B\n"
FULL = 5_000_000  # Bytes: nearly the most that a record may be.


class Viewer:
    """One phone's history."""

    def __init__(self, port: int, token: str) -> None:
        self._address = f"http://127.0.0.1:{port}/api/history"
        self._headers = {"Cookie": f"threes-token={token * 32}"}

    def ask(self, method: str, path: str, **options: Any) -> httpx.Response:
        return http.request(method, f"{self._address}/{path}", headers=self._headers, **options)

    def send(self, name: str, content: bytes) -> httpx.Response:
        return self.ask("POST", "import", content=content, params={"name": name, "game": "low"})

    def add(self, record: str) -> str:
        """Returns the game's id."""
        self.ask("POST", "import", content=record, params={"name": "a.threes"}).raise_for_status()
        return str(self.ask("GET", "games").json()["games"][0]["id"])


def played(game: str, seats: int) -> str:
    """The record of a whole game, with moves at random."""
    luck, names = random.Random(1), tuple(f"Player {seat + 1}" for seat in range(seats))
    record = Record(Header(GAMES[game].of(seats), names, (None,) * seats))
    while not (state := record.state).finished:
        move = None if state.dice_to_roll and not state.turn_begun else luck.choice(state.moves())
        if move is None or isinstance(move, Roll):
            record.append(Dice(tuple(luck.randint(1, 6) for _ in range(state.dice_to_roll))))
        else:
            record.append(move)
    return write_record(record)


def filled(top: str, piece: str, size: int = FULL) -> str:
    return top + piece * (size // len(piece))


def swollen_workbook(part: str, before: str, piece: str, size: int) -> bytes:
    (book := openpyxl.Workbook()).worksheets[0].append(["Ann", "=1+1"])
    book.save(saved := io.BytesIO())
    archive = Archive(saved.getvalue())
    parts = {name: archive.read(name).decode() for name in archive.names}
    parts[part] = parts[part].replace(before, filled("", piece, size) + before, 1)
    return zipped(parts.items())


def uploads() -> Iterator[tuple[str, str, bytes]]:
    """Files that are small to send and large to read, each with its title and its name."""
    busts = "A: 3\nB: 3\n"
    yield "A zip of one 5 MB record", "a.zip", zipped([("a.threes", filled(TOP, busts))])
    many = [(f"{number}.threes", filled(TOP, busts, 95_000) + "?") for number in range(10)]
    yield "A zip of 10 long, faulty records", "a.zip", zipped(many)
    yield "A record of 4 MB", "a.threes", filled(TOP, busts, 3_900_000).encode()
    yield "A record of one 4 MB turn", "a.threes", filled(f"{TOP}A: ", "1", 3_900_000).encode()
    yield "A sheet of 4 MB of empty lines", "a.csv", filled("A,B\n1,2", "\n", 3_900_000).encode()
    cells = swollen_workbook("xl/worksheets/sheet1.xml", "</sheetData>", "<row><c/></row>", FULL)
    yield "A workbook of 5 MB of empty cells", "a.xlsx", cells
    styles = swollen_workbook("xl/styles.xml", "</cellXfs>", "<xf/>", FULL)
    yield "A workbook of 5 MB of styles", "a.xlsx", styles


def measure(title: str, request: Callable[[Viewer, str], httpx.Response]) -> None:
    with tempfile.TemporaryDirectory() as home, started("unhurried", home) as (process, port):
        phone, bystander = Viewer(port, "a"), Viewer(port, "b")
        large, small = phone.add(played("low", MAX_SEATS)), bystander.add(played("pig", 2))
        paths, waits = ("games", f"games/{small}/review"), [0.0]
        for path in paths:
            bystander.ask("GET", path).raise_for_status()
        before = peak = process.memory_info().rss
        with ThreadPoolExecutor() as pool:
            answer = pool.submit(request, phone, large)
            while not answer.done():
                for path in paths:
                    waits.append(bystander.ask("GET", path).elapsed.total_seconds())
                peak = max(peak, process.memory_info().rss)
                time.sleep(0.05)
        took, grew = answer.result().elapsed.total_seconds(), (peak - before) / 1e6
        print(f"{title:42}{took:8.2f}{grew:8.0f}{max(waits):8.2f}{max(waits) / took:8.2f}")


def measure_upload(title: str, name: str, content: bytes) -> None:
    measure(f"{title}, {len(content) // 1000} KB", lambda phone, _: phone.send(name, content))


def main() -> None:
    print(f"{'request':42} seconds more MB  waited   ratio")
    first = {"name": "Player 1"}
    measure("Grading a game of twelve", lambda phone, _: phone.ask("POST", "grade", json=first))
    measure("Reviewing it", lambda phone, game: phone.ask("GET", f"games/{game}/review"))
    for upload in uploads():
        measure_upload(*upload)


if __name__ == "__main__":
    main()
