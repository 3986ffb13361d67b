"""Standings in rounds that the solver takes as one, though their scores differ."""

from dataclasses import replace
from random import Random

from threes.games.base import State
from threes.games.matches.rounds import Rounds, RoundStanding
from threes.solver.rounds.outcomes import high_score


def after_another_tie(state: State, luck: Random) -> State:
    """This is the same position after a tie on another score, or with every total moved alike."""
    standing, rules = state.standing, state.rules
    if not isinstance(match := rules.match, Rounds) or not isinstance(standing, RoundStanding):
        return state
    if not standing.rolloff and (match.rounds == 1 or min(state.scores) < high_score(match)):
        return state
    other = luck.choice(rules.turn.possible or range(0, 30 * rules.turn.unit, rules.turn.unit))
    if standing.rolloff:
        standing = replace(standing, scores=(other,) * rules.seats)
    else:
        more = other * luck.randint(1, match.rounds)
        standing = replace(standing, scores=tuple(score + more for score in state.scores))
        if standing.results:
            standing = replace(standing, results=(other,), to_beat=other)
    return State(rules, standing, state.hand)
