"""These bots consult the solver."""

from typing import Any

from threes.games.base import Rules, State
from threes.games.events import Move
from threes.solver import library
from threes.solver.playing import among_players
from threes.solver.solution import Solution


def noise_of(kind: str, rules: Rules) -> float:
    """A bot of this kind can mistake so large an error for the best move."""
    easy, medium = rules.noise or rules.match.noise
    return {"easy": easy, "medium": medium}.get(kind, 0.0) * rules.match.noise_scale


def guide_of(kind: str, rules: Rules, wait: bool = True) -> Solution[Any]:
    if kind == "average":
        return library.blind(rules.match, wait)
    return library.solution(rules.match, wait)


def solved_odds(kind: str, state: State, wait: bool = True) -> dict[Move, float]:
    """This gives the chance that a bot of this kind picks each move."""
    state = among_players(state)
    return guide_of(kind, state.rules, wait).odds(state, noise_of(kind, state.rules))
