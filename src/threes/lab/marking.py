"""Marking grades and ranks a whole class."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from threes.bots.kinds import built_in
from threes.bots.own import StrategyError
from threes.display import Displayed
from threes.errors import SettingError
from threes.games.base import Rules
from threes.lab.duel import MAX_WORK, MAX_WORK_WITH_OWN, Duel, Transitions
from threes.lab.entrants import Entrant, checked_limit, ranks, warn_of_files
from threes.lab.grade import Grade, grade, grade_in
from threes.lab.mistakes import Habit, Leak
from threes.lab.processes import Done, Job, run_all
from threes.solver import compiled
from threes.solver.steps import Progress

T = TypeVar("T")

SECONDS_A_WORK = 2e-7  # About how long NumPy takes over a grade, for each of `Duel.work`.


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

    def __repr__(self) -> str:
        found = self.error or f"against_optimal={self.against_optimal:.6f}"
        return f"<Mark {self.kind!r}: {found}>"


class Marks(tuple[Mark, ...], Displayed):
    """The best mark comes first, and those with an error last."""


def mark_all(
    rules: Rules,
    entrants: Sequence[Entrant],
    rival: Entrant | None,
    time_limit: float | None,
    progress: Progress = lambda share: None,
    warn: Callable[[str], None] = lambda text: None,
) -> Marks:
    if not entrants:
        raise SettingError("There is no strategy to grade.", "bots")
    results = _graded_all(rules, entrants, rival, checked_limit(time_limit), progress, warn)
    places = ranks([done.value.against_optimal if done.value else None for done in results])
    marks = (
        Mark(rank, **vars(done.value))._replace(kind=each.kind, note=_notes(each, done))
        if done.value
        else Mark(None, each.kind, error=done.error, note=each.note)
        for each, done, rank in zip(entrants, results, places, strict=True)
    )
    return Marks(sorted(marks, key=lambda mark: mark.rank or math.inf))


def _notes(entrant: Entrant, done: Done[Grade]) -> str | None:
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
    seconds = checked_limit(time_limit)
    return _value(_graded_all(rules, [entrant], rival, seconds)[0], entrant)


def _graded_all(
    rules: Rules,
    entrants: Sequence[Entrant],
    rival: Entrant | None,
    seconds: float,
    progress: Progress = lambda share: None,
    warn: Callable[[str], None] = lambda text: None,
) -> list[Done[Grade]]:
    own = any(each and each.own for each in (*entrants, rival))
    duel, steps = Duel(rules, MAX_WORK_WITH_OWN if own else MAX_WORK), None
    warn_of_files([*entrants, rival], warn)
    if rival:
        job = Job(partial(_asked, duel, rival), seconds if rival.is_file else None)
        steps = _value(run_all(rules, [job], lambda share: None)[0], rival)
    if files := sum(each.is_file for each in entrants):
        # What every grade needs is solved and compiled once, and on nobody's time.
        compiled.worth_it(files * duel.work * SECONDS_A_WORK)
        grade_in(duel, optimal := built_in("optimal", rules), None)
        duel.whole(duel.policy(optimal))
    jobs = [
        Job(partial(_graded, duel, each, steps), seconds if each.is_file else None)
        for each in entrants
    ]
    return run_all(rules, jobs, progress)


def _asked(duel: Duel, entrant: Entrant) -> Transitions:
    return duel.whole(duel.policy(entrant.bot(duel.rules)))


def _graded(duel: Duel, entrant: Entrant, rival: Transitions | None) -> Grade:
    return grade_in(duel, entrant.bot(duel.rules), rival)


def _value(done: Done[T], entrant: Entrant) -> T:
    if done.value is None:
        named = done.error and entrant.kind in done.error
        raise StrategyError(done.error if named else f"{entrant.kind}: {done.error}")
    return done.value
