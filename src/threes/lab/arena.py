"""The arena plays batches of games on some threads, and tallies them into rates with intervals."""

import math
import threading
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

import numpy as np

from threes.bots.kinds import Bot
from threes.dice import DiceStream
from threes.display import Displayed
from threes.errors import SettingError
from threes.games.base import Rules
from threes.games.settings import whole_number
from threes.lab.distributions import Distribution, lengths
from threes.lab.grade import exact_rates
from threes.lab.players import ENDLESS_TURN, players_of
from threes.record.header import checked_seed
from threes.solver import methods
from threes.solver.arrays import Bools, Ints
from threes.solver.batch import WHOLE, Tallies
from threes.solver.compiled import USABLE_CORES
from threes.solver.steps import Progress
from threes.solver.streams import STEP, new_streams

MAX_GAMES, MAX_JOBS = 10**12, 256
Z_95 = 1.959963984540054
BATCHES_AHEAD = 2  # For each job.


class Limits(NamedTuple):
    first_batch: int
    largest_batch: int
    patience: int  # A game is cut off after so many times its usual length.


WHOLE_TURNS, MOVE_BY_MOVE = Limits(1024, 32_768, 5_000), Limits(32, 128, 50)


@dataclass(frozen=True)
class BotResult:
    kind: str
    rate: float  # A shared win counts in equal parts, and a game that was cut off as no win.
    interval: tuple[float, float]  # Wilson's, at 95%.
    exact: float | None  # Averaged over the seats.
    mean_score: float | None  # In games that are won on a total.
    by_seat: tuple[float | None, ...]  # None for a seat that it never had.
    exact_by_seat: tuple[float, ...] | None


@dataclass(frozen=True)
class ArenaResult(Displayed):
    games: int
    bots: tuple[BotResult, ...]
    mean_turns: float | None  # By all players together, in the games that finished.
    cut_off: int
    interrupted: bool
    lengths: Distribution = field(
        repr=False, hash=False
    )  # The share of the games with so many turns.


def run_arena(
    rules: Rules,
    bots: Sequence[Bot],
    games: int,
    seed: int | None = None,
    jobs: int = 1,
    progress: Progress = lambda share: None,
    exact: bool = True,
) -> ArenaResult:
    """On Ctrl-C this returns the result of the batches that were finished."""
    check_numbers(games, seed, jobs)
    key = DiceStream.from_seed(checked_seed(seed)).luck("arena").getrandbits(64)
    seats, rates, interrupted = len(bots), None, False
    totals = _Totals(0, np.zeros((seats, seats), object), np.zeros(seats, object), Counter())
    try:
        for tallies in _Arena(rules, list(bots), key, games).batches(jobs):
            totals = totals.plus(tallies)
            progress(totals.games / games)
        rates = exact_rates(rules, bots) if exact else None
    except KeyboardInterrupt:
        if not totals.games:
            raise
        interrupted = totals.games < games
    played, finished, on_totals = totals.games, totals.lengths.total(), rules.match.on_totals

    def result(index: int, bot: Bot) -> BotResult:
        rate = totals.wins[index].sum() / WHOLE / played
        # Game n has this bot in the seat index - n.
        sat = [len(range((index - seat) % seats, played, seats)) for seat in range(seats)]
        return BotResult(
            kind=bot.kind,
            rate=rate,
            interval=wilson(rate, played),
            exact=sum(rates[index]) / 2 if rates else None,
            mean_score=totals.points[index] / finished if finished and on_totals else None,
            by_seat=tuple(
                wins / WHOLE / games if games else None
                for wins, games in zip(totals.wins[index], sat, strict=True)
            ),
            exact_by_seat=rates[index] if rates else None,
        )

    turns = sum(n * times for n, times in totals.lengths.items())
    return ArenaResult(
        games=played,
        bots=tuple(result(index, bot) for index, bot in enumerate(bots)),
        mean_turns=turns / finished if finished else None,
        cut_off=played - finished,
        interrupted=interrupted,
        lengths=lengths((n, times / played) for n, times in totals.lengths.items()),
    )


