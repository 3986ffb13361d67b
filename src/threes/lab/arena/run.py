"""A whole arena: batches of games on some threads, tallied into rates with intervals."""

import math
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from threes.bots.kinds import Bot
from threes.dice import DiceStream
from threes.errors import SettingError
from threes.games.base import Rules
from threes.games.keep import Keeping
from threes.games.race import Race
from threes.games.settings import whole_number
from threes.lab.arena import kernels
from threes.lab.arena.boxes import BoxesTrack
from threes.lab.arena.keep import KeepTrack
from threes.lab.arena.race import RaceTrack
from threes.lab.arena.track import Track
from threes.lab.exact.grade import exact_rates
from threes.record.header import checked_seed
from threes.solver.solution import Progress

MAX_GAMES, MAX_JOBS = 10**12, 256
Z_95 = 1.959963984540054
FIRST_BATCH, LARGEST_BATCH, OWN_BATCH = 32, 32_768, 128
BATCHES_AHEAD = 2  # For each job.


@dataclass(frozen=True)
class Standing:
    kind: str
    rate: float  # A shared win counts in equal parts, and a game that was cut off as no win.
    interval: tuple[float, float]  # Wilson's, at 95%.
    exact: float | None  # Averaged over the seats.
    mean_score: float | None  # In games that are won on a total.


@dataclass(frozen=True)
class ArenaResult:
    games: int
    bots: tuple[Standing, ...]
    mean_turns: float | None  # By all players together, in the games that finished.
    cut_off: int
    interrupted: bool


def run_arena(
    rules: Rules,
    bots: Sequence[Bot],
    games: int,
    seed: int | None = None,
    jobs: int = 1,
    progress: Progress = lambda share: None,
) -> ArenaResult:
    """On Ctrl-C this returns the result of the batches that were finished."""
    for name, number, most in (("games", games, MAX_GAMES), ("jobs", jobs, MAX_JOBS)):
        if not 1 <= (whole_number(number) or 0) <= most or isinstance(number, str):
            raise SettingError(f"{name} must be a whole number from 1 to {most:,}, not {number!r}.")
    key = DiceStream.from_seed(checked_seed(seed)).whims("arena").getrandbits(64)
    wins, points, counts = np.zeros((3, max(2, len(bots))), object)  # Python's integers: no limit.
    played, exact, interrupted = 0, None, False
    try:
        for batch in _played(_track(rules, bots), np.uint64(key), games, jobs):
            wins, points, counts, played = (
                wins + batch.wins.tolist(),
                points + batch.points.tolist(),
                counts + batch.counts.tolist(),
                played + len(batch.status),
            )
            progress(played / games)
        exact = exact_rates(rules, bots)
    except KeyboardInterrupt:
        if not played:
            raise
        interrupted = played < games
    finished, turns = counts[:2]
    adds_up = rules.family != "race" and "chips" not in rules.values

    def standing(index: int, bot: Bot) -> Standing:
        rate = wins[index] / kernels.WHOLE / played
        mean = points[index] / finished if finished and adds_up else None
        return Standing(bot.kind, rate, wilson(rate, played), exact[index] if exact else None, mean)

    standings = tuple(standing(index, bot) for index, bot in enumerate(bots))
    length = turns / finished if finished else None
    return ArenaResult(played, standings, length, played - finished, interrupted)


def wilson(rate: float, games: int) -> tuple[float, float]:
    pull = Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    half = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def _track(rules: Rules, bots: Sequence[Bot]) -> Track:
    if isinstance(rules, Race):
        return RaceTrack(rules, bots)
    return KeepTrack(rules, bots) if isinstance(rules, Keeping) else BoxesTrack(rules, bots)


def _played(track: Track, key: np.uint64, games: int, jobs: int) -> Iterator[kernels.Batch]:
    stop, own = threading.Event(), any(bot.own for bot in track.bots)

    def play(first: int, size: int) -> kernels.Batch:
        batch = _new_batch(track, key, first, size)
        track.play(batch, stop.is_set)
        return batch

    spans = _spans(games, OWN_BATCH if own else LARGEST_BATCH)
    if own or jobs == 1:  # A user's function holds the interpreter, and may not be thread-safe.
        yield from (play(*span) for span in spans)
        return
    pending: deque[Future[kernels.Batch]] = deque()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for span in spans:
                pending.append(pool.submit(play, *span))
                if len(pending) > BATCHES_AHEAD * jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            stop.set()


def _spans(games: int, largest: int) -> Iterator[tuple[int, int]]:
    """Batches start small, so that even slow games soon have a result to show."""
    first = 0
    while first < games:
        size = min(max(FIRST_BATCH, first), largest, games - first)
        yield first, size
        first += size


def _new_batch(track: Track, key: np.uint64, first: int, size: int) -> kernels.Batch:
    seats = track.rules.seats
    answers, turns, seat = np.zeros((3, size), np.int32)
    wins, points, counts = np.zeros((3, max(2, seats)), np.int64)
    status, streams = np.zeros(size, np.int8), kernels.new_streams(key, first, size)
    scores = np.zeros((size, seats), np.int32)
    return kernels.Batch(
        first, track.max_turns, status, streams, answers, turns, seat, scores, wins, points, counts
    )
