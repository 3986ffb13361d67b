"""A tournament plays every pair in both seats: exactly where it can, and else by simulation."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from itertools import combinations
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from threes.bots.kinds import Bot, built_in
from threes.dice import DiceStream
from threes.display import Displayed
from threes.errors import SettingError
from threes.games.base import Rules, State
from threes.games.events import Move
from threes.lab.arena import check_numbers, run_arena, wilson
from threes.lab.asking import NotDeterministic
from threes.lab.duel import MAX_WORK_WITH_OWN, Duel, OutOfReach, Transitions
from threes.lab.entrants import MAX_TIME_LIMIT, Entrant, checked_limit, ranks, warn_of_files
from threes.lab.grade import blind_rates
from threes.lab.processes import NOBODY, Job, now_running, run_all
from threes.lab.round_robin import first_and_second
from threes.lab.simulated_pair import simulate_pair
from threes.record.header import checked_seed
from threes.solver.compiled import USABLE_CORES
from threes.solver.steps import Progress

GAMES, GAMES_WITH_OWN = 10_000, 1_000  # For each pair that is simulated.
TRIAL = 20  # Games, which find most faults before a strategy has met anyone.

Interval = tuple[float, float]


class Entry(NamedTuple):
    rank: int | None
    kind: str
    rate: float | None  # The mean against all the others.
    interval: Interval | None  # At 95%, unless the rate is exact.
    error: str | None  # Why it took no part.
    note: str | None


@dataclass(frozen=True)
class Tournament(Displayed):
    method: Literal["exact", "approximate"]
    games: int | None  # For each pair that was simulated.
    bots: tuple[Entry, ...]  # In the order given, as are the rows and columns below.
    pairs: tuple[tuple[float | None, ...], ...] = field(repr=False)  # The row's rate.
    intervals: tuple[tuple[Interval | None, ...], ...] = field(repr=False)


class _Score(NamedTuple):
    rate: float
    interval: Interval | None = None


def run_tournament(
    rules: Rules,
    entrants: Sequence[Entrant],
    games: int | None,
    seed: int | None,
    time_limit: float | None,
    progress: Progress = lambda share: None,
    warn: Callable[[str], None] = lambda text: None,
) -> Tournament:
    if games is None:
        games = GAMES_WITH_OWN if any(each.own for each in entrants) else GAMES
    check_numbers(games, seed, 1)
    if len(entrants) < 2:
        raise SettingError(f"A tournament takes two or more, not {len(entrants)}.", "bots")
    table = _Crosstable(rules, entrants, checked_limit(time_limit))
    warn_of_files(entrants, warn)
    policies = table.enter(lambda share: progress(share / 2))
    table.sum_up(policies, lambda share: progress(1 / 2 + share / 4))
    table.play_the_rest(policies, games, seed, lambda share: progress(3 / 4 + share / 4))
    return table.result(games)


class _Crosstable:
    """This gathers the score of every pair. Entrants go by their place in the list."""

    def __init__(self, rules: Rules, entrants: Sequence[Entrant], seconds: float) -> None:
        self._rules, self._entrants, self._seconds = rules, entrants, seconds
        self._duel: Duel | None = None
        with suppress(OutOfReach):
            self._duel = Duel(rules, MAX_WORK_WITH_OWN)
        self._scores: dict[tuple[int, int], _Score] = {}
        self._errors: dict[int, str] = {}
        self._notes = [[each.note] if each.note else [] for each in entrants]

    def enter(self, progress: Progress) -> dict[int, Transitions]:
        """Each entrant is asked once. This gives the policies of those that have one."""
        jobs = [
            Job(partial(_entered, self._rules, self._duel, each), self._limit(each))
            for each in self._entrants
        ]
        policies = {}
        for place, done in enumerate(run_all(self._rules, jobs, progress)):
            self._notes[place] += [done.note] if done.note and not done.error else []
            if done.error:
                self._errors[place] = done.error
            elif done.value:
                policies[place] = done.value
            elif self._duel:
                self._notes[place].append("It does not always answer alike, so it is simulated.")
        self._playing()
        return policies

    def sum_up(self, policies: dict[int, Transitions], progress: Progress) -> None:
        if not self._duel or not policies:
            return
        places, wins = list(policies), first_and_second(self._duel, [*policies.values()], progress)
        rates = (wins[..., 0] + wins[..., 1].T) / 2
        for one, other in np.argwhere(~np.isnan(rates)).tolist():
            self._scores[places[one], places[other]] = _Score(rates.item(one, other))

    def play_the_rest(
        self, policies: dict[int, Transitions], games: int, seed: int | None, progress: Progress
    ) -> None:
        """Those who play alike share their games, so that no luck can rank them apart."""
        first_alike = _first_alike(policies)
        stand_ins = {
            (one, other): (first_alike.get(one, one), first_alike.get(other, other))
            for one, other in combinations(self._playing(), 2)
            if (one, other) not in self._scores
        }
        pairs = sorted({(min(pair), max(pair)) for pair in stand_ins.values()})
        dice = DiceStream.from_seed(checked_seed(seed))
        jobs = [
            self._match(pair, policies, games, dice.luck(str(pair)).getrandbits(64))
            for pair in pairs
        ]
        played = dict(zip(pairs, run_all(self._rules, jobs, progress), strict=True))
        for (one, other), pair in stand_ins.items():
            if (done := played[min(pair), max(pair)]).value:
                scores = done.value if pair in played else done.value[::-1]
                self._scores[one, other], self._scores[other, one] = scores
                continue
            assert done.error
            kinds = {place: self._entrants[place].kind for place in (one, other)}
            if done.blamed != NOBODY:
                self._errors.setdefault(done.blamed, done.error)
            else:
                for place, rival in ((one, other), (other, one)):
                    self._notes[place].append(f"No result against {kinds[rival]}. {done.error}")

    def _match(
        self, pair: tuple[int, int], policies: dict[int, Transitions], games: int, seed: int
    ) -> Job[tuple[_Score, _Score]]:
        asked = {place: self._entrants[place] for place in pair if place not in policies}
        if self._duel and len(asked) == 1:
            first = pair[0] in asked
            (policy,) = (policies[place] for place in pair if place in policies)
            work = partial(_against_policy, self._duel, asked, policy, first, games, seed)
        else:
            asked = {place: self._entrants[place] for place in pair}
            work = partial(_played, self._rules, asked, games, seed)
        seconds = self._limit(*asked.values())
        return Job(work, seconds and min(MAX_TIME_LIMIT, seconds * max(1, games / GAMES_WITH_OWN)))

    def result(self, games: int) -> Tournament:
        playing, places = self._playing(), range(len(self._entrants))
        scores = {pair: s for pair, s in self._scores.items() if {*pair}.isdisjoint(self._errors)}
        scores |= {(place, place): _Score(0.5) for place in playing}
        grid = [[scores.get((one, other)) for other in places] for one in places]
        means = [_mean([s for s in row[:n] + row[n + 1 :] if s]) for n, row in enumerate(grid)]
        rates = [mean and mean.rate for mean in means]
        bots = (
            Entry(
                rank,
                self._entrants[place].kind,
                rates[place],
                mean and mean.interval,
                self._errors.get(place),
                " ".join(self._notes[place]) or None,
            )
            for place, (mean, rank) in enumerate(zip(means, ranks(rates), strict=True))
        )
        simulated = any(score.interval for score in scores.values())
        return Tournament(
            "approximate" if simulated else "exact",
            games if simulated else None,
            tuple(bots),
            tuple(tuple(score and score.rate for score in row) for row in grid),
            tuple(tuple(score and score.interval for score in row) for row in grid),
        )

    def _playing(self) -> list[int]:
        playing = [place for place in range(len(self._entrants)) if place not in self._errors]
        if len(playing) < 2:
            place, error = min(self._errors.items())
            fault = f"Fewer than two can play. {self._entrants[place].kind}: {error}"
            raise SettingError(fault, "bots")
        return playing

    def _limit(self, *entrants: Entrant) -> float | None:
        return sum(self._seconds for each in entrants if each.is_file) or None


def _first_alike(policies: dict[int, Transitions]) -> dict[int, int]:
    """This maps each entrant to the first that has the same policy."""
    firsts: dict[bytes, int] = {}
    return {
        place: firsts.setdefault(blake2b(b"".join(map(bytes, policy))).digest(), place)
        for place, policy in policies.items()
    }


def _entered(rules: Rules, duel: Duel | None, entrant: Entrant) -> Transitions | None:
    """This gives its policy; or None, after a few trial games, if it has to be simulated."""
    bot = entrant.bot(rules)
    if duel:
        with suppress(NotDeterministic):
            return duel.whole(duel.policy(bot))
    run_arena(rules, [bot, built_in("random", rules)], TRIAL, seed=0, exact=False)
    return None


def _against_policy(
    duel: Duel, asked: dict[int, Entrant], policy: Transitions, first: bool, games: int, seed: int
) -> tuple[_Score, _Score]:
    """The entrant's score comes before the policy's if it is `first`."""
    (bot,) = _traceable(duel.rules, asked)
    wins = simulate_pair(duel, bot, policy, games, seed)
    own, other = (_Score(won / games, wilson(won / games, games)) for won in wins)
    return (own, other) if first else (other, own)


def _played(
    rules: Rules, asked: dict[int, Entrant], games: int, seed: int
) -> tuple[_Score, _Score]:
    bots = _traceable(rules, asked)
    bots = bots * 2 if len(bots) == 1 else bots  # Two who play alike have one stand-in.
    if exact := blind_rates(rules, bots):
        return _Score(sum(exact[0]) / 2), _Score(sum(exact[1]) / 2)
    result = run_arena(rules, bots, games, seed, USABLE_CORES, exact=False)
    if result.interrupted:
        raise KeyboardInterrupt
    one, other = result.bots
    return _Score(one.rate, one.interval), _Score(other.rate, other.interval)


def _traceable(rules: Rules, entrants: dict[int, Entrant]) -> list[Bot]:
    """These bots say when their code runs, so that a crash or a hang costs only its author."""

    def loaded(place: int, entrant: Entrant) -> Bot:
        if not entrant.own:
            return entrant.bot(rules)

        def choose(state: State, luck: Random, wait: bool) -> Move:
            now_running(place)
            move = bot.choose(state, luck, wait)
            now_running(NOBODY)
            return move

        now_running(place)
        bot = entrant.bot(rules)
        now_running(NOBODY)
        return replace(bot, choose=choose)

    return [loaded(place, entrant) for place, entrant in entrants.items()]


def _mean(scores: list[_Score]) -> _Score | None:
    """Errors add as squares, but in full for a score that several pairs share."""
    if not scores:
        return None
    rate = sum(score.rate for score in scores) / len(scores)
    shared = Counter(scores).items()
    spans = [times * np.subtract(s.interval, s.rate) for s, times in shared if s.interval]
    if not spans:
        return _Score(rate)
    below, above = (math.hypot(*side) / len(scores) for side in zip(*spans, strict=True))
    return _Score(rate, (rate - below, rate + above))
