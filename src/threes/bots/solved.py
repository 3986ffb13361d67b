"""Bots that consult the solver."""

from random import Random

from threes.games.base import Rules, State
from threes.games.events import Move
from threes.solver import library, plans

# How large an error `easy` and `medium` can mistake for the best move. Tuned so that they win 30%
# and 43% against `optimal` under each game's default rules: `python -m benchmarks.calibrate`.
SLIPS = {
    "push": (0.634, 0.343),
    "low": (1.76, 0.73),
    "pig": (0.69, 0.37),
    "two-dice-pig": (0.69, 0.399),  # Even random play wins over 30% here, so `easy` is Pig's.
    "midnight": (1.43, 0.577),
    "yacht": (0.203, 0.108),
}
STAND_IN = {"race": "push", "keep": "low", "boxes": "low"}  # For a game not yet tuned.


def slips_of(kind: str, rules: Rules) -> float:
    easy, medium = SLIPS.get(rules.name) or SLIPS[STAND_IN[rules.family]]
    return {"easy": easy, "medium": medium}.get(kind, 0.0)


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
