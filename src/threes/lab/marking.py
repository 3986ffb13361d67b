"""Marking grades and ranks a whole class."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from threes.bots.kinds import built_in
from threes.bots.own import StrategyError
from threes.display import Displayed
from threes.errors import SettingError
from threes.games.base import Rules
from threes.lab.arena import BotResult, check_numbers, run_arena
from threes.lab.asking import NotDeterministic
from threes.lab.duel import MAX_WORK, MAX_WORK_WITH_OWN, Duel, OutOfReach, Transitions
from threes.lab.entrants import Entrant, checked_limit, ranks, warn_of_files
from threes.lab.grade import Grade, grade, grade_in
from threes.lab.mistakes import Habit, Leak, sampled_habits
from threes.lab.processes import Done, Job, run_all
from threes.solver import compiled
from threes.solver.steps import Progress

T = TypeVar("T")

SECONDS_A_WORK = 2e-7  # About how long NumPy takes over a grade, for each of `Duel.work`.
# For each strategy that is simulated. Where no grade is exact, the games are longer and slower too.
GAMES, GAMES_BEYOND_REACH, TRIAL = 10_000, 1_000, 2
SEED = 0  # The same for all, so that those who play alike get the same mark.
WAVERS = "It does not always answer alike"


class Mark(NamedTuple):
    """A mark is one line of a class's grades: the figures of a `Grade`, or else an error."""

    rank: int | None
    kind: str
    against_optimal: float | None = None
    against_best_response: float | None = None
    against_rival: float | None = None
    mean_score: float | None = None
    error: str | None = None
    note: str | None = None
    leaks: tuple[Leak, ...] | None = None
    habits: tuple[Habit, ...] | None = None
    interval: tuple[float, float] | None = None  # At 95%, if `against_optimal` is simulated.

    def __repr__(self) -> str:
        sign = "≈" if self.interval else "="
        found = self.error or f"against_optimal{sign}{self.against_optimal:.6f}"
        return f"<Mark {self.kind!r}: {found}>"


class Marks(tuple[Mark, ...], Displayed):
    """The best mark comes first, and those with an error last."""


def mark_all(
    rules: Rules,
    entrants: Sequence[Entrant],
    rival: Entrant | None,
    time_limit: float | None,
    games: int | None = None,
    progress: Progress = lambda share: None,
    warn: Callable[[str], None] = lambda text: None,
) -> Marks:
    """Whatever has no exact grade is then simulated, in a fresh process with a fresh time limit."""
    if not entrants:
        raise SettingError("There is no strategy to grade.", "bots")
    seconds = checked_limit(time_limit)
    check_numbers(GAMES if games is None else games, SEED, 1)
    warn_of_files([*entrants, rival], warn)
    results: list[Done[Mark]]
    try:
        duel = _duel_for(rules, entrants, rival)
    except OutOfReach as beyond:
        results, why = [Done()] * len(entrants), f"Exact grading takes {beyond.takes}"
        games = games or GAMES_BEYOND_REACH
    else:
        results, why = _graded_all(duel, entrants, rival, seconds, _exact, progress), WAVERS
    waiting = [place for place, done in enumerate(results) if not (done.value or done.error)]
    if waiting:
        _try_rivals(rules, rival, seconds)
        simulate = partial(_simulated, rules, rival, games or GAMES, why)
        jobs = [_job(partial(simulate, entrants[n]), seconds, entrants[n], rival) for n in waiting]
        for place, done in zip(waiting, run_all(rules, jobs, progress), strict=True):
            results[place] = done
    places = ranks([done.value.against_optimal if done.value else None for done in results])
    marks = (
        done.value._replace(rank=rank, kind=each.kind, note=_notes(each, done))
        if done.value
        else Mark(None, each.kind, error=done.error, note=each.note)
        for each, done, rank in zip(entrants, results, places, strict=True)
    )
    return Marks(sorted(marks, key=lambda mark: mark.rank or math.inf))


def _notes(entrant: Entrant, done: Done[Mark]) -> str | None:
    return (
        " ".join(filter(None, [entrant.note, done.note, done.value.note if done.value else None]))
        or None
    )


