"""Which solver knows which rules.

Each kind of match has one solver, and it lists the settings that it knows. A match with any other,
or of any other class, is refused: a rule that was never solved for cannot come back as exact.
A turn's settings need no listing, since its graph is explored from its own rules.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, NamedTuple

from threes.catalogue import Message
from threes.errors import SettingError
from threes.games.matches.banked_rounds import BankedRounds
from threes.games.matches.base import AnyMatch
from threes.games.matches.race import Race
from threes.games.matches.rounds import Rounds
from threes.games.matches.scorecard import Scorecard
from threes.games.settings import setting_name
from threes.solver import cache
from threes.solver.arrays import Arrays
from threes.solver.batch import Batch
from threes.solver.solution import Solution
from threes.solver.steps import Steps, completed

ANY = None  # Every value of a setting.
COMMON = {"turn": ANY, "seats": ANY, "head_start": ANY}


class Unsupported(SettingError):
    """No solver knows this rule."""


class Solver(NamedTuple):
    knows: Mapping[str, tuple[str, ...] | None]
    batch_type: type[Batch]
    quick: Callable[[Any], Solution[Any]]  # Within about a second. The last word, unless `is_slow`.
    is_slow: Callable[[Any], bool]  # Whether a solve that is worth caching does better.
    solve_slowly: Callable[[Any], Steps[Arrays]]
    from_solved: Callable[[Any, Arrays], Solution[Any]]
    usual_turns: Callable[[Any], float] = lambda match: 2_000


def _races() -> Solver:
    from threes.solver.race import alone, batch, fitted, repertoire, tables

    def quick(match: Race) -> Solution[Any]:
        if match.seats == 1:
            return alone.FewestTurns(match)
        solve = tables.solve_race if tables.is_small(match) else fitted.fit_briefly
        return from_solved(match, cache.kept("quick", match, None, lambda: completed(solve(match))))

    def solve(match: Race) -> Steps[Arrays]:
        return (tables.solve_race if tables.has_table(match) else fitted.fit_race)(match)

    def from_solved(match: Race, solved: Arrays) -> Solution[Any]:
        return (tables.RaceTable if "table" in solved else fitted.Fitted)(match, solved)

    return Solver(
        knows={"target": ANY, "finish": ("first", "round", "last-turn"), "three_farkles": ANY},
        batch_type=batch.RaceBatch,
        quick=quick,
        is_slow=lambda match: match.seats > 1 and not tables.is_small(match),
        solve_slowly=solve,
        from_solved=from_solved,
        usual_turns=repertoire.usual_turns,
    )


def _rounds() -> Solver:
    from threes.solver.rounds import base, batch, chips, estimate, fit, showdown, totals

    def quick(match: Rounds) -> Solution[Any]:
        if match.seats == 1:
            return base.BestTotal(match)
        if match.chips:
            return chips.Chips(match, {})
        return showdown.Showdown(match) if match.rounds == 1 else fit.quickly(match)

    def is_slow(match: Rounds) -> bool:
        if match.chips:
            return match.seats > 1 and chips.is_slow(match)
        return totals.has_table(match) or fit.is_slow(match)

    def solve(match: Rounds) -> Steps[Arrays]:
        if match.chips:
            return chips.solve(match)
        return (totals.solve_head_to_head if totals.has_table(match) else fit.fit)(match)

    def from_solved(match: Rounds, solved: Arrays) -> Solution[Any]:
        if match.chips:
            return chips.from_solved(match, solved)
        return (totals.HeadToHead if "table" in solved else estimate.TotalsEstimate)(match, solved)

    return Solver(
        knows={
            **dict.fromkeys(("lowest_wins", "rounds", "chips", "rotation"), ANY),
            "ties": ("rolloff", "carry", "ante"),
            "lead": ("rotate", "same", "winner", "loser"),
            "beaten": ("play-on", "stop"),
        },
        batch_type=batch.RoundsBatch,
        quick=quick,
        is_slow=is_slow,
        solve_slowly=solve,
        from_solved=from_solved,
    )


def _banked_rounds() -> Solver:
    from threes.solver.rounds import banked, estimate, fit

    def solve(match: Rounds) -> Steps[Arrays]:
        return (banked.solve_table if banked.has_table(match) else fit.fit)(match)

    def from_solved(match: Rounds, solved: Arrays) -> Solution[Any]:
        return (banked.BankedTable if "table" in solved else estimate.TotalsEstimate)(match, solved)

    return _rounds()._replace(
        knows={"rounds": ANY},
        is_slow=lambda match: banked.has_table(match) or fit.is_slow(match),
        solve_slowly=solve,
        from_solved=from_solved,
    )


def _scorecards() -> Solver:
    from threes.solver.scorecard.batch import CardBatch
    from threes.solver.scorecard.best_chance import solution_of
    from threes.solver.scorecard.best_mean import solve_card
    from threes.solver.scorecard.exact_chance import is_worth_solving, solve_whole

    def table(match: Scorecard, fully: bool = True) -> Steps[Arrays]:
        """One table serves any number of seats."""
        if (solved := cache.load("card", match.turn, fully)) is None:
            solved = yield from solve_card(match.turn, fully)
            cache.store("card", match.turn, fully, solved)
        return solved

    def solve(match: Scorecard) -> Steps[Arrays]:
        solved = yield from table(match)
        return solved | solve_whole(match, solved) if is_worth_solving(match) else solved

    return Solver(
        knows={},
        batch_type=CardBatch,
        quick=lambda match: solution_of(match, completed(table(match, fully=False))),
        is_slow=lambda match: match.turn.bonus is not None or is_worth_solving(match),
        solve_slowly=solve,
        from_solved=solution_of,
    )


_SOLVERS: dict[type[AnyMatch], Callable[[], Solver]] = {
    Race: _races,
    Rounds: _rounds,
    BankedRounds: _banked_rounds,
    Scorecard: _scorecards,
}


@lru_cache(64)
def solver_of(match: AnyMatch) -> Solver:
    if type(match) not in _SOLVERS:
        raise Unsupported(Message("solver-unknown-match", match=type(match).__name__))
    solver = _SOLVERS[type(match)]()
    knows = {**COMMON, **solver.knows}
    for field in fields(match):
        value, known = getattr(match, field.name), knows.get(field.name, (field.default,))
        if known is not ANY and value not in known:
            name = setting_name(field.name)
            raise Unsupported(Message("solver-unknown-setting", name=name, value=str(value)), name)
    return solver


def start_of(match: AnyMatch) -> Batch:
    """The batch has one game, in which nobody has rolled yet."""
    return solver_of(match).batch_type.of(match, match.start())


def usual_turns(match: AnyMatch) -> float:
    """A game takes about so many turns; or at most so many, if its length has a bound."""
    return solver_of(match).usual_turns(match)


def without_head_start(match: AnyMatch) -> AnyMatch:
    """A solution is made for this match, and then serves every head start."""
    return replace(match, head_start=None) if match.head_start else match


@lru_cache(8)
def quick(match: AnyMatch) -> Solution[Any]:
    return solver_of(match).quick(match)


@lru_cache(64)
def is_slow(match: AnyMatch) -> bool:
    return solver_of(match).is_slow(match)