class _Totals(NamedTuple):
    """Totals count whole batches, even after Ctrl-C, in Python's integers, which have no limit."""

    games: int
    wins: np.ndarray
    points: np.ndarray
    lengths: Counter[int]

    def plus(self, tallies: Tallies) -> "_Totals":
        counts = np.bincount(tallies.turns)
        seen = np.flatnonzero(counts[1:]) + 1
        return _Totals(
            self.games + len(tallies.turns),
            self.wins + tallies.wins.tolist(),
            self.points + tallies.points.tolist(),
            self.lengths + Counter(dict(zip(seen.tolist(), counts[seen].tolist(), strict=True))),
        )


def check_numbers(games: int, seed: int | None, jobs: int) -> None:
    checked_seed(seed)
    for name, number, most in (("games", games, MAX_GAMES), ("jobs", jobs, MAX_JOBS)):
        if not 1 <= (whole_number(number) or 0) <= most or isinstance(number, str):
            raise SettingError(f"{name} must be a whole number from 1 to {most:,}, not {number!r}.")


def wilson(rate: float, games: int) -> tuple[float, float]:
    """This is Wilson's 95% interval for a rate that was seen over so many games."""
    pull = Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    half = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


class _Arena:
    """Game number n seats bot (seat + n) % seats. A turn is one draw from its distribution."""

    def __init__(self, rules: Rules, bots: list[Bot], key: int, games: int) -> None:
        self._start, self._key, self._games = methods.start_of(rules.match), key, games
        self._players, self._tables = players_of(bots, rules, self._start)
        self._move_by_move = self._start.move_by_move or any(bot.own for bot in bots)
        usual_turns = methods.usual_turns(rules.match)
        self._work = games * usual_turns
        self._limits = MOVE_BY_MOVE if self._move_by_move else WHOLE_TURNS
        self._most_turns = int(self._limits.patience * usual_turns)
        self._stop = threading.Event()

    def batches(self, jobs: int) -> Iterator[Tallies]:
        # A user's function holds the interpreter, and may not be thread-safe. More threads than
        # cores would only take memory.
        if self._move_by_move or (jobs := min(jobs, USABLE_CORES)) == 1:
            yield from (self._play(*span) for span in self._spans())
            return
        pending: deque[Future[Tallies]] = deque()
        with ThreadPoolExecutor(jobs) as pool:
            try:
                for span in self._spans():
                    pending.append(pool.submit(self._play, *span))
                    if len(pending) > BATCHES_AHEAD * jobs:
                        yield pending.popleft().result()
                while pending:
                    yield pending.popleft().result()
            finally:
                self._stop.set()

    def _spans(self) -> Iterator[tuple[int, int]]:
        """Batches start small, so that even slow games soon have a result to show."""
        first, (least, largest, _) = 0, self._limits
        while first < self._games:
            size = min(max(least, first), largest, self._games - first)
            yield first, size
            first += size

    def _play(self, first: int, size: int) -> Tallies:
        start, seats, streams = self._start, len(self._players), new_streams(self._key, first, size)
        if self._tables and (
            by_kernel := start.race_blind(
                self._tables, streams, first, self._work, self._most_turns
            )
        ):
            return by_kernel
        tallies, games = Tallies.blank(seats, size), np.arange(size)
        batch, shift = start.take(np.zeros(size, int)), (first % seats + games) % seats
        for turns in range(1, self._most_turns + 1):
            streams += STEP
            outcomes, whose = np.empty(len(batch), int), (batch.seat + shift) % seats
            for index, player in enumerate(self._players):
                if len(rows := np.flatnonzero(whose == index)):
                    outcomes[rows] = player.outcomes(batch.take(rows), streams[rows])
            batch, won = batch.after(outcomes.clip(0))
            endless = outcomes == ENDLESS_TURN
            over = reduce(np.logical_or, won.T) & ~endless
            if over.any() or endless.any():
                _add(tallies, won[over], batch.scores[over], shift[over])
                tallies.turns[games[over]] = turns
                left = np.flatnonzero(~over & ~endless)
                batch = batch.take(left)
                streams, shift, games = streams[left], shift[left], games[left]
            if not len(batch) or self._stop.is_set():
                break
        return tallies


def _add(tallies: Tallies, won: Bools, scores: Ints, shift: Ints) -> None:
    seats = np.arange(won.shape[1])
    bots, shares = (seats + shift[:, None]) % len(seats), WHOLE // won.sum(axis=1, keepdims=True)
    np.add.at(tallies.wins.ravel(), (bots * len(seats) + seats).ravel(), (won * shares).ravel())
    np.add.at(tallies.points, bots.ravel(), scores.ravel())