def mark_one(
    rules: Rules, entrant: Entrant, rival: Entrant | None, time_limit: float | None
) -> Grade:
    """With no time limit it runs in this process, where it can print and be debugged."""
    if time_limit is None:
        return grade(rules, entrant.bot(rules), rival.bot(rules) if rival else None)
    seconds, duel = checked_limit(time_limit), _duel_for(rules, [entrant], rival)
    return _value(_graded_all(duel, [entrant], rival, seconds, _graded)[0], entrant)


def _duel_for(rules: Rules, entrants: Sequence[Entrant], rival: Entrant | None) -> Duel:
    own = any(each and each.own for each in (*entrants, rival))
    return Duel(rules, MAX_WORK_WITH_OWN if own else MAX_WORK)


def _graded_all(
    duel: Duel,
    entrants: Sequence[Entrant],
    rival: Entrant | None,
    seconds: float,
    grading: Callable[[Duel, Entrant, Transitions | None], T | None],
    progress: Progress = lambda share: None,
) -> list[Done[T]]:
    rules, steps = duel.rules, None
    if rival:
        job = _job(partial(_asked, duel, rival), seconds, rival)
        steps = _value(run_all(rules, [job], lambda share: None)[0], rival)
    if files := sum(each.is_file for each in entrants):
        # What every grade needs is solved and compiled once, and on nobody's time.
        compiled.worth_it(files * duel.work * SECONDS_A_WORK)
        grade_in(duel, optimal := built_in("optimal", rules), None)
        duel.whole(duel.policy(optimal))
    jobs = [_job(partial(grading, duel, each, steps), seconds, each) for each in entrants]
    return run_all(rules, jobs, progress)


def _job(work: Callable[[], Any], seconds: float, *entrants: Entrant | None) -> Job[Any]:
    """Only files have limits."""
    return Job(work, seconds if any(each and each.is_file for each in entrants) else None)


def _asked(duel: Duel, entrant: Entrant) -> Transitions:
    return duel.whole(duel.policy(entrant.bot(duel.rules)))


def _graded(duel: Duel, entrant: Entrant, rival: Transitions | None) -> Grade:
    return grade_in(duel, entrant.bot(duel.rules), rival)


def _exact(duel: Duel, entrant: Entrant, rival: Transitions | None) -> Mark | None:
    with suppress(NotDeterministic):
        return Mark(None, **vars(_graded(duel, entrant, rival)))
    return None


def _try_rivals(rules: Rules, rival: Entrant | None, seconds: float) -> None:
    """So `optimal` is solved on nobody's time, and no student is blamed for a faulty rival."""
    _played(rules, optimal := Entrant("optimal", "optimal"), optimal, TRIAL)
    if rival:
        job = _job(partial(_played, rules, rival, optimal, TRIAL), seconds, rival)
        _value(run_all(rules, [job], lambda share: None)[0], rival)


def _simulated(rules: Rules, rival: Entrant | None, games: int, why: str, entrant: Entrant) -> Mark:
    found = _played(rules, entrant, Entrant("optimal", "optimal"), games)
    watched = max(TRIAL, games // 200 * 2)  # A choice takes far longer to grade than to play.
    return Mark(
        None,
        entrant.kind,
        found.rate,
        against_rival=_played(rules, entrant, rival, games).rate if rival else None,
        note=f"{why}, so it is simulated over {games:,} games, and its habits over {watched:,}.",
        habits=sampled_habits(rules, entrant.bot(rules), watched),
        interval=found.interval,
    )


def _played(rules: Rules, entrant: Entrant, rival: Entrant, games: int) -> BotResult:
    result = run_arena(rules, [entrant.bot(rules), rival.bot(rules)], games, SEED, exact=False)
    if result.interrupted:
        raise KeyboardInterrupt
    return result.bots[0]


def _value(done: Done[T], entrant: Entrant) -> T:
    if done.value is None:
        named = done.error and entrant.kind in done.error
        raise StrategyError(done.error if named else f"{entrant.kind}: {done.error}")
    return done.value
