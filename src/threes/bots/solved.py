"""Bots that consult the solver."""

from random import Random

from threes.games.base import Rules, State
from threes.games.events import Move
from threes.games.keep import Keeping
from threes.solver import library, plans

# How large an error `easy` and `medium` can mistake for the best move. Tuned so that they win 30%
# and 43% against `optimal` under each game's default rules: `python -m benchmarks.calibrate`.
SLIPS = {
    "push": (1.92, 0.956),
    "low": (2.83, 1.14),
    "pig": (2.12, 1.03),
    "two-dice-pig": (2.12, 1.13),  # Even random play wins over 30% here, so `easy` is Pig's.
    "midnight": (2.41, 0.879),
    "yacht": (0.866, 0.481),
}
STAND_IN = {"race": "push", "keep": "low", "boxes": "yacht"}  # For a game not yet tuned.


def slips_of(kind: str, rules: Rules) -> float:
    easy, medium = SLIPS.get(rules.name) or SLIPS[STAND_IN[rules.family]]
    slips = {"easy": easy, "medium": medium}.get(kind, 0.0)
    # On a running total a point hardly moves the odds, so the same slip would be twice the points.
    on_total = isinstance(rules, Keeping) and rules.rounds > 1 and not rules.chips
    return slips / 2 if on_total else slips


def solved_odds(kind: str, state: State, wait: bool = True) -> dict[Move, float]:
    """The chance that a bot of this kind picks each move."""
    if kind == "average":
        solution, state = plans.blind(state)
    else:
        solution = library.solution(state.rules, wait).guide
    return solution.odds(state, slips_of(kind, state.rules))


def solved_move(kind: str, state: State, whims: Random, wait: bool) -> Move:
    odds = solved_odds(kind, state, wait)
    return whims.choices(list(odds), list(odds.values()))[0]
